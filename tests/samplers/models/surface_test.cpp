// What a model's materials say counts, under every shading.

#include "multum/pbr_surface.hpp"
#include "support/canvas.hpp"

namespace multum::test {
namespace {

using Sides = ModelMaterial::Sides;
using FileFilter = ModelMaterial::Sampling::Filter;

std::shared_ptr<const Image> row_of(std::initializer_list<Rgba8> pixels) {
    Image image(static_cast<int>(pixels.size()), 1);
    std::copy(pixels.begin(), pixels.end(), image.pixels().begin());
    return std::make_shared<const Image>(std::move(image));
}

/// It fills the view of `picture_of`.
Mesh pane(float z = 0, bool faces_away = false) {
    return transformed(quad(), translate({0, 0, z}) * rotate(degrees(faces_away ? 180 : 0), {0, 1, 0}));
}

/// Eight pixels in a row, on blue, lit from the eye.
Image picture_of(std::vector<ModelPart> parts, const SurfaceStyle& style = {Shading::unlit},
                 const SurfaceOptions& options = {}, Vec3 to_light = {0, 0, 1}) {
    Frame frame(8, 1, {.background = blue});
    const Camera camera = {.projection = orthographic(-1, 1, -0.125f, 0.125f, 1, 5)};
    draw_surfaces(frame.view(camera, {.lights = {directional_light(to_light)}}),
                  surfaces_of({.parts = std::move(parts)}, options), style);
    return frame.image();
}

bool is_near(Rgba8 pixel, Rgba8 expected) { return distance(to_color(pixel), to_color(expected)) < 1.5f / 255; }

const SurfaceStyle physical = {.shader = PbrShading{.tone_mapping = {ToneCurve::clamp}}};
const SurfaceStyle every_style[] = {{Shading::unlit}, {Shading::gouraud}, {Shading::phong}, physical};

}  // namespace

TEST_CASE("surfaces: single and double sides, emission and unlit count under every shading") {
    for (const SurfaceStyle& style : every_style) {
        CAPTURE(&style - every_style);
        const ModelMaterial matte = {.color = red, .specular = gray(0), .roughness = 1};
        ModelMaterial sided = matte;
        sided.sides = Sides::front;
        CHECK(picture_of({{pane(0, true), sided}}, style).at(4, 0) == to_rgba8(blue));
        sided.sides = Sides::both;
        CHECK(is_near(picture_of({{pane(0, true), sided}}, style).at(4, 0),
                      picture_of({{pane(), matte}}, style).at(4, 0)));

        const ModelMaterial glowing = {
            .color = gray(0), .emissive = {1, 0.5f, 1}, .emission = {row_of({{200, 100, 50}})}};
        CHECK(is_near(picture_of({{pane(), glowing}}, style, {}, {0, 0, -1}).at(4, 0), {200, 50, 50}));
        const ModelMaterial scan = {.image = row_of({{200, 100, 50}}), .unlit = true};
        CHECK(picture_of({{pane(), scan}}, style, {}, {1, 0, 0}).at(4, 0) == Rgba8{200, 100, 50});
    }
    const ModelMaterial strong = {.color = gray(0), .emissive = encode_srgb(gray(0.1f)), .emissive_strength = 4};
    CHECK(picture_of({{pane(), strong}}, physical, {.srgb = true}, {0, 0, -1}).at(4, 0).r == 102);
}

TEST_CASE("surfaces: a normal map turns the light, by the mesh's tangents if it has them") {
    // This texel leans 60 degrees toward +u: (sin 60, 0, cos 60).
    const ModelMaterial bumpy = {.specular = gray(0), .normal = {row_of({{238, 128, 191}})}};
    MeshData turned = pane().data();
    turned.tangents.assign(4, {0, 1, 0, 1});
    for (const Shading shading : {Shading::gouraud, Shading::phong}) {
        CHECK(is_near(picture_of({{pane(), bumpy}}, {shading}).at(4, 0), {153, 153, 153}));  // 0.2 + 0.8 cos 60
        CHECK(picture_of({{pane(), bumpy}}, {shading}, {}, {0.866f, 0, 0.5f}).at(4, 0).r == 255);
        CHECK(picture_of({{Mesh(turned), bumpy}}, {shading}, {}, {0, 0.866f, 0.5f}).at(4, 0).r == 255);
    }
    ModelMaterial flattened = bumpy;
    flattened.normal_strength = 0;
    CHECK(picture_of({{pane(), flattened}}, {}).at(4, 0).r == 255);
}

TEST_CASE("surfaces: an image is read by its own filters, uv set and transform") {
    // Pixel 3 is 3/8 of the way from the first texel's center to the second's.
    ModelMaterial material = {.image = row_of({{0, 0, 0}, {240, 0, 0}})};
    const auto red_at_3 = [&](const Mesh& mesh, const SurfaceOptions& options = {}) {
        return picture_of({{mesh, material}}, {Shading::unlit}, options).at(3, 0).r;
    };
    CHECK(red_at_3(pane()) == 90);
    material.sampling.magnification = FileFilter::nearest;
    CHECK(red_at_3(pane()) == 0);
    CHECK(red_at_3(pane(), {.filter_all = true}) == 90);
    material.sampling = {FileFilter::nearest_mip, FileFilter::bilinear};
    CHECK(red_at_3(pane()) == 90);
    material.sampling = {FileFilter::trilinear, FileFilter::bilinear};
    CHECK(red_at_3(pane(), {.filter = Filter::nearest}) == 0);

    material.sampling = {.origin = {1, 0}, .along_u = {-1, 0}};
    CHECK(red_at_3(pane()) == 150);
    MeshData data = pane().data();
    data.second_uvs.assign(4, {0.25f, 0});
    material.sampling.second_uvs = true;
    CHECK(red_at_3(Mesh(data)) == 240);
}

TEST_CASE("surfaces: each channel of the packed images is the input that glTF says") {
    const ModelMaterial material = {.metalness = 0.5f,
                                    .roughness = 1,
                                    .metal_rough = {row_of({{9, 102, 204, 0}})},
                                    .occlusion = {row_of({{51, 9, 9}})},
                                    .occlusion_strength = 0.5f};
    Frame frame(1, 1);
    frame.watch(0, 0);
    draw_surfaces(frame.view(), surfaces_of({.parts = {{pane(), material}}}, {.srgb = true}),
                  {.shader = PbrShading{LightProbe::studio()}});
    const Lighting::Physical terms = frame.history().visits.at(0).lighting.value().pbr.value();
    CHECK(distance(Vec3{terms.metalness, terms.roughness, terms.occlusion}, Vec3{0.4f, 0.4f, 0.6f}) < 1e-3f);
}

TEST_CASE("surfaces: translucent ones are blended from far to near, and their opaque pixels hide") {
    const auto glass = [](Color color, float opacity) {
        return ModelMaterial{.color = color, .opacity = opacity, .alpha_mode = AlphaMode::blend};
    };
    const std::vector<ModelPart> near_first = {{pane(0.5f), glass(green, 0.8f)}, {pane(-0.5f), glass(red, 0.8f)}};
    CHECK(is_near(picture_of(near_first).at(4, 0), {41, 204, 10}));
    CHECK(picture_of(near_first, {Shading::unlit, 0.999f}).at(4, 0).r > 200);  // an opacity keeps the file's order

    const Mesh shell = joined({painted(pane(0.5f), green), painted(pane(-0.5f, true), red)});
    CHECK(is_near(picture_of({{shell, glass(white, 0.8f)}}).at(4, 0), {41, 204, 10}));
    const Mesh two_fronts = joined({painted(pane(0.5f), green), painted(pane(-0.5f), red)});
    CHECK(is_near(picture_of({{two_fronts, glass(white, 0.8f)}}).at(4, 0), {41, 204, 10}));
    CHECK(picture_of({{two_fronts, glass(white, 1)}}).at(4, 0) == to_rgba8(green));
}

TEST_CASE("surfaces: what is opaque, or passes a mask, has an alpha of 1") {
    const Mesh faint = painted(pane(), {1, 0, 0, 0.6f});
    CHECK(picture_of({{faint}}).at(4, 0) == to_rgba8(red));
    CHECK(picture_of({{faint, {.alpha_mode = AlphaMode::mask}}}).at(4, 0) == to_rgba8(red));
    CHECK(picture_of({{faint, {.alpha_mode = AlphaMode::mask, .alpha_cutoff = 0.7f}}}).at(4, 0) == to_rgba8(blue));
    CHECK(is_near(picture_of({{faint, {.alpha_mode = AlphaMode::mask}}}, {Shading::unlit, 0.4f}).at(4, 0),
                  {102, 0, 153}));
}

TEST_CASE("surfaces: a cut-out covers as much far away as near, and its edges stay put") {
    const auto covered = [](float cutoff, int side, const auto& alpha_at) {
        const Image image = Texture(128, 128, [&](Vec2 uv) { return Color{1, 1, 1, alpha_at(uv * 128)}; }).image();
        const ModelMaterial material = {
            .image = std::make_shared<const Image>(image), .alpha_mode = AlphaMode::mask, .alpha_cutoff = cutoff};
        Frame frame(side, side);
        draw_surfaces(frame.view({.orthographic_height = 2}), surfaces_of({.parts = {{quad(), material}}}),
                      {Shading::unlit});
        return frame;
    };
    const auto share = [](const Frame& frame) {
        return float(count_of(frame, to_rgba8(white))) / float(frame.width() * frame.height());
    };
    const auto fence = [](Vec2 texel) { return int(texel.x) % 4 == 0 ? 1.f : 0.f; };
    for (const float cutoff : {0.1f, 0.5f, 0.9f, 1.f}) {
        CAPTURE(cutoff);
        CHECK(std::abs(share(covered(cutoff, 24, fence)) - 0.25f) < 0.1f);
    }

    // The fence on the left must not be made up for on the ramp on the right, which passes in its top three quarters.
    const Frame far = covered(0.25f, 16, [&](Vec2 texel) { return texel.x < 64 ? fence(texel) : texel.y / 128; });
    CHECK(far.image().at(12, 11) == to_rgba8(white));
    CHECK(far.image().at(12, 12) == Rgba8{});
}

TEST_CASE("surfaces: clear glass tints what is behind it, and clear metal is still metal") {
    const ModelPart wall = {pane(-0.5f), {.color = {1, 0.8f, 0}, .unlit = true}};
    ModelPart glass = {pane(0.5f), {.color = {0.4f, 1, 1}, .specular = gray(0), .transmission = 1}};
    for (const SurfaceStyle& style : every_style)
        CHECK(is_near(picture_of({glass, wall}, style, {}, {0, 0, -1}).at(4, 0),
                      {98, 196, 0}));  // less the 4% that is mirrored
    ModelPart frame = {joined({pane(0.5f), painted(pane(0.2f), red)}), glass.material};
    frame.material.transmitted = {row_of({{0, 0, 0}})};
    CHECK(picture_of({frame, wall}).at(4, 0) == Rgba8{102, 255, 255});  // where its image says 0, it hides all
    glass.material.metalness = 1;
    CHECK(picture_of({glass, wall}).at(4, 0) == Rgba8{102, 255, 255});
}

TEST_CASE("surfaces: a pose replaces the meshes, but not their decoded colors") {
    const Mesh gray_pane = painted(pane(), gray(0.5f));
    std::vector<Surface> surfaces = surfaces_of({.parts = {{gray_pane}}}, {.srgb = true});
    pose_surfaces(surfaces, {.meshes = {transformed(gray_pane, translate({0, 0, 2}))}});
    CHECK(surfaces[0].mesh.bounds().center().z == 2);
    CHECK(surfaces[0].mesh.colors()[0] == decode_srgb(gray(0.5f)));
    CHECK_ERROR(pose_surfaces(surfaces, {}), "the pose has 0 meshes for 1 surfaces");
}

TEST_CASE("a lamp of pi lux, or of 4 pi candela from 2 away, is a light of 1") {
    using Kind = Model::Lamp::Kind;
    const auto lit_by = [](const Model::Lamp& lamp) {
        Frame frame(1, 1);
        frame.view({}, {.lights = lights_of({&lamp, 1}, translate({0, 0, 1}))})
            .draw(quad(), Phong{.ambient = 0, .diffuse = 0.4f, .specular = 0});
        return frame.image().at(0, 0).r;
    };
    CHECK(lit_by({.kind = Kind::directional, .intensity = gray(3.14159f)}) == 102);
    CHECK(lit_by({.kind = Kind::spot, .intensity = gray(4 * 3.14159f), .position = {0, 0, 1}}) == 102);
    CHECK(lit_by({.kind = Kind::spot, .position = {0, 0, 1}, .direction = {1, 0, 0}}) == 0);
    CHECK(lit_by({.position = {0, 0, 1}, .range = 1.9f}) == 0);
}

}  // namespace multum::test
