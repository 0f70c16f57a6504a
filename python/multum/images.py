"""Images, which are arrays whose row 0 is the top: their files, and how two differ."""

import json
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import Bytes, FileName, Floats, file_name, float_pixels, pixels


class Image(np.ndarray[Any, np.dtype[np.uint8]]):
    """An array of height x width x 4 bytes that shows itself in a notebook. Arithmetic on it gives plain arrays.

    `Image(array)` converts any picture: gray, RGB or RGBA, in floats from 0 to 1 or whole numbers up to 255.
    """

    def __new__(cls, array: ArrayLike) -> "Image":
        return pixels(array, "the image").view(cls)

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False, /) -> Any:
        plain = array.view(np.ndarray)
        return plain[()] if plain.ndim == 0 else plain

    def _repr_png_(self) -> bytes | None:
        is_picture = self.ndim == 3 and self.shape[2] in (3, 4) and self.dtype == np.uint8 and self.size > 0
        return _core.png_bytes(pixels(self, "the image")) if is_picture else None


def load_image(path: FileName) -> Image:
    """Reads a PNG, JPEG, BMP, TGA or Netpbm file."""
    return Image(_core.load_image(file_name(path)))


def load_float_image(path: FileName) -> Floats:
    """Reads a Radiance (.hdr) or PFM file, or any other image with all its precision, as height x width x 4 floats."""
    return _core.load_float_image(file_name(path))


def save_image(image: ArrayLike, path: FileName) -> None:
    """Writes a .png or .ppm file, or from floats that may be above 1, a .pfm or .hdr."""
    name = file_name(path)
    if name.lower().endswith((b".pfm", b".hdr")):
        _core.save_float_image(float_pixels(image, "the image"), name)
    else:
        _core.save_image(pixels(image, "the image"), name)


class Comparison:
    """How one image differs from another, and perhaps why. It is true if they match, and prints as a few sentences."""

    matches: bool
    differing_pixels: int | None
    largest_difference: int | None
    psnr: float | None
    """In decibels. None if the colors are the same, or the sizes are not."""
    cause: str | None
    """Such as "flipped" or "gamma", if one cause accounts for most of the difference."""

    def __init__(self, expected: Bytes, actual: Bytes, tolerance: int, share: float) -> None:
        self._images = expected.copy(), actual.copy()
        self._options = {"tolerance": tolerance, "share": float(share)}
        self._text, figures = _core.compare_images(expected, actual, self._options)
        vars(self).update(json.loads(figures))

    def difference(self) -> Image:
        """A dim copy of the expected image, with the pixels that differ from red to yellow."""
        return Image(_core.difference_image(*self._images, self._options))

    def __bool__(self) -> bool:
        return self.matches

    def __repr__(self) -> str:
        return self._text.strip()


def compare_images(expected: ArrayLike, actual: ArrayLike, *, tolerance: int = 0, share: float = 0) -> Comparison:
    """They match if at most `share` of the pixels have a channel that is off by more than `tolerance`, of 255."""
    return Comparison(pixels(expected, "expected"), pixels(actual, "actual"), tolerance, share)
