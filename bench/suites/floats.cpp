// Float and 3D textures, tone mapping and blur, on one thread. Each is timed against its nearest plain equivalent.
#include "multum/blur.hpp"
#include "multum/filter_lab.hpp"
#include "multum/tone_mapping.hpp"
#include "multum/volume_texture.hpp"
#include "support/ratio.hpp"

namespace {

using namespace multum;

constexpr int width = 1280, height = 720;

RgbaFloatImage light() {
    return Texture(width, height, [](Vec2 uv) { return Color{uv.x * 4, uv.y, 0.5f}; }, {.floats = true}).float_image();
}

/// Against a copy of the image.
template <class Work>
void against_copy(benchmark::State& state, const Work& work) {
    RgbaFloatImage image = light();
    bench::report_ratio(
        state, [&] { work(image); }, [&] { benchmark::DoNotOptimize(RgbaFloatImage(image)); });
}

void floats_tone_map(benchmark::State& state) {
    against_copy(state, [](const RgbaFloatImage& image) { benchmark::DoNotOptimize(tone_map_to_srgb(image)); });
}

void floats_blur(benchmark::State& state) {
    const auto sigma = static_cast<float>(state.range(0));
    against_copy(state, [&](RgbaFloatImage& image) { image = gaussian_blur(std::move(image), sigma); });
}

void floats_level_0_alone(benchmark::State& state) {
    against_copy(state,
                 [](const RgbaFloatImage& image) { benchmark::DoNotOptimize(Texture(image, {.mipmaps = false})); });
}

/// One look-up for each pixel of the screen, in packets of 8x8 pixels. Each of `steps` moves them a little.
template <class Sample>
void sweep(int steps, const Sample& sample) {
    Vec3s block;
    for (int lane = 0; lane < packet_size; ++lane)
        block.set(lane, {static_cast<float>(lane & 7) / width, static_cast<float>(lane >> 3) / height, 0});
    const Vec3s step = Vec3{0.3f, 0.2f, 1} / static_cast<float>(steps);
    for (int packet = 0; packet < width * height / packet_size / steps; ++packet) {
        const int column = packet % (width / 8), row = packet / (width / 8);
        Vec3s at = block + Vec3{static_cast<float>(8 * column) / width, static_cast<float>(8 * row) / height, 0};
        for (int i = 0; i < steps; ++i, at += step) benchmark::DoNotOptimize(sample(at));
    }
}

/// Against a trilinear look-up in a flat texture of bytes, between two levels.
template <class Sample>
void against_bytes(benchmark::State& state, int steps, const Sample& sample) {
    const Texture bytes(test_image(TestImage::checker, 512));
    const Floats level = 0.5f;
    bench::report_ratio(
        state, [&] { sweep(steps, sample); },
        [&] { sweep(steps, [&](const Vec3s& at) { return bytes.sample(Vec2s(at.x, at.y), level); }); });
}

void floats_trilinear(benchmark::State& state) {
    const Texture floats(test_image(TestImage::checker, 512), {.floats = true});
    const Floats level = 0.5f;
    against_bytes(state, 1, [&](const Vec3s& at) { return floats.sample(Vec2s(at.x, at.y), level); });
}

void floats_ray_march(benchmark::State& state, bool floats) {
    const VolumeTexture volume(64, 64, 64, [](Vec3 uvw) { return to_color(uvw); },
                               {.wrap = Wrap::border, .alpha_is_data = true, .floats = floats});
    const Floats level = 0;
    against_bytes(state, 32, [&](const Vec3s& at) { return volume.sample(at, level); });
}

BENCHMARK(floats_tone_map);
BENCHMARK(floats_blur)->Arg(2)->Arg(8);
BENCHMARK(floats_level_0_alone);
BENCHMARK(floats_trilinear);
BENCHMARK_CAPTURE(floats_ray_march, bytes, false);
BENCHMARK_CAPTURE(floats_ray_march, floats, true);

}  // namespace
