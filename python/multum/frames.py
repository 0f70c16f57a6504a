"""Frames, and the views through which they are drawn into."""

from collections.abc import Iterable
from typing import Literal, TypedDict, Unpack

from numpy.typing import ArrayLike

from . import _core
from ._arrays import Color, Floats, Vector, floats
from ._core import Error
from .cameras import Camera
from .history import History
from .images import Image
from .materials import Fog, Light
from .meshes import Mesh
from .models import Model
from .shaders import Shader, for_core
from .textures import LightProbe

Compare = Literal["never", "less", "equal", "less_equal", "greater", "not_equal", "greater_equal", "always"]
Operation = Literal["keep", "zero", "replace", "invert", "increment", "decrement", "increment_wrap", "decrement_wrap"]
DebugView = Literal["none", "depth", "normals", "uv", "mip-level", "overdraw", "wireframe", "nan"]
Shading = Literal["unlit", "gouraud", "phong", "pbr"]


class FrameOptions(TypedDict, total=False):
    """As in C++. `threads` is 0 for every core, and `samples` is 1, or 4 for MSAA."""

    background: Color
    threads: int
    pipeline: Literal["tiled", "reference"]
    srgb: bool
    samples: int
    floats: bool
    stencil: bool


class StencilRule(TypedDict, total=False):
    """As in OpenGL."""

    test: Compare
    reference: int
    on_fail: Operation
    on_depth_fail: Operation
    on_pass: Operation
    read_mask: int
    write_mask: int


class DrawOptions(TypedDict, total=False):
    """As in C++. `model` is the matrix from the mesh's space to the world's."""

    model: ArrayLike
    cull: Literal["none", "back", "front"]
    blend: Literal["replace", "over", "add", "multiply"]
    depth_test: Compare
    depth_write: bool
    depth_offset: Vector
    color_write: bool
    alpha_test: float | None
    alpha_to_coverage: bool
    wireframe: bool
    line_width: float
    point_size: float
    perspective_correct: bool
    stencil: StencilRule
    back_stencil: StencilRule


def _native_mesh(mesh: Mesh) -> _core.Mesh:
    if not isinstance(mesh, Mesh):
        raise Error(f"the mesh is a {type(mesh).__name__}: it must be a Mesh. A Model is for draw_model")
    return mesh._native


class View:
    """A rectangle of a frame, with a camera and lights. Made by `Frame.view`, and it keeps that frame alive."""

    def __init__(self, canvas: _core.Canvas, lens: _core.Lens) -> None:
        self._canvas, self._lens = canvas, lens

    def draw(self, mesh: Mesh, shader: Shader, **options: Unpack[DrawOptions]) -> None:
        """`shader` is a stock material, or a function from `Fragments` to their colors."""
        self._canvas.draw(self._lens, _native_mesh(mesh), for_core(shader, self._lens.eye()), dict(options))

    def draw_instances(self, mesh: Mesh, places: ArrayLike, shader: Shader, **options: Unpack[DrawOptions]) -> None:
        """A copy of `mesh` for each of n x 4 x 4 matrices."""
        matrices = floats(places, "places", ("n", 4, 4))
        self._canvas.draw_instances(
            self._lens, _native_mesh(mesh), matrices, for_core(shader, self._lens.eye()), dict(options)
        )

    def fill(self, shader: Shader, **options: Unpack[DrawOptions]) -> None:
        """Runs `shader` on every pixel of the view, with uv from (0, 0) at its bottom left to (1, 1)."""
        self._canvas.fill(self._lens, for_core(shader, self._lens.eye()), dict(options))

    def draw_model(
        self,
        source: Model,
        /,
        *,
        shading: Shading = "phong",
        filter: str = "trilinear",
        probe: LightProbe | None = None,
        time: float | None = None,
        animation: int | str = 0,
        **options: Unpack[DrawOptions],
    ) -> None:
        """Draws a model in its own materials, at rest or at a `time` of an animation. `probe` is for "pbr"."""
        if not isinstance(source, Model):
            raise Error(f"the model is a {type(source).__name__}: it must be a Model")
        look: dict[str, object] = {
            "shading": shading,
            "filter": filter,
            "time": time,
            "animation": source._animation_number(animation),
        }
        source._native.draw(self._canvas, self._lens, look | ({} if probe is None else {"probe": probe}), dict(options))

    def clear(self, color: Color | None = None, depth: float = 1) -> None:
        """Sets the depth of the view's pixels, and their color if one is given."""
        self._canvas.clear_view(self._lens, color, depth)

    def distances(self) -> Floats:
        """The whole frame's depths, as distances along this view. Where nothing was drawn, they are infinite."""
        return self._canvas.depths(self._lens)


class Frame:
    """An image to draw into, with its z-buffer and its threads. It shows itself in a notebook.

    Each array that it gives is a copy. One thread may use it at a time, and another gets an `Error`.
    """

    def __init__(self, width: int, height: int, **options: Unpack[FrameOptions]) -> None:
        self._canvas = _core.make_canvas(width, height, dict(options))

    @property
    def width(self) -> int:
        return self._canvas.size()[0]

    @property
    def height(self) -> int:
        return self._canvas.size()[1]

    def view(
        self,
        camera: Camera | None = None,
        *,
        lights: Iterable[Light] | None = None,
        fog: Fog | None = None,
        rect: tuple[int, int, int, int] | None = None,
        scissor: tuple[int, int, int, int] | None = None,
    ) -> View:
        """Without `lights`, it has a headlight. A rectangle is x, y, width and height, from the top left."""
        options = {"lights": lights, "fog": fog, "rect": rect, "scissor": scissor}
        return View(self._canvas, self._canvas.lens(camera or Camera(), options))

    def clear(self, color: Color | None = None) -> None:
        """Sets every pixel to `color` or the background, and its depth to 1."""
        self._canvas.clear(color)

    def image(self) -> Image:
        return Image(self._canvas.image())

    def float_image(self) -> Floats:
        """Height x width x 4 floats, clamped unless the frame has `floats`. An sRGB frame's are linear light."""
        return self._canvas.float_image()

    def depths(self) -> Floats:
        """The z-buffer: 0 at the near plane, and 1 at the far one. See also `View.distances`."""
        return self._canvas.depths(None)

    def watch(self, x: int, y: int) -> None:
        """Starts a record of one pixel, counted from the top left, in the draws that follow."""
        self._canvas.watch(x, y)

    def history(self) -> History:
        """Stops watching, and hands over the record."""
        return History(*self._canvas.history())

    def start_reports(self) -> None:
        """Counts what becomes of the triangles and pixels of the draws that follow."""
        self._canvas.start_reports()

    def reports(self) -> list[str]:
        """Stops counting, and gives a sentence for each draw. If a draw left no mark, that says why."""
        return self._canvas.reports()

    def show(self, debug_view: DebugView) -> None:
        """Has later draws show this in place of their shaders' colors."""
        self._canvas.show(debug_view)

    def _repr_png_(self) -> bytes | None:
        return self.image()._repr_png_()
