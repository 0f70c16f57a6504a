"""From whatever a user has to the arrays and names that the compiled module takes."""

import os
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._core import Error

Floats: TypeAlias = NDArray[np.float32]
Bytes: TypeAlias = NDArray[np.uint8]
Vector: TypeAlias = Sequence[float] | NDArray[Any]
Color: TypeAlias = float | Vector
"""A gray, or red, green, blue and perhaps alpha, each from 0 to 1."""
FileName: TypeAlias = str | bytes | os.PathLike[str]


def numbers(value: ArrayLike, name: str, *shapes: tuple[int | str, ...]) -> NDArray[Any]:
    """`value` as an array of one of `shapes`, in which a word stands for any length."""
    wanted = " or ".join(str(shape).replace("'", "") for shape in shapes)
    try:
        array = np.asarray(value)
        if array.dtype == object and value is not None:
            array = array.astype(np.float64)
    except (TypeError, ValueError) as error:
        raise Error(f"{name} must be an array of numbers of shape {wanted}: {error}") from None
    if array.dtype.kind not in "biuf":
        raise Error(f"{name} holds {array.dtype}: it must be an array of real numbers of shape {wanted}")
    for shape in shapes:
        if len(shape) == array.ndim and all(
            isinstance(w, str) or w == n for w, n in zip(shape, array.shape, strict=True)
        ):
            return array
    raise Error(f"{name} has shape {array.shape}: it must be {wanted}")


def packed(array: NDArray[Any], dtype: type[np.generic] = np.float32) -> NDArray[Any]:
    """The same numbers as C++ would lay them out."""
    return np.require(array, dtype, ["C", "A", "E"])


def floats(value: ArrayLike, name: str, *shapes: tuple[int | str, ...]) -> Floats:
    return packed(numbers(value, name, *shapes))


def unit_floats(array: NDArray[Any], name: str) -> Floats:
    """Colors from 0 to 1. Whole numbers run up to 255, but for those of uint16, which run up to 65535."""
    if array.dtype.kind in "bf":
        return packed(array)
    most = 65535 if array.dtype.kind == "u" and array.dtype.itemsize == 2 else 255
    if array.size > 0 and (array.min() < 0 or array.max() > most):
        raise Error(f"{name} holds whole numbers from {array.min()} to {array.max()}: they must be from 0 to {most}")
    return packed(array / most)


def with_alpha(array: NDArray[Any], opaque: float) -> NDArray[Any]:
    """From a last axis of gray, gray and alpha, RGB or RGBA, to RGBA."""
    channels = array.shape[-1]
    if channels == 4:
        return array
    full = np.empty((*array.shape[:-1], 4), array.dtype)
    full[..., :3] = array if channels == 3 else array[..., :1]
    full[..., 3] = array[..., 1] if channels == 2 else opaque
    return full


def _channels(image: ArrayLike, name: str) -> NDArray[Any]:
    # Pillow would give a palette's numbers, or another color space's, as if they were colors.
    if getattr(image, "mode", None) in ("P", "PA", "CMYK", "YCbCr", "HSV"):
        image = image.convert("RGBA")  # type: ignore[union-attr]
    array = numbers(image, name, ("height", "width"), *(("height", "width", n) for n in (1, 2, 3, 4)))
    return array if array.ndim == 3 else array[..., None]


def float_pixels(image: ArrayLike, name: str) -> Floats:
    return with_alpha(unit_floats(_channels(image, name), name), 1)


def pixels(image: ArrayLike, name: str) -> Bytes:
    """Height x width x 4 bytes. Floats are clamped to the range from 0 to 1, and NaN is 0."""
    array = _channels(image, name)
    if array.dtype != np.uint8:
        array = np.nan_to_num(unit_floats(array, name)).clip(0, 1) * 255 + 0.5
    return with_alpha(packed(array, np.uint8), 255)


def file_name(path: FileName) -> bytes:
    name = os.fsencode(path)
    if b"\0" in name:
        raise Error(f"{path!r}: a file's name cannot hold a null character")
    return name
