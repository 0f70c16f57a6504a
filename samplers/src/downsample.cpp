#include "downsample.hpp"

#include <array>

namespace multum::detail {
namespace {

/// The texels under one texel of the next level, along one axis, and how much of it each covers.
struct Overlap {
    int first, count;
    std::array<int, 3> weights;
    int total;
};

Overlap overlap_of(int i, int side) {
    if (side == 1) return {0, 1, {1}, 1};
    if (side % 2 == 0) return {2 * i, 2, {1, 1}, 2};
    // Of 2n + 1 texels, texel i of n covers 2 + 1/n: one whole, and a part of the one on each side of it.
    const int n = side / 2;
    return {2 * i, 3, {n - i, n, i + 1}, side};
}

/// To the nearest, and a tie to the even one, so that level after level does not creep upward.
std::int64_t rounded_quotient(std::int64_t sum, std::int64_t total) {
    const std::int64_t quotient = sum / total, twice_rest = 2 * (sum % total);
    return quotient + (twice_rest + (quotient & 1) > total ? 1 : 0);
}

template <class Texel>
Texel mean_of(Rows<Texel> level, const Overlap& across, const Overlap& down) {
    std::int64_t r = 0, g = 0, b = 0, a = 0;
    for (int j = 0; j < down.count; ++j) {
        for (int i = 0; i < across.count; ++i) {
            const Texel texel = level.row(down.first + j)[across.first + i];
            const std::int64_t weight = across.weights[i] * down.weights[j];
            r += weight * texel.r;
            g += weight * texel.g;
            b += weight * texel.b;
            a += weight * texel.a;
        }
    }
    const auto mean = [&](std::int64_t sum) {
        return static_cast<decltype(Texel::r)>(rounded_quotient(sum, across.total * down.total));
    };
    return {mean(r), mean(g), mean(b), mean(a)};
}

template <class Texel>
std::vector<Texel> box_filter(Rows<Texel> level) {
    const int width = halved(level.width), height = halved(level.height);
    std::vector<Texel> next;
    next.reserve(static_cast<std::size_t>(width) * height);
    for (int y = 0; y < height; ++y) {
        const Overlap down = overlap_of(y, level.height);
        for (int x = 0; x < width; ++x) next.push_back(mean_of(level, overlap_of(x, level.width), down));
    }
    return next;
}

}  // namespace

std::vector<Rgba8> downsample(Rows<Rgba8> level) { return box_filter(level); }

std::vector<DeepTexel> downsample(Rows<DeepTexel> level) { return box_filter(level); }

}  // namespace multum::detail
