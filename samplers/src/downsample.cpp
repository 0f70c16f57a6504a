#include "downsample.hpp"

#include <array>
#include <bit>
#include <cstring>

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

// Where both sides are even, each texel is the mean of four. The next two functions give what `mean_of` would, for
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
std::vector<Texel> box_filter(Rows<Texel> level) {
    const int width = halved(level.width), height = halved(level.height);
    std::vector<Texel> next(static_cast<std::size_t>(width) * height);
    Texel* to = next.data();
    for (int y = 0; y < height; ++y) {
        if (level.width % 2 == 0 && level.height % 2 == 0) {
            const Texel *upper = level.row(2 * y), *lower = level.row(2 * y + 1);
            for (int x = 0; x < level.width; x += 2) *to++ = mean_of_four(upper + x, lower + x);
        } else {
            const Overlap down = overlap_of(y, level.height);
            for (int x = 0; x < width; ++x) *to++ = mean_of(level, overlap_of(x, level.width), down);
        }
    }
    return next;
}

}  // namespace

std::vector<Rgba8> downsample(Rows<Rgba8> level) { return box_filter(level); }

std::vector<DeepTexel> downsample(Rows<DeepTexel> level) { return box_filter(level); }

}  // namespace multum::detail
