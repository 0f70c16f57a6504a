import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

import multum

ROOT = Path(__file__).parents[2]


def pytest_sessionstart():
    assert ROOT / "python" not in Path(multum.__file__).parents, "the tests are for the installed package"


@pytest.fixture
def program(tmp_path):
    def run(*words):
        command = [os.environ["MULTUM_PROGRAM"], *map(str, words)]
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout

    return run


@pytest.fixture
def noise():
    return np.random.default_rng(1).integers(0, 256, (48, 64, 3), np.uint8)


@pytest.fixture
def ring(tmp_path, noise):
    """An OBJ file with a material and a texture."""
    mesh = multum.torus(0.3, 24, 12)
    lines = ["mtllib ring.mtl", "usemtl skin"]
    lines += [f"v {x} {y} {z}" for x, y, z in mesh.positions] + [f"vt {u} {v}" for u, v in mesh.uvs]
    lines += ["f " + " ".join(f"{i}/{i}" for i in face + 1) for face in mesh.indices]
    (tmp_path / "ring.obj").write_text("\n".join(lines))
    (tmp_path / "ring.mtl").write_text("newmtl skin\nKd 1 1 1\nmap_Kd maps/skin.png\n")
    (tmp_path / "maps").mkdir()
    multum.save_image(noise, tmp_path / "maps/skin.png")
    return tmp_path / "ring.obj"


@pytest.fixture
def slider(tmp_path):
    """A glTF triangle whose animation, "slide", moves it by 2 along x in a second."""
    numbers = np.float32([-1, -1, 0, 1, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 2, 0, 0])
    (tmp_path / "slider.bin").write_bytes(numbers.tobytes())
    document = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "animations": [
            {
                "name": "slide",
                "samplers": [{"input": 1, "output": 2}],
                "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}],
            }
        ],
        "accessors": [
            {"bufferView": 0, "byteOffset": offset, "componentType": 5126, "count": count, "type": kind}
            for offset, count, kind in [(0, 3, "VEC3"), (36, 2, "SCALAR"), (44, 2, "VEC3")]
        ],
        "bufferViews": [{"buffer": 0, "byteLength": numbers.nbytes}],
        "buffers": [{"uri": "slider.bin", "byteLength": numbers.nbytes}],
    }
    (tmp_path / "slider.gltf").write_text(json.dumps(document))
    return tmp_path / "slider.gltf"
