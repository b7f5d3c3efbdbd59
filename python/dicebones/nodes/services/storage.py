"""The player's folder: files that are replaced whole or not at all."""

from dataclasses import dataclass

from dicebones.core.problem import Problem
from dicebones.nodes._ui.words import say
from dicebones.nodes.services._browser import Browser, is_web
from dicebones.nodes.services._folders import BrowserFolder, DiskFolder, Folder, Swap
from dicebones.nodes.services.notices import Notices
from godot import OS, Engine, Node, exposed, has_failed, onready, signal

# An action's animations start in these.
_BUSY_FRAMES = 2


@dataclass
class _Change:
    """What a file holds in the folder, and what it should hold. None is no file."""

    stored: str | None
    text: str | None


@exposed
class Storage(Node):
    """Reads and writes named text files. When it cannot write, it says so once and play goes on."""

    # Another copy of the game may have written since the files were last read.
    _outdated = signal()

    _browser = onready(Browser, "/root/Browser")
    _notices = onready(Notices, "/root/Notices")

    def __init__(self) -> None:
        super().__init__()
        self._folder = _players_folder()
        self._has_warned = False
        # What the folder would not take still lasts until the game is closed.
        self._unsaved: dict[str, _Change] = {}
        # Files that could be neither used nor moved away, and so must be left alone.
        self._protected: set[str] = set()
        self._saved_in_frame = 0

    def _ready(self) -> None:
        self._browser.storage_failed.connect(self._warn)
        self._browser.files_changed.connect(lambda: self._outdated.emit())
        self.get_window().focus_entered.connect(lambda: self._outdated.emit())

    def _process(self, _delta: float) -> None:
        if Engine.get_process_frames() > self._saved_in_frame + _BUSY_FRAMES:
            self._folder.tidy()
            self.set_process(False)

    def read(self, name: str) -> str | None:
        """Return None if there is no such file."""
        stored = self._folder.read(name)
        if name in self._unsaved and self._unsaved[name].stored != stored:
            del self._unsaved[name]
        return self._unsaved[name].text if name in self._unsaved else stored

    def write(self, name: str, text: str) -> None:
        self._overwrite(name, text)

    def remove(self, name: str) -> None:
        self._overwrite(name, None)

    def set_aside(self, name: str, problem: Problem) -> None:
        """Keep a file that cannot be used from ever being overwritten, and tell the player."""
        kept = self._free_name(name)
        if not self._folder.rename(name, kept):
            kept = name
            self._protected.add(name)
            self._unsaved[name] = _Change(self._folder.read(name), None)
        names = {"name": name, "kept": kept}
        if problem.newer_format:
            notice = say("{name} is from a newer version of the game. It is kept as {kept}.", names)
        else:
            notice = say("{name} is damaged and cannot be opened. It is kept as {kept}.", names)
        self._notices.post(notice)

    def _names(self) -> list[str]:
        present = [name for name in self._folder.names() if name not in self._unsaved]
        return present + [name for name, change in self._unsaved.items() if change.text is not None]

    def _swap(self, name: str, seen: str | None, text: str | None) -> bool:
        """Replace or remove a file. False means that it no longer holds `seen`, and was left."""
        # After a failure in a compiled build the state may be half changed.
        if has_failed():
            return True
        self._saved_in_frame = Engine.get_process_frames()
        self.set_process(True)
        if not self._unsaved and name not in self._protected:
            outcome = self._folder.swap(name, seen, text)
            if outcome is not Swap.FAILED:
                return outcome is Swap.DONE
        if self.read(name) != seen:
            return False
        self._unsaved.pop(name, None)
        self._unsaved[name] = _Change(self._folder.read(name), text)
        if self._retry() and name not in self._protected:
            self._has_warned = False
        elif not self._has_warned:
            self._has_warned = True
            self._warn()
        return True

    def _retry(self) -> bool:
        """In order, removals last: a game must be safe in one file before it leaves another."""
        waiting = [name for name in self._unsaved if name not in self._protected]
        for name in sorted(waiting, key=lambda name: self._unsaved[name].text is None):
            change = self._unsaved[name]
            if self._folder.swap(name, change.stored, change.text) is Swap.FAILED:
                return False
            del self._unsaved[name]
        return True

    def _overwrite(self, name: str, text: str | None) -> None:
        while not self._swap(name, self.read(name), text):
            pass

    def _free_name(self, name: str) -> str:
        taken = self._folder.names()
        number = 1
        while f"kept-{number}-{name}" in taken:
            number += 1
        return f"kept-{number}-{name}"

    def _warn(self) -> None:
        self._notices.post(say("Progress cannot be saved here. You can still play."))


def _players_folder() -> Folder:
    if is_web():
        return BrowserFolder()
    home = OS.get_environment("DICEBONES_HOME")
    return DiskFolder(f"{home}/" if home else "user://")
