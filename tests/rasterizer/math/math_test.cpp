// Elementary functions against the C library's doubles, and matrices and cameras against geometry.

#include "multum/camera.hpp"
#include "support/checks.hpp"
#include "support/random.hpp"

namespace multum::test {
namespace {

/// The worst error over a range: absolute where the truth is below 1, and relative above.
template <class Ours, class Truth>
double worst_error(float low, float high, const Ours& ours, const Truth& truth) {
    Random random(1);
    double worst = 0;
    for (int i = 0; i < 5000; ++i) {
        const float x = random.between(low, high);
        const double expected = truth(static_cast<double>(x));
        const double error = std::abs(ours(x) - expected) / std::max(1.0, std::abs(expected));
        if (!(error <= worst)) worst = std::isnan(error) ? INFINITY : error;
    }
    return worst;
}

Vec3 on_screen(const Mat4& clip_from_world, Vec3 p) {
    const Vec4 clip = clip_from_world * Vec4{p.x, p.y, p.z, 1};
    return clip.xyz() / clip.w;
}

}  // namespace

TEST_CASE("the exact functions are as accurate as their header says") {
    CHECK(worst_error(-8000, 8000, exact::sin, [](double x) { return std::sin(x); }) < 3e-7);
    CHECK(worst_error(-8000, 8000, exact::cos, [](double x) { return std::cos(x); }) < 3e-7);
    CHECK(worst_error(-1.5f, 1.5f, exact::tan, [](double x) { return std::tan(x); }) < 3e-7);
    CHECK(worst_error(-1, 1, exact::asin, [](double x) { return std::asin(x); }) < 1e-6);
    CHECK(worst_error(-1, 1, exact::acos, [](double x) { return std::acos(x); }) < 1e-6);
    for (const float x : {-2.f, 2.f}) {
        CHECK(worst_error(
                  -9, 9, [=](float y) { return exact::atan2(y, x); }, [=](double y) { return std::atan2(y, x); }) <
              1e-6);
    }
    CHECK(worst_error(1e-6f, 40, exact::log2, [](double x) { return std::log2(x); }) < 3e-7);
    CHECK(worst_error(1e-6f, 40, exact::log, [](double x) { return std::log(x); }) < 3e-7);
    CHECK(worst_error(-100, 127.9f, exact::exp2, [](double x) { return std::exp2(x); }) < 3e-7);
    CHECK(worst_error(-5, 5, exact::exp, [](double x) { return std::exp(x); }) < 1e-6);
    for (const float y : {0.f, 1.f, 2.4f, 7.f, 32.f, -1.5f}) {
        CHECK(worst_error(
                  0.01f, 1.2f, [=](float x) { return exact::pow(x, y); }, [=](double x) { return std::pow(x, y); }) <
              3e-6);
    }
}

TEST_CASE("the exact functions at their edges") {
    CHECK(exact::log2(0x1p-20f) == -20);
    CHECK(exact::log2(0) == -INFINITY);
    CHECK(std::isnan(exact::log2(-1)));
    CHECK(exact::exp2(10) == 1024);
    CHECK(exact::exp2(-127) == 0);
    CHECK(exact::exp2(200) == INFINITY);
    CHECK(exact::pow(0, 0) == 1);
    CHECK(exact::pow(0, 2.5f) == 0);
    CHECK(exact::pow(-2, 3) == -8);
    CHECK(exact::atan2(0, 0) == 0);
    CHECK(exact::acos(1.5f) == 0);
    CHECK(exact::clamp(std::nanf(""), 1, 2) == 1);
    CHECK(normalize(Vec3{}) == Vec3{});
}

TEST_CASE("angles are exact at quarter turns") {
    CHECK(sin(degrees(-450)) == -1);
    CHECK(cos(degrees(90)) == 0);
    CHECK(sin(degrees(30)) == 0.5f);
    CHECK(tan(degrees(45)) == 1);
    CHECK(radians(pi).in_degrees() == doctest::Approx(180));
    CHECK(worst_error(
              -50, 50, [](float x) { return cos(radians(x)); }, [](double x) { return std::cos(x); }) < 1e-7);
}

TEST_CASE("every byte survives a trip through a color, and through sRGB") {
    for (int byte = 0; byte < 256; ++byte) {
        const Rgba8 pixel = {static_cast<std::uint8_t>(byte), static_cast<std::uint8_t>(255 - byte), 0,
                             static_cast<std::uint8_t>(byte)};
        CHECK(to_rgba8(to_color(pixel)) == pixel);
        CHECK(to_rgba8(encode_srgb(decode_srgb(to_color(pixel)))) == pixel);
    }
    CHECK(to_color({255, 255, 255, 255}) == gray(1));
    CHECK(decode_srgb(gray(0.5f)).r == doctest::Approx(0.214041));
    CHECK(Color{1, 1, 1, 0.5f} * 0.5f + gray(0.25f) == Color{0.75f, 0.75f, 0.75f, 0.5f});
}

TEST_CASE("matrices are column-major, right-handed, and act from the right") {
    const float columns[] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 5, 6, 7, 1};
    CHECK(Mat4::from_columns(columns) == translate({5, 6, 7}));
    CHECK(transform_point(translate({1, 0, 0}) * scale(2), {1, 2, 3}) == Vec3{3, 4, 6});
    CHECK(transform_direction(translate({9, 9, 9}) * rotate(degrees(90), {0, 5, 0}), {0, 0, 1}) == Vec3{1, 0, 0});
    CHECK(distance(transform_point(rotate(degrees(120), {1, 1, 1}), {1, 2, 3}), {3, 1, 2}) < 1e-6f);

    const Mat4 m = perspective(degrees(50), 1.5f, 1, 9) * rotate(degrees(90), {1, 2, 3}) * translate({4, 5, 6});
    CHECK(distance(inverse(m) * (m * Vec4{1, -2, 3, 1}), {1, -2, 3, 1}) < 1e-4f);
    CHECK_ERROR(inverse(scale({1, 0, 1})), "no inverse");
    CHECK_ERROR(rotate(degrees(1), {}), "no direction");
    CHECK(transform_direction(normal_matrix(scale({3, 0, 3})), {0, 1, 0}) == Vec3{0, 1, 0});
}

TEST_CASE("projections take their corners to those of clip space") {
    const Mat4 lens = perspective(degrees(90), 2, 1, 5);
    CHECK(distance(on_screen(lens, {2, -1, -1}), {1, -1, -1}) < 1e-6f);
    CHECK(distance(on_screen(lens, {-10, 5, -5}), {-1, 1, 1}) < 1e-6f);
    CHECK(distance(on_screen(orthographic(1, 3, 2, 8, 4, 6), {3, 2, -6}), {1, -1, 1}) < 1e-6f);
    CHECK(distance(transform_point(look_at({5, 1, 0}, {0, 1, 0}, {0, 2, 0}), {1, 3, -7}), {7, 2, -4}) < 1e-6f);
}

TEST_CASE("a framing camera sees all of a model, and makes much of it, at any size and shape of view") {
    for (const float size : {1e-12f, 1.f, 1e12f}) {
        for (const float aspect : {0.4f, 2.f}) {
            const Bounds bounds = {Vec3{100, 200, 300} * size, Vec3{102, 201, 303} * size};
            const Camera camera = Camera::framing(bounds, aspect);
            float reach = 0;
            for (int i = 0; i < 8; ++i) {
                const Vec3 corner = {(i & 1 ? bounds.high : bounds.low).x, (i & 2 ? bounds.high : bounds.low).y,
                                     (i & 4 ? bounds.high : bounds.low).z};
                const Vec3 p = on_screen(camera.clip_from_view(aspect) * camera.view_from_world(), corner);
                CHECK(distance(p, {}) < 1);
                reach = std::max(reach, distance(Vec2{p.x, p.y}, {}));
            }
            CHECK(reach > 0.6f);
        }
    }
    CHECK(transform_point(Camera::framing({}, 1, {0, 1, 0}).view_from_world(), Vec3{}).z < 0);  // from above
}

}  // namespace multum::test
