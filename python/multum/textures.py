"""Textures and light probes."""

from typing import TYPE_CHECKING, Any, Literal, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import Bytes, Color, FileName, Floats, file_name, float_pixels, numbers, pixels
from ._core import Error
from .images import Image, load_float_image, load_image

if TYPE_CHECKING:
    from .shaders import Fragments

FILTERS: tuple[str, ...] = tuple(_core.filters())
"""The name of every filter."""

Wrap = Literal["repeat", "clamp", "mirror", "border"]


class TextureOptions(TypedDict, total=False):
    """As in C++: docs/textures.md says what each does."""

    filter: str
    wrap: Wrap | tuple[Wrap, Wrap]
    srgb: bool
    alpha_is_data: bool
    magnification: str | None
    max_anisotropy: int
    level_bias: float
    min_level: float
    max_level: float
    border: Color
    downsampling: Literal["box", "lanczos"]
    keep_coverage: float | None
    floats: bool
    mipmaps: bool


class Texture:
    """An image with its MIP pyramid. It never changes. uv is (0, 0) at the image's bottom left.

    The image is gray, RGB or RGBA. It is kept as bytes, unless `floats` is set.
    """

    _pixels: Bytes | Floats | None

    def __init__(self, image: ArrayLike, **options: Unpack[TextureOptions]) -> None:
        self._options = options
        if options.get("floats"):
            self._pixels = float_pixels(image, "the image").copy()
            self._native = _core.make_float_texture(self._pixels, dict(options))
        else:
            self._pixels = pixels(image, "the image").copy()
            self._native = _core.make_texture(self._pixels, dict(options))

    @classmethod
    def _of(cls, native: _core.Texture, source: Bytes | Floats | None, options: TextureOptions) -> "Texture":
        texture = cls.__new__(cls)
        texture._native, texture._pixels, texture._options = native, source, options
        return texture

    def sample(
        self, uv: ArrayLike, dx: ArrayLike | None = None, dy: ArrayLike | None = None, *, level: ArrayLike | None = None
    ) -> Floats:
        """RGBA for each uv in the last axis. Give uv's change for one pixel to the right and one down, or a `level`."""
        places = numbers(uv, "uv", (2,), ("n", 2), ("height", "width", 2))

        def table(value: ArrayLike, name: str, *last: int) -> Floats:
            shape = (*places.shape[:-1], *last)
            array = np.require(numbers(value, name, shape, last), np.float32, "A")
            return np.broadcast_to(array, shape).reshape(-1, *last or (1,))

        if level is not None and dx is None and dy is None:
            channels = self._native.sample_at(table(places, "uv", 2), table(level, "level"))
        elif level is None and dx is not None and dy is not None:
            channels = self._native.sample(table(places, "uv", 2), table(dx, "dx", 2), table(dy, "dy", 2))
        else:
            raise Error("a look-up needs both dx and dy, or else a level")
        return channels.T.reshape(*places.shape[:-1], 4)

    def __call__(self, fragments: "Fragments") -> Floats:
        """RGBA at each fragment's own uv."""
        return self.sample(fragments.uv, fragments.uv_dx, fragments.uv_dy)

    def texel(self, x: int, y: int, level: int = 0) -> Floats:
        """(0, 0) is at the bottom left, and the wrap mode says what lies outside."""
        return np.array(self._native.texel(x, y, level), np.float32)

    def with_filter(self, filter: str) -> "Texture":
        """The same texels, shared, under another of `FILTERS`."""
        return Texture._of(self._native.with_filter(filter), self._pixels, {**self._options, "filter": filter})

    @property
    def level_count(self) -> int:
        return self._native.level_count()

    def width(self, level: int = 0) -> int:
        return self._native.width(level)

    def height(self, level: int = 0) -> int:
        return self._native.height(level)

    def image(self, level: int = 0) -> Image:
        return Image(self._native.image(level))

    def _source(self) -> Bytes | Floats:
        return self.image() if self._pixels is None else self._pixels

    def __getstate__(self) -> tuple[Any, ...]:
        return self._source(), self._options

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        Texture.__init__(self, state[0], **state[1])

    def __repr__(self) -> str:
        return f"<Texture of {self.width()}x{self.height()}, {self._options.get('filter', 'trilinear')}>"

    def _repr_png_(self) -> bytes | None:
        return self.image()._repr_png_()


def load_texture(path: FileName, **options: Unpack[TextureOptions]) -> Texture:
    return Texture(load_float_image(path) if options.get("floats") else load_image(path), **options)


class LightProbe:
    """The light that comes from every direction, for `Pbr`.

    `panorama` is a latitude-longitude picture of linear light, or the name of its file. Without one, it is a studio.
    """

    def __init__(self, panorama: ArrayLike | FileName | None = None) -> None:
        if isinstance(panorama, str | bytes) or hasattr(panorama, "__fspath__"):
            name = file_name(panorama)  # type: ignore[arg-type]
            self.__setstate__((_core.load_bytes(name), name))
        else:
            self.__setstate__((None if panorama is None else float_pixels(panorama, "the panorama").copy(), b""))

    def __getstate__(self) -> tuple[Floats | bytes | None, bytes]:
        return self._state

    def __setstate__(self, state: tuple[Floats | bytes | None, bytes]) -> None:
        self._state = source, name = state
        if isinstance(source, bytes):
            self._native = _core.decode_probe(source, name)
        else:
            self._native = _core.LightProbe.studio() if source is None else _core.make_probe(source)
