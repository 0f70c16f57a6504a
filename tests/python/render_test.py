import json
import re

import numpy as np
import pytest
import trimesh
from PIL import Image as Pillow

import multum
from multum.rendering import RenderOptions

SQUARE = (
    np.array([[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]]),
    [[0, 1, 2], [0, 2, 3]],
    [[0, 0], [1, 0], [1, 1], [0, 1]],
)


def words_for(options):
    for name, value in options.items():
        option = "--" + name.replace("_", "-")
        text = ("x" if name == "size" else ",").join(map(str, value)) if isinstance(value, tuple) else value
        yield option if value is True else f"{option}={text}"


@pytest.mark.parametrize(
    "options",
    [
        {},
        {
            "size": (97, 61),
            "eye": (2.1, 1, -2),
            "target": (0, 0.1, 0),
            "up": (0.1, 1, 0),
            "fov": 52.5,
            "near": 2,
            "far": 9,
        },
        {"sampler": "anisotropic", "wrap": "mirror", "cull": "back", "light": (1, 2, 3), "shading": "gouraud"},
        {"opacity": 0.4, "background": (0.1, 0.2, 0.7), "srgb": True, "msaa": 4, "threads": 1},
        {"shading": "pbr", "skybox": True, "tone_map": "aces", "exposure": -0.5, "size": (120, 90)},
        {"spin": 7, "first_frame": 3, "show": "uv", "reference": True, "size": (80, 60)},
    ],
)
def test_it_draws_the_programs_bytes(options, ring, program, tmp_path):
    program("render", ring, "-o", "a.png", "--depth-out", "a.pfm", *words_for(options))
    for source in ring, multum.load_model(ring):
        shot = multum.render(source, **options)
        assert np.array_equal(shot.color, multum.load_image(tmp_path / "a.png"))
        assert np.array_equal(shot.depth, multum.load_float_image(tmp_path / "a.pfm")[..., 0])


def test_a_texture_an_animation_and_a_trace_are_the_programs_too(ring, slider, program, tmp_path, noise):
    multum.save_image(noise[::-1], tmp_path / "other.png")
    history = program("render", ring, "other.png", "-o", "a.png", "--sampler=ewa", "--trace=400,380", "--json")
    for texture in tmp_path / "other.png", noise[::-1], multum.Texture(noise[::-1]):
        shot = multum.render(ring, texture, sampler="ewa", trace=(400, 380))
        assert np.array_equal(shot.color, multum.load_image(tmp_path / "a.png"))
        assert json.loads(shot.history.to_json()) == json.loads(history)
    assert shot.history.visits[0].lookups[0].filter == "ewa"

    program("render", slider, "-o", "b.png", "--time=0.25", "--animation=slide", "--first-frame=6")
    shot = multum.render(slider, time=0.25, animation="slide", first_frame=6)
    assert np.array_equal(shot.color, multum.load_image(tmp_path / "b.png"))


def test_every_option_of_the_program_is_a_keyword(program):
    options = {
        name.replace("-", "_") for name in re.findall(r"^  (?:-\w,)?--([a-z-]+)", program("render", "--help"), re.M)
    }
    about_files = {"help", "output", "depth_out", "frames", "json", "stats", "textbook"}
    assert options - about_files == set(RenderOptions.__annotations__)


def test_a_model_that_is_drawn_again_follows_each_calls_options(ring, noise):
    model, texture = multum.load_model(ring), multum.Texture(noise[:8, :8], filter="nearest")
    for worn, options in [
        (None, {}),
        (None, {"sampler": "nearest"}),
        (texture, {}),
        (None, {"srgb": True}),
        (texture, {"opacity": 0.5}),
        (None, {}),
    ]:
        assert np.array_equal(multum.render(model, worn, **options).color, multum.render(ring, worn, **options).color)


@pytest.mark.parametrize("msaa", [1, 4])
def test_depth_normals_and_ids_are_those_of_what_is_seen(msaa):
    # The nearer square's left half is cut away. With 90 degrees, 40 pixels span 8 units at the far one.
    half = multum.Mesh([[0, -1, 1], [1, -1, 1], [1, 1, 1]], [[0, 1, 2]], normals=[[0.6, 0, 0.8]] * 3)
    model = multum.Model([multum.Mesh(*SQUARE), half])
    shot = multum.render(
        model, size=(40, 40), eye=(0, 0, 4), target=(0, 0, 0), fov=90, normals=True, ids=True, msaa=msaa
    )
    for (y, x), depth, part, triangle, normal in [
        ((16, 16), 4, 0, 1, (0, 0, 1)),
        ((24, 18), 4, 0, 0, (0, 0, 1)),
        ((23, 24), 3, 1, 0, (0.6, 0, 0.8)),
        ((2, 2), np.inf, -1, -1, (0, 0, 0)),
    ]:
        assert (shot.depth[y, x], shot.part_ids[y, x], shot.triangle_ids[y, x]) == (
            pytest.approx(depth, 1e-5),
            part,
            triangle,
        )
        assert shot.normals[y, x] == pytest.approx(normal, abs=1e-5)
    assert multum.render(model).normals is None


def test_ids_see_through_a_cut_out(tmp_path):
    multum.save_image(np.uint8([[[255, 255, 255, 0]] * 8 + [[255, 255, 255, 255]] * 8]), tmp_path / "leaf.png")
    (tmp_path / "a.mtl").write_text("newmtl leaf\nmap_Kd leaf.png\nmap_d leaf.png\nnewmtl wall\nKd 1 0 0\n")
    corners = "".join(f"v {x} {y} {z}\n" for z in (1, 0) for x, y, _ in SQUARE[0])
    faces = "usemtl leaf\nf 1/1 2/2 3/3 4/4\nusemtl wall\nf 5 6 7 8\n"
    (tmp_path / "a.obj").write_text(f"mtllib a.mtl\n{corners}vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n{faces}")
    shot = multum.render(tmp_path / "a.obj", size=(80, 80), eye=(0, 0, 4), target=(0, 0, 0), fov=90, ids=True)
    assert [shot.part_ids[40, x] for x in (33, 47)] == [1, 0]


def test_an_opencv_camera_puts_a_point_where_opencv_would():
    k = np.array([[500, 3, 310.2], [0, 480, 251.7], [0, 0, 1]])
    pose = (multum.translate((0.2, -0.1, 5)) @ multum.rotate(40, (1, 2, 0.5)))[:3]
    camera = multum.Camera.from_opencv(k, pose, (640, 480))
    shot = multum.render(SQUARE, camera=camera, size=(640, 480))

    # Each pixel that was drawn, taken back by OpenCV's formulas, lies in the square's plane and within its sides.
    y, x = np.nonzero(np.isfinite(shot.depth))
    in_camera = np.linalg.solve(k, np.stack([x, y, np.ones_like(x)]) * shot.depth[y, x])
    points = pose[:, :3].T @ (in_camera - pose[:, 3:])
    assert np.abs(points[2]).max() < 3e-4
    assert [points[:2].min(), points[:2].max()] == pytest.approx([-1, 1], abs=1e-3)
    with pytest.raises(multum.Error, match="no scale"):
        multum.Camera.from_opencv(k, pose * 2, (640, 480))


def test_trimesh_gives_its_texture_its_colors_and_its_scene():
    def middle(source):
        return tuple(multum.render(source, size=(9, 9), eye=(0, 0, 3), target=(0, 0, 0), shading="unlit").color[4, 5])

    texture = trimesh.visual.TextureVisuals(
        SQUARE[2], image=Pillow.new("RGB", (2, 2), (10, 200, 30)).convert("P", palette=1)
    )
    assert middle(trimesh.Trimesh(*SQUARE[:2], visual=texture)) == (10, 200, 30, 255)
    assert middle(trimesh.Trimesh(*SQUARE[:2], vertex_colors=[[1, 2, 250]] * 4)) == (1, 2, 250, 255)
    faced = trimesh.Trimesh(*SQUARE[:2], face_colors=[[90, 0, 0], [0, 90, 0]])
    assert middle(faced) == (90, 0, 0, 255)
    scene = trimesh.Scene()
    scene.add_geometry(faced, transform=multum.translate((0, 0, -2)).astype(float))
    assert multum.Model.from_trimesh(scene).bounds[:, 2].tolist() == [-2, -2]
    assert multum.Mesh.from_trimesh(trimesh.PointCloud(SQUARE[0])).topology == "points"


def test_a_model_can_be_posed_and_drawn_into_a_view(slider):
    model = multum.load_model(slider)
    assert model.animations == [multum.Animation("slide", 1)]
    assert np.array_equal(
        model.pose(0.25, "slide")[0].positions, model.parts[0].mesh.positions + np.float32([0.5, 0, 0])
    )
    posed, moved = multum.Frame(64, 48), multum.Frame(64, 48)
    posed.view().draw_model(model, time=0.25, shading="unlit")
    moved.view().draw(model.parts[0].mesh, multum.Unlit(), model=multum.translate((0.5, 0, 0)))
    assert np.array_equal(posed.image(), moved.image()) and posed.image()[..., 0].any()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"fov": 200}, "fov is '200'"),
        ({"point_size": 0}, "point_size is '0'"),
        ({"sampler": "best"}, "trilinear"),
        ({"eye": (1, 2)}, r"eye has shape \(2,\): it must be \(3,\)"),
        ({"size": (0, 5)}, "16384"),
        ({"camera": multum.Camera(), "eye": (1, 2, 3)}, "both given"),
        ({"environment": "gone.hdr"}, "gone.hdr"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(multum.Error, match=message):
        multum.render(SQUARE, **options)


def test_bad_files_raise_and_missing_textures_warn(ring, tmp_path):
    with pytest.raises(TypeError, match="no option 'colour'"):
        multum.render(ring, colour=1)
    (tmp_path / "bad.obj").write_bytes(b"v 0 0 0\nv 1 \xff\xfe 0\n")
    with pytest.raises(multum.Error, match=r"bad\.obj"):
        multum.render(tmp_path / "bad.obj")
    (tmp_path / "maps/skin.png").unlink()
    with pytest.warns(UserWarning, match=r"skin\.png"):
        multum.render(ring)
