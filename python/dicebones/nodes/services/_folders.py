"""Where the player's files lie, shared with any other copy of the game that is running."""

from enum import Enum

from dicebones.nodes.services._browser import ask_page
from godot import OK, OS, DirAccess, FileAccess, Time

_DRAFT_SUFFIX = ".draft"
# On Windows the engine deletes the old file before it renames the new one. So there a finished
# draft first gets this name, under which it already counts as the file.
_WHOLE_SUFFIX = ".whole"
_MOST_ATTEMPTS = 50


class Swap(Enum):
    DONE = "done"
    BEHIND = "behind"
    FAILED = "failed"


class Folder:
    def names(self) -> list[str]:
        raise NotImplementedError

    def read(self, name: str) -> str | None:
        """Return None if there is no such file."""
        raise NotImplementedError

    def swap(self, name: str, seen: str | None, text: str | None) -> Swap:
        """Replace a file whole, but only while it still holds `seen`. None is no file."""
        raise NotImplementedError

    def rename(self, name: str, new_name: str) -> bool:
        raise NotImplementedError

    def tidy(self) -> None:
        """Do what the last swap has left for a quieter frame."""


class BrowserFolder(Folder):
    """The page answers from its copy of IndexedDB, and compares once more as it writes."""

    def names(self) -> list[str]:
        return [name for name in str(ask_page("files.names", [])).split("/") if name]

    def read(self, name: str) -> str | None:
        text = ask_page("files.read", [name])
        return text if isinstance(text, str) else None

    def swap(self, name: str, seen: str | None, text: str | None) -> Swap:
        if self.read(name) != seen:
            return Swap.BEHIND
        ask_page("files.write", [name, text])
        return Swap.DONE

    def rename(self, name: str, new_name: str) -> bool:
        ask_page("files.write", [new_name, self.read(name)])
        ask_page("files.write", [name, None])
        return True


class DiskFolder(Folder):
    """Needs no lock, which a killed copy would leave behind.

    A copy writes a draft, deletes all other drafts, compares the file, and renames its draft. Of
    two that do so at once, one finds either the file changed or its own draft gone.
    """

    def __init__(self, path: str) -> None:
        self._path = path.replace("\\", "/")
        self._draft = f"{OS.get_process_id()}-{Time.get_ticks_usec()}{_DRAFT_SUFFIX}"
        self._is_windows = OS.has_feature("windows")
        # Freeing a replaced file's blocks is half the cost of a save, and waits while it is open.
        self._replaced: FileAccess | None = None

    def names(self) -> list[str]:
        return [name.removesuffix(_WHOLE_SUFFIX) for name in self._files()]

    def read(self, name: str) -> str | None:
        for path in [self._path + name + _WHOLE_SUFFIX, self._path + name]:
            if FileAccess.file_exists(path):
                file = FileAccess.open(path, FileAccess.READ)
                if file is not None:
                    return file.get_as_text()
                if FileAccess.file_exists(path):
                    return ""
        return None

    def swap(self, name: str, seen: str | None, text: str | None) -> Swap:
        if text is None:
            self._finish_renaming(name)
            return self._remove(name, seen)
        draft = self._path + self._draft
        outcome: Swap | None = None
        attempts = 0
        while outcome is None and attempts < _MOST_ATTEMPTS:
            outcome = self._attempt(name, seen, text.encode())
            attempts += 1
        if outcome is not Swap.DONE:
            DirAccess.remove_absolute(draft)
        return Swap.FAILED if outcome is None else outcome

    def rename(self, name: str, new_name: str) -> bool:
        self._finish_renaming(name)
        return DirAccess.rename_absolute(self._path + name, self._path + new_name) == OK

    def tidy(self) -> None:
        self._replaced = None

    def _attempt(self, name: str, seen: str | None, content: bytes) -> Swap | None:
        """None means that another copy deleted the draft."""
        draft = self._path + self._draft
        if not _write(draft, content):
            return Swap.FAILED
        for other in self._files():
            if other.endswith(_DRAFT_SUFFIX) and other != self._draft:
                DirAccess.remove_absolute(self._path + other)
            elif other == name + _WHOLE_SUFFIX:
                self._finish_renaming(name)
        if self.read(name) != seen:
            return Swap.BEHIND
        suffix = _WHOLE_SUFFIX if self._is_windows else ""
        if not self._is_windows:  # Windows cannot replace an open file.
            self._replaced = FileAccess.open(self._path + name, FileAccess.READ)
        if DirAccess.rename_absolute(draft, self._path + name + suffix) != OK:
            return Swap.FAILED if FileAccess.file_exists(draft) else None
        if self._is_windows:
            self._finish_renaming(name)
        return Swap.DONE

    def _remove(self, name: str, seen: str | None) -> Swap:
        if self.read(name) != seen:
            return Swap.BEHIND
        is_gone = seen is None or DirAccess.remove_absolute(self._path + name) == OK
        return Swap.DONE if is_gone else Swap.FAILED

    def _finish_renaming(self, name: str) -> None:
        path = self._path + name
        if FileAccess.file_exists(path + _WHOLE_SUFFIX):
            DirAccess.rename_absolute(path + _WHOLE_SUFFIX, path)

    def _files(self) -> list[str]:
        folder = DirAccess.open(self._path)
        return [] if folder is None else list(folder.get_files())


def _make_folder(path: str) -> None:
    """The engine's recursive version would log an error at every save where it cannot."""
    is_root = path == "" or path.endswith(":")
    if not is_root and not DirAccess.dir_exists_absolute(f"{path}/"):
        _make_folder(path.rpartition("/")[0])
        DirAccess.make_dir_absolute(path)


def _write(path: str, content: bytes) -> bool:
    file = FileAccess.open(path, FileAccess.WRITE)
    if file is None:
        _make_folder(path.rpartition("/")[0])
        file = FileAccess.open(path, FileAccess.WRITE)
    if file is None:
        return False
    file.store_buffer(content)
    # A full disk shows only when the buffer is flushed, which the engine does not report.
    file.flush()
    is_whole = file.get_length() == len(content)
    file.close()
    return is_whole
