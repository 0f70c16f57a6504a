import numpy as np
import pytest

import multum
from multum import dot, normalize


def edge(a, b, p):
    return (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])


def covers(corners, p):
    sides = zip(corners, np.roll(corners, -1, axis=0), strict=True)
    return all(edge(a, b, p) > 0 or (edge(a, b, p) == 0 and (b[1], a[0]) < (a[1], b[0])) for a, b in sides)


def weights(corners, w, p):
    over_w = np.array([edge(corners[i - 2], corners[i - 1], p) for i in range(3)]) / w
    return over_w / over_w.sum()


def clip(polygon, signs=(1, -1)):
    for sign in signs:
        kept = []
        for a, b in zip(polygon, np.roll(polygon, -1, axis=0), strict=True):
            inside_a, inside_b = a[3] + sign * a[2], b[3] + sign * b[2]
            kept += [a] * bool(inside_a >= 0)
            if (inside_a >= 0) != (inside_b >= 0):
                kept.append(a + (b - a) * inside_a / (inside_a - inside_b))
        polygon = kept
    return polygon


def next_level(image):
    height, width = (max(side // 2, 1) for side in image.shape[:2])
    return image.reshape(height, -1, width, image.shape[1] // width, 4).mean(axis=(1, 3))


def trilinear(texture, uv, level, half=0.5):
    def bilinear(n):
        (x, y), (s, t) = np.divmod(uv * (texture.width(n), texture.height(n)) - half, 1)
        return sum(
            texture.texel(int(x) + i, int(y) + j, n) * (s if i else 1 - s) * (t if j else 1 - t)
            for i in (0, 1)
            for j in (0, 1)
        )

    return bilinear(int(level)) * (1 - level % 1) + bilinear(int(np.ceil(level))) * (level % 1)


def phong(surface, position, normal, eye, light, leaks=False):
    to_light = normalize(light - position)
    facing = dot(normal, to_light)
    highlight = np.maximum(dot(2 * facing * normal - to_light, normalize(eye - position)), 0) ** 32
    return surface * (0.2 + 0.8 * np.maximum(facing, 0)) + 0.3 * highlight * (leaks or facing > 0)


@pytest.mark.parametrize(
    ("check", "right", "wrong"),
    [
        (multum.check_clip, clip, lambda triangle: clip(triangle, [-1])),
        (multum.check_coverage, covers, lambda c, p: all(edge(c[i - 1], c[i], p) >= 0 for i in range(3))),
        (multum.check_interpolation, weights, lambda corners, w, p: weights(corners, 1, p)),
        (
            multum.check_level,
            lambda dx, dy: np.log2(max(np.hypot(*dx), np.hypot(*dy), 1e-9)),
            lambda dx, dy: np.hypot(*dx),
        ),
        (multum.check_downsampling, next_level, lambda image: image[::2, ::2]),
        (multum.check_trilinear, trilinear, lambda *given: trilinear(*given, half=0)),
        (multum.check_phong, phong, lambda *given: phong(*given, leaks=True)),
    ],
)
def test_each_grader_tells_right_from_wrong(check, right, wrong):
    assert repr(check(right)) == "passed"
    verdict = check(wrong)
    assert not verdict and verdict.input and "throws" not in verdict.how
    assert "ZeroDivisionError" in check(lambda *_: 1 / 0).how

    def interrupted(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        check(interrupted)


def test_the_stricter_checks_are_stricter():
    assert multum.check_coverage(covers, top_left_rule=True)
    assert not multum.check_coverage(lambda corners, p: covers(-corners, -p), top_left_rule=True)
    assert not multum.check_downsampling(next_level, odd_sides=True)


def test_the_lab_measures_our_filters_and_a_function_alike():
    lab = multum.FilterLab(multum.Texture(multum.lab_image("checker", 64)), size=(24, 16), frames=2)
    ours, kept = lab.measure("trilinear"), []
    theirs = lab.measure(lambda texture, uv, dx, dy, level: kept.append(texture) or trilinear(texture, uv, level))
    assert theirs.psnr == pytest.approx(ours.psnr, abs=0.1) and theirs.texels == 8
    assert lab.measure("nearest").psnr < ours.psnr < lab.measure("grid").psnr
    assert all(texture.width() == 1 for texture in kept)
