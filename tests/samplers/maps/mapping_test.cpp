// Mappings, normal maps, and frames as textures.

#include "twins.hpp"

using namespace multum;

namespace {

const Mat4 lopsided = translate({0.2f, -0.1f, 0.3f}) * rotate(degrees(35), {1, 2, -1}) * scale({0.5f, 1.5f, 1});

std::vector<Mapping> all_mappings() {
    return {planar_mapping(lopsided), cylindrical_mapping(lopsided), spherical_mapping(lopsided),
            projective_mapping({.eye = {3, 2, 4}}, 1.5f)};
}

Texture flat(Color color) { return Texture(Image(1, 1, to_rgba8(color))); }

}  // namespace

TEST_CASE("a mapping gives the uv of its own shape") {
    const std::pair<Mesh, Mapping> pairs[] = {{quad(), planar_mapping(lopsided)},
                                              {cylinder(7, 3, Ends::open), cylindrical_mapping(lopsided)},
                                              {sphere(7, 5), spherical_mapping(lopsided)}};
    for (const auto& [mesh, mapping] : pairs) {
        for (std::size_t i = 0; i < mesh.positions().size(); ++i) {
            const Vec2 expected = mesh.uvs()[i];
            const Vec2 uv = mapping(Uvw{transform_point(lopsided, mesh.positions()[i])}).value;
            CHECK(std::abs(uv.y - expected.y) < 1e-5f);
            const bool at_pole = mapping.kind == Mapping::Kind::spherical && (expected.y == 0 || expected.y == 1);
            if (!at_pole) CHECK(std::abs(std::remainder(uv.x - expected.x, 1.f)) < 1e-5f);
        }
    }
}

TEST_CASE("a projector lights what its camera sees, and nothing beside or behind it") {
    // From z = 3 with 90 degrees, the picture is 6 high at z = 0, and twice as wide.
    const Mapping mapping = projective_mapping({.fov = degrees(90)}, 2);
    CHECK(test::distance(mapping(Uvw{{3, -1.5f, 0}}).value, Vec2{0.75f, 0.25f}) < 1e-6f);
    CHECK(mapping(Uvw{{0, 0, 4}}).value == Vec2{-1, -1});

    const Map<Color> slide = mapped(flat({0, 1, 0}), projective_mapping({.eye = {0, 0, 0.5f}, .fov = degrees(90)}));
    CHECK(slide.self_contained());
    Frame frame(8, 8);
    frame.view(test::head_on).draw(quad(), Unlit{slide});
    CHECK(test::count(frame.image().pixels(), Rgba8{0, 255, 0}) == 16);
    frame.view(test::head_on).draw(quad(), Unlit{slide}, {.model = translate({0, 0, 1})});
    CHECK(test::count(frame.image().pixels(), Rgba8{0, 0, 0, 0}) == 64);
}

TEST_CASE("a mapping's derivatives are the slopes of its uv") {
    test::Random random(1);
    for (const Mapping& mapping : all_mappings()) {
        for (int i = 0; i < 100; ++i) {
            const Uvw point = {random.vec3(2), random.vec3(0.002f), random.vec3(0.002f)};
            const auto change = [&](Vec3 step) {
                const Vec2 both = mapping(Uvw{point.value + step}).value - mapping(Uvw{point.value - step}).value;
                return Vec2{std::remainder(both.x, 1.f), both.y} / 2;
            };
            const Uv uv = mapping(point);
            CHECK(test::distance(uv.dx, change(point.dx)) < 5e-7f + length(uv.dx) / 500);
            CHECK(test::distance(uv.dy, change(point.dy)) < 5e-7f + length(uv.dy) / 500);
        }
    }
}

TEST_CASE("where atan2 wraps, a pixel reads the same level as its neighbors") {
    const Texture map(Image(1024, 512));
    for (const Mapping& mapping : {spherical_mapping(), cylindrical_mapping(scale({1, pi / 2, 1}))}) {
        Frame frame(65, 65);
        for (int x = 30; x <= 34; ++x) {
            frame.clear();
            frame.watch(x, 32);
            frame.view({.eye = {0, 0, -3}, .orthographic_height = 2})
                .draw(sphere(), Unlit{mapped(map, mapping)}, {.cull = Cull::back});
            const Lookup lookup = frame.history().visits.at(0).lookups.at(0);
            CHECK(std::abs(std::abs(lookup.uv.x - 0.5f) - 0.5f) < 0.011f);
            // A pixel is 2/65 of a radian, and a radian is 1024 / 2 pi texels.
            CHECK(std::abs(lookup.level - std::log2(2 / 65.f * 1024 / (2 * pi))) < 0.03f);
        }
    }
}

TEST_CASE("a ray's derivatives are the change from pixel to pixel") {
    // One triangle whose normals fan out, so that the normal's own derivative counts.
    const Mesh mirror(
        {.positions = {{-9, -5, -1}, {9, -5, 1}, {0, 9, 0}}, .normals = {{-2, -1, 1}, {2, -1, 1}, {0, 2, 1}}});
    Uvw rays[16][16];
    test::for_each_pixel(mirror, {}, 16, [&](const Fragment& f) {
        const Uvw in = eye_ray(f), out = mirror_ray(f);
        CHECK(test::distance(normalize(normalize(out.value) - normalize(in.value)), f.normal()) < 1e-5f);
        rays[static_cast<int>(f.pixel().y)][static_cast<int>(f.pixel().x)] = out;
    });
    for (const int i : {3, 8, 13}) {
        CHECK(test::distance(rays[5][i].dx, (rays[5][i + 1].value - rays[5][i - 1].value) / 2) < 0.005f);
        CHECK(test::distance(rays[5][i].dy, (rays[6][i].value - rays[4][i].value) / 2) < 0.005f);
    }
}

TEST_CASE("a bump tilts the normal by the gradient along the surface alone") {
    // Ground that rises 3 in 4 along x has the normal (-3, 0, 4) / 5, whatever the height does along z.
    for (const float along_normal : {0.f, 7.f, -2.f})
        CHECK(test::distance(bumped(Vec3{0, 0, 1}, Vec3{0.75f, 0, along_normal}), Vec3{-0.6f, 0, 0.8f}) < 1e-6f);
}

TEST_CASE("tangent space follows u and v, mirrored or not, from either side") {
    const Mat4 turn = rotate(degrees(40), {1, -2, 3});
    for (const Vec2 repeats : {Vec2{1, 1}, Vec2{-3, 0.5f}, Vec2{2, -7}, Vec2{-1, -1}, Vec2{0, 0}}) {
        const auto sign = [](float t) { return t > 0 ? 1.f : t < 0 ? -1.f : 0.f; };
        const Vec3 expected = transform_direction(turn, Vec3{0.2f * sign(repeats.x), 0.5f * sign(repeats.y), 0.8f});
        for (const float eye : {3.f, -3.f}) {
            test::for_each_pixel(transformed(quad(repeats), turn), {.eye = {0, 0, eye}}, 8, [&](const Fragment& f) {
                CHECK(test::distance(from_tangent_space(f, f.uv(), {0.2f, 0.5f, 0.8f}), expected) < 1e-4f);
            });
        }
    }
}

TEST_CASE("a normal map made from heights leans downhill") {
    // Brightness grows by 10 to the right and 20 upward. At this depth, those are slopes of 0.25 and 0.5.
    Image heights(7, 7);
    for (int y = 0; y < 7; ++y) {
        for (int x = 0; x < 7; ++x) heights.at(x, y) = to_rgba8(gray(static_cast<float>(x * 10 + (6 - y) * 20) / 255));
    }
    const Texture normals(Image(1, 1, normals_from_heights(heights, 255 / 40.f).at(3, 3)));

    const auto check = [&](const NormalMapOptions& options, Vec3 expected) {
        const Map<Vec3> map = normal_map(normals, options);
        CHECK(map.self_contained());
        test::for_each_pixel(quad(), {}, 2, [&](const Fragment& f) {
            CHECK(test::distance(normalize(map(f)), normalize(expected)) < 0.01f);  // a byte's step is 0.008
        });
    };
    check({}, {-0.25f, -0.5f, 1});
    check({.strength = 2, .green_is_down = true}, {-0.5f, 1, 1});
    check({.mapping = planar_mapping(rotate(degrees(90), {0, 0, 1}))}, {0.5f, -0.25f, 1});

    CHECK_ERROR(normal_map(Texture(heights, {.srgb = true})), "without srgb");
    CHECK_ERROR(normal_map(normals, {.strength = test::odd_numbers[6]}), "strength");
    CHECK_ERROR(normals_from_heights(heights, test::odd_numbers[4]), "depth");
}

TEST_CASE("a user's filter keeps a mapped texture's draw from being queued") {
    const Texture own = flat(gray(1)).with_filter([](const Texture&, const Uv&, float) { return gray(0.5f); });
    CHECK_FALSE(mapped(own, planar_mapping()).self_contained());
    CHECK_FALSE(normal_map(own).self_contained());
}

TEST_CASE("mappings, rays and normals are the same in both widths, on every instruction set") {
    for (const Mapping& mapping : all_mappings()) {
        test::check_twins([&](const auto& f) { return mapping(f).value; });
        test::check_twins([&](const auto& f) { return mapping(eye_ray(f)).dx; });
        test::check_twins([&](const auto& f) { return mapping(mirror_ray(f)).dy; });
    }
    test::check_twins([](const auto& f) { return bumped(f.normal(), f.position()); });
    test::check_twins([](const auto& f) { return from_tangent_space(f, f.uv(), f.position()); });
}

TEST_CASE("a frame drawn as a texture gives the same frame, in sRGB too") {
    for (const bool srgb : {false, true}) {
        Frame first(24, 24, {.background = {0.2f, 0.02f, 0.5f}, .srgb = srgb}), second(24, 24, {.srgb = srgb});
        first.view({.eye = {1, 2, 2}}).draw(torus(), Phong{Color{1, 0.5f, 0.1f}});
        const Texture picture = texture_of(first);
        second.view(test::head_on).draw(quad(), Unlit{picture});
        CHECK(second.image() == first.image());

        // It holds the light that was drawn, and keeps it when the frame moves on.
        first.clear(gray(1));
        CHECK(test::distance(picture.sample(Vec2{0, 0}, 0), Color{0.2f, 0.02f, 0.5f}) < 0.004f);
    }
}
