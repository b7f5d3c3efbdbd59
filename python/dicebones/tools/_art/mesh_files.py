"""Writes meshes as binary glTF, the same bytes for the same shapes."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pygltflib as gltf  # type: ignore[import-untyped]
from numpy.typing import NDArray

from dicebones.tools._art.mesh import Mesh

# Rounding hides the last-digit differences between maths libraries, and lets corners be shared.
_DECIMALS = 4


def write_glb(path: Path, meshes: Mapping[str, Mesh], material: str = "") -> None:
    """Write each mesh as a named node at the origin.

    `material` names a blank material on every mesh, for the import settings to replace.
    Vertex colours stay in sRGB, which is how the Compatibility renderer reads them.
    """
    document = gltf.GLTF2(scene=0, asset=gltf.Asset(generator="dicebones"))
    if material:
        document.materials.append(gltf.Material(name=material))
    blob = bytearray()
    for index, (name, mesh) in enumerate(meshes.items()):
        primitive = _primitive(document, blob, mesh)
        primitive.material = 0 if material else None
        document.meshes.append(gltf.Mesh(name=name, primitives=[primitive]))
        document.nodes.append(gltf.Node(name=name, mesh=index))
    document.scenes.append(gltf.Scene(name=path.stem, nodes=list(range(len(meshes)))))
    document.buffers.append(gltf.Buffer(byteLength=len(blob)))
    document.set_binary_blob(bytes(blob))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"".join(document.save_to_bytes()))


def _primitive(document: gltf.GLTF2, blob: bytearray, mesh: Mesh) -> gltf.Primitive:
    corners = np.concatenate([mesh.points, mesh.normals, mesh.colors.clip(0, 1)], axis=2)
    rounded = corners.reshape(-1, 9).round(_DECIMALS) + 0.0  # Adding zero turns -0.0 into 0.0.
    vertices, indices = np.unique(rounded, axis=0, return_inverse=True)
    points, normals, colors = np.hsplit(vertices.astype("<f4"), 3)
    attributes = gltf.Attributes(
        POSITION=_accessor(document, blob, points), NORMAL=_accessor(document, blob, normals)
    )
    if (colors < 1).any():
        attributes.COLOR_0 = _accessor(document, blob, colors)
    order = _accessor(document, blob, indices.astype("<u4").reshape(-1, 1))
    return gltf.Primitive(attributes=attributes, indices=order)


def _accessor(document: gltf.GLTF2, blob: bytearray, rows: NDArray[Any]) -> int:
    """Append vectors or indices to the file's data, and return the number that refers to them."""
    is_vector = rows.shape[1] == 3
    document.bufferViews.append(
        gltf.BufferView(buffer=0, byteOffset=len(blob), byteLength=rows.nbytes)
    )
    blob += rows.tobytes()
    document.accessors.append(
        gltf.Accessor(
            bufferView=len(document.bufferViews) - 1,
            componentType=gltf.FLOAT if is_vector else gltf.UNSIGNED_INT,
            type=gltf.VEC3 if is_vector else gltf.SCALAR,
            count=len(rows),
            min=rows.min(axis=0).tolist(),
            max=rows.max(axis=0).tolist(),
        )
    )
    return len(document.accessors) - 1
