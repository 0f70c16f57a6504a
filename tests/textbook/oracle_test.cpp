// The textbook shares no formula with the library's pipelines, so where the two agree, each vouches for the other.

#include <multum/textbook.hpp>

#include "multum/multum.hpp"
#include "support/checks.hpp"
#include "support/random.hpp"

using namespace multum;
using test::Random;

namespace {

/// One draw, as each of the two renderers takes it.
struct Scene {
    int width, height;
    Camera camera;
    Mat4 model;
    Mesh mesh;
    int cull;

    [[nodiscard]] DrawOptions options() const { return {.model = model, .cull = static_cast<Cull>(cull)}; }
    [[nodiscard]] textbook::Options textbook_options() const {
        return {.world_from_model = model, .cull = static_cast<textbook::Cull>(cull)};
    }
    [[nodiscard]] Mat4 clip_from_world() const {
        return camera.clip_from_view(static_cast<float>(width) / static_cast<float>(height)) * camera.view_from_world();
    }
};

/// Strips of triangles, which share edges. `reach` is how far a vertex may lie from the middle of the view.
Mesh random_strips(Random& random, float reach) {
    MeshData data;
    for (std::uint32_t i = 0; i < 12; ++i) {
        data.positions.push_back(random.vec3(random.coin() ? reach : 2));
        data.normals.push_back(Vec3{0, 0, 1.5f} + random.vec3(1));
        data.uvs.push_back(random.vec2(1.5f));
        data.colors.push_back(random.color());
        if (i % 4 >= 2) data.indices.insert(data.indices.end(), {i - 2 + i % 2, i - 1 - i % 2, i});
    }
    return Mesh(data);
}

/// The near and far planes both cut through the middle of things.
Scene random_scene(Random& random, float reach) {
    Scene scene = {random.whole(20, 70),         random.whole(20, 70), {}, {},
                   random_strips(random, reach), random.whole(0, 2)};
    scene.camera = {.eye = Vec3{0, 0, 2.5f} + random.vec3(1),
                    .fov = degrees(random.between(30, 100)),
                    .near_plane = random.coin() ? 0.05f : 1.5f,
                    .far_plane = random.coin() ? 3.5f : 50.f};
    if (random.whole(0, 4) == 0) scene.camera.orthographic_height = 4;
    const Angle turn = degrees(random.between(-40, 40));
    scene.model = rotate(turn, {1, 2, 3}) * scale(Vec3{1, 1, 1} + random.vec3(0.4f));
    return scene;
}

/// Corners on whole and half pixels, so that many centers lie exactly on an edge.
Scene lattice_scene(Random& random) {
    MeshData data = random_strips(random, 1).data();
    for (Vec3& p : data.positions)
        p = Vec3{static_cast<float>(random.whole(-20, 20)), static_cast<float>(random.whole(-20, 20)), 0} / 2;
    return {16, 16, {.orthographic_height = 16}, {}, Mesh(data), random.whole(0, 2)};
}

/// Each triangle halves the light of the pixels that it covers, so the picture counts them. Returns how many are
/// covered.
std::ptrdiff_t check_same_coverage(const Scene& scene) {
    constexpr Color veil = {0, 0, 0, 0.5f}, white = gray(1);
    Frame frame(scene.width, scene.height, {.background = white, .threads = 1});
    DrawOptions options = scene.options();
    options.blend = Blend::over;
    options.depth_test = Compare::always;
    frame.view(scene.camera)
        .draw(
            scene.mesh, [&](const Fragment&) { return veil; }, options);

    textbook::Framebuffer picture(scene.width, scene.height, white);
    textbook::Options same = scene.textbook_options();
    same.blend = true;
    same.write_depth = false;
    picture.depth.assign(picture.depth.size(), 2);  // so that a fragment on the far plane passes, however it is rounded
    textbook::draw(
        picture, scene.mesh, scene.clip_from_world(), [&](const textbook::Fragment&) { return veil; }, same);

    const auto layers = [](Rgba8 pixel) { return std::lround(std::log2(255.0 / pixel.r)); };
    int different = 0;
    for (std::size_t i = 0; i < picture.depth.size(); ++i)
        different += layers(picture.color.pixels()[i]) != layers(frame.image().pixels()[i]) ? 1 : 0;
    CHECK(different == 0);
    return test::count_if(picture.color.pixels(), [](Rgba8 pixel) { return pixel.r < 255; });
}

/// How far apart the two renderers' values are, over many pixels.
///
/// A triangle that is not clipped gets the same corners from both, so only rounding parts them. A clipped one becomes a
/// polygon whose snapped corners are not quite in one plane, and the two cut it into different fans. On a sliver that
/// shows, and neither is the more right. It may also tip a choice: which of two crossing triangles is nearer, or on
/// which side of N.L = 0 a highlight ends. So a few pixels may be beyond any tolerance.
struct Differences {
    float tolerance;
    long pixels = 0, beyond = 0;

    void add(float difference) {
        ++pixels;
        beyond += difference <= tolerance ? 0 : 1;
    }
};

void compare_depths(const Scene& scene, Differences& differences) {
    Frame frame(scene.width, scene.height, {.threads = 1});
    frame.view(scene.camera).draw(scene.mesh, Unlit{}, scene.options());
    textbook::Framebuffer picture(scene.width, scene.height);
    const auto shader = [](const textbook::Fragment& f) { return f.color; };
    textbook::draw(picture, scene.mesh, scene.clip_from_world(), shader, scene.textbook_options());

    const std::vector<float> depths = frame.depths();
    for (std::size_t i = 0; i < depths.size(); ++i) {
        if (depths[i] < 1 || picture.depth[i] < 1) differences.add(abs(depths[i] - picture.depth[i]));
    }
}

constexpr int scenes = 300;

}  // namespace

TEST_CASE("the textbook and the tiled pipeline cover the same pixels, as many times each") {
    std::ptrdiff_t covered = 0;
    for (int seed = 0; seed < scenes; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        for (const float reach : {2.f, 30.f, 5000.f}) covered += check_same_coverage(random_scene(random, reach));
        covered += check_same_coverage(lattice_scene(random));
    }
    CHECK(covered > scenes * 1000);
}

TEST_CASE("the textbook and the tiled pipeline agree on depth") {
    // A float near 1 rounds by 6e-8, and a thin triangle magnifies that by its length over its width. Clipping moves
    // corners by up to 1/512 pixel, and even in frames this small depth seldom changes by a half in a pixel.
    Differences whole = {1e-5f}, clipped = {1e-3f};
    for (int seed = 0; seed < scenes; ++seed) {
        Random random(seed);
        Scene scene = random_scene(random, 2);
        compare_depths(scene, clipped);
        compare_depths(random_scene(random, 30), clipped);
        scene.camera = {.eye = {0, 0, 7}, .near_plane = 2, .far_plane = 12};
        compare_depths(scene, whole);
    }
    CHECK(whole.pixels > scenes * 50);
    CHECK(whole.beyond == 0);
    CHECK(clipped.beyond < clipped.pixels / 1000);
}

TEST_CASE("the textbook and the tiled pipeline agree on lit, textured and blended colors") {
    constexpr Wrap wraps[] = {Wrap::repeat, Wrap::clamp, Wrap::mirror};
    // Both round the pyramid and the frame to bytes, and ties may go either way in each.
    Differences colors = {2.5f / 255};
    for (int seed = 0; seed < scenes; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Scene scene = random_scene(random, 2);
        const bool blends = random.coin();
        const int sides[] = {random.whole(1, 70), random.whole(1, 70)},
                  modes[] = {random.whole(0, 2), random.whole(0, 2)};
        const Image image = random.image(sides[0], sides[1], blends);
        const Vec3 to_light = Vec3{0, 0, 1} + random.vec3(2);
        const Color background = with_alpha(random.color(), 1);

        Frame frame(scene.width, scene.height, {.background = background, .threads = 1});
        DrawOptions options = scene.options();
        options.blend = blends ? Blend::over : Blend::replace;
        options.depth_write = !blends;
        frame.view(scene.camera, {.lights = {directional_light(to_light)}})
            .draw(scene.mesh, Phong{Texture(image, {.wrap = {wraps[modes[0]], wraps[modes[1]]}})}, options);

        const textbook::Texture texture =
            textbook::mipmapped(image, static_cast<textbook::Wrap>(modes[0]), static_cast<textbook::Wrap>(modes[1]));
        const auto shader = [&](const textbook::Fragment& f) {
            return textbook::phong(textbook::sample(texture, f) * f.color, f.normal, to_light,
                                   scene.camera.eye - f.position);
        };
        textbook::Framebuffer picture(scene.width, scene.height, background);
        textbook::Options same = scene.textbook_options();
        same.blend = blends;
        same.write_depth = !blends;
        textbook::draw(picture, scene.mesh, scene.clip_from_world(), shader, same);

        for (std::size_t i = 0; i < picture.depth.size(); ++i) {
            const Rgba8 ours = picture.color.pixels()[i], theirs = frame.image().pixels()[i];
            if (ours != to_rgba8(background) || theirs != ours)
                colors.add(test::distance(to_color(ours), to_color(theirs)));
        }
    }
    CHECK(colors.pixels > scenes * 300);
    CHECK(colors.beyond < colors.pixels / 10000);
}

TEST_CASE("the textbook survives numbers that overflow, and draws no lines") {
    const textbook::Texture texture = textbook::mipmapped(Image(3, 5, Rgba8{10, 20, 30}));
    const auto shader = [&](const textbook::Fragment& f) { return textbook::sample(texture, f); };
    textbook::Framebuffer picture(8, 8);
    const Image blank = picture.color;

    textbook::draw(picture,
                   Mesh({.positions = {{-1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, -1, 0}}, .topology = Topology::lines}), {},
                   shader);
    textbook::draw(picture, transformed(quad(), scale(1e30f)), scale(1e30f), shader);
    CHECK(picture.color == blank);

    textbook::draw(picture, quad({3e38f, -3e38f}), {}, shader);
    CHECK(picture.color == Image(8, 8, Rgba8{10, 20, 30}));
}
