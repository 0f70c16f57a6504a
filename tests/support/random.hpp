#pragma once

#include <cstdint>

#include "multum/float_image.hpp"

namespace multum::test {

/// Seeded random numbers that are the same with every standard library. Draw them in separate statements or inside
/// braces: compilers evaluate a call's arguments in different orders.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed * 2 + 1) { bits(); }

    /// The top half of a 64-bit linear congruential generator, with Knuth's MMIX constants.
    std::uint32_t bits() {
        state_ = state_ * 6364136223846793005u + 1442695040888963407u;
        return static_cast<std::uint32_t>(state_ >> 32);
    }

    /// From `low` to `high`, both included.
    int whole(int low, int high) { return low + static_cast<int>(bits() % static_cast<std::uint32_t>(high - low + 1)); }
    bool coin() { return whole(0, 1) == 1; }
    float between(float low, float high) { return low + (high - low) * (static_cast<float>(bits() >> 8) * 0x1p-24f); }
    Vec2 vec2(float reach) { return {between(-reach, reach), between(-reach, reach)}; }
    Vec3 vec3(float reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }
    Color color() { return {between(0, 1), between(0, 1), between(0, 1), between(0, 1)}; }

    Image image(int width, int height, bool translucent = false) {
        const auto byte = [&] { return static_cast<std::uint8_t>(bits() >> 24); };
        Image result(width, height);
        for (Rgba8& pixel : result.pixels()) pixel = {byte(), byte(), byte(), translucent ? byte() : Rgba8{}.a};
        return result;
    }

    /// Opaque, with each channel from `low` to `high`.
    RgbaFloatImage float_image(int width, int height, float low, float high) {
        RgbaFloatImage result(width, height);
        for (Color& pixel : result.pixels()) pixel = {between(low, high), between(low, high), between(low, high)};
        return result;
    }

private:
    std::uint64_t state_;
};

}  // namespace multum::test
