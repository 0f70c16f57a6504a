"""Measuring a filter, ours or yours, against the integral that it approximates."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arrays import floats
from .images import Image
from .textures import Texture

Point = NDArray[np.float64]
FilterFunction = Callable[[Texture, Point, Point, Point, float], ArrayLike]
"""The color for `(texture, uv, dx, dy, level)`. That texture is good only until the function returns."""


def lab_image(which: Literal["checker", "zone-plate", "aerial"], side: int = 512) -> Image:
    """Hard edges, every frequency in every direction, or something like a photograph."""
    return Image(_core.test_image(which, side))


@dataclass(frozen=True, eq=False)
class FilterScore:
    wide_nanoseconds: float
    """For one sample on one thread, in packets. `scalar_nanoseconds` is for one pixel at a time."""
    scalar_nanoseconds: float
    texels: float
    """The mean number of reads for one sample."""
    psnr: float
    """Against the truth, in decibels."""
    flicker: float
    """How much a pixel's error changes from one frame to the next, in steps of 1/255."""
    picture: Image = field(repr=False)


class FilterLab:
    """A floor of `texture` at a grazing angle, and its true picture, in frames a third of a pixel apart."""

    def __init__(self, texture: Texture | ArrayLike, size: tuple[int, int] = (256, 144), frames: int = 3) -> None:
        self._texture = texture if isinstance(texture, Texture) else Texture(texture)
        self._native = _core.make_lab(self._texture._native, *size, frames)

    def truth(self) -> Image:
        return Image(self._native.truth())

    def measure(self, filter: str | Texture | FilterFunction) -> FilterScore:
        """`filter` is one of `FILTERS`, a texture of the same image with other options, or a function."""
        if isinstance(filter, str | Texture):
            texture = filter if isinstance(filter, Texture) else self._texture.with_filter(filter)
            figures, picture = self._native.measure(texture._native, None)
        else:
            function = filter

            def ask(lent: _core.Texture, uv: list[float], dx: list[float], dy: list[float], level: float) -> object:
                color = function(Texture._of(lent, None, {}), np.array(uv), np.array(dx), np.array(dy), level)
                return floats(color, "the filter's color", (3,), (4,))

            figures, picture = self._native.measure(self._texture._native, ask)
        wide, scalar, texels, psnr, flicker = figures
        return FilterScore(wide, scalar, texels, psnr, flicker, Image(picture))
