"""`check` and `translate`, on a copy of translations/."""

import shutil

import pytest

from dicebones.tools._paths import ROOT
from dicebones.tools._translations import catalogues
from dicebones.tools._translations.extraction import extract

KILLS = 'msgid "Kills: {kills}"\nmsgstr "নিধন: {kills}"\n'


@pytest.fixture(scope="module")
def template():
    return extract()


@pytest.fixture
def bengali(tmp_path, monkeypatch, template):
    folder = shutil.copytree(ROOT / "translations", tmp_path / "translations")
    monkeypatch.setattr(catalogues, "ROOT", tmp_path)
    monkeypatch.setattr(catalogues, "FOLDER", folder)
    monkeypatch.setattr(catalogues, "_TEMPLATE", folder / "template.pot")
    monkeypatch.setattr(catalogues, "extract", lambda: template)
    return folder / "bn.po"


def test_texts_are_found_in_scenes_python_and_the_page(template):
    texts = {entry.msgid for entry in template}
    assert {"Kills: {kills}", "New Run (Y)", "Blocked", "Copied", "Loading"} <= texts
    assert template.find("Streak: {count} win").msgid_plural == "Streak: {count} wins"


@pytest.mark.parametrize("saved_as", [{}, {"newline": "\r\n"}])
def test_the_translations_are_whole(bengali, saved_as):
    bengali.write_text(bengali.read_text("utf-8"), "utf-8", **saved_as)
    assert catalogues.mistakes() == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (KILLS, "", "'Kills: {kills}' is missing"),
        ('নিধন: {kills}"\n\n#: scenes/ludo', '"\n\n#: scenes/ludo', "translation missing"),
        (KILLS, KILLS + '\nmsgid "Mana"\nmsgstr "মানা"\n', "'Mana' is stale"),
        (KILLS, KILLS.replace("নিধন: {kills}", "{kill}"), "wrong placeholder {kill}"),
        (KILLS, KILLS.replace("নিধন: {kills}", "{kills"), "wrong placeholder {"),
        (KILLS, KILLS.replace("নিধন: {kills}", "নিধন"), "lacks the placeholder {kills}"),
        (KILLS, "#, fuzzy\n" + KILLS, "fuzzy"),
        (KILLS, "nonsense\n", "Syntax error"),
        ('msgstr[1] "টানা {count}টি জয়"\n', "", "needs 2 plural forms"),
        ("Language: bn", "Language: hi", "Language: bn"),
    ],
)
def test_a_mistake_is_named(bengali, old, new, cause):
    text = bengali.read_text("utf-8")
    assert old in text
    bengali.write_text(text.replace(old, new), "utf-8")
    (mistake,) = catalogues.mistakes()
    assert mistake.startswith("translations/bn.po")
    assert cause in mistake


def test_updating_loses_no_translation_and_starts_a_language(bengali, template):
    with bengali.open("a", encoding="utf-8") as file:
        file.write('\nmsgid "Mana"\nmsgstr "মানা"\n')
    catalogues.update("fr")
    assert '#~ msgstr "মানা"' in bengali.read_text("utf-8")
    mistakes = catalogues.mistakes()
    assert len(mistakes) == len(template)
    assert all(mistake.startswith("translations/fr.po:") for mistake in mistakes)
