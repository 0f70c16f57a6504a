import gc
from pathlib import Path

import numpy as np
import pytest

import multum
from multum import Camera, Frame, Mesh, Phong, Texture, Unlit, dot, normalize, rotate, scale, sphere, translate

GOLDEN = Path(__file__).parents[2] / "golden"
RAISED = Camera((0, 1.6, 5), (0, 0.2, 0))
AS_FLOOR = translate((0, -1, 0)) @ rotate(-90, (1, 0, 0)) @ scale(40)


def checks():
    v, u = (np.mgrid[:64, :64][:, ::-1] + 0.5) / 64
    is_odd = (np.floor(u * 8) + np.floor(v * 8)) % 2 == 1
    return Texture(np.where(is_odd[..., None], np.float32([0.9, 0.85, 0.7]), np.dstack([u, u * 0 + 0.2, v])))


# These two are the scenes of tests/rasterizer/pipeline/exactness_test.cpp.
def test_the_golden_of_the_stock_materials():
    texture, frame = checks(), Frame(192, 96, background=(0.4, 0.6, 0.8))
    lights = [multum.directional_light((-1, 2, 2), 0.8), multum.point_light((2, -0.5, 2), (1, 0.4, 0.1), (1, 0, 0.2))]
    view = frame.view(RAISED, lights=lights)
    view.draw(multum.quad((12, 12)), Phong(texture), model=AS_FLOOR)
    view.draw(sphere(12, 8), Unlit(texture), model=translate((-2.3, 0, 0)))
    view.draw(sphere(12, 8), multum.Gouraud(texture))
    view.draw(sphere(12, 8), Phong(texture, specular=0.8), model=translate((2.3, 0, 0)))
    assert multum.compare_images(multum.load_image(GOLDEN / "materials.ppm"), frame.image())


def test_the_golden_of_glass_lines_fog_and_an_inset():
    texture, frame = checks(), Frame(160, 96, background=0.6, srgb=True, samples=4)
    view = frame.view(RAISED, fog=multum.Fog(0.6, start=4, end=25))
    view.draw(multum.quad((12, 12)), Unlit(texture), model=AS_FLOOR)
    view.draw(multum.cube(), Phong(texture), model=translate((-1.5, 0, -1)) @ rotate(30, (0, 1, 0)))
    view.draw(sphere(8, 5), Unlit((0, 0, 1)), model=translate((1.6, 0, 0)), cull="back", wireframe=True)
    view.draw(multum.quad(), Unlit((0, 1, 0), 0.3), model=translate((0, 0, 1.5)) @ scale(0.7), blend="over")
    inset = frame.view(Camera((2, 2, 3)), rect=(124, 2, 34, 26))
    inset.clear(0)
    inset.draw(multum.cube(), multum.Gouraud((1, 0, 0)))
    assert multum.compare_images(multum.load_image(GOLDEN / "effects.ppm"), frame.image())


def numpy_phong(texture, light):
    def shade(f):
        to_light = np.float32(normalize(light))
        facing = dot(f.normal, to_light)
        highlight = np.maximum(dot(2 * facing * f.normal - to_light, normalize(f.eye - f.position)), 0) ** 32
        return texture(f)[:, :3] * (0.2 + 0.8 * np.maximum(facing, 0)) + 0.3 * highlight * (facing > 0)

    return shade


def test_a_numpy_phong_shader_draws_what_the_stock_one_does(noise):
    texture, images = Texture(noise), []
    for shader in Phong(texture), numpy_phong(texture, (1, 2, 3)):
        frame = Frame(400, 300)
        frame.view(lights=[multum.directional_light((1, 2, 3))]).draw(
            multum.torus(), shader, model=rotate(50, (1, 0, 0))
        )
        images.append(frame.image())
    assert images[0][..., :3].max() > 200
    assert multum.compare_images(*images, tolerance=1)


@pytest.mark.parametrize(
    "frame_options", [{}, {"samples": 4}, {"pipeline": "reference"}, {"floats": True, "srgb": True}]
)
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"blend": "over", "depth_write": False},
        {"alpha_test": 0.5},
        {"depth_test": "greater"},
        {"wireframe": True, "line_width": 3},
        {"stencil": {"test": "equal", "reference": 0, "on_pass": "increment"}},
        {"depth_offset": (-1, -1), "cull": "front"},
    ],
)
def test_a_numpy_shader_obeys_every_option_as_a_material_does(frame_options, options):
    texture = Texture(np.random.default_rng(2).integers(0, 256, (16, 16, 4)))
    places = [translate((x, 0, -x)) @ rotate(60, (1, 0, 0)) for x in (-0.5, 0.4)]
    images = []
    for shader in Unlit(texture), texture, Unlit(texture, 0):
        frame = Frame(90, 70, stencil=True, **frame_options)
        view = frame.view()
        view.draw(multum.quad(), Unlit((0, 0, 1)), model=rotate(30, (0, 1, 0)))
        if shader is texture or shader.opacity:
            view.draw_instances(multum.torus(0.3, 12, 8), places, shader, **options)
        images.append(frame.image())
    assert np.array_equal(images[0], images[1]) and not np.array_equal(images[0], images[2])


def test_fragments_hold_what_their_names_say():
    seen = []
    mesh = Mesh([[-1, -1, 0], [3, -1, 0], [-1, 3, 0]], uvs=[[0, 0], [1, 0], [0, 1]], colors=[[255, 0, 0]] * 3)
    Frame(4, 4).view(Camera(orthographic_height=2, near_plane=1, far_plane=9)).draw(mesh, lambda f: seen.append(f) or 1)
    gc.collect()
    (f,) = seen
    (i,) = np.nonzero((f.pixel == (2.5, 3.5)).all(axis=1))[0]
    expected = {
        "position": (0.25, -0.75, 0),
        "uv": (5 / 16, 1 / 16),
        "uv_dx": (1 / 8, 0),
        "uv_dy": (0, -1 / 8),
        "depth": 0.25,
        "normal": (0, 0, 1),
        "color": (1, 0, 0, 1),
        "barycentric": (10 / 16, 5 / 16, 1 / 16),
        "front_facing": 1,
        "primitive": 0,
        "instance": 0,
    }
    assert len(f) == 16 and f.eye.tolist() == [0, 0, 3]
    for name, value in expected.items():
        assert np.float32(getattr(f, name)[i]) == pytest.approx(value, abs=1e-6), name


def test_a_shader_that_goes_wrong_leaves_the_frame_usable():
    frame = Frame(32, 32)
    view = frame.view()
    with pytest.raises(ZeroDivisionError):
        view.fill(lambda f: 1 / 0)
    with pytest.raises(multum.Error, match=r"shape \(1024, 2\): it must be \(1024, 4\)"):
        view.fill(lambda f: f.uv)
    with pytest.raises(multum.Error, match="in use"):
        view.fill(lambda f: frame.clear())
    view.fill(lambda f: [[1, 0, 0]])
    assert (frame.image() == (255, 0, 0, 255)).all()


def test_a_history_and_reports_say_why(noise):
    frame = Frame(32, 32)
    frame.watch(16, 12)
    frame.view().draw(sphere(), Phong(Texture(noise)), cull="back")
    frame.view().draw(multum.quad(), lambda f: 0.5, model=translate((0, 0, -2)))
    history = frame.history()
    assert [visit.outcome for visit in history.visits] == ["drawn", "failed_depth_test"]
    assert history.last_color == frame.image()[12, 16].tolist()
    assert "7 lerps" in history._repr_html_() and "trilinear" in str(history)
    frame.start_reports()
    frame.view().draw(sphere(), Unlit(), model=translate((0, 0, 9)))
    assert "behind the camera" in frame.reports()[0]


def test_sampling_weighs_texels_then_levels():
    # As worked out for the C++ test: level 0 gives 19, and level 1 gives 24.
    texture = Texture(np.uint8([[0, 8], [16, 72]]))
    assert 255 * texture.sample((0.625, 0.625), level=0.25)[0] == pytest.approx(20.25, abs=1 / 16)
    grid = np.broadcast_to([0.625, 0.625], (5, 70, 2))
    assert np.array_equal(texture.sample(grid, (1, 0), (0, 1)), np.broadcast_to(texture.texel(0, 0, 1), (5, 70, 4)))
    assert texture.sample(np.empty((0, 2)), level=0).shape == (0, 4)


@pytest.mark.parametrize(
    "change",
    [
        lambda a: a.astype(">f8"),
        np.asfortranarray,
        lambda a: np.repeat(a, 2, axis=0)[::2],
        lambda a: a[::-1].copy()[::-1],
        lambda a: a.tolist(),
        lambda a: a.astype(object),
        lambda a: np.frombuffer(b"x" + a.astype("f4").tobytes(), "f4", offset=1).reshape(a.shape),
        lambda a: a.astype("f2"),
        lambda a: a.astype("i1"),
    ],
)
def test_any_layout_of_an_array_gives_the_same(change):
    positions, indices = np.array([[-1, -1, 0], [1, -1, 0], [0, 1, 0], [1, 1, 0]]), np.array([[0, 1, 2], [1, 3, 2]])
    mesh = Mesh(change(positions), change(indices))
    assert np.array_equal(mesh.positions, positions) and np.array_equal(mesh.indices, indices)
    texture = Texture(np.arange(16).reshape(4, 4))
    assert np.array_equal(texture.sample(change(positions[:, :2]), level=0), texture.sample(positions[:, :2], level=0))
    assert np.array_equal(
        Mesh(positions, indices).transformed(change(np.diag([2, 1, 1, 1]))).positions[:, 0], 2 * positions[:, 0]
    )


def test_every_kind_of_picture_gives_the_same(noise):
    gray = noise[..., 0]
    for picture in gray / 255, np.uint16(gray) * 257, np.int64(gray), np.dstack([gray] * 3), gray[..., None]:
        assert np.array_equal(multum.Image(picture), np.dstack([gray, gray, gray, np.full_like(gray, 255)]))
    image = multum.Image(noise)
    assert image[4:9]._repr_png_().startswith(b"\x89PNG") and image[0, 0]._repr_png_() is None
    assert type(image / 2) is np.ndarray and type(image.mean()) is np.float64


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Mesh(np.zeros((3, 2))), r"positions has shape \(3, 2\): it must be \(n, 3\)"),
        (lambda: Mesh(np.zeros((3, 3)), uvs=np.zeros((2, 2))), r"must be \(3, 2\)"),
        (lambda: Mesh(np.zeros((3, 3)), [[0, 1, -1]]), "holds -1"),
        (lambda: Mesh(np.zeros((3, 3)), [[0, 1, 2**32 + 2]]), "holds 4294967298"),
        (lambda: Mesh(np.zeros((3, 3)), [[0, 1, 1.5]]), r"holds 1\.5"),
        (lambda: Mesh(np.zeros((3, 3)), [[0, 1, 3]]), "index 3"),
        (lambda: Mesh(np.zeros((3, 3), complex)), "complex"),
        (lambda: Mesh([[0, 0, 0], [1, 1]]), r"shape \(n, 3\)"),
        (lambda: Mesh(np.full((3, 3), np.nan)), "NaN|finite"),
        (lambda: Texture(np.zeros((0, 4))), "16384"),
        (lambda: Texture(np.zeros((4, 4, 5))), "height, width, 4"),
        (lambda: Texture([[300]]), "from 0 to 255"),
        (lambda: Texture([[0]], filter="best"), "one of nearest"),
        (lambda: Texture([[0]]).texel(0, 0, 9), "level"),
        (lambda: Frame(8.5, 8), "width is 8.5"),
        (lambda: Frame(8, 8).view(Camera(eye=(0, 0, 0))), "target"),
        (lambda: Frame(8, 8).view(lights=[3]), "a light is 3"),
        (lambda: Frame(8, 8).view().draw(sphere(), Phong), r"Phong\(\)"),
        (lambda: Frame(8, 8).view().draw(sphere(), Phong("red")), "color is 'red'"),
        (lambda: Frame(8, 8).view().draw(sphere(), Unlit(), model=np.identity(3)), r"shape \(4, 4\)"),
        (lambda: Frame(8, 8).watch(8, 0), "outside"),
        (lambda: multum.load_image("a\0b"), "null"),
    ],
)
def test_bad_input_is_refused_with_what_was_wanted(call, message):
    with pytest.raises(multum.Error, match=message):
        call()


def test_an_array_keeps_its_memory_and_a_view_its_frame():
    positions, expected = sphere().positions, sphere().positions.copy()
    view = Frame(8, 8).view()
    gc.collect()
    others = [multum.cylinder(64, 32) for _ in range(20)]
    assert np.array_equal(positions, expected) and not positions.flags.writeable
    view.draw(others[0], Unlit())
    assert view.distances()[4, 4] == pytest.approx(2, abs=0.02)


def test_a_comparison_names_the_cause(noise):
    comparison = multum.compare_images(noise, noise[::-1])
    assert not comparison and comparison.cause == "flipped" and comparison.difference().shape == (48, 64, 4)
