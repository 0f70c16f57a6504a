// Stochastic texture filtering (Pharr, Wronski, Salvi and Fajardo, 2024). A filter is a weighted sum of texels. Read
// just one of them, chosen by chance in proportion to its weight, and the mean of many frames is that same sum. So any
// filter costs one texel, and its error is noise, which falls by half for each four times as many frames.

#include "cli/filters/stochastic.hpp"

#include <bit>
#include <cstdint>

namespace multum::cli {
namespace {

/// A filter must be pure, so its chances come from its arguments.
class Dice {
public:
    explicit Dice(Vec2 seed)
        : state_(std::uint64_t{std::bit_cast<std::uint32_t>(seed.x)} << 32 | std::bit_cast<std::uint32_t>(seed.y)) {}

    /// Two numbers from -1/2 to 1/2.
    Vec2 roll() {
        state_ += 0x9e3779b97f4a7c15;  // 2^64 over the golden ratio
        std::uint64_t bits = state_;
        for (int round = 0; round < 2; ++round) bits = (bits ^ bits >> 32) * 6364136223846793005;
        const auto share = [&](int shift) { return static_cast<float>(bits >> shift & 0xffff) / 65536 - 0.5f; };
        return {share(48), share(32)};
    }

private:
    std::uint64_t state_;
};

/// The weights are those of `Filter::area`: a box over the pixel, and at each point of that, the bilinear tent. The
/// nearest texel to a point that has been moved by up to half a texel is drawn from just that tent.
template <int frames>
Color stochastic(const Texture& texture, const Uv& uv, float /*level*/) {
    const Vec2 size = {static_cast<float>(texture.width()), static_cast<float>(texture.height())};
    Dice dice(uv.value);
    Vec3 sum;
    float alpha = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const Vec2 in_pixel = dice.roll();
        const Vec2 place = (uv.value + uv.dx * in_pixel.x + uv.dy * in_pixel.y) * size + dice.roll();
        const Color texel =
            texture.texel(static_cast<int>(exact::floor(place.x)), static_cast<int>(exact::floor(place.y)));
        sum += rgb(texel) * texel.a;
        alpha += texel.a;
    }
    return to_color(alpha > 0 ? sum / alpha : sum, alpha / frames);
}

template <int... frames>
std::vector<AveragedFrames> measure_each(const FilterLab& lab, const Texture& texture) {
    return {{frames, lab.measure(texture.with_filter(stochastic<frames>))}...};
}

}  // namespace

std::vector<AveragedFrames> measure_stochastic(const FilterLab& lab, const Texture& texture) {
    return measure_each<1, 4, 16, 64, 256>(lab, texture);
}

}  // namespace multum::cli
