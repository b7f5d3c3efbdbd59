"""Reads Godot's .pck format."""

import io
import struct


def read_pack(path):
    """The content of each file in a pack, by its path in the project."""
    data = path.read_bytes()
    stream = io.BytesIO(data)

    def take(layout):
        return struct.unpack(f"<{layout}", stream.read(struct.calcsize(f"<{layout}")))

    magic, _version, _major, _minor, _patch, _flags, base, directory = take("4s5I2Q")
    assert magic == b"GDPC"
    stream.seek(directory)
    files = {}
    for _ in range(*take("I")):
        name = stream.read(*take("I")).rstrip(b"\0").decode()
        offset, size, _md5, _file_flags = take("2Q16sI")
        files[name.removeprefix("res://")] = data[base + offset : base + offset + size]
    return files
