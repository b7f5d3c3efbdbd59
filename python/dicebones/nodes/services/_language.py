"""The languages that the game speaks: English, and one for each file in translations/."""

from godot import (
    OS,
    Font,
    FontVariation,
    Node,
    ResourceLoader,
    ThemeDB,
    Translation,
    TranslationServer,
    exposed,
    load,
)

_TRANSLATIONS = "res://translations/"
# Set-up puts it there, so no scene may depend on it.
_FONT = "res://assets/fonts/bengali.res"
_SOURCE_LANGUAGE = "en"
_OPTION = "--language="


@exposed
class Language(Node):
    def __init__(self) -> None:
        super().__init__()
        # By its code, each language's name for itself.
        self.names = {_SOURCE_LANGUAGE: "English"}
        self.given = ""

    def _ready(self) -> None:
        for file in sorted(ResourceLoader.list_directory(_TRANSLATIONS)):
            if file.endswith(".po"):
                translation: Translation = load(_TRANSLATIONS + file)
                TranslationServer.add_translation(translation)
                self.names[translation.locale] = translation.get_message("English")
        if ResourceLoader.exists(_FONT):
            _fall_back_on(load(_FONT))
        for argument in OS.get_cmdline_user_args():
            if argument.startswith(_OPTION):
                self.given = argument.removeprefix(_OPTION)
        self.use("")

    def use(self, chosen: str) -> None:
        """Speak the first that there is of the command line's, the chosen one and the device's."""
        wanted = [self.given, chosen, OS.get_locale(), OS.get_locale_language(), _SOURCE_LANGUAGE]
        TranslationServer.set_locale(next(code for code in wanted if code in self.names))


def _fall_back_on(font: Font) -> None:
    """For the letters that the theme's fonts lack, in each one's weight."""
    ThemeDB.fallback_font.fallbacks = [font]
    theme = ThemeDB.get_project_theme()
    if theme is None:
        return
    for kind in theme.get_font_type_list():
        themed = theme.get_font("font", kind)
        if isinstance(themed, FontVariation) and not themed.fallbacks:
            weighted = FontVariation()
            weighted.base_font = font
            weighted.variation_embolden = themed.variation_embolden
            themed.fallbacks = [weighted]
