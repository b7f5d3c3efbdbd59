"""The template and the .po files: bringing them up to date, and finding their mistakes."""

import re
from collections.abc import Iterator
from pathlib import Path

import polib

from dicebones.tools._errors import UserError
from dicebones.tools._paths import PROGRAM, ROOT
from dicebones.tools._translations.extraction import extract

FOLDER = ROOT / "translations"
SOURCE_LANGUAGE = "en"
_TEMPLATE = FOLDER / "template.pot"
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
_UPDATE = f"`{PROGRAM} translate`"


def languages() -> list[str]:
    return [SOURCE_LANGUAGE, *sorted(file.stem for file in FOLDER.glob("*.po"))]


def update(new_language: str | None) -> None:
    """A translation whose text has gone stays in its file as a comment, to be copied from."""
    template = extract()
    _save(template, _TEMPLATE)
    catalogues = {file: _read(file) for file in FOLDER.glob("*.po")}
    if new_language is not None and new_language not in languages():
        fresh = catalogues[FOLDER / f"{new_language}.po"] = polib.POFile(wrapwidth=0)
        plurals = "nplurals=2; plural=(n != 1);"
        fresh.metadata = template.metadata | {"Language": new_language, "Plural-Forms": plurals}
    for file, catalogue in catalogues.items():
        catalogue.merge(template)
        _save(catalogue, file)


def mistakes() -> list[str]:
    template = extract()
    found = []
    try:
        if _texts(_read(_TEMPLATE)) != _texts(template):
            found.append(f"{_name(_TEMPLATE)}: it is out of date. Run {_UPDATE}.")
    except UserError as error:
        found.append(str(error))
    for file in sorted(FOLDER.glob("*.po")):
        try:
            found.extend(_mistakes_in(file, template))
        except UserError as error:
            found.append(str(error))
    return found


def _mistakes_in(file: Path, template: polib.POFile) -> Iterator[str]:
    catalogue = _read(file)
    if catalogue.metadata.get("Language") != file.stem:
        yield f'{_name(file)}: its header must have the line "Language: {file.stem}\\n".'
    plurals = re.search(r"nplurals\s*=\s*(\d+)", catalogue.metadata.get("Plural-Forms", ""))
    if plurals is None:
        yield f"{_name(file)}: its header has no Plural-Forms. gettext's manual lists them."
    wanted, present = _texts(template), _texts(catalogue)
    for entry in template:
        if (entry.msgid, entry.msgid_plural) not in present:
            yield (
                f"{_name(file)}: the entry for {entry.msgid!r} is missing. "
                f"Run {_UPDATE}, then translate it."
            )
    for entry in catalogue:
        place = f"{_name(file)}:{entry.linenum}: {entry.msgid!r}"
        if entry.obsolete:
            continue
        if (entry.msgid, entry.msgid_plural) not in wanted:
            yield f"{place} is stale: the game no longer says it. Run {_UPDATE}."
        elif cause := _fault(entry, int(plurals[1]) if plurals else len(entry.msgstr_plural)):
            yield f"{place} {cause}"


def _fault(entry: polib.POEntry, plural_forms: int) -> str:
    forms = list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]
    if not forms or not all(forms):
        return "has its translation missing. Fill in its msgstr."
    if entry.fuzzy:
        return "is marked fuzzy, so Godot ignores it. Check it, and remove the mark."
    if entry.msgid_plural and len(forms) != plural_forms:
        return f"needs {plural_forms} plural forms, as the header says, but has {len(forms)}."
    known = set(_PLACEHOLDER.findall(entry.msgid + entry.msgid_plural))
    for index, form in enumerate(forms):
        used = set(_PLACEHOLDER.findall(form))
        # "A piece" is as good as "1 piece".
        needed = known - {"{count}"} if index < len(forms) - 1 else known
        if unknown := used - known:
            choice = " ".join(sorted(known)) or "none"
            return f"has the wrong placeholder {min(unknown)}. Its placeholders are: {choice}."
        if lacking := needed - used:
            return f"lacks the placeholder {min(lacking)} in its translation."
    return ""


def _texts(catalogue: polib.POFile) -> set[tuple[str, str]]:
    return {(entry.msgid, entry.msgid_plural) for entry in catalogue if not entry.obsolete}


def _read(file: Path) -> polib.POFile:
    try:
        return polib.pofile(file.read_text(encoding="utf-8"), wrapwidth=0)
    except UnicodeDecodeError as error:
        raise UserError(f"{_name(file)}: this is not UTF-8 text. Save it as UTF-8.") from error
    except OSError as error:
        raise UserError(f"{_name(file)}: {error.strerror or error}") from error


def _save(catalogue: polib.POFile, file: Path) -> None:
    file.write_text(str(catalogue), encoding="utf-8", newline="\n")


def _name(file: Path) -> str:
    return file.relative_to(ROOT).as_posix()
