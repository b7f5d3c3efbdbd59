"""Small glTF models, with parts and animations that the games have never heard of."""

import base64
import json
import struct
from itertools import product

FLOAT = 5126


def write_model(file, colour, size, bottom=0.0, animations=()):
    """A block named Block. Each animation lasts a second, in which it grows to twice its size."""
    blob, views, accessors = bytearray(), [], []

    def accessor(rows):
        data = b"".join(struct.pack(f"<{len(row)}f", *row) for row in rows)
        views.append({"buffer": 0, "byteOffset": len(blob), "byteLength": len(data)})
        blob.extend(data)
        columns = list(zip(*rows, strict=True))
        accessors.append(
            {"bufferView": len(views) - 1, "componentType": FLOAT, "count": len(rows)}
            | {"type": "VEC3" if len(columns) == 3 else "SCALAR"}
            | {"min": list(map(min, columns)), "max": list(map(max, columns))}
        )
        return len(accessors) - 1

    points, normals = _cube()
    points = [(x * size / 2, (y + 1) * size / 2 + bottom, z * size / 2) for x, y, z in points]
    attributes = {"POSITION": accessor(points), "NORMAL": accessor(normals)}
    growth = {"input": accessor([(0,), (1,)]), "output": accessor([(1, 1, 1), (2, 2, 2)])}
    channel = {"sampler": 0, "target": {"node": 0, "path": "scale"}}
    surface = {"baseColorFactor": [*colour, 1], "metallicFactor": 0}
    data = "data:application/octet-stream;base64," + base64.b64encode(blob).decode()
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "Block", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": attributes, "material": 0}]}],
        "materials": [{"name": "Plastic", "pbrMetallicRoughness": surface}],
        "buffers": [{"byteLength": len(blob), "uri": data}],
        "bufferViews": views,
        "accessors": accessors,
    }
    if animations:
        document["animations"] = [
            {"name": name, "samplers": [growth], "channels": [channel]} for name in animations
        ]
    file.write_text(json.dumps(document))


def _cube():
    points, normals = [], []
    for axis, side in product(range(3), (1, -1)):
        for u, v in [(-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1)][::side]:
            points.append(_turned((side, u, v), axis))
            normals.append(_turned((side, 0, 0), axis))
    return points, normals


def _turned(vector, steps):
    return vector[-steps:] + vector[:-steps]
