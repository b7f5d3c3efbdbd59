from . import PREFIX

ENTRIES: list[str] = []
count = 0


def note(what: str) -> int:
    global count
    count += 1
    ENTRIES.append(f"{PREFIX} {what}")
    return count
