#include "multum/pbr.hpp"

#include <numbers>

#include "multum/tone_mapping.hpp"
#include "shading/mirrored_share.hpp"
#include "support/canvas.hpp"

namespace multum::test {
namespace {

/// D V of appendix B of the glTF specification, in doubles and from the angles alone.
double facets_by_the_book(double n_dot_l, double n_dot_v, double n_dot_h, double roughness) {
    const double a2 = std::pow(roughness, 4), tan2_h = 1 / (n_dot_h * n_dot_h) - 1;
    const double d = a2 / (std::numbers::pi * std::pow(n_dot_h, 4) * std::pow(a2 + tan2_h, 2));
    const auto lambda = [&](double cosine) { return (std::sqrt(1 + a2 * (1 / (cosine * cosine) - 1)) - 1) / 2; };
    return d / (1 + lambda(n_dot_l) + lambda(n_dot_v)) / (4 * n_dot_l * n_dot_v);
}

/// The integral of D V N.L over the hemisphere, split by Schlick's factor, on a grid of directions.
Vec2 share_by_brute_force(double n_dot_v, double roughness) {
    constexpr int steps = 200;
    double scale = 0, bias = 0;
    for (int i = 0; i < steps; ++i) {
        for (int j = 0; j < steps; ++j) {
            const double z = (i + 0.5) / steps, turn = std::numbers::pi * (j + 0.5) / steps;
            const double l_dot_v = std::sqrt((1 - z * z) * (1 - n_dot_v * n_dot_v)) * std::cos(turn) + z * n_dot_v;
            const double v_dot_h = std::sqrt((1 + l_dot_v) / 2), white = std::pow(1 - v_dot_h, 5);
            const double part = facets_by_the_book(z, n_dot_v, (z + n_dot_v) / (2 * v_dot_h), roughness) * z * 2 *
                                std::numbers::pi / steps / steps;
            scale += part * (1 - white);
            bias += part * white;
        }
    }
    return {static_cast<float>(scale), static_cast<float>(bias)};
}

/// The middle of a wall that faces +z, seen from `eye`.
PixelHistory history_of_wall(const Shader& shader, Vec3 eye, std::vector<Light> lights) {
    Frame frame(1, 1, {.floats = true});
    frame.watch(0, 0);
    frame.view({.eye = eye, .fov = degrees(5)}, {.lights = std::move(lights)}).draw(quad(), shader);
    return frame.history();
}

Color wall_color(const Shader& shader, Vec3 eye, std::vector<Light> lights) {
    return history_of_wall(shader, eye, std::move(lights)).visits.at(0).shaded.value();
}

}  // namespace

TEST_CASE("Pbr: the table of mirrored shares is the integral of glTF's BRDF") {
    const detail::MirroredShare& table = detail::MirroredShare::table();
    for (const int row : {12, 20, 31}) {
        for (const int column : {12, 22, 31}) {
            const Vec2 truth = share_by_brute_force(std::pow(column / 31.0, 2), row / 31.0);
            CHECK(distance(Vec2{table.scale[row * 32 + column], table.bias[row * 32 + column]}, truth) <
                  0.006f);  // 256 samples
        }
    }
    // A perfect mirror loses nothing, and its F is Schlick's at N.V.
    const float white_share = std::pow(1 - (16.f / 31) * (16.f / 31), 5.f);
    CHECK(distance(Vec2{table.scale[16], table.bias[16]}, Vec2{1 - white_share, white_share}) < 1e-4f);
}

TEST_CASE("Pbr: one light gives glTF's BRDF, with the lost bounces put back") {
    const Vec3 eye = {1, 0.5f, 2}, v = normalize(eye), l = normalize({-0.9f, -0.2f, 1}), h = normalize(v + l);
    const Color base = {0.9f, 0.5f, 0.1f};
    const float roughness = 0.6f, metalness = 0.3f;

    const Vec2 share = share_by_brute_force(v.z, roughness);
    const auto facets = static_cast<float>(facets_by_the_book(l.z, v.z, h.z, roughness));
    const auto fresnel = [&](float f0) { return f0 + (1 - f0) * std::pow(1 - dot(v, h), 5.f); };
    const auto mirrored = [&](float f0) {
        return facets * fresnel(f0) / (1 - (f0 + (1 - f0) / 21) * (1 - share.x - share.y));
    };
    const auto expected = [&](float color) {
        const float dielectric = mirrored(0.04f) + (1 - fresnel(0.04f)) * color / std::numbers::pi_v<float>;
        return (dielectric + (mirrored(color) - dielectric) * metalness) * l.z * 2 *
               std::numbers::pi_v<float>;  // 2 pi lux
    };

    const PixelHistory history = history_of_wall(Pbr{base, metalness, roughness}, eye, {directional_light(l, gray(2))});
    const Color shaded = history.visits.at(0).shaded.value();
    CHECK(distance(shaded, Color{expected(base.r), expected(base.g), expected(base.b)}) < 0.005f);

    const Lighting lighting = history.visits[0].lighting.value();
    const Lighting::Physical::Facets terms = lighting.pbr.value().facets.at(0);
    CHECK(terms.distribution * terms.visibility == doctest::Approx(facets).epsilon(1e-3));
    CHECK(distance(lighting.ambient + lighting.diffuse + lighting.specular + lighting.emissive, shaded) < 1e-6f);
    CHECK(describe(history).find("metalness 0.3, roughness 0.6") != std::string::npos);
    CHECK(to_json(history).find("\"distribution\"") != std::string::npos);
}

TEST_CASE("Pbr: its other inputs") {
    const Vec3 eye = {0, 0, 2};
    const std::vector ahead = {directional_light(Vec3{0, 0, 1})};
    const Color matte = wall_color(Pbr{.roughness = 1}, eye, ahead);
    CHECK(std::abs(matte.r - 0.97f) < 0.002f);  // 96% is scattered, and 4% times D V pi = 1/4 is mirrored

    CHECK(wall_color(Pbr{.metalness = 0.5f, .roughness = 1, .metal_rough = Color{0, 0.5f, 0.5f}}, eye, ahead) ==
          wall_color(Pbr{.metalness = 0.25f, .roughness = 0.5f}, eye, ahead));
    CHECK(wall_color(Pbr{.emissive = Color{3, 2, 1}, .opacity = 0.5f}, eye, {}) == Color{3, 2, 1, 0.5f});
    CHECK(std::abs(wall_color(Pbr{.roughness = 1, .transmission = 0.75f}, eye, ahead).r - 0.25f) < 0.002f);
    CHECK(distance(wall_color(Pbr{.roughness = 1}, eye, {point_light(Vec3{0, 0, 4}, gray(16), {0, 0, 1})}), matte) <
          1e-5f);

    const std::vector behind = {directional_light(Vec3{0, 0, -1})};
    CHECK(wall_color(Pbr{.roughness = 1}, -eye, behind).r == 0);
    CHECK(distance(wall_color(Pbr{.roughness = 1, .two_sided = true}, -eye, behind), matte) < 1e-5f);

    const Pbr gold = {Color{1, 0.8f, 0.3f}, 1, 0.3f};
    CHECK(wall_color([&](const Fragment& f) { return gold(f); }, eye, ahead) == wall_color(gold, eye, ahead));
}

TEST_CASE("a tone mapped shader keeps all else that it does") {
    const Vec3 eye = {0, 0, 2};
    CHECK(wall_color(tone_mapped(Unlit{gray(1.5f), 0.5f}, {ToneCurve::reinhard, 2}), eye, {}) ==
          Color{0.75f, 0.75f, 0.75f, 0.5f});
    CHECK(wall_color(tone_mapped(Unlit{gray(3)}, {ToneCurve::none, 2}), eye, {}) == gray(6));
    CHECK(wall_color(tone_mapped(Gouraud{}, {ToneCurve::none, 2}), eye, {}) == gray(0.4f));
    CHECK(tone_mapped(Pbr{}).self_contained());
    const Shader discards = tone_mapped([](const Fragment&) { return std::optional<Color>(); });
    CHECK(history_of_wall(discards, eye, {}).visits.at(0).outcome == Visit::Outcome::discarded);
    CHECK_ERROR(tone_mapped(Pbr{}, {.exposure = -1}), "the exposure is -1");
}

TEST_CASE("a mesh's tangents and second uv reach its fragments") {
    MeshData data = rectangle(0, 0, 4, 4).data();
    data.normals.assign(4, {0, 0, 1});
    data.second_uvs = {{2, 0}, {2, 4}, {10, 4}, {10, 0}};
    data.tangents.assign(4, {0, 2, 0, -1});
    const Mesh mesh(data);
    in_both_pipelines([&](const FrameOptions& options) {
        Frame frame(4, 4, options);
        const View view = frame.view(pixel_camera(frame));
        // Pixel (1, 0) is 3/8 of the way across and 7/8 of the way up.
        const Uv uv = read_at(view, mesh, 1, 0, [](const Fragment& f) { return f.second_uv(); });
        CHECK(distance(uv.value, Vec2{9, 1.5f}) < 1e-5f);
        CHECK(distance(uv.dx, Vec2{0, 1}) < 1e-5f);

        const auto bitangent = [](const Fragment& f) { return f.bitangent(); };
        CHECK(read_at(view, mesh, 1, 0, [](const Fragment& f) { return f.tangent(); }) == Vec3{0, 1, 0});
        CHECK(distance(read_at(view, mesh, 1, 0, bitangent), Vec3{1, 0, 0}) < 1e-6f);
        const Mat4 mirror = translate({4, 0, 0}) * scale({-1, 1, 1});
        CHECK(distance(read_at(view, mesh, 1, 0, bitangent, {.model = mirror}), Vec3{-1, 0, 0}) < 1e-6f);
        CHECK(distance(read_at(view, transformed(mesh, mirror), 1, 0, bitangent), Vec3{-1, 0, 0}) < 1e-6f);

        frame.clear();
        const Mat4 places[] = {translate({9, 0, 0}), Mat4{}};
        view.draw_instances(mesh, places, [](const Fragment& f) { return gray(f.second_uv().value.x / 15); });
        CHECK(frame.image().at(1, 0).r == 153);
    });
    CHECK(joined({quad(), mesh}).tangents().size() == 8);
    data.tangents.pop_back();
    CHECK_ERROR(Mesh(data), "4 positions but 3 tangents");
}

TEST_CASE("a camera turns a stored depth back into a distance") {
    for (const Camera& camera :
         {Camera{}, Camera{.orthographic_height = 1}, Camera{.projection = perspective(degrees(20), 1, 1, 9)}}) {
        Frame frame(1, 1);
        const View view = frame.view(camera);
        CHECK(std::isinf(camera.distance_at(frame.depth(0, 0))));
        view.draw(quad(), Unlit{}, {.model = translate({0, 0, 0.75f})});
        CHECK(std::abs(camera.distance_at(frame.depth(0, 0)) - 2.25f) < 1e-4f);
    }
}

}  // namespace multum::test
