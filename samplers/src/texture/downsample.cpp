#include "texture/downsample.hpp"

#include <array>
#include <bit>
#include <cstring>

namespace multum::detail {
namespace {

/// The texels under one texel of the next level, along one axis, and how much of it each covers.
struct Overlap {
    std::array<int, 3> sources, weights;
    int total;
};

Overlap overlap_of(int i, int side) {
    if (side == 1) return {{0, 0, 0}, {1, 0, 0}, 1};
    if (side % 2 == 0) return {{2 * i, 2 * i + 1, 0}, {1, 1, 0}, 2};
    // Of 2n + 1 texels, texel i of n covers 2 + 1/n: one whole, and a part of the one on each side of it.
    const int n = side / 2;
    return {{2 * i, 2 * i + 1, 2 * i + 2}, {n - i, n, i + 1}, side};
}

/// To the nearest, and a tie to the even one, so that level after level does not creep upward. The sums are whole
/// numbers below 2^43, so doubles hold them exactly, and adding 2^52 leaves no room for a fraction.
template <class Channel>
Channel rounded_quotient(double sum, double total) {
    return static_cast<Channel>(sum / total + 0x1p52 - 0x1p52);
}

/// One row of the next level, for any sides: first down the columns, and then across.
template <class Texel>
void mean_row(Rows<Texel> level, int y, std::vector<std::array<int, 4>>& columns, Texel* to) {
    const Overlap down = overlap_of(y, level.height);
    const Texel *p = level.row(down.sources[0]), *q = level.row(down.sources[1]), *r = level.row(down.sources[2]);
    columns.resize(level.width);
    for (int x = 0; x < level.width; ++x) {
        const auto sum = [&](auto Texel::*channel) {
            return down.weights[0] * (p[x].*channel) + down.weights[1] * (q[x].*channel) +
                   down.weights[2] * (r[x].*channel);
        };
        columns[x] = {sum(&Texel::r), sum(&Texel::g), sum(&Texel::b), sum(&Texel::a)};
    }
    for (int x = 0; x < halved(level.width); ++x) {
        const Overlap across = overlap_of(x, level.width);
        const auto mean = [&](int channel) {
            const auto part = [&](int i) {
                return std::int64_t{across.weights[i]} * columns[across.sources[i]][channel];
            };
            const auto sum = static_cast<double>(part(0) + part(1) + part(2));
            return rounded_quotient<decltype(Texel::r)>(sum, across.total * down.total);
        };
        to[x] = {mean(0), mean(1), mean(2), mean(3)};
    }
}

// Where both sides are even, each texel is the mean of four. The next two functions give what `mean_row` would, for
// several channels at once: those are spread over a 64-bit word, with room between them for their sums.

/// A quarter of each sum in a word, rounded as `rounded_quotient` does. `ones` has the lowest bit of each.
std::uint64_t quarters(std::uint64_t sums, std::uint64_t ones) { return (sums + ones + (sums >> 2 & ones)) >> 2; }

Rgba8 mean_of_four(const Rgba8* upper_pair, const Rgba8* lower_pair) {
    constexpr std::uint64_t ones = 0x0001000100010001, bytes = ones * 0xff;
    std::uint64_t upper = 0, lower = 0;
    std::memcpy(&upper, upper_pair, sizeof upper);
    std::memcpy(&lower, lower_pair, sizeof lower);
    const std::uint64_t red_blue = (upper & bytes) + (lower & bytes);
    const std::uint64_t green_alpha = (upper >> 8 & bytes) + (lower >> 8 & bytes);
    // The left column's sums are in the low halves of those, and the right column's in the high halves.
    const std::uint64_t sums = (red_blue + (red_blue << 32)) >> 32 | (green_alpha + (green_alpha >> 32)) << 32;
    const std::uint64_t means = quarters(sums, ones) & bytes;
    return std::bit_cast<Rgba8>(static_cast<std::uint32_t>(means | means >> 24));
}

DeepTexel mean_of_four(const DeepTexel* upper_pair, const DeepTexel* lower_pair) {
    constexpr std::uint64_t ones = 0x0000000100000001, halves = ones * 0xffff;
    const auto word = [](DeepTexel texel) { return std::bit_cast<std::uint64_t>(texel); };
    const std::uint64_t upper = word(upper_pair[0]) + word(upper_pair[1]);  // channels have 15 bits, so two fit
    const std::uint64_t lower = word(lower_pair[0]) + word(lower_pair[1]);
    const auto means = [&](int shift) {
        return (quarters((upper >> shift & halves) + (lower >> shift & halves), ones) & halves) << shift;
    };
    return std::bit_cast<DeepTexel>(means(0) | means(16));
}

template <class Texel>
Texels<Texel> box_filter(Rows<Texel> level) {
    const int width = halved(level.width), height = halved(level.height);
    Texels<Texel> next(static_cast<std::size_t>(width) * height);
    std::vector<std::array<int, 4>> columns;
    for (int y = 0; y < height; ++y) {
        Texel* to = next.data() + static_cast<std::size_t>(y) * width;
        if (level.width % 2 == 0 && level.height % 2 == 0) {
            const Texel *upper = level.row(2 * y), *lower = level.row(2 * y + 1);
            for (int x = 0; x < level.width; x += 2) *to++ = mean_of_four(upper + x, lower + x);
        } else {
            mean_row(level, y, columns, to);
        }
    }
    return next;
}

/// Of `at(source)`. It adds differences to the middle one, so that the mean of equal floats is that very float.
template <class At>
Vec4 mean_over(const Overlap& overlap, const At& at) {
    const auto share = [&](int i) {
        return static_cast<float>(overlap.weights[i]) / static_cast<float>(overlap.total);
    };
    const Vec4 middle = at(overlap.sources[1]), mean = middle + (at(overlap.sources[0]) - middle) * share(0);
    return overlap.weights[2] == 0 ? mean : mean + (at(overlap.sources[2]) - middle) * share(2);
}

}  // namespace

Texels<Rgba8> downsample(Rows<Rgba8> level) { return box_filter(level); }

Texels<DeepTexel> downsample(Rows<DeepTexel> level) { return box_filter(level); }

Texels<Vec4> downsample(Rows<Vec4> level) {
    const int width = halved(level.width), height = halved(level.height);
    Texels<Vec4> next, row(level.width);
    next.reserve(static_cast<std::size_t>(width) * height);
    for (int y = 0; y < height; ++y) {
        const Overlap down = overlap_of(y, level.height);
        for (int x = 0; x < level.width; ++x)
            row[x] = mean_over(down, [&](int source) { return level.row(source)[x]; });
        for (int x = 0; x < width; ++x)
            next.push_back(mean_over(overlap_of(x, level.width), [&](int source) { return row[source]; }));
    }
    return next;
}

Texels<Vec4> downsample_slices(const std::vector<Texels<Vec4>>& slices, int z) {
    const Overlap through = overlap_of(z, static_cast<int>(slices.size()));
    Texels<Vec4> next(slices[0].size());
    for (std::size_t i = 0; i < next.size(); ++i)
        next[i] = mean_over(through, [&](int source) { return slices[source][i]; });
    return next;
}

}  // namespace multum::detail
