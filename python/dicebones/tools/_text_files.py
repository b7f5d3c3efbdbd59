"""Reads text files as editors save them."""

import json
from pathlib import Path

from dicebones.tools._errors import UserError


def read_text(path: Path, max_bytes: int, errors: str = "strict") -> str:
    """UTF-8, UTF-16 or UTF-32, without its byte order mark. Never reads more than the limit."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
        if len(data) > max_bytes:
            raise UserError(f"{path}: the file is larger than the limit of {max_bytes} bytes")
        return data.decode(json.detect_encoding(data), errors)
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{path}: byte {error.start}: this is not UTF-8 text") from error
