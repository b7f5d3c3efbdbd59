"""The web page around the game. Its half of each call is in assets/web/page.html."""

from godot import JSON, OS, JavaScriptBridge, JavaScriptObject, Node, exposed, signal


@exposed
class Browser(Node):
    """Passes on what the page has to tell. Outside a browser it stays silent."""

    navigated = signal()
    resized = signal()
    pasted = signal(text=str)
    copy_refused = signal(text=str)
    files_changed = signal()
    storage_failed = signal()

    def __init__(self) -> None:
        super().__init__()
        # The page can call back only while this object is kept.
        self._listener: JavaScriptObject | None = None

    def _ready(self) -> None:
        if is_web():
            self._listener = JavaScriptBridge.create_callback(self._hear)
            page = JavaScriptBridge.get_interface("page")
            assert page is not None, "the game needs its own page, assets/web/page.html"
            page.set("tell", self._listener)

    def _hear(self, news: list[str]) -> None:
        if len(news) == 1:
            self.emit_signal(news[0])
        else:
            self.emit_signal(news[0], news[1])


def is_web() -> bool:
    return OS.has_feature("web")


def ask_page(function: str, arguments: list[str | None]) -> object:
    """Call a function of the page. The arguments travel as JSON, so text stays text."""
    answer: object = JavaScriptBridge.eval(f"page.{function}(...{JSON.stringify(arguments)})", True)
    return answer
