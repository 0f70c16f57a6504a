// The figures of maps.md.

#include "figure.hpp"
#include "multum/multum.hpp"
#include "shading/art.hpp"

namespace multum::figures {
namespace {

constexpr int side = 180;
constexpr Color clay = {0.9f, 0.8f, 0.68f};
const Camera above = {.eye = {1.2f, 2.2f, 4.2f}, .fov = degrees(32)};

/// What `draw(view)` draws.
template <class Draw>
Image picture(const Draw& draw, const Camera& camera = above, const Light& light = headlight()) {
    Frame frame(side, side, {.background = {0.12f, 0.13f, 0.16f}, .samples = 4});
    draw(frame.view(camera, {.lights = {light}}));
    return frame.image();
}

Image picture_of(const Mesh& mesh, const Shader& shader, const Light& light = headlight()) {
    return picture([&](const View& view) { view.draw(mesh, shader); }, above, light);
}

/// A square of four cells of noise each way, whose grays are `function(point)`.
template <class Function>
Image slice(const Function& function) {
    return Texture(side, side, [&](Vec2 uv) { return gray(function(Vec3{4 * uv.x, 4 * uv.y, 0.4f})); }).image();
}

Image fbm_slice(const Octaves& octaves, float pixel = 0) {
    return slice([&](Vec3 p) { return 0.5f + 0.6f * fbm(p, pixel, octaves); });
}

/// Checks that redden along u and grow green along v.
Texture checks(int across = 12, int up = 6) {
    const auto paint = [&](Vec2 uv) {
        const int parity =
            static_cast<int>(uv.x * static_cast<float>(across)) + static_cast<int>(uv.y * static_cast<float>(up));
        return parity % 2 == 0 ? gray(1) : Color{uv.x, 0.8f * uv.y, 0.6f};
    };
    return Texture(384, 192, paint);
}

Mesh ring_over_floor() {
    return joined({transformed(torus(0.25f), translate({0, 0.2f, 0}) * rotate(degrees(25), {1, 0, 1}) * scale(0.7f)),
                   transformed(quad(), translate({0, -0.5f, 0}) * rotate(degrees(-90), {1, 0, 0}) * scale(1.5f))});
}

Image shadowed(const ShadowOptions& options, Light light = directional_light({-1, 2, 0.3f}),
               std::optional<Angle> cone = {}) {
    const Mesh scene = ring_over_floor();
    Camera camera = shadow_camera(light, scene.bounds());
    camera.fov = cone.value_or(camera.fov);
    Frame depths(160, 160);
    const View from_light = depths.view(camera);
    from_light.draw(scene, Unlit{}, {.color_mask = ColorMask::none});
    light.color = ShadowMap(depths, from_light, options).masking();
    return picture_of(scene, Phong{clay}, light);
}

const Figure shapes("map-shapes", [] {
    const auto shown = [](const Mesh& mesh) {
        return picture_of(mesh, Phong{.color = checks(), .ambient = gray(0.3f)});
    };
    const Mat4 smaller = scale(0.72f);
    const Mesh shell = parametric_surface(120, 24, [](Vec2 uv) {
        const Angle turn = degrees(1000 * uv.x), round = degrees(360 * uv.y);
        const float size = 0.5f * uv.x, reach = size * (1.1f + cos(round));
        return Vec3{reach * sin(turn), 1 - 2.7f * size + size * sin(round), reach * cos(turn)};
    });
    return strip(
        {{"cylinder", shown(transformed(cylinder(), smaller))},
         {"torus", shown(torus())},
         {"bicubic_patch", shown(demos::four_shapes(72).back().mesh)},
         {"height_field",
          shown(transformed(height_field(fbm_slice({.count = 2}), 0.9f), translate({0, -0.3f, 0}) * scale(0.85f)))},
         {"parametric_surface", shown(shell)},
         {"joined", shown(joined({transformed(cube(), scale(0.55f)), painted(torus(0.15f), {1, 0.7f, 0.3f})}))}},
        3);
});

const Figure noises("map-noise", [] {
    const auto bumps = [](const Fragment& f) {
        return bumped(f.normal(), noise_with_gradient(f.position() * 6).gradient * 0.3f);
    };
    return strip({{"noise", fbm_slice({.count = 1})},
                  {"fbm", fbm_slice({})},
                  {"turbulence", slice([](Vec3 p) { return turbulence(p); })},
                  {"gradient, bumped", picture_of(sphere(), Phong{.color = clay, .normal = bumps})}});
});

const Figure octaves("map-octaves", [] {
    return strip({{"count 2", fbm_slice({.count = 2})},
                  {"lacunarity 3.5", fbm_slice({.lacunarity = 3.5f})},
                  {"gain 0.9", fbm_slice({.gain = 0.9f})},
                  {"gain 0.9, footprint 0.15", fbm_slice({.gain = 0.9f}, 0.15f)}});
});

const Figure shadow_filters("map-shadow-filter", [] {
    std::vector<Panel> panels;
    for (const int width : {1, 2, 4, 8})
        panels.push_back({"filter_width " + std::to_string(width), shadowed({.filter_width = width})});
    return strip(panels);
});

const Figure shadow_options("map-shadow-options", [] {
    const Light lamp = point_light({-1.2f, 3, 0.6f});
    return strip({{"bias 0", shadowed({.filter_width = 1, .bias = 0})},
                  {"bias 12", shadowed({.filter_width = 1, .bias = 12})},
                  {"a point light", shadowed({}, lamp)},
                  {"lit_outside false", shadowed({.lit_outside = false}, lamp, degrees(28))}});
});

const Figure mappings("map-mappings", [] {
    const Mesh thing = joined({transformed(cube(), scale(0.62f)), transformed(sphere(), scale(0.8f))});
    const auto by = [&](const Mapping& mapping) {
        return picture_of(thing, Phong{.color = mapped(checks(), mapping), .ambient = gray(0.35f)});
    };
    const Camera projector = {.eye = {-1, 3, 2}, .fov = degrees(28)};
    const Light slide = point_light(projector.eye, mapped(checks(6, 6), projective_mapping(projector)));
    return strip({{"planar", by(planar_mapping())},
                  {"cylindrical", by(cylindrical_mapping())},
                  {"spherical", by(spherical_mapping())},
                  {"projective, as a light", picture_of(ring_over_floor(), Phong{}, slide)}});
});

const Figure normal_maps("map-normals", [] {
    const Texture studs(side, side, [](Vec2 uv) {
        const Vec2 in_cell = {exact::fract(uv.x * 8) - 0.5f, exact::fract(uv.y * 4) - 0.5f};
        return gray(1 - exact::smoothstep(0.15f, 0.4f, length(in_cell)));
    });
    const Image normals = normals_from_heights(studs.image(), 5);
    const auto with = [&](const NormalMapOptions& options) {
        return picture_of(sphere(), Phong{.color = clay, .normal = normal_map(Texture(normals), options)});
    };
    return strip({{"heights", studs.image()},
                  {"normals_from_heights", normals},
                  {"normal_map", with({})},
                  {"strength -2", with({.strength = -2})},
                  {"green_is_down", with({.green_is_down = true})},
                  {"a planar mapping", with({.mapping = planar_mapping()})}},
                 3);
});

const Figure cube_maps("map-cube", [] {
    const CubeMap map(256, demos::sunset);
    const auto chrome = [&](const View& view) {
        view.fill(Unlit{map.sky()});
        view.draw(sphere(), Unlit{map.reflection()});
    };
    const auto on_cube = [&](float level) {
        return picture_of(transformed(cube(), scale(0.7f)),
                          [&](const Fragment& f) { return map.sample(f.position(), level); });
    };
    return strip({{"sky and reflection", picture(chrome, {.eye = {0, 0.4f, 2.6f}, .fov = degrees(70)})},
                  {"its faces, level 0", on_cube(0)},
                  {"level 4", on_cube(4)},
                  {"level 7: still no seam", on_cube(7)}});
});

const Figure frame_textures("map-frame", [] {
    Frame screen(side, side, {.background = {0.3f, 0.45f, 0.7f}});
    screen.view(above).draw(torus(), Phong{clay});
    return strip({{"a frame", screen.image()},
                  {"texture_of it", picture_of(transformed(cube(), scale(0.7f)), Phong{texture_of(screen)})}});
});

}  // namespace
}  // namespace multum::figures
