// The time of one sample, as `per_sample`. Names are filter/FILTER/VIEW/TEXTURE/WIDTH, where the width is `scalar`,
// or `wide-` and an instruction set. There are hundreds, so choose: --benchmark_filter='filter/trilinear/.*/wide'
#include <benchmark/benchmark.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "multum/filter_lab.hpp"
#include "simd/isa.hpp"

namespace {

using namespace multum;

/// How far a step of one pixel goes, in texels.
struct Mapping {
    const char* name;
    Vec2 dx, dy;
};

constexpr Mapping mappings[] = {{"magnified", {0.3f, 0}, {0, 0.3f}},
                                {"minified", {2.7f, 0}, {0, 2.7f}},
                                {"rotated", {0.7f, 1.2f}, {-1.2f, 0.7f}},
                                {"grazing", {1.5f, 0.2f}, {-1.6f, 12}}};

/// With their pyramids, 100 KB and 100 MB.
constexpr int in_cache = 128, out_of_cache = 4096;

const Texture& texture_of(int side) {
    static std::map<int, Texture> textures;
    if (!textures.contains(side)) textures.emplace(side, test_image(TestImage::checker, side));
    return textures.at(side);
}

/// What a student might write after reading about bilinear filtering.
Color students_bilinear(const Texture& texture, const Uv& uv, float /*level*/) {
    const float x = uv.value.x * static_cast<float>(texture.width()) - 0.5f;
    const float y = uv.value.y * static_cast<float>(texture.height()) - 0.5f;
    const int i = static_cast<int>(exact::floor(x)), j = static_cast<int>(exact::floor(y));
    const Color low = lerp(texture.texel(i, j), texture.texel(i + 1, j), exact::fract(x));
    const Color high = lerp(texture.texel(i, j + 1), texture.texel(i + 1, j + 1), exact::fract(x));
    return lerp(low, high, exact::fract(y));
}

/// A tile of 64x64 pixels, in packets of 8x8.
std::vector<Uvs> tile_of(const Mapping& mapping, int side) {
    const Vec2 dx = mapping.dx / static_cast<float>(side), dy = mapping.dy / static_cast<float>(side);
    std::vector<Uvs> packets(64, Uvs(Vec2{}, dx, dy));
    for (int packet = 0; packet < 64; ++packet) {
        for (int lane = 0; lane < packet_size; ++lane) {
            const int x = packet % 8 * 8 + lane % 8, y = packet / 8 * 8 + lane / 8;
            packets[packet].value.set(lane, dx * static_cast<float>(x) + dy * static_cast<float>(y));
        }
    }
    return packets;
}

/// One pixel at a time, if there is no instruction set.
void time_samples(benchmark::State& state, const Texture& texture, const Mapping& mapping,
                  std::optional<detail::Isa> isa) {
    const detail::Isa before = detail::active_isa();
    detail::use_isa(isa.value_or(before));
    std::vector<Uvs> tile = tile_of(mapping, texture.width());
    Vec2 corner;
    for ([[maybe_unused]] const auto round : state) {
        // Each tile lands far from the last ones, so that a large texture is not found in the cache.
        const Vec2 next = {exact::fract(corner.x + 0.7548777f), exact::fract(corner.y + 0.5698403f)};
        const Vec2s jump = next - corner;
        corner = next;
        for (Uvs& uv : tile) {
            uv.value = uv.value + jump;
            if (isa) {
                benchmark::DoNotOptimize(texture.sample(uv));
            } else {
                for (int lane = 0; lane < packet_size; ++lane) benchmark::DoNotOptimize(texture.sample(uv[lane]));
            }
        }
    }
    state.counters["per_sample"] = {64 * 64,
                                    benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
    detail::use_isa(before);
}

/// `filter` is one of ours or a student's function.
void add_benchmarks(const std::string& name, auto filter) {
    std::vector<std::optional<detail::Isa>> widths = {std::nullopt};
    for (const detail::Isa isa : detail::available_isas()) widths.emplace_back(isa);
    for (const Mapping& mapping : mappings) {
        for (const int side : {in_cache, out_of_cache}) {
            for (const std::optional<detail::Isa> isa : widths) {
                std::string title = "filter/" + name + "/" + mapping.name;
                title += side == in_cache ? "/in-cache/" : "/out-of-cache/";
                title += isa ? std::string("wide-") + detail::name_of(*isa) : "scalar";
                benchmark::RegisterBenchmark(title.c_str(), [=](benchmark::State& state) {
                    time_samples(state, texture_of(side).with_filter(filter), mapping, isa);
                })->MinTime(0.05);
            }
        }
    }
}

[[maybe_unused]] const bool registered = [] {
    for (const Filter filter : all_filters) add_benchmarks(name_of(filter), filter);
    add_benchmarks("students-bilinear", students_bilinear);
    return true;
}();

}  // namespace
