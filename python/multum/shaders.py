"""Shaders written with NumPy: functions from many fragments to their colors."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Floats, floats, numbers
from ._core import Error
from .materials import Gouraud, Pbr, Phong, Unlit


class Fragments:
    """Some thousands of one draw's pixels, in no fixed order. Each array has a row for each, and `len` counts them."""

    def __init__(self, rows: Floats, eye: Floats) -> None:
        # python/src/numpy_shader.cpp writes the rows.
        self._rows = rows
        self.pixel: Floats = rows[0:2].T
        """The pixel's center: (0.5, 0.5) at the top left."""
        self.depth: Floats = rows[2]
        """As the z-buffer has it: 0 at the near plane, and 1 at the far one."""
        self.primitive: NDArray[np.uint32] = rows[4].view(np.uint32)
        self.instance: NDArray[np.uint32] = rows[5].view(np.uint32)
        self.uv: Floats = rows[6:8].T
        self.uv_dx: Floats = rows[8:10].T
        """The change in uv for one pixel to the right. `uv_dy` is that for one pixel down."""
        self.uv_dy: Floats = rows[10:12].T
        self.position: Floats = rows[12:15].T
        """In world space, as `normal` and `eye` are."""
        self.normal: Floats = rows[15:18].T
        self.color: Floats = rows[18:22].T
        """The mesh's RGBA, or white."""
        self.eye: Floats = eye
        """One point, which all share."""

    @property
    def front_facing(self) -> NDArray[np.bool_]:
        return np.asarray(self._rows[3] > 0)

    @property
    def barycentric(self) -> Floats:
        """The perspective-correct weights of the triangle's three vertices."""
        second, third = self._rows[22:24]
        return np.stack([1 - second - third, second, third]).T

    def __len__(self) -> int:
        return len(self.depth)


Shader: TypeAlias = Unlit | Gouraud | Phong | Pbr | Callable[[Fragments], ArrayLike]
"""A function returns a gray, RGB or RGBA for each fragment, or one number or (1, 3) or (1, 4) for them all."""


def for_core(shader: Shader, eye: ArrayLike) -> object:
    """A material as it is, or a function wrapped so that it takes and gives what the compiled module does."""
    if isinstance(shader, type):
        raise Error(f"the shader is the class {shader.__name__}: write {shader.__name__}() to make one")
    if not callable(shader):
        return shader
    function, place = shader, floats(eye, "eye", (3,))

    def shade(batch: Floats, n: int) -> Floats:
        shapes = (n, 4), (n, 3), (n,), (n, 1), (1, 4), (1, 3), ()
        colors = numbers(function(Fragments(batch[:, :n], place)), "what the shader returned", *shapes)
        colors = colors if colors.ndim == 2 else colors.reshape(-1, 1)
        rgba = np.empty((4, n), np.float32).T
        rgba[:, :3] = colors[:, :3]
        rgba[:, 3] = colors[:, 3] if colors.shape[1] == 4 else 1
        return rgba

    return shade


def dot(a: ArrayLike, b: ArrayLike) -> NDArray[Any]:
    """Row by row. The result keeps a last axis of 1, so that it can scale vectors and colors."""
    return np.asarray(np.multiply(a, b).sum(axis=-1, keepdims=True))


def normalize(vectors: ArrayLike) -> NDArray[Any]:
    """Each row, with a length of 1."""
    return np.asarray(np.divide(vectors, np.sqrt(dot(vectors, vectors))))
