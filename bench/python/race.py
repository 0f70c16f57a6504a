"""Races multum against pyrender on llvmpipe, and a NumPy shader against the stock material.

scripts/python bench/python/race.py
"""

import os
import time
from collections.abc import Callable
from statistics import median

import numpy as np
from numpy.typing import ArrayLike

import multum
from multum import dot, normalize

SIDE, VIEWS, ROUNDS = 512, 200, 5
NEAR, FAR = 1, 6
MESH = multum.torus(0.33, 350, 100)  # 70,000 triangles
IMAGE = multum.lab_image("aerial", 1024)
SUN = np.array([1, 2, 2], np.float32) / 3
CAMERAS = [
    multum.Camera((2.6 * np.sin(turn), 1.5 * np.cos(3 * turn), 2.6 * np.cos(turn)), near_plane=NEAR, far_plane=FAR)
    for turn in np.linspace(0, 2 * np.pi, VIEWS, endpoint=False)
]

Renderer = Callable[[multum.Camera], tuple[ArrayLike, ArrayLike]]
"""From a camera to the color and the depth, which is 0 or infinite where there is nothing."""


def with_multum(samples: int) -> Renderer:
    texture = multum.Texture(IMAGE)

    def render(camera: multum.Camera) -> tuple[ArrayLike, ArrayLike]:
        shot = multum.render(
            MESH, texture, size=(SIDE, SIDE), camera=camera, light=SUN, shading="pbr", cull="back", msaa=samples
        )
        return shot.color, shot.depth

    return render


def with_pyrender() -> Renderer:
    os.environ.update(PYOPENGL_PLATFORM="egl", EGL_PLATFORM="surfaceless", LIBGL_ALWAYS_SOFTWARE="1")
    import pyrender
    from OpenGL import GL

    texture = pyrender.Texture(source=np.array(IMAGE), source_channels="RGBA")
    material = pyrender.MetallicRoughnessMaterial(baseColorTexture=texture, metallicFactor=0, roughnessFactor=0.5)
    primitive = pyrender.Primitive(
        MESH.positions, MESH.normals, texcoord_0=MESH.uvs, indices=MESH.indices, material=material
    )
    scene = pyrender.Scene()
    scene.add(pyrender.Mesh([primitive]))
    scene.add(pyrender.DirectionalLight(intensity=3), pose=np.linalg.inv(multum.Camera(SUN).view_from_world()))
    node = scene.add(pyrender.PerspectiveCamera(np.radians(45), NEAR, FAR))
    renderer = pyrender.OffscreenRenderer(SIDE, SIDE)
    print("pyrender draws with", GL.glGetString(GL.GL_RENDERER).decode(), GL.glGetString(GL.GL_VERSION).decode())

    def render(camera: multum.Camera) -> tuple[ArrayLike, ArrayLike]:
        scene.set_pose(node, np.linalg.inv(camera.view_from_world()))
        color, depth = renderer.render(scene, pyrender.RenderFlags.RGBA)
        return color, depth

    return render


def milliseconds_a_view(renderers: dict[str, Callable[[multum.Camera], object]]) -> dict[str, float]:
    """They take turns, a share of the views at a time."""
    times: dict[str, list[float]] = {name: [] for name in renderers}
    for first in range(ROUNDS):
        for name, render in renderers.items():
            render(CAMERAS[0])
            began = time.perf_counter()
            for camera in CAMERAS[first::ROUNDS]:
                render(camera)
            times[name].append(1000 * (time.perf_counter() - began) * ROUNDS / VIEWS)
    return {name: median(each) for name, each in times.items()}


def race_pyrender() -> None:
    # pyrender always takes four samples of each pixel.
    theirs, ours = with_pyrender(), with_multum(4)
    times = milliseconds_a_view({"pyrender": theirs, "multum, 4 samples": ours, "multum, 1 sample": with_multum(1)})
    for name, each in times.items():
        print(f"{name:18} {each:6.2f} ms a view, {times['pyrender'] / each:5.2f} times pyrender's speed")

    a, b = (np.array([render(camera)[1] for camera in CAMERAS[::10]]) for render in (theirs, ours))
    both, either = (a > 0) & np.isfinite(b), (a > 0) | np.isfinite(b)
    errors = np.abs(a - b)[both] / b[both]
    print(f"depths: both cover {both.sum() / either.sum():.2%} of what either does;", end=" ")
    print(f"the median difference is {np.median(errors):.4%}, and {np.mean(errors < 0.01):.2%} are within 1%")


def race_shaders() -> None:
    texture = multum.Texture(IMAGE)

    def phong(f: multum.Fragments) -> ArrayLike:
        facing = dot(f.normal, SUN)
        highlight = np.maximum(dot(2 * facing * f.normal - SUN, normalize(f.eye - f.position)), 0) ** 32
        color: ArrayLike = texture(f)[:, :3] * (0.2 + 0.8 * np.maximum(facing, 0)) + 0.3 * highlight * (facing > 0)
        return color

    def drawing(mesh: multum.Mesh, shader: multum.shaders.Shader) -> Callable[[multum.Camera], object]:
        frame = multum.Frame(SIDE, SIDE)

        def draw(camera: multum.Camera) -> object:
            frame.clear()
            frame.view(camera, lights=[multum.directional_light(SUN)]).draw(mesh, shader, cull="back")
            return frame.image()

        return draw

    for name, mesh in {
        "70,000 triangles": MESH,
        "a cube that fills the frame": multum.cube().transformed(multum.scale(1.1)),
    }.items():
        times = milliseconds_a_view({"stock": drawing(mesh, multum.Phong(texture)), "NumPy": drawing(mesh, phong)})
        print(
            f"{name}: Phong takes {times['stock']:.2f} ms, and NumPy {times['NumPy'] / times['stock']:.1f} times that"
        )


if __name__ == "__main__":
    race_shaders()
    race_pyrender()
