"""Low-poly shapes that are moved, painted and added together to make the games' models.

Axes are Godot's: x right, y up, z toward the viewer. Angles are degrees, colours "#rrggbb".
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import mapbox_earcut
import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float, float]
Point2 = tuple[float, float]
Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Mesh:
    """Anticlockwise triangles. Each array is indexed by triangle, corner and component."""

    points: Floats
    normals: Floats
    colors: Floats

    def __add__(self, other: Mesh) -> Mesh:
        return merge([self, other])

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        return replace(self, points=self.points + np.array([x, y, z]))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        """Rotate about the origin: around x first, then y, then z."""
        return self._transformed(_rotation(z, 0, 1) @ _rotation(y, 2, 0) @ _rotation(x, 1, 2))

    def scaled(self, x: float = 1, y: float = 1, z: float = 1) -> Mesh:
        """Stretch from the origin. A negative factor mirrors."""
        return self._transformed(np.diag([x, y, z]).astype(np.float64))

    def paired(self) -> Mesh:
        """This mesh and its mirror image across x = 0."""
        return self + self.scaled(x=-1)

    def around(self, count: int) -> Mesh:
        """Copies at equal turns around the y axis."""
        return merge(self.turned(y=360 * index / count) for index in range(count))

    def painted(self, color: str, shade: float = 1) -> Mesh:
        rgb = np.array(list(bytes.fromhex(color.removeprefix("#")))) / 255
        return replace(self, colors=np.ones_like(self.points) * rgb * shade)

    def shaded(self, low: float, high: float = 1) -> Mesh:
        """Multiply the colours by a ramp from bottom to top, in place of ambient occlusion."""
        heights = self.points[..., 1:2]
        ramp = np.interp(heights, [heights.min(), heights.max()], [low, high])
        return replace(self, colors=self.colors * ramp)

    def smoothed(self, crease: float = 40) -> Mesh:
        """Blend the lighting across edges that bend by less than `crease`."""
        points, normals = self.points.reshape(-1, 3), self.normals.reshape(-1, 3)
        _, vertex_of = np.unique(points.round(5) + 0.0, axis=0, return_inverse=True)
        blended = normals.copy()
        for vertex in range(vertex_of.max() + 1):
            corners = vertex_of.ravel() == vertex
            planes = np.unique(normals[corners].round(5) + 0.0, axis=0)
            blended[corners] = (normals[corners] @ planes.T > _cos(crease)) @ planes
        return replace(self, normals=_unit(blended).reshape(self.normals.shape))

    def without(self, is_hidden: Callable[[Floats], NDArray[np.bool_]]) -> Mesh:
        """Drop the triangles that `is_hidden` picks from an array of their normals."""
        kept = ~is_hidden(self.normals.mean(axis=1))
        return Mesh(self.points[kept], self.normals[kept], self.colors[kept])

    def bottomless(self) -> Mesh:
        """Drop what faces down, which a camera above never sees."""
        return self.without(lambda normals: normals[:, 1] < -0.6)

    def _transformed(self, matrix: Floats) -> Mesh:
        corners = [0, 1, 2] if np.linalg.det(matrix) > 0 else [0, 2, 1]
        points, normals = self.points @ matrix.T, _unit(self.normals @ np.linalg.inv(matrix))
        return Mesh(points[:, corners], normals[:, corners], self.colors[:, corners])


def merge(meshes: Iterable[Mesh]) -> Mesh:
    parts = list(meshes)
    return Mesh(
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.normals for part in parts]),
        np.concatenate([part.colors for part in parts]),
    )


def box(width: float, height: float, depth: float, bevel: float = 0) -> Mesh:
    """A box standing on the origin, with every edge chamfered by `bevel`."""
    return extrude(rectangle(width, depth, bevel), height, bevel)


def extrude(outline: Sequence[Point2], height: float, bevel: float = 0) -> Mesh:
    """Raise an (x, z) outline, convex or not, from y = 0, chamfering both rims by `bevel`."""
    rim = _anticlockwise(outline)
    levels = [(rim, 0.0), (rim, height)]
    if bevel:
        inner = inset(rim, bevel)
        levels = [(inner, 0.0), (rim, bevel), (rim, height - bevel), (inner, height)]
    return loft([[(x, y, z) for x, z in ring] for ring, y in levels])


def lathe(profile: Sequence[Point2], sides: int = 12) -> Mesh:
    """Spin (radius, y) points, listed from the bottom up, around the y axis. Ends are capped."""
    return loft([[(x, y, z) for x, z in circle(radius, sides)] for radius, y in profile])


def ball(radius: float, sides: int = 12, bands: int = 6) -> Mesh:
    """A sphere centred on the origin."""
    slopes = [180 * band / bands - 90 for band in range(bands + 1)]
    return lathe([(radius * _cos(slope), radius * _sin(slope)) for slope in slopes], sides)


def flat(outline: Sequence[Point2]) -> Mesh:
    """An (x, z) outline filled at y = 0, facing up."""
    return _triangles(_cap([(x, 0.0, z) for x, z in _anticlockwise(outline)]))


def loft(rings: Sequence[Sequence[Point]]) -> Mesh:
    """Skin and cap equally long rings, listed upward, each anticlockwise as seen from above."""
    lower, upper = np.array(rings[:-1]), np.array(rings[1:])
    lower_next, upper_next = np.roll(lower, -1, axis=1), np.roll(upper, -1, axis=1)
    halves = [(lower, lower_next, upper_next), (lower, upper_next, upper)]
    skin = [np.stack(half, axis=2).reshape(-1, 3, 3) for half in halves]
    return _triangles(np.concatenate([*skin, _cap(rings[0])[:, ::-1], _cap(rings[-1])]))


def circle(radius: float, sides: int = 12) -> list[Point2]:
    """A regular polygon with an edge, not a corner, toward +x."""
    angles = [360 * (side + 0.5) / sides for side in range(sides)]
    return [(radius * _cos(angle), -radius * _sin(angle)) for angle in angles]


def rectangle(width: float, depth: float, corner: float = 0, steps: int = 1) -> list[Point2]:
    """A centred rectangle, its corners cut by `corner`: chamfered, or round with more `steps`."""
    outline: list[Point2] = []
    for quarter, (right, near) in enumerate([(1, -1), (-1, -1), (-1, 1), (1, 1)]):
        x, z = right * (width / 2 - corner), near * (depth / 2 - corner)
        for step in range(steps + 1 if corner else 1):
            angle = 90 * (quarter + step / steps)
            outline.append((x + corner * _cos(angle), z - corner * _sin(angle)))
    return outline


def inset(outline: Sequence[Point2], distance: float) -> list[Point2]:
    """The outline with every edge moved inward by `distance`."""
    points = np.array(_anticlockwise(outline), dtype=np.float64)
    along = _unit(np.roll(points, -1, axis=0) - points)
    inward = np.stack([along[:, 1], -along[:, 0]], axis=1)
    before = np.roll(inward, 1, axis=0)
    mitre = (inward + before) / (1 + (inward * before).sum(axis=1, keepdims=True))
    return [(x, z) for x, z in (points + mitre * distance).tolist()]


def _anticlockwise(outline: Sequence[Point2]) -> list[Point2]:
    points = list(outline)
    edges = zip(points, [*points[1:], points[0]], strict=True)
    area = sum(z * next_x - x * next_z for (x, z), (next_x, next_z) in edges)
    return points if area >= 0 else points[::-1]


def _cap(ring: Sequence[Point]) -> Floats:
    points = np.array(ring, dtype=np.float64)
    ends = np.array([len(points)], dtype=np.uint32)
    order = mapbox_earcut.triangulate_float64(np.ascontiguousarray(points[:, ::2]), ends)
    corners: Floats = points[order].reshape(-1, 3, 3)
    faces_down = _area_vectors(corners)[:, 1] < 0
    corners[faces_down] = corners[faces_down][:, ::-1]
    return corners


def _triangles(corners: Floats) -> Mesh:
    corners = corners[np.linalg.norm(_area_vectors(corners), axis=1) > 1e-10]
    normals = np.repeat(_unit(_area_vectors(corners))[:, None], 3, axis=1)
    return Mesh(corners, normals, np.ones_like(corners))


def _area_vectors(corners: Floats) -> Floats:
    return np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])


def _unit(vectors: Floats) -> Floats:
    lengths: Floats = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / lengths


def _rotation(angle: float, first: int, second: int) -> Floats:
    matrix = np.eye(3)
    matrix[first, first] = matrix[second, second] = _cos(angle)
    matrix[second, first], matrix[first, second] = _sin(angle), -_sin(angle)
    return matrix


def _cos(degrees: float) -> float:
    return math.cos(math.radians(degrees))


def _sin(degrees: float) -> float:
    return math.sin(math.radians(degrees))
