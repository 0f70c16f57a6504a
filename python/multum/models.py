"""Models: meshes with their materials, and perhaps animations and cameras."""

import os
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import Bytes, FileName, Floats, file_name, pixels
from ._core import Error
from .meshes import Mesh


@dataclass(frozen=True)
class Part:
    """Triangles, lines or points that share a material."""

    mesh: Mesh
    material: str
    """Its name in the file."""


@dataclass(frozen=True)
class Animation:
    name: str
    duration: float
    """In seconds."""


class Model:
    """Made by `load_model`, or from meshes, each of which may come with an image to wear: `Model([(mesh, image)])`.

    It keeps the textures that it was last drawn with, so draw one model many times rather than load it again.
    """

    _name = b"the model"
    _files: dict[bytes, bytes] | None = None
    """Those that it was read from, for pickling."""

    def __init__(self, parts: Iterable[Mesh | tuple[Mesh, ArrayLike | None]]) -> None:
        self._parts: list[tuple[Mesh, Bytes | None]] = []
        for part in parts:
            mesh, image = part if isinstance(part, tuple) else (part, None)
            if not isinstance(mesh, Mesh):
                raise Error(f"a part is a {type(mesh).__name__}: it must be a Mesh, or a Mesh and an image")
            self._parts.append((mesh, None if image is None else pixels(image, "a part's image").copy()))
        self._native = _core.make_model([mesh._native for mesh, _ in self._parts], [image for _, image in self._parts])

    @classmethod
    def _of(cls, loaded: tuple[_core.Model, list[str]], name: bytes, files: dict[bytes, bytes] | None) -> "Model":
        model = cls.__new__(cls)
        model._native, model._name, model._files = loaded[0], name, files
        for warning in loaded[1]:
            warnings.warn(warning, stacklevel=3)
        return model

    @staticmethod
    def from_trimesh(source: Any) -> "Model":
        """From a trimesh mesh, point cloud or scene, or anything with their attributes. Base color images are kept."""

        def image_of(mesh: Any) -> ArrayLike | None:
            material = getattr(getattr(mesh, "visual", None), "material", None)
            image: ArrayLike | None = getattr(material, "baseColorTexture", getattr(material, "image", None))
            return image

        meshes = source.dump() if hasattr(source, "graph") else [source]
        return Model((Mesh.from_trimesh(mesh), image_of(mesh)) for mesh in meshes)

    @property
    def parts(self) -> list[Part]:
        """At rest. `render` numbers them in this order."""
        meshes = self._native.meshes(None, 0)
        return [Part(Mesh._of(mesh), name) for mesh, name in zip(meshes, self._native.material_names(), strict=True)]

    @property
    def animations(self) -> list[Animation]:
        return [Animation(name, self._native.duration(i)) for i, name in enumerate(self._native.animation_names())]

    @property
    def cameras(self) -> list[str]:
        """The names of the file's own, for `render`."""
        return self._native.camera_names()

    @property
    def bounds(self) -> Floats:
        """The low corner of its box, and the high one."""
        return np.array(self._native.bounds(), np.float32).reshape(2, 3)

    @property
    def offset(self) -> tuple[float, ...]:
        """Add this to a position to get the file's own. It is zero unless floats could not hold those."""
        return tuple(self._native.offset())

    def pose(self, seconds: float, animation: int | str = 0) -> list[Mesh]:
        """Each part's mesh at that time."""
        return [Mesh._of(mesh) for mesh in self._native.meshes(seconds, self._animation_number(animation))]

    def _animation_number(self, animation: int | str) -> int:
        names = self._native.animation_names()
        if isinstance(animation, str) and animation not in names:
            raise Error(f"there is no animation {animation!r}: the model has {', '.join(map(repr, names)) or 'none'}")
        return names.index(animation) if isinstance(animation, str) else animation

    def __reduce__(self) -> tuple[Any, ...]:
        return (Model, (self._parts,)) if self._files is None else (_unpickled, (self._name, self._files))

    def __repr__(self) -> str:
        return f"<Model of {len(self.parts)} parts and {len(self.animations)} animations>"


def _unpickled(name: bytes, files: dict[bytes, bytes]) -> Model:
    native, _ = _core.decode_model(files[name], name, list(files.items()))
    return Model._of((native, []), name, files)


def load_once(path: FileName) -> Model:
    """For one frame: it keeps no copy of its files, and cannot be pickled."""
    name = file_name(path)
    return Model._of(_core.load_model(name), name, None)


def load_model(path: FileName) -> Model:
    """Reads a glTF, GLB, OBJ, PLY or STL file, with the materials and images that it names.

    One of those that is missing gives a warning. The model keeps the files' bytes, so a pickle of it works anywhere.
    """
    name = file_name(path)
    loaded = _core.load_model(name)
    return Model._of(loaded, name, {each: _core.load_bytes(each) for each in [name, *loaded[0].companions()]})


def decode_model(content: bytes, name: str = "the model", companions: Mapping[str, bytes] | None = None) -> Model:
    """The same for a file's bytes. The files that it names are looked for among `companions`, and never on the disk."""
    files = {os.fsencode(each): bytes(data) for each, data in {**(companions or {}), name: content}.items()}
    called = os.fsencode(name)
    return Model._of(_core.decode_model(files[called], called, list(files.items())), called, files)
