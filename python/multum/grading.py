"""Graders for stages written in Python. Each tries a function on the same inputs every time, and the simplest first.

Points, vectors and colors are passed as arrays. An exception from the function counts as a wrong answer.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arrays import floats, numbers, pixels
from .cameras import Camera
from .frames import Frame
from .materials import Phong, point_light
from .meshes import sphere
from .textures import Texture

Array = NDArray[np.float64]


@dataclass(frozen=True, repr=False)
class Verdict:
    """True if the function passed. It prints as "passed", or as what went wrong."""

    input: str = ""
    """The first that shows the fault."""
    how: str = ""
    """What the function answered, and what would be right."""
    likely_cause: str = ""
    """The usual mistake that would give just these answers, if there is one."""
    text: str = "passed"

    def __bool__(self) -> bool:
        return not self.how

    def __repr__(self) -> str:
        return self.text


def _check(stage: str, ask: Callable[..., object]) -> Verdict:
    def forgiving(*arguments: Any) -> object:
        try:
            return ask(*arguments)
        except Exception as error:
            raise AssertionError(f"{type(error).__name__}: {error}") from None

    return Verdict(*_core.check(stage, forgiving) or ())


def _rows(flat: list[float]) -> Array:
    return np.reshape(flat, (3, -1))


def check_clip(clip: Callable[[Array], ArrayLike]) -> Verdict:
    """`clip(triangle)` is the polygon with -w <= z <= w, in the same winding, or empty if there is none.

    Both have a row for each vertex: x, y, z and w in clip space, and two attributes, which are lerped along with those.
    """

    def ask(triangle: list[float]) -> object:
        return numbers(clip(_rows(triangle)), "the answer", ("n", 6), (0,)).tolist()

    return _check("clip", ask)


def check_coverage(covers: Callable[[Array, Array], object], *, top_left_rule: bool = False) -> Verdict:
    """`covers(corners, sample)` is whether 3 x 2 corners, clockwise on a screen whose y runs down, cover a point.

    One on an edge must belong to just one of the triangles that share it: by any rule, unless `top_left_rule` is set.
    """
    stage = "top_left_rule" if top_left_rule else "coverage"
    return _check(stage, lambda corners, sample: bool(covers(_rows(corners), np.array(sample))))


def check_interpolation(weights: Callable[[Array, Array, Array], ArrayLike]) -> Verdict:
    """`weights(corners, w, pixel)` is the three perspective-correct weights, from 3 x 2 corners and the w of each."""

    def ask(corners: list[float], pixel: list[float]) -> object:
        rows = _rows(corners)
        return floats(weights(rows[:, :2], rows[:, 2], np.array(pixel)), "the answer", (3,))

    return _check("interpolation", ask)


def check_level(level: Callable[[Array, Array], float]) -> Verdict:
    """`level(dx, dy)` is the MIP level for a pixel whose sides are those two steps across level 0, in texels."""
    return _check("level", lambda dx, dy: float(level(np.array(dx), np.array(dy))))


def check_downsampling(next_level: Callable[[NDArray[np.uint8]], ArrayLike], *, odd_sides: bool = False) -> Verdict:
    """`next_level(image)` halves height x width x 4 bytes, rounding its sides down but to at least 1, by their means.

    It answers in the same unit, from 0 to 255, whether as bytes or as floats.
    """

    def ask(image: NDArray[np.uint8]) -> object:
        answer = numbers(next_level(image), "the answer", ("height", "width", 4), ("height", "width", 3))
        return pixels(answer / 255, "the answer")

    return _check("odd_downsampling" if odd_sides else "downsampling", ask)


def check_trilinear(trilinear: Callable[[Texture, Array, float], ArrayLike]) -> Verdict:
    """`trilinear(texture, uv, level)` is the color from four `texture.texel`s in each of the levels around `level`."""

    def ask(texture: _core.Texture, uv: list[float], _dx: object, _dy: object, level: float) -> object:
        return floats(trilinear(Texture._of(texture, None, {}), np.array(uv), level), "the answer", (3,), (4,))

    return _check("trilinear", ask)


def check_phong(phong: Callable[[Array, Array, Array, Array, Array], ArrayLike]) -> Verdict:
    """`phong(surface, position, normal, eye, light)` is the RGB of one point, under a white light at that place.

    That is surface * (0.2 + 0.8 max(N.L, 0)), plus 0.3 max(R.V, 0)^32 where N.L > 0. It is compared with `Phong`.
    """
    surface, eye = np.array([0.7, 0.4, 0.15]), np.array([0.3, 0.2, 3])

    def ball(shader: Any, light: Array) -> Array:
        frame = Frame(32, 32, floats=True, threads=1)
        frame.view(Camera(eye), lights=[point_light(light)]).draw(sphere(), shader, cull="back")
        return np.array(frame.float_image()[frame.depths() < 1][:, :3], np.float64)

    positions, normals = ball(lambda f: f.position, eye), ball(lambda f: f.normal, eye)
    # The last two lights are behind the ball, where a highlight can leak onto its dark side.
    for light in np.array([[0.0, 0, 5], [-2, 3, 2], [3, 0, -6], [-1, -2, -4]]):
        for position, normal, right in zip(positions, normals, ball(Phong(surface), light), strict=True):
            if abs(normal @ (light - position)) < 1e-2:
                continue  # the highlight ends abruptly there, and rounding may put a point on either side
            inputs = {"surface": surface, "position": position, "normal": normal, "eye": eye, "light": light}
            try:
                answer = floats(phong(*(each.copy() for each in inputs.values())), "the answer", (3,), (4,))[:3]
                how = (
                    ""
                    if np.linalg.norm(answer - right) <= 1 / 255
                    else f"it answers {answer}, but Phong's model gives {right}"
                )
            except Exception as error:
                how = f"it throws: {type(error).__name__}: {error}"
            if how:
                given = ", ".join(f"{name} {value}" for name, value in inputs.items())
                return Verdict(given, how, "", f"Given {given}, {how}.")
    return Verdict()
