"""The start of every file that the games write."""

from dicebones.core.field import Field
from dicebones.core.json_reader import _load_json
from dicebones.core.problem import NewerFormatError

_LAST_POSSIBLE_FORMAT = 2**31 - 1


def open_document(text: str, latest: int) -> Field:
    """The root of a JSON object whose `format` is at most `latest`."""
    root = Field(_load_json(text), "", [])
    version = root.need("format").whole(1, _LAST_POSSIBLE_FORMAT)
    if version > latest:
        cause = f"format {version} is from a newer version of the game; this one reads {latest}"
        raise NewerFormatError("format", cause)
    return root
