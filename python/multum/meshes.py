"""Meshes, and ready-made ones that reach from -1 to 1."""

from typing import Any, Literal, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arrays import FileName, Floats, Vector, file_name, floats, numbers, packed, unit_floats, with_alpha
from ._core import Error

Topology = Literal["triangles", "lines", "points"]
_corners = {"triangles": 3, "lines": 2, "points": 1}


def _indices(given: ArrayLike, corners: int) -> NDArray[np.uint32]:
    array = numbers(given, "indices", ("n", corners), ("n",)).ravel()
    is_good = (array >= 0) & (array <= np.float64(2**32 - 1))
    if array.dtype.kind == "f":
        is_good &= array == np.floor(array)
    if not is_good.all():
        raise Error(f"indices holds {array[~is_good][0]}: each must be a vertex's number, counted from 0")
    return packed(array, np.uint32)


class Mesh:
    """Triangles, lines or points. It never changes: it copies the arrays that it is given, and its own are read-only.

    `positions` is n x 3, and each other attribute has a row for each of those. `indices` has a row for each triangle,
    counter-clockwise from the front. Without them the vertices are taken in order, and without `normals` those are
    worked out. uv is (0, 0) at an image's bottom left. `colors` are floats up to 1, or whole numbers up to 255.
    """

    def __init__(
        self,
        positions: ArrayLike,
        indices: ArrayLike | None = None,
        uvs: ArrayLike | None = None,
        normals: ArrayLike | None = None,
        colors: ArrayLike | None = None,
        second_uvs: ArrayLike | None = None,
        tangents: ArrayLike | None = None,
        topology: Topology = "triangles",
    ) -> None:
        points = floats(positions, "positions", ("n", 3))
        n = len(points)

        def rows(value: ArrayLike | None, name: str, width: int) -> Floats | None:
            return None if value is None else floats(value, name, (n, width))

        order = None if indices is None else _indices(indices, _corners.get(topology, 3))
        if order is not None and order.size == 0 and n > 0:
            raise Error("indices is empty: leave it out to take the vertices in order")
        tints = (
            None if colors is None else with_alpha(unit_floats(numbers(colors, "colors", (n, 3), (n, 4)), "colors"), 1)
        )
        self._native = _core.make_mesh(
            points,
            order,
            rows(normals, "normals", 3),
            rows(uvs, "uvs", 2),
            tints,
            rows(second_uvs, "second_uvs", 2),
            rows(tangents, "tangents", 4),
            topology,
        )

    @classmethod
    def _of(cls, native: _core.Mesh) -> "Mesh":
        mesh = cls.__new__(cls)
        mesh._native = native
        return mesh

    @staticmethod
    def from_trimesh(mesh: Any) -> "Mesh":
        """From anything with trimesh's `vertices`, and perhaps `faces`, `vertex_normals` and `visual`.

        With no faces it is a cloud of points. `Model.from_trimesh` keeps the texture too.
        """
        visual = getattr(mesh, "visual", None)
        kind = getattr(visual, "kind", "vertex")
        colors = getattr(visual, "vertex_colors", None) if kind == "vertex" else None
        if colors is not None and len(colors) == 0:
            colors = None
        faces = getattr(mesh, "faces", None)
        if faces is None or len(faces) == 0:
            return Mesh(mesh.vertices, colors=colors, topology="points")
        whole = Mesh(mesh.vertices, faces, getattr(visual, "uv", None), getattr(mesh, "vertex_normals", None), colors)
        if visual is None or kind != "face":
            return whole
        corners = whole.indices.ravel()
        return Mesh(
            whole.positions[corners], normals=whole.normals[corners], colors=np.repeat(visual.face_colors, 3, axis=0)
        )

    @property
    def positions(self) -> Floats:
        return self._native.positions()

    @property
    def normals(self) -> Floats:
        return self._native.normals()

    @property
    def uvs(self) -> Floats:
        """Empty if it has none, as `colors` is."""
        return self._native.uvs()

    @property
    def colors(self) -> Floats:
        return self._native.colors()

    @property
    def indices(self) -> NDArray[np.uint32]:
        return self._native.indices().reshape(-1, _corners[self.topology])

    @property
    def topology(self) -> Topology:
        return cast(Topology, self._native.topology())

    @property
    def bounds(self) -> Floats:
        """The low corner of its box, and the high one."""
        return np.array(self._native.bounds(), np.float32).reshape(2, 3)

    def transformed(self, model: ArrayLike) -> "Mesh":
        """Moved for good by a matrix."""
        return Mesh._of(self._native.transformed(model))

    def __reduce__(self) -> tuple[Any, ...]:
        others = self.indices, self.uvs, self.normals, self.colors, self._native.second_uvs(), self._native.tangents()
        return Mesh, (self.positions, *(array if len(array) > 0 else None for array in others), self.topology)

    def __repr__(self) -> str:
        return f"<Mesh of {len(self.indices)} {self.topology} and {len(self.positions)} vertices>"


def load_mesh(path: FileName) -> Mesh:
    """All the faces of a glTF, GLB, OBJ, PLY or STL file, without their materials."""
    return Mesh._of(_core.load_mesh(file_name(path)))


def quad(repeats: Vector = (1, 1)) -> Mesh:
    """A square that faces +z. uv runs from (0, 0) at its bottom left to `repeats`."""
    return Mesh._of(_core.quad(repeats))


def cube() -> Mesh:
    """Each face shows the whole texture."""
    return Mesh._of(_core.cube())


def sphere(slices: int = 64, stacks: int = 32) -> Mesh:
    """u runs round the y axis, and v from the bottom pole to the top."""
    return Mesh._of(_core.sphere(slices, stacks))


def cylinder(slices: int = 64, stacks: int = 1, closed: bool = True) -> Mesh:
    """Along the y axis."""
    return Mesh._of(_core.cylinder(slices, stacks, closed))


def torus(tube_radius: float = 0.3, slices: int = 64, sides: int = 32) -> Mesh:
    """A ring round the y axis."""
    return Mesh._of(_core.torus(tube_radius, slices, sides))
