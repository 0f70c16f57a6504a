// How long a 4096x4096 image takes to become a texture, on one thread. Our time includes copying level 0 into the
// pyramid. llvmpipe, where it is installed, is timed for glGenerateMipmap alone, and with that copy (glTexImage2D).
#include <benchmark/benchmark.h>

#include "multum/error.hpp"
#include "multum/filter_lab.hpp"

#ifdef MULTUM_HAVE_LLVMPIPE
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#include "race/llvmpipe.hpp"
#endif

namespace {

using namespace multum;

void pyramid(benchmark::State& state, int side, const TextureOptions& options) {
    const Image image = test_image(TestImage::checker, side);
    for ([[maybe_unused]] const auto round : state) benchmark::DoNotOptimize(Texture(image, options));
}

bool is_bright(Rgba8 pixel) { return pixel.r > 128; }

void in_milliseconds(benchmark::internal::Benchmark* benchmark) {
    benchmark->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK_CAPTURE(pyramid, box, 4096, {})->Apply(in_milliseconds);
BENCHMARK_CAPTURE(pyramid, odd_sides, 4095, {})->Apply(in_milliseconds);
BENCHMARK_CAPTURE(pyramid, srgb, 4096, {.srgb = true})->Apply(in_milliseconds);
BENCHMARK_CAPTURE(pyramid, lanczos, 4096, {.downsampling = Downsampling::lanczos})->Apply(in_milliseconds);
BENCHMARK_CAPTURE(pyramid, keep_coverage, 4096, {.color_key = is_bright, .keep_coverage = 0.5f})
    ->Apply(in_milliseconds);

#ifdef MULTUM_HAVE_LLVMPIPE

void pyramid_llvmpipe(benchmark::State& state, int side, GLint format, bool with_copy) {
    try {
        state.SetLabel(bench::start_llvmpipe(1));
    } catch (const Error& error) {
        state.SkipWithError(error.what());
        return;
    }
    const Image image = test_image(TestImage::checker, side);
    for ([[maybe_unused]] const auto round : state) {
        if (!with_copy) state.PauseTiming();
        GLuint texture = 0;
        glGenTextures(1, &texture);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, format, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels().data());
        glFinish();
        if (!with_copy) state.ResumeTiming();
        glGenerateMipmap(GL_TEXTURE_2D);
        glFinish();
        state.PauseTiming();
        glDeleteTextures(1, &texture);
        state.ResumeTiming();
    }
}

BENCHMARK_CAPTURE(pyramid_llvmpipe, box, 4096, GL_RGBA8, false)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(pyramid_llvmpipe, box_with_copy, 4096, GL_RGBA8, true)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(pyramid_llvmpipe, odd_sides, 4095, GL_RGBA8, false)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(pyramid_llvmpipe, srgb, 4096, GL_SRGB8_ALPHA8, false)->Apply(in_milliseconds);

#endif

}  // namespace
