"""The player's folder: files that are replaced whole or not at all."""

from dicebones.core.problem import Problem
from dicebones.nodes.services.notices import Notices
from godot import OK, OS, DirAccess, FileAccess, Node, exposed, has_failed, onready

_DRAFT_SUFFIX = ".draft"
# On Windows the engine deletes the old file before it renames the new one. So there a finished
# draft first gets this name, under which the next launch would know that it can be trusted.
_WHOLE_SUFFIX = ".whole"


@exposed
class Storage(Node):
    """Reads and writes named text files. When it cannot write, it says so once and play goes on."""

    _notices = onready(Notices, "/root/Notices")

    def __init__(self) -> None:
        super().__init__()
        home = OS.get_environment("DICEBONES_HOME")
        self._folder = f"{home}/" if home else "user://"
        self._has_warned = False
        # What the disk would not take still lasts until the game is closed. None is a removal.
        self._unsaved: dict[str, str | None] = {}
        # Files that could be neither used nor moved away, and so must be left alone.
        self._protected: set[str] = set()

    def read(self, name: str) -> str | None:
        """Return None if there is no such file."""
        if name in self._unsaved:
            return self._unsaved[name]
        path = self._folder + name
        if FileAccess.file_exists(path + _WHOLE_SUFFIX):
            DirAccess.rename_absolute(path + _WHOLE_SUFFIX, path)
        if not FileAccess.file_exists(path):
            return None
        file = FileAccess.open(path, FileAccess.READ)
        return "" if file is None else file.get_as_text()

    def write(self, name: str, text: str) -> None:
        # After a failure in a compiled build the state may be half changed.
        if has_failed():
            return
        self._unsaved.pop(name, None)
        if name in self._protected or not _replace(self._folder + name, text):
            self._unsaved[name] = text
        if name in self._unsaved or not OS.is_userfs_persistent():
            self._warn_once()

    def remove(self, name: str) -> None:
        self._unsaved[name] = None
        if name not in self._protected and not has_failed():
            DirAccess.remove_absolute(self._folder + name)

    def set_aside(self, name: str, problem: Problem) -> None:
        """Keep a file that cannot be used from ever being overwritten, and tell the player."""
        kept = self._free_name(name)
        if DirAccess.rename_absolute(self._folder + name, self._folder + kept) != OK:
            kept = name
            self._protected.add(name)
            self._unsaved[name] = None
        if problem.newer_format:
            notice = self.tr("{name} is from a newer version of the game. It is kept as {kept}.")
        else:
            notice = self.tr("{name} is damaged and cannot be opened. It is kept as {kept}.")
        self._notices.post(notice.replace("{name}", name).replace("{kept}", kept))

    def _free_name(self, name: str) -> str:
        number = 1
        while FileAccess.file_exists(f"{self._folder}kept-{number}-{name}"):
            number += 1
        return f"kept-{number}-{name}"

    def _warn_once(self) -> None:
        if not self._has_warned:
            self._has_warned = True
            self._notices.post(self.tr("Progress cannot be saved here. You can still play."))


def _replace(path: str, text: str) -> bool:
    draft = path + _DRAFT_SUFFIX
    if not _write_whole(draft, text.encode()):
        DirAccess.remove_absolute(draft)
        return False
    if OS.has_feature("windows") and DirAccess.rename_absolute(draft, path + _WHOLE_SUFFIX) == OK:
        draft = path + _WHOLE_SUFFIX
    return DirAccess.rename_absolute(draft, path) == OK


def _make_folder(path: str) -> None:
    """The engine's recursive version would log an error at every save where it cannot."""
    if "/" in path and not DirAccess.dir_exists_absolute(f"{path}/"):
        _make_folder(path.rpartition("/")[0])
        DirAccess.make_dir_absolute(path)


def _write_whole(path: str, content: bytes) -> bool:
    file = FileAccess.open(path, FileAccess.WRITE)
    if file is None:
        _make_folder(path.rpartition("/")[0])
        file = FileAccess.open(path, FileAccess.WRITE)
    if file is None:
        return False
    file.store_buffer(content)
    file.close()
    # A full disk shows only when the buffer is flushed, which the engine does not report.
    return FileAccess.get_size(path) == len(content)
