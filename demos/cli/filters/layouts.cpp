// Memory comes to the CPU in lines of 64 bytes, or 16 texels. Stored in rows, a line is a strip, and a walk across the
// rows uses two texels of each line that it fetches. The other layouts make a line a patch.
//
// One plain loop reads all four, so only the addresses differ. All but Morton's have a border, and so need no wrapping.

#include "cli/filters/layouts.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>
#include <span>

#include "multum/angle.hpp"

namespace multum::cli {
namespace {

using Index = std::uint32_t;

/// Where a 2x2 cell's texels are: low left, low right, high left, high right.
using Cell = std::array<Index, 4>;

struct Rows {
    static Cell cell(Index x, Index y, Index side) {
        const Index low = y * (side + 1) + x, high = low + side + 1;
        return {low, low + 1, high, high + 1};
    }
};

/// Blocks of 4x4, in rows.
struct Tiles {
    static Cell cell(Index x, Index y, Index side) {
        const auto across = [](Index i) { return i / 4 * 16 + i % 4; };
        const auto up = [&](Index i) { return i / 4 * (side + 4) * 4 + i % 4 * 4; };
        return {across(x) + up(y), across(x + 1) + up(y), across(x) + up(y + 1), across(x + 1) + up(y + 1)};
    }
};

/// The bits of x and y take turns, which makes blocks within blocks at every size. It wraps by a mask.
struct Morton {
    static Index spread(Index bits) {
        bits = (bits | bits << 8) & 0x00ff00ff;
        bits = (bits | bits << 4) & 0x0f0f0f0f;
        bits = (bits | bits << 2) & 0x33333333;
        return (bits | bits << 1) & 0x55555555;
    }
    static Cell cell(Index x, Index y, Index side) {
        // With the other's bits set, a carry runs through them.
        const auto next = [&](Index spaced) { return ((spaced | 0xaaaaaaaa) + 1) & 0x55555555 & (side * side - 1); };
        const Index left = spread(x), low = spread(y), right = next(left), high = next(low);
        return {left | low << 1, right | low << 1, left | high << 1, right | high << 1};
    }
};

/// multum's own: bands of eight rows, stored column by column, with a ninth row that repeats the next band's first.
struct Bands {
    static Cell cell(Index x, Index y, Index side) {
        const Index low = (y / 8 * (side + 1) + x) * 9 + y % 8;
        return {low, low + 9, low + 1, low + 10};
    }
};

template <class Layout>
class Texels {
public:
    explicit Texels(Index side) : side_(side), words_(std::size_t{side + 8} * (side + 8) / 8 * 9) {
        const auto color = [&](Index x, Index y) { return (x & (side - 1)) * 2654435761u + (y & (side - 1)) * 40503u; };
        for (Index y = 0; y < side; ++y) {
            for (Index x = 0; x < side; ++x) {
                const Cell cell = Layout::cell(x, y, side);
                for (Index i = 0; i < 4; ++i) words_[cell[i]] = color(x + i % 2, y + i / 2);
            }
        }
    }

    /// Draws a square picture in tiles of 64x64, as the pipeline does. Places are in 1/256 of a texel.
    [[nodiscard]] std::uint32_t draw(int pixels_a_side, Angle angle) const {
        const auto along = static_cast<Index>(std::lround(256 * cos(angle))),
                   aside = static_cast<Index>(std::lround(256 * sin(angle)));
        const auto tiles = static_cast<Index>(pixels_a_side / 64);
        std::uint32_t sum = 0;
        for (Index tile = 0; tile < tiles * tiles; ++tile) {
            for (Index row = tile / tiles * 64, end = row + 64; row < end; ++row) {
                Index u = tile % tiles * 64 * along - row * aside, v = tile % tiles * 64 * aside + row * along;
                for (int i = 0; i < 64; ++i, u += along, v += aside) sum += sample(u + 77, v + 99);
            }
        }
        return sum;
    }

private:
    /// Red and blue alone, in one word, so that the arithmetic does not hide the memory.
    [[nodiscard]] std::uint32_t sample(Index u, Index v) const {
        const auto lerp = [](Index a, Index b, Index t) {
            return ((a & 0xff00ff) * (256 - t) + (b & 0xff00ff) * t) >> 8;
        };
        const Cell cell = Layout::cell(u >> 8 & (side_ - 1), v >> 8 & (side_ - 1), side_);
        return lerp(lerp(words_[cell[0]], words_[cell[1]], u & 255), lerp(words_[cell[2]], words_[cell[3]], u & 255),
                    v & 255);
    }

    Index side_;
    std::vector<std::uint32_t> words_;
};

/// Fills in one column of `cases`, which are all of one side. The best of three passes counts.
template <class Layout>
void measure(std::size_t column, std::span<LayoutCase> cases, int pixels_a_side) {
    using Clock = std::chrono::steady_clock;
    const Texels<Layout> texels(static_cast<Index>(cases[0].side));
    for (LayoutCase& each : cases) {
        double& best = each.nanoseconds[column] = std::numeric_limits<double>::infinity();
        for (int pass = 0; pass < 3; ++pass) {
            const Clock::time_point start = Clock::now();
            each.sums[column] += texels.draw(pixels_a_side, degrees(each.degrees));
            const std::chrono::duration<double, std::nano> took = Clock::now() - start;
            best = std::min(best, took.count() / pixels_a_side / pixels_a_side);
        }
    }
}

}  // namespace

std::vector<LayoutCase> measure_layouts(const std::vector<int>& sides, int pixels_a_side) {
    std::vector<LayoutCase> all;
    for (const int side : sides) {
        std::array<LayoutCase, 5> cases = {{{side, 0}, {side, 20}, {side, 45}, {side, 70}, {side, 90}}};
        measure<Rows>(0, cases, pixels_a_side);
        measure<Tiles>(1, cases, pixels_a_side);
        measure<Morton>(2, cases, pixels_a_side);
        measure<Bands>(3, cases, pixels_a_side);
        all.insert(all.end(), cases.begin(), cases.end());
    }
    return all;
}

}  // namespace multum::cli
