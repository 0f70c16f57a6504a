// Each stage of the tiled pipeline by itself, on one thread. Pyramids and files have their own benchmarks.

#include <benchmark/benchmark.h>

#include <functional>
#include <memory>
#include <vector>

#include "pipeline/tiled/batch.hpp"
#include "support/scenes.hpp"

namespace multum::bench {
namespace {

constexpr int width = 1920, height = 1080;

void count(benchmark::State& state, const char* what, std::size_t each_round) {
    state.counters[what] = {static_cast<double>(each_round), benchmark::Counter::kIsIterationInvariantRate};
}

/// The front end and nothing after it.
void front_end(benchmark::State& state, const Mat4& model) {
    const Scene scene = knot_scene(70'000);
    const detail::Target target(width, height, {});
    const auto view = std::make_shared<const detail::ViewState>(scene.camera, ViewOptions{}, target.box(), 1);
    const detail::Draw draw(view, scene.mesh, Unlit{}, {.model = model});
    detail::Bins bins(target);
    for ([[maybe_unused]] auto round : state) {
        bins.clear();
        detail::set_up_primitives(draw, 0, 0, draw.primitive_count, bins);
    }
    count(state, "triangles", draw.primitive_count);
}

/// Behind the camera, a triangle is fetched, transformed and rejected.
void vertices(benchmark::State& state) { front_end(state, translate({0, 0, 100})); }

/// In view and unculled, it is also projected, given its planes, and binned.
void set_up(benchmark::State& state) { front_end(state, {}); }

/// Covers the frame with `shader` in 16 layers, so that the cost of going from tile to tile vanishes.
void layers(benchmark::State& state, const Shader& shader, const DrawOptions& options) {
    constexpr int layer_count = 16;
    Frame frame(width, height, {.threads = 1});
    const View view = frame.view({.eye = {0, 0, 0.5f}});
    const Mesh sheet = quad();
    for ([[maybe_unused]] auto round : state) {
        for (int layer = 0; layer < layer_count; ++layer) view.draw(sheet, shader, options);
        benchmark::DoNotOptimize(&frame.image());
    }
    count(state, "pixels", std::size_t{width} * height * layer_count);
}

/// Edge functions, depth and the depth test, with no color.
void coverage(benchmark::State& state) { layers(state, Unlit{}, {.color_mask = ColorMask::none}); }

/// Coverage again, and then one constant color blended over the frame.
void blending(benchmark::State& state) {
    layers(state, Unlit{Color{1, 0, 0, 0.5f}}, {.blend = Blend::over, .depth_write = false});
}

/// Calls `step` on one real packet of the floor, from inside a shader, where its attributes are at hand.
void on_one_packet(benchmark::State& state, const std::function<Colors(const Texture&, const Fragments&)>& step) {
    const Scene scene = floor_scene();
    const Texture texture(scene.picture);
    Frame frame(width, height, {.threads = 1});
    const View view = frame.view(scene.camera, {.scissor = Rect{960, 300, packet_size, 1}});
    view.draw(scene.mesh, wide([&](const Fragments& f) {
                  while (state.KeepRunning()) benchmark::DoNotOptimize(step(texture, f));
                  return Colors(Color{});
              }));
    count(state, "pixels", packet_size);
}

void shading_trilinear(benchmark::State& state) {
    on_one_packet(state, [](const Texture& texture, const Fragments& f) { return texture.sample(f.uv()); });
}

void shading_phong(benchmark::State& state) {
    on_one_packet(state, [material = Phong{}](const Texture& /*texture*/, const Fragments& f) { return material(f); });
}

BENCHMARK(vertices)->Name("stage/vertices");
BENCHMARK(set_up)->Name("stage/set-up");
BENCHMARK(coverage)->Name("stage/coverage");
BENCHMARK(shading_trilinear)->Name("stage/shading-trilinear");
BENCHMARK(shading_phong)->Name("stage/shading-phong");
BENCHMARK(blending)->Name("stage/blending");

}  // namespace
}  // namespace multum::bench
