"""`render`: one call for a picture of a model."""

import os
import re
import warnings
from dataclasses import dataclass
from typing import Any, Literal, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arrays import FileName, Floats, Vector, file_name, numbers, pixels
from ._core import Error
from .cameras import Camera
from .frames import DebugView, Shading
from .history import History
from .images import Image, load_image
from .meshes import Mesh
from .models import Model, load_once
from .textures import LightProbe, Texture


class RenderOptions(TypedDict, total=False):
    """Those of `multum render`, which docs/command.md describes. Angles are in degrees, and None is the default."""

    size: tuple[int, int]
    eye: Vector
    target: Vector
    up: Vector
    fov: float
    near: float
    far: float
    camera: Camera | str | int
    """One of your own, or the name or number of one of the file's."""
    shading: Shading
    light: Vector
    sampler: str
    wrap: Literal["repeat", "clamp", "mirror"]
    cull: Literal["none", "back", "front"]
    opacity: float
    point_size: float
    background: Vector
    srgb: bool
    environment: LightProbe | FileName
    skybox: bool
    tone_map: Literal["neutral", "aces", "reinhard", "none"]
    exposure: float
    time: float
    animation: str | int
    spin: float
    first_frame: int
    msaa: int
    threads: int
    reference: bool
    show: DebugView
    trace: tuple[int, int]


@dataclass(frozen=True, eq=False, repr=False)
class Rendering:
    """What `render` drew. Row 0 of each array is the top. It shows itself in a notebook."""

    color: Image
    """Height x width x 4 bytes."""
    depth: Floats
    """The distance along the view, and infinity where nothing opaque was drawn."""
    normals: Floats | None = None
    """The mesh's own, in world space, and 0 where there is nothing."""
    part_ids: NDArray[np.int32] | None = None
    """Each pixel's place in `Model.parts`, and -1 where there is nothing."""
    triangle_ids: NDArray[np.int32] | None = None
    """Its row in that part's `mesh.indices`, or -1."""
    history: History | None = None
    """Of the pixel that `trace` named."""

    def __repr__(self) -> str:
        return f"<Rendering of {self.color.shape[1]}x{self.color.shape[0]}>"

    def _repr_png_(self) -> bytes | None:
        return self.color._repr_png_()


_flags = {"srgb", "skybox", "reference"}
_lengths = {"size": 2, "trace": 2, "eye": 3, "target": 3, "up": 3, "light": 3, "background": 3}


def _word(name: str, value: Any) -> bytes:
    """An option's value as the command line spells it, with every digit."""
    if name == "environment":
        return file_name(value)
    if name in _flags or (isinstance(value, str) and name not in _lengths):
        return b"" if name in _flags else value.encode()
    given = numbers(value, name, (_lengths[name],) if name in _lengths else ()).ravel().tolist()
    return ("x" if name == "size" else ",").join(repr(float(n)).removesuffix(".0") for n in given).encode()


def _in_our_words(message: str) -> str:
    """The library's message, with `point_size` for `--point-size`."""
    return re.sub(r"(?<![\w-])--([a-z][a-z-]*)", lambda option: option[1].replace("-", "_"), message)


def _is_file_name(value: object) -> bool:
    return isinstance(value, str | bytes | os.PathLike)


def _model_of(source: Any) -> Model:
    if isinstance(source, Model):
        return source
    if _is_file_name(source):
        return load_once(source)
    if isinstance(source, Mesh):
        # The mesh keeps it, and so the textures that it was last drawn with.
        model: Model = vars(source).get("_model") or vars(source).setdefault(
            "_model", Model([Mesh._of(source._native)])
        )
        return model
    if isinstance(source, tuple | list) and 1 <= len(source) <= 5:
        return Model([Mesh(*source)])
    if hasattr(source, "vertices") or hasattr(source, "graph"):
        return Model.from_trimesh(source)
    raise Error(
        f"the model is a {type(source).__name__}: it must be a file's name, a Model, a Mesh, a trimesh, "
        "or the arrays (positions, indices) or (positions, indices, uvs)"
    )


def _dressed(model: Model, texture: Any, blends: bool) -> _core.Model:
    if not isinstance(texture, Texture):
        return model._native.wearing(
            load_image(texture) if _is_file_name(texture) else pixels(texture, "texture"), blends
        )
    # A Texture cannot change, so what was made of it last time still holds.
    outfit = vars(model).get("_outfit")
    if outfit is None or outfit[:2] != (texture, blends):
        outfit = vars(model)["_outfit"] = (
            texture,
            blends,
            model._native.wearing(pixels(texture._source(), "texture"), blends),
        )
    dressed: _core.Model = outfit[2]
    return dressed


def render(
    model: FileName | Model | Mesh | tuple[ArrayLike, ...] | Any,
    texture: FileName | Texture | ArrayLike | None = None,
    *,
    normals: bool = False,
    ids: bool = False,
    **options: Unpack[RenderOptions],
) -> Rendering:
    """Draws a model with the very bytes that `multum render` gives. Unless told otherwise, the camera frames it.

    `model` is a file's name, a `Model`, a `Mesh`, a trimesh, or the arrays `(positions, indices, uvs)`, of which uvs
    may be left out. `texture` is worn in place of its materials. Of a `Texture`, the image, filter and wrap mode count.
    `normals` and `ids` ask for those parts of the result.

    For many frames, pass the same `Model`, or the same `Mesh` and `Texture`: files and arrays are read anew each time.
    """
    if unknown := options.keys() - RenderOptions.__annotations__.keys():
        known = ", ".join(RenderOptions.__annotations__)
        raise TypeError(f"there is no option {min(unknown)!r}: the options are {known}")
    given: dict[str, Any] = {
        name: value for name, value in options.items() if value is not None and (value if name in _flags else True)
    }
    extras: dict[str, object] = {"labels": bool(normals or ids)}
    if isinstance(given.get("environment"), LightProbe):
        extras["probe"] = given.pop("environment")
    if isinstance(camera := given.get("camera"), Camera):
        if clash := given.keys() & {"eye", "target", "up", "fov", "near", "far"}:
            raise Error(f"camera and {min(clash)} were both given: choose one")
        extras["camera"] = given.pop("camera")
        given |= {"eye": camera.eye, "target": camera.target, "up": camera.up}
    if isinstance(texture, Texture):
        own = {"sampler": texture._options.get("filter"), "wrap": texture._options.get("wrap")}
        given = {name: value for name, value in own.items() if isinstance(value, str)} | given
    words = [("--" + name.replace("_", "-"), _word(name, value)) for name, value in given.items()]

    source = _model_of(model)
    blends = bool(numbers(given.get("opacity", 1), "opacity", ()) < 1)
    native = source._native if texture is None else _dressed(source, texture, blends)
    try:
        drawn = native.render(source._name, words, extras)
    except Error as error:
        raise Error(_in_our_words(str(error))) from None
    for line in drawn["warnings"].splitlines():
        warnings.warn(_in_our_words(line.removeprefix("multum: warning: ")), stacklevel=2)
    asked = ["normals"] * bool(normals) + ["part_ids", "triangle_ids"] * bool(ids)
    history = History(*drawn["history"]) if drawn["history"] else None
    return Rendering(Image(drawn["color"]), drawn["depth"], history=history, **{name: drawn[name] for name in asked})
