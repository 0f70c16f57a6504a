"""A software rasterizer: frames as arrays, with no display or driver, and the same bytes on every machine.

    shot = multum.render("cow.obj", size=(640, 480))
    shot.color, shot.depth

Under `render` are `Frame`, `Mesh`, `Texture` and the materials, which follow the C++ library's names.
"""

from . import _core
from ._core import Error, instruction_set
from .cameras import Camera, rotate, scale, translate
from .frames import Frame, View
from .grading import (
    Verdict,
    check_clip,
    check_coverage,
    check_downsampling,
    check_interpolation,
    check_level,
    check_phong,
    check_trilinear,
)
from .history import History
from .images import Comparison, Image, compare_images, load_float_image, load_image, save_image
from .lab import FilterLab, FilterScore, lab_image
from .materials import Cone, Fog, Gouraud, Light, Pbr, Phong, Unlit, directional_light, headlight, point_light
from .meshes import Mesh, cube, cylinder, load_mesh, quad, sphere, torus
from .models import Animation, Model, Part, decode_model, load_model
from .rendering import Rendering, render
from .shaders import Fragments, dot, normalize
from .textures import FILTERS, LightProbe, Texture, load_texture

__version__: str = _core.version

__all__ = [
    "FILTERS",
    "Animation",
    "Camera",
    "Comparison",
    "Cone",
    "Error",
    "FilterLab",
    "FilterScore",
    "Fog",
    "Fragments",
    "Frame",
    "Gouraud",
    "History",
    "Image",
    "Light",
    "LightProbe",
    "Mesh",
    "Model",
    "Part",
    "Pbr",
    "Phong",
    "Rendering",
    "Texture",
    "Unlit",
    "Verdict",
    "View",
    "check_clip",
    "check_coverage",
    "check_downsampling",
    "check_interpolation",
    "check_level",
    "check_phong",
    "check_trilinear",
    "compare_images",
    "cube",
    "cylinder",
    "decode_model",
    "directional_light",
    "dot",
    "headlight",
    "instruction_set",
    "lab_image",
    "load_float_image",
    "load_image",
    "load_mesh",
    "load_model",
    "load_texture",
    "normalize",
    "point_light",
    "quad",
    "render",
    "rotate",
    "save_image",
    "scale",
    "sphere",
    "torus",
    "translate",
]
