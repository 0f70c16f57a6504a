#include "twins.hpp"

using namespace multum;

namespace {

constexpr Vec3 facing = {0, 0, 1};

ShadowMap shadows_of(const Mesh& mesh, const Camera& camera, const ShadowOptions& options = {}, int side = 32) {
    Frame frame(side, side);
    const View view = frame.view(camera);
    view.draw(mesh, Unlit{}, {.color_mask = ColorMask::none});
    return {frame, view, options};
}

/// Covers all that is left of x = 0.25 and above y = -0.5, in the plane z = 0.
Mesh corner_blind() { return transformed(quad(), translate({-1.75f, 1.5f, 0}) * scale(2)); }

}  // namespace

TEST_CASE("a shadow's edge is blended over the filter's width") {
    const auto light_at = [](int filter_width, float right, float down) {
        const ShadowMap map = shadows_of(corner_blind(), test::head_on, {.filter_width = filter_width});
        return map.visibility(Vec3{0.25f + right / 16, -0.5f - down / 16, -1}, facing);  // in texels from the corner
    };
    CHECK(light_at(1, -0.1f, -9) == 0);
    CHECK(light_at(1, 0.1f, -9) == 1);
    // A quarter of a texel out, the covered texels' centers are 0.75, 1.75, 2.75 and 3.75 away.
    CHECK(light_at(2, 0.25f, -9) == 1 - 0.25f);
    CHECK(light_at(4, 0.25f, -9) == 1 - (1.25f + 0.25f) / 4);
    CHECK(light_at(8, 0.25f, -9) == 1 - (3.25f + 2.25f + 1.25f + 0.25f) / 16);
    // At the corner, the shares of the two axes multiply.
    CHECK(light_at(2, 0.25f, -0.25f) == 1 - 0.25f * 0.75f);
    for (const int width : {1, 2, 4, 8}) {
        CHECK(light_at(width, -7.3f, -6.1f) == 0);
        CHECK(light_at(width, -19.99f, -23.99f) == 0);  // the map's own corners
        CHECK(light_at(width, 11.99f, 7.99f) == 1);
    }
}

TEST_CASE("what is nearer the light is lit, and what is outside its view is as the options say") {
    const ShadowMap map = shadows_of(corner_blind(), test::head_on);
    CHECK(map.visibility(Vec3{0, 0, 1}, facing) == 1);
    CHECK(map.visibility(Vec3{0, 0, -500}, facing) == 0);
    CHECK(map.visibility(Vec3{0.8f, 0, -500}, facing) == 1);
    CHECK(map.visibility(Vec3{-1.1f, 0, -1}, facing) == 1);

    const ShadowMap spot = shadows_of(Mesh(MeshData{}), {.fov = degrees(90)}, {.lit_outside = false}, 256);
    CHECK(spot.visibility(Vec3{2.5f, 0, 0}, facing) == 1);
    CHECK(spot.visibility(Vec3{3.5f, 0, 0}, facing) == 0);
    CHECK(spot.visibility(Vec3{0, 0, 5}, facing) == 0);
}

TEST_CASE("a ball's shadow is where rays to the light meet it, and no slope of floor shadows itself") {
    const Mesh floor = transformed(quad(), translate({0, 0, -1.5f}) * scale(3)), scene = joined({floor, sphere()});
    for (const Light& light : {directional_light({0.3f, -0.2f, 1}), directional_light({3, 3, 1}),
                               point_light({2, 1, 6}), point_light({-9, 8, 2})}) {
        const Camera camera = shadow_camera(light, scene.bounds());
        for (const int width : {1, 2, 4, 8}) {
            const ShadowMap map = shadows_of(scene, camera, {.filter_width = width, .lit_outside = false}, 512);
            const ShadowMap unbiased = shadows_of(scene, camera, {.filter_width = width, .bias = 0}, 128);
            test::Random random(5);
            int wrong = 0, striped = 0;
            for (int i = 0; i < 400; ++i) {
                const Vec3 point = {random.between(-2.9f, 2.9f), random.between(-2.9f, 2.9f), -1.5f};
                const Vec3 place = *light.place.constant();
                const float miss =
                    length(cross(point, normalize(light.kind == Light::Kind::point ? place - point : place)));
                if (std::abs(miss - 1) < 0.3f) continue;  // the widest filter and its lift reach this far
                if (map.visibility(point, facing) != (miss > 1 ? 1.f : 0.f)) ++wrong;
                if (miss > 1.5f && unbiased.visibility(point, facing) < 1) ++striped;
            }
            CHECK(wrong == 0);
            CHECK(striped > 20);
        }
    }
}

TEST_CASE("a shadow map masks a light, from any rectangle of a frame") {
    Frame atlas(80, 50);
    const View part = atlas.view(test::head_on, {.rect = Rect{41, 7, 32, 32}});
    atlas.clear();
    part.draw(corner_blind(), Unlit{}, {.color_mask = ColorMask::none});
    const ShadowMap map(atlas, part);
    const Map<Color> masked = map.masking(Color{1, 0.5f, 0});
    CHECK(masked.self_contained());
    CHECK_FALSE(map.masking([](const Fragment&) { return gray(1); }).self_contained());

    Frame frame(16, 16);
    frame.view(test::head_on, {.lights = {directional_light(facing, masked)}})
        .draw(quad(), Phong{.specular = gray(0)}, {.model = translate({0, 0, -1})});
    CHECK(frame.image().at(7, 9) == Rgba8{51, 51, 51});
    CHECK(frame.image().at(12, 9) == Rgba8{255, 153, 51});
    CHECK(frame.image().at(7, 14) == Rgba8{255, 153, 51});
}

TEST_CASE("shadows are the same in both widths, on every instruction set, and safe at any point") {
    for (const int width : {1, 2, 4, 8}) {
        const ShadowMap map =
            shadows_of(torus(0.4f), {.eye = {2, 1, 0.5f}}, {.filter_width = width, .bias = 0.2f}, width == 8 ? 8 : 45);
        test::check_twins([&](const auto& f) { return map.visibility(f.position(), f.normal()); });

        Vec3s points = test::odd_points();
        points.set(1, {});
        const Floats shares = map.visibility(points, facing);
        for (int lane = 0; lane < packet_size; ++lane) CHECK(shares[lane] == map.visibility(points[lane], facing));
    }
}

TEST_CASE("a shadow map refuses what it cannot do") {
    CHECK_ERROR(shadows_of(quad(), {}, {.filter_width = 3}), "filter_width is 3");
    CHECK_ERROR(shadows_of(quad(), {}, {.bias = -1}), "bias is -1");
    CHECK_ERROR(shadows_of(quad(), {}, {}, 7), "7x7 at (0, 0)");
    Frame frame(16, 16);
    CHECK_ERROR(ShadowMap(frame, frame.view({}, {.rect = Rect{9, 0, 8, 8}})), "inside its frame");
    CHECK_ERROR(shadow_camera(headlight(), cube().bounds()), "directional or point");
    CHECK_ERROR(shadow_camera(point_light({0, 1, 0}), cube().bounds()), "too near");
}
