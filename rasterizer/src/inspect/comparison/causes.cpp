// Each usual mistake is made on purpose to the expected image. It is the cause if little of the difference then
// remains.

#include "inspect/comparison/causes.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace multum::detail {
namespace {

using Cause = Comparison::Cause;

/// The share of the squared difference that a cause may leave unexplained.
constexpr double good_fit = 0.1;

/// In half pixels.
struct Shift {
    int x = 0, y = 0;
    friend bool operator==(Shift, Shift) = default;
};

Vec3 rgb_at(const Image& image, int x, int y) {
    const Rgba8 p = image.pixels()[static_cast<std::size_t>(y) * image.width() + x];
    return {static_cast<float>(p.r), static_cast<float>(p.g), static_cast<float>(p.b)};
}

struct Pair {
    const Image& expected;
    const Image& actual;

    /// The squared difference of the actual image from `guess(x, y)`, as a share of that from the expected image.
    /// The pixels within `margin` of a side are left out, and differences are first summed over squares of `block`.
    template <class Guess>
    [[nodiscard]] double unexplained(const Guess& guess, Shift margin = {}, int block = 1) const {
        const int left = (std::abs(margin.x) + 1) / 2, top = (std::abs(margin.y) + 1) / 2;
        double before = 0, after = 0;
        for (int y = top; y + block <= actual.height() - top; y += block) {
            for (int x = left; x + block <= actual.width() - left; x += block) {
                Vec3 plain, guessed;
                for (int j = y; j < y + block; ++j) {
                    for (int i = x; i < x + block; ++i) {
                        plain += rgb_at(actual, i, j) - rgb_at(expected, i, j);
                        guessed += rgb_at(actual, i, j) - guess(i, j);
                    }
                }
                before += dot(plain, plain);
                after += dot(guessed, guessed);
            }
        }
        return before > 0 ? after / before : 1;
    }

    [[nodiscard]] double unexplained_by_reversing(bool across, bool down) const {
        return unexplained([&](int x, int y) {
            return rgb_at(expected, across ? expected.width() - 1 - x : x, down ? expected.height() - 1 - y : y);
        });
    }

    [[nodiscard]] double unexplained_by_swap() const {
        return unexplained([&](int x, int y) {
            const Vec3 p = rgb_at(expected, x, y);
            return Vec3{p.z, p.y, p.x};
        });
    }

    /// The sRGB curve, and powers from 2 to 2.4, are near enough to 2.2 to fit it.
    [[nodiscard]] double unexplained_by_power(float power) const {
        std::array<float, 256> curve{};
        for (int i = 1; i < 256; ++i) curve[i] = 255 * exact::pow(static_cast<float>(i) / 255, power);
        return unexplained([&](int x, int y) {
            const Vec3 p = rgb_at(expected, x, y);
            return Vec3{curve[static_cast<int>(p.x)], curve[static_cast<int>(p.y)], curve[static_cast<int>(p.z)]};
        });
    }

    [[nodiscard]] double unexplained_by(Shift shift, int block = 1) const {
        // Half a pixel is the mean of the two whole shifts on either side of it.
        const int x0 = shift.x / 2, x1 = shift.x - x0, y0 = shift.y / 2, y1 = shift.y - y0;
        const auto shifted = [&](int x, int y) {
            return (rgb_at(expected, x - x0, y - y0) + rgb_at(expected, x - x1, y - y0) +
                    rgb_at(expected, x - x0, y - y1) + rgb_at(expected, x - x1, y - y1)) /
                   4;
        };
        return unexplained(shifted, shift, block);
    }

    /// Whichever fits best of `from` and the eight shifts that are `step` from it. A tie goes to the straighter one.
    [[nodiscard]] Shift best_around(Shift from, int step) const {
        constexpr Shift ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
        Shift best = from;
        double least = unexplained_by(from);
        for (const Shift way : ways) {
            const Shift next = {from.x + way.x * step, from.y + way.y * step};
            if (const double left = unexplained_by(next); left < least) {
                least = left;
                best = next;
            }
        }
        return best;
    }

    /// Walks downhill in whole pixels, and ends with half of one. Stopping at one pixel would take a longer shift for
    /// it.
    [[nodiscard]] std::optional<Shift> best_shift() const {
        constexpr int most_steps = 4;
        Shift shift;
        for (int step = 0; step <= most_steps; ++step) {
            const Shift next = best_around(shift, 2);
            if (next == shift) return best_around(shift, 1);
            shift = next;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool fits(Shift shift) const {
        // Half a pixel blurs, and so explains much of a picture that is only blurred. But so does the opposite half.
        const double left = unexplained_by(shift);
        if (left >= unexplained_by({-shift.x, -shift.y}) / 2) return false;
        if (left <= good_fit) return true;

        // A scene that is drawn again half a pixel away has other jaggies: each pixel of an edge moves by one or not
        // at all, and a mean explains only half of that. Sums over blocks forget which pixels moved.
        constexpr int block = 4;
        const bool has_half = shift.x % 2 != 0 || shift.y % 2 != 0;
        return has_half && std::min(actual.width(), actual.height()) >= 8 * block &&
               unexplained_by(shift, block) <= 0.4;
    }
};

}  // namespace

void find_cause(const Image& expected, const Image& actual, Comparison& comparison) {
    const Pair pair = {expected, actual};
    double least = good_fit;
    const auto consider = [&](Cause cause, double left, float gamma = 1) {
        if (left >= least) return;
        least = left;
        comparison.cause = cause;
        comparison.gamma = gamma;
    };
    consider(Cause::flipped, pair.unexplained_by_reversing(false, true));
    consider(Cause::mirrored, pair.unexplained_by_reversing(true, false));
    consider(Cause::flipped_and_mirrored, pair.unexplained_by_reversing(true, true));
    consider(Cause::red_and_blue_swapped, pair.unexplained_by_swap());
    for (const float power : {2.2f, 1 / 2.2f}) consider(Cause::gamma, pair.unexplained_by_power(power), power);
    if (least == 0) return;

    const std::optional<Shift> shift = pair.best_shift();
    if (!shift || !pair.fits(*shift) || (comparison.cause && pair.unexplained_by(*shift) >= least)) return;
    comparison.cause = Cause::shifted;
    comparison.gamma = 1;
    comparison.shift = Vec2{static_cast<float>(shift->x), static_cast<float>(shift->y)} / 2;
}

}  // namespace multum::detail
