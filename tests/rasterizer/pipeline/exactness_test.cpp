// The same bytes from both pipelines, every instruction set and any number of threads. The goldens then tie those
// bytes to every compiler and CPU.

#include <atomic>
#include <cstring>

#include "simd/isa.hpp"
#include "support/canvas.hpp"
#include "support/golden.hpp"
#include "support/random.hpp"
#include "support/random_scene.hpp"

namespace multum::test {
namespace {

/// All that a frame holds.
struct Result {
    explicit Result(const Frame& frame) : image(frame.image()), depths(frame.depths()) {
        const FrameOptions& options = frame.options();
        for (int i = 0; i < options.layers && (options.floats || options.layers > 1); ++i)
            layers.push_back(frame.layer(i).float_image());
        for (int i = 0; options.stencil && i < frame.width() * frame.height(); ++i)
            stencils.push_back(frame.stencil(i % frame.width(), i / frame.width()));
    }

    Image image;
    std::vector<float> depths;
    std::vector<RgbaFloatImage> layers;
    std::vector<int> stencils;
    bool operator==(const Result&) const = default;
};

/// Draws in every way that there is, checks that all agree, and returns the picture.
template <class DrawScene>
Image draw_every_way(int width, int height, FrameOptions options, const DrawScene& draw_scene) {
    const auto draw = [&](Pipeline pipeline, int threads) {
        options.pipeline = pipeline;
        options.threads = threads;
        Frame frame(width, height, options);
        draw_scene(frame);
        return Result(frame);
    };
    const Result expected = draw(Pipeline::reference, 1);
    for (const int threads : {2, 5}) CHECK_MESSAGE((draw(Pipeline::tiled, threads) == expected), threads, " threads");

    const detail::Isa usual = detail::active_isa();
    for (const detail::Isa isa : detail::available_isas()) {
        detail::use_isa(isa);
        CHECK_MESSAGE((draw(Pipeline::tiled, 1) == expected), std::string(detail::name_of(isa)));
    }
    detail::use_isa(usual);
    return expected.image;
}

Image draw_random_scene_every_way(int width, int height, int seed) {
    INFO("seed ", seed);
    return draw_every_way(width, height, random_frame_options(seed),
                          [&](Frame& frame) { draw_random_scene(frame, seed); });
}

Texture checks(Filter filter = Filter::trilinear) {
    const auto paint = [](Vec2 uv) {
        const bool is_odd = (static_cast<int>(uv.x * 8) + static_cast<int>(uv.y * 8)) % 2 == 1;
        return is_odd ? Color{0.9f, 0.85f, 0.7f} : Color{uv.x, 0.2f, uv.y};
    };
    return {64, 64, paint, {.filter = filter}};
}

const Camera raised = {.eye = {0, 1.6f, 5}, .target = {0, 0.2f, 0}};
const Mat4 as_floor = translate({0, -1, 0}) * rotate(degrees(-90), {1, 0, 0}) * scale(40);

}  // namespace

TEST_CASE("random scenes come out the same in every way") {
    // Six tiles, so that threads share them, with sides that are a multiple of no vector's width.
    for (int seed = 100; seed < 124; ++seed) draw_random_scene_every_way(131, 70, seed);
}

TEST_CASE("random scenes come out the same in every layer, depth and stencil") {
    for (int seed = 0; seed < 24; ++seed) {
        INFO("seed ", seed);
        draw_every_way(131, 70, random_real_time_options(seed),
                       [&](Frame& frame) { draw_random_real_time_scene(frame, seed); });
    }
}

TEST_CASE("golden: random scenes with floats, layers, stencil and moving vertices") {
    // A row for each scene. Below the four layers' pictures, a last row of pixels sums up every bit of the frame.
    constexpr int width = 48, height = 31, scenes = 8;
    Image sheet(width * max_frame_layers, (height + 1) * scenes);
    for (int seed = 0; seed < scenes; ++seed) {
        Frame frame(width, height, random_real_time_options(seed));
        draw_random_real_time_scene(frame, seed);
        const int top = seed * (height + 1);
        for (int layer = 0; layer < frame.options().layers; ++layer) {
            const RgbaFloatImage colors = frame.layer(layer).float_image();
            for (int x = 0; x < width; ++x) {
                std::uint32_t sum = 0;
                for (int y = 0; y < height; ++y) {
                    const Color c = colors.at(x, y);
                    sheet.at(layer * width + x, top + y) = to_rgba8(with_alpha(c, 1));
                    for (const float value :
                         {c.r, c.g, c.b, c.a, frame.depth(x, y), static_cast<float>(frame.stencil(x, y))})
                        sum = sum * 31 + std::bit_cast<std::uint32_t>(value);
                }
                sheet.at(layer * width + x, top + height) = std::bit_cast<Rgba8>((sum ^ sum >> 8) | 0xff000000);
            }
        }
    }
    check_golden("random-real-time", sheet);
}

TEST_CASE("a draw of many batches keeps its order") {
    // 500,000 triangles fill the front end's memory more than once. Blending shows any two that change places.
    Random random(7);
    MeshData mesh;
    for (int i = 0; i < 500'000; ++i) {
        const Vec3 corner = {static_cast<float>(random.whole(0, 319)), static_cast<float>(random.whole(0, 7)), 0.5f};
        mesh.positions.insert(mesh.positions.end(), {corner, corner + Vec3{1.25f, 0, 0}, corner + Vec3{0, 1.25f, 0}});
        mesh.colors.insert(mesh.colors.end(), 3, random.color());
    }
    const Mesh dust(std::move(mesh));

    // Each triangle covers the one pixel at its corner, so the answer can be had without a rasterizer.
    Image expected(320, 8);
    for (std::size_t i = 0; i < dust.positions().size(); i += 3) {
        Rgba8& pixel = expected.at(static_cast<int>(dust.positions()[i].x), static_cast<int>(dust.positions()[i].y));
        const Color color = dust.colors()[i];
        pixel = to_rgba8(with_alpha(color * color.a + to_color(pixel) * (1 - color.a), 1));
    }
    for (const int threads : {1, 3}) {
        Frame frame(320, 8, {.threads = threads});
        frame.view(pixel_camera(frame)).draw(dust, Unlit{}, {.blend = Blend::over, .depth_write = false});
        CHECK((frame.image() == expected));

        // An opaque draw shades a pixel once for each batch that covers it.
        std::atomic<int> batches = 0;
        const auto count = [&](const Fragment& f) {
            if (f.pixel() == Vec2{0.5f, 0.5f}) ++batches;
            return red;
        };
        frame.view(pixel_camera(frame)).draw(dust, count, {.depth_test = Compare::always});
        CHECK((batches >= 2 && batches < 10));
    }
}

TEST_CASE("golden: random scenes") {
    constexpr int width = 67, height = 45, across = 4, down = 3;
    Image sheet(width * across, height * down);
    for (int seed = 0; seed < across * down; ++seed) {
        const Image image = draw_random_scene_every_way(width, height, seed);
        for (int y = 0; y < height; ++y) {
            std::memcpy(&sheet.at(seed % across * width, seed / across * height + y), &image.pixels()[y * width],
                        width * sizeof(Rgba8));
        }
    }
    check_golden("random-scenes", sheet);
}

TEST_CASE("golden: the stock materials") {
    const Texture texture = checks();
    check_golden("materials", draw_every_way(192, 96, {.background = {0.4f, 0.6f, 0.8f}}, [&](Frame& frame) {
                     const View view =
                         frame.view(raised, {.lights = {directional_light({-1, 2, 2}, gray(0.8f)),
                                                        point_light({2, -0.5f, 2}, {1, 0.4f, 0.1f}, {1, 0, 0.2f})}});
                     view.draw(quad({12, 12}), Phong{texture}, {.model = as_floor});
                     view.draw(sphere(12, 8), Unlit{texture}, {.model = translate({-2.3f, 0, 0})});
                     view.draw(sphere(12, 8), Gouraud{texture});
                     view.draw(sphere(12, 8), Phong{.color = texture, .specular = gray(0.8f)},
                               {.model = translate({2.3f, 0, 0})});
                 }));
}

TEST_CASE("golden: glass, lines, fog and an inset, multisampled") {
    const Texture texture = checks();
    check_golden(
        "effects", draw_every_way(160, 96, {.background = gray(0.6f), .srgb = true, .samples = 4}, [&](Frame& frame) {
            const View view = frame.view(raised, {.fog = Fog{.color = gray(0.6f), .start = 4, .end = 25}});
            view.draw(quad({12, 12}), Unlit{texture}, {.model = as_floor});
            view.draw(cube(), Phong{texture}, {.model = translate({-1.5f, 0, -1}) * rotate(degrees(30), {0, 1, 0})});
            view.draw(sphere(8, 5), Unlit{blue},
                      {.model = translate({1.6f, 0, 0}), .cull = Cull::back, .wireframe = true});
            view.draw(quad(), Unlit{green, 0.3f},
                      {.model = translate({0, 0, 1.5f}) * scale(0.7f), .blend = Blend::over});

            const View inset = frame.view({.eye = {2, 2, 3}}, {.rect = Rect{124, 2, 34, 26}});
            inset.clear(Color{});
            inset.draw(cube(), Gouraud{red});
        }));
}

TEST_CASE("golden: a shader in both widths") {
    const Texture texture = checks(Filter::bilinear_mip);
    const auto plain = [&](const Fragment& f) {
        const float rim = exact::pow(1 - exact::abs(dot(f.normal(), normalize(f.eye() - f.position()))), 2.5f);
        const Color base =
            f.normal().y > 0 ? texture.sample(f.uv() * 2) : red * (0.6f + 0.3f * exact::sin(20 * f.position().x));
        return base + gray(rim);
    };
    const auto packed = wide([&](const Fragments& f) {
        const Floats rim = pow(1 - abs(dot(f.normal(), normalize(f.eye() - f.position()))), 2.5f);
        const Colors base =
            select(f.normal().y > 0, texture.sample(f.uv() * 2), red * (0.6f + 0.3f * sin(20 * f.position().x)));
        return base + gray(rim);
    });
    const auto ball = [](const Shader& shader) {
        return draw_every_way(64, 64, {}, [&](Frame& frame) { frame.view().draw(sphere(24, 12), shader); });
    };
    check_golden("shader", ball(plain));
    check_golden("shader", ball(packed));
}

}  // namespace multum::test
