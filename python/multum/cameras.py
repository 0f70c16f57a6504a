"""Cameras, and the matrices that place things. A matrix is 4 x 4 and acts on columns: in `a @ b`, `b` acts first."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import Floats, Vector, floats, numbers
from ._core import Error


def translate(offset: Vector) -> Floats:
    matrix = np.identity(4, np.float32)
    matrix[:3, 3] = floats(offset, "offset", (3,))
    return matrix


def scale(factors: float | Vector) -> Floats:
    matrix = np.identity(4, np.float32)
    matrix[:3, :3] *= floats(factors, "factors", (), (3,))
    return matrix


def rotate(degrees: float, axis: Vector) -> Floats:
    """Counter-clockwise, as seen from the tip of `axis`."""
    return _core.rotate(degrees, axis)


@dataclass(frozen=True, eq=False)
class Camera:
    """Where a view is seen from, and through what lens."""

    eye: Vector = (0, 0, 3)
    target: Vector = (0, 0, 0)
    up: Vector = (0, 1, 0)
    fov: float = 45
    """In degrees, from the bottom of the view to its top."""
    near_plane: float = 0.1
    far_plane: float = 100
    orthographic_height: float | None = None
    """Makes the camera orthographic, seeing this many units from bottom to top."""
    projection: ArrayLike | None = None
    """Your own clip-from-view matrix, as OpenGL has it, in place of the four settings above."""

    @staticmethod
    def framing(bounds: ArrayLike, aspect: float = 1, direction: Vector = (2, 1, 3), fov: float = 45) -> "Camera":
        """One that sees all of a mesh's or a model's `bounds`, however they are turned, from that `direction`."""
        c = _core.framing(floats(bounds, "bounds", (2, 3)).ravel().tolist(), aspect, direction, fov)
        return Camera(c[0:3], c[3:6], c[6:9], fov, c[9], c[10])

    @staticmethod
    def from_opencv(
        intrinsics: ArrayLike,
        camera_from_world: ArrayLike,
        size: tuple[int, int],
        near_plane: float = 0.1,
        far_plane: float = 100,
    ) -> "Camera":
        """From OpenCV's matrix K and its pose [R | t], for a frame whose width and height are `size`.

        As there, the camera looks along +z with y down, and the center of the top left pixel is (0, 0). So the world's
        point p lands at K (R p + t), and its depth is that vector's z.
        """
        k = numbers(intrinsics, "intrinsics", (3, 3)).astype(np.float64)
        pose = numbers(camera_from_world, "camera_from_world", (3, 4), (4, 4)).astype(np.float64)
        width, height = numbers(size, "size", (2,))
        rotation = pose[:3, :3]
        if not np.allclose(rotation @ rotation.T, np.identity(3), atol=1e-3) or np.linalg.det(rotation) < 0:
            raise Error("camera_from_world must be a rotation and a translation, with no scale and no mirror")
        if not (k[0, 0] > 0 and k[1, 1] > 0 and np.array_equal(k[2], (0, 0, 1))):
            raise Error("intrinsics must be [[fx, skew, cx], [0, fy, cy], [0, 0, 1]], with fx and fy above 0")
        if not 0 < near_plane < far_plane < np.inf:
            raise Error(f"the planes are at {near_plane} and {far_plane}: they must have 0 < near < far < infinity")

        # OpenGL's view space has y up and looks along -z, and its pixels' centers are at halves.
        depth = far_plane - near_plane
        projection = [
            [2 * k[0, 0] / width, -2 * k[0, 1] / width, 1 - 2 * (k[0, 2] + 0.5) / width, 0],
            [0, 2 * k[1, 1] / height, 2 * (k[1, 2] + 0.5) / height - 1, 0],
            [0, 0, -(far_plane + near_plane) / depth, -2 * far_plane * near_plane / depth],
            [0, 0, -1, 0],
        ]
        eye = -rotation.T @ pose[:3, 3]
        # A target that was near a distant eye would lose its direction to rounding.
        target = eye + rotation[2] * max(float(np.linalg.norm(eye)), 1)
        return Camera(
            eye, target, -rotation[1], near_plane=near_plane, far_plane=far_plane, projection=np.array(projection)
        )

    def view_from_world(self) -> Floats:
        return _core.camera_matrices(self, 1)[0]

    def clip_from_view(self, aspect: float) -> Floats:
        """`aspect` is the view's width over its height."""
        return _core.camera_matrices(self, aspect)[1]
