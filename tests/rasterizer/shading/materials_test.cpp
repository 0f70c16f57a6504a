// The stock materials, against the formulas worked by hand.

#include "support/canvas.hpp"
#include "support/everywhere.hpp"

namespace multum::test {
namespace {

/// What a material gives at the origin of a surface that faces +z, seen from (0, 0, 3).
Color shade(const Shader& material, const ViewOptions& options, const Mesh& mesh = quad()) {
    Frame frame(1, 1);
    frame.watch(0, 0);
    frame.view({}, options).draw(mesh, material);
    const PixelHistory history = frame.history();
    CHECK(history.last_color == frame.image().at(0, 0));
    return history.visits.at(0).shaded.value();
}

Mesh painted(Color color) {
    MeshData data = quad().data();
    data.colors.assign(4, color);
    return Mesh(std::move(data));
}

constexpr Color clay = {0.8f, 0.4f, 0.2f};
constexpr float rounding = 1e-5f;

/// N.L is 4/5. R is (0, -3, 4) / 5 and V is +z, so R.V is 4/5 too.
const ViewOptions slanted = {.lights = {directional_light({0, 3, 4})}};

}  // namespace

TEST_CASE("Phong's defaults are T (0.2 + 0.8 N.L) + 0.3 (R.V)^32") {
    CHECK(distance(shade(Phong{clay}, slanted), clay * 0.84f + gray(0.3f * std::pow(0.8f, 32.f))) < rounding);
}

TEST_CASE("a light behind the surface adds nothing, not even a highlight") {
    // The normal is tilted so that R.V is 0.6 while N.L is -0.28.
    const Phong shiny = {.color = clay, .specular = 1, .shininess = 1, .normal = Vec3{0, 4, -3}};
    CHECK(distance(shade(shiny, {.lights = {directional_light({0, -4, -3})}}), clay * 0.2f) < rounding);
    CHECK(distance(shade(Phong{clay}, {.lights = {}}), clay * 0.2f) < rounding);
}

TEST_CASE("lights add up, and a point light fades with distance") {
    // The point light is 5 away, so it is divided by 1 + 0.2 * 5 + 0.08 * 25 = 4. Its N.L and R.V are 3/5.
    const ViewOptions two = {
        .lights = {directional_light({0, 3, 4}, red), point_light({4, 0, 3}, {0, 2, 4}, {1, 0.2f, 0.08f})}};
    const Phong matte = {.ambient = 0, .diffuse = 1, .specular = 0};
    const Phong mirror = {.color = Color{}, .specular = 1, .shininess = 2.5f};
    CHECK(distance(shade(matte, two), {0.8f, 0.3f, 0.6f}) < rounding);
    CHECK(distance(shade(mirror, two), {std::pow(0.8f, 2.5f), std::pow(0.6f, 2.5f) / 2, std::pow(0.6f, 2.5f)}) <
          rounding);
}

TEST_CASE("Blinn's highlight is of the normal and the halfway vector") {
    // L + V is (0, 3, 9) / 5, so (N.H)^2 is 81/90. A second light takes it off the path for one.
    const Phong shiny = {.color = Color{}, .specular = 1, .shininess = 2, .highlight = Phong::Highlight::blinn};
    CHECK(distance(shade(shiny, slanted), gray(0.9f)) < rounding);
    CHECK(distance(shade(shiny, {.lights = {point_light({0, 3, 4}, red), directional_light({0, 0, -1})}}), red * 0.9f) <
          rounding);

    // From each corner V is (+-1, +-1, 3) / sqrt 11. With L = N, H is half as far round: (N.H)^2 = (1 + N.V) / 2.
    const Gouraud smooth = {
        .ambient = 0, .diffuse = 0, .specular = 1, .shininess = 2, .highlight = Gouraud::Highlight::blinn};
    CHECK(distance(shade(smooth, {.lights = {directional_light({0, 0, 1})}}), gray((1 + 3 / std::sqrt(11.f)) / 2)) <
          rounding);
}

TEST_CASE("a two-sided surface is lit on the face that is seen") {
    const Mesh turned = transformed(quad(), rotate(degrees(180), {0, 1, 0}));
    const ViewOptions both = {.lights = {directional_light({0, 3, 4}, red), directional_light({0, 4, -3}, blue)}};
    const auto check = [&]<class Material>(Material matte) {
        CHECK(distance(shade(matte, both, turned), blue * 0.6f) < rounding);
        matte.two_sided = true;
        CHECK(distance(shade(matte, both, turned), red * 0.8f) < rounding);
        CHECK(distance(shade(matte, both), red * 0.8f) < rounding);
    };
    check(Phong{.ambient = 0, .diffuse = 1, .specular = 0});
    check(Gouraud{.ambient = 0, .diffuse = 1, .specular = 0});

    // A normal of one's own is reversed too, and a shader that calls the material still sees the mesh's.
    const Phong bumped = {.ambient = 0, .diffuse = 1, .specular = 0, .normal = Vec3{0, -3, -4}, .two_sided = true};
    const auto then_normal = wide([&](const Fragments& f) {
        const Colors lit = bumped(f);
        return with_alpha(lit, -f.normal().z);
    });
    CHECK(distance(shade(then_normal, both, turned), red) < rounding);
}

TEST_CASE("a light fades toward its range, and toward the edge of its cone") {
    const auto arriving = [](const Light& light) {
        return shade(Phong{.ambient = 0, .diffuse = 1, .specular = 0}, {.lights = {light}}).r / 0.8f;
    };
    const Light bulb = point_light({0, 3, 4});
    CHECK(arriving(bulb.with_range(10)) == doctest::Approx(15 / 16.));
    CHECK(arriving(bulb.with_range(4.9f)) == 0);

    // The surface is 36.87 degrees off the axis, with a cosine of 4/5: that is 3/5 of the way from cos 60 to cos 0.
    const auto spot = [](float inner, float outer) {
        return spot_light({0, 3, 4}, {{0, 0, -7}, degrees(inner), degrees(outer)});
    };
    CHECK(arriving(spot(0, 60)) == doctest::Approx(0.36));
    CHECK(arriving(spot(0, 60).with_range(10)) == doctest::Approx(0.36 * 15 / 16));
    CHECK(arriving(spot(37, 37)) == doctest::Approx(1));
    CHECK(arriving(spot(36, 36)) == 0);
    CHECK(arriving(spot_light({0, 3, 4}, {{0, 3, 4}, degrees(0), radians(pi / 2)})) == 0);

    CHECK_ERROR(arriving(spot(40, 30)), "fades from 40 to 30 degrees");
    CHECK_ERROR(arriving(spot(0, 91)), "at most 90");
    CHECK_ERROR(arriving(spot(std::nanf(""), 30)), "fades from nan");
    CHECK_ERROR(arriving(spot_light({0, 3, 4}, {.direction = {}})), "shines along (0, 0, 0)");
    CHECK_ERROR(arriving(bulb.with_range(0)), "range is 0");
    CHECK_ERROR(arriving(headlight().with_range(3)), "only a point light may");
}

TEST_CASE("a spot light among the things that it lights casts shadows, on a back face too") {
    // A tile of side 1/2, halfway down to a floor that faces away, shadows a square of side 1.
    const Mesh floor = transformed(quad(), rotate(degrees(180), {0, 1, 0}) * scale(2));
    Light lamp = spot_light({0, 0, 1}, {{0, 0, -1}, degrees(55), degrees(60)});
    Frame depths(128, 128);
    const View from_lamp = depths.view(shadow_camera(lamp, floor.bounds()));
    from_lamp.draw(floor, Unlit{});
    from_lamp.draw(quad(), Unlit{}, {.model = translate({0, 0, 0.5f}) * scale(0.25f)});
    lamp.color = ShadowMap(depths, from_lamp).masking();

    Frame frame(8, 8);
    frame.view({.orthographic_height = 4}, {.lights = {lamp}})
        .draw(floor, Phong{.ambient = 0, .specular = 0, .two_sided = true});
    // The cone's edge is tan 60 = 1.73 from the middle.
    CHECK(as_text(frame) ==
          rows({"........", "..####..", ".######.", ".##..##.", ".##..##.", ".######.", "..####..", "........"}));
}

TEST_CASE("each choice of lighting gives the same bytes everywhere") {
    const Mesh ball = sphere();
    const Light lamp = spot_light({1, 1, 2}, {{-1, -1, -2}, degrees(5), degrees(20)}).with_range(4);
    check_same_everywhere(48, 32, [&](Frame& frame) {
        // The near plane cuts the ball open, so both faces share packets.
        int x = 0;
        for (const std::vector<Light>& lights : {std::vector{headlight()}, std::vector{lamp, headlight()}}) {
            const auto view = [&](int y) {
                return frame.view({.near_plane = 2.1f}, {.rect = Rect{x, y, 24, 16}, .lights = lights});
            };
            view(0).draw(ball, Phong{.highlight = Phong::Highlight::blinn, .two_sided = true});
            view(16).draw(ball, Gouraud{.highlight = Phong::Highlight::blinn, .two_sided = true});
            x += 24;
        }
    });
}

TEST_CASE("a headlight turns with the camera") {
    Frame frame(1, 1);
    const View view = frame.view({.eye = {5, 0, 0}}, {.lights = {headlight({0, 3, 4})}});
    const Vec3 toward = read_at(view, cube(), 0, 0, [](const Fragment& f) { return f.lights()[0].place(f); });
    CHECK(distance(toward, {0.8f, 0.6f, 0}) < rounding);
}

TEST_CASE("every input of Phong and of a light may be a map, in either width") {
    const auto check_with = [](const auto& map) {
        const Phong material = {map(clay), map(gray(0.1f)),         map(Color{1, 0.5f, 0}), map(blue),
                                map(2.f),  map(Color{0, 0.25f, 0}), map(Vec3{0, 6, 8}),     map(0.5f)};
        // N.L is 4/5, and R is (0, 24, 7) / 25.
        const Color expected = with_alpha(
            clay * (gray(0.1f) + Color{1, 0.5f, 0} * 0.8f * 0.5f) + blue * (0.28f * 0.28f * 0.5f) + Color{0, 0.25f, 0},
            0.5f);
        CHECK(distance(shade(material, {.lights = {point_light(map(Vec3{0, 0, 7}), map(gray(0.5f)))}}), expected) <
              rounding);
        CHECK(distance(shade(material, {.lights = {directional_light(map(Vec3{0, 0, 7}), map(gray(0.5f)))}}),
                       expected) < rounding);
    };
    check_with([]<class T>(T value) { return Map<T>(value); });
    check_with([]<class T>(T value) { return Map<T>([value](const Fragment&) { return value; }); });
    check_with([]<class T>(T value) { return Map<T>(wide([value](const Fragments&) { return Packet<T>(value); })); });
}

TEST_CASE("vertex colors and opacity multiply each material's color") {
    constexpr Color tint = {0.5f, 1, 0, 0.5f};
    const ViewOptions dark = {.lights = {}};
    const Color expected = {0.4f, 0.4f, 0, 0.25f};
    CHECK(distance(shade(Unlit{clay, 0.5f}, dark, painted(tint)), expected) < rounding);
    CHECK(distance(shade(Phong{.color = clay, .ambient = 1, .opacity = 0.5f}, dark, painted(tint)), expected) <
          rounding);
    CHECK(distance(shade(Gouraud{.color = clay, .ambient = 1, .opacity = 0.5f}, dark, painted(tint)), expected) <
          rounding);
}

TEST_CASE("Gouraud lights the vertices alone, and so misses what happens between them") {
    // From each corner of the quad, a light 1/2 above its middle is 3/2 away, so N.L is 1/3 there and 1 in the middle.
    const ViewOptions close = {.lights = {point_light({0, 0, 0.5f})}};
    CHECK(distance(shade(Gouraud{.color = clay, .ambient = 0, .diffuse = 1, .specular = 0}, close), clay / 3) <
          rounding);
    CHECK(distance(shade(Phong{.color = clay, .ambient = 0, .diffuse = 1, .specular = 0}, close), clay) < rounding);
    CHECK(distance(shade(Gouraud{.color = clay, .ambient = 5}, close), clay) < rounding);  // clamped before the texture
}

TEST_CASE("a texture replaces, modulates or is a decal on the lit color") {
    const auto with = [](Texturing texturing) {
        return shade(Gouraud{.color = Color{1, 0, 0.5f, 0.25f}, .ambient = 0.4f, .texturing = texturing},
                     {.lights = {}});
    };
    CHECK(distance(with(Texturing::replace), {1, 0, 0.5f, 0.25f}) < rounding);
    CHECK(distance(with(Texturing::modulate), {0.4f, 0, 0.2f, 0.25f}) < rounding);
    CHECK(distance(with(Texturing::decal), {0.55f, 0.3f, 0.425f, 1}) < rounding);
}

TEST_CASE("each kind of fog, at a distance of 3") {
    const std::pair<Fog::Kind, float> cases[] = {{Fog::Kind::linear, 0.75f},
                                                 {Fog::Kind::exponential, std::exp(-1.5f)},
                                                 {Fog::Kind::exponential_squared, std::exp(-2.25f)}};
    for (const auto& [kind, left] : cases) {
        const ViewOptions foggy = {.lights = {}, .fog = Fog{blue, kind, 2, 6, 0.5f}};
        const Color expected = {left, 0, 1 - left, 0.5f};
        CHECK(distance(shade(Unlit{red, 0.5f}, foggy), expected) < rounding);
        CHECK(distance(shade(Phong{.color = red, .ambient = 1, .opacity = 0.5f}, foggy), expected) < rounding);
        CHECK(distance(shade(Gouraud{.color = red, .ambient = 1, .opacity = 0.5f}, foggy), expected) < rounding);
        CHECK(distance(shade([](const Fragment& f) { return fogged(with_alpha(red, 0.5f), f); }, foggy), expected) <
              rounding);
    }
}

}  // namespace multum::test
