#pragma once

#include <bit>
#include <cstdint>
#include <string>

#include "multum/frame.hpp"

namespace multum::test {

/// A short stand-in for a long run of values (FNV-1a), which is the same on every machine.
class Digest {
public:
    void add(std::uint32_t word) {
        for (int shift = 0; shift < 32; shift += 8) hash_ = (hash_ ^ (word >> shift & 255)) * 16777619U;
    }
    /// Zeros of either sign are equal, and so count as one.
    void add(float value) { add(std::bit_cast<std::uint32_t>(value == 0 ? 0.f : value)); }
    void add(Rgba8 p) { add(std::uint32_t{p.r} | p.g << 8U | p.b << 16U | std::uint32_t{p.a} << 24U); }

    [[nodiscard]] std::string text() const {
        std::string digits;
        for (int shift = 28; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash_ >> shift & 15];
        return digits;
    }

private:
    std::uint32_t hash_ = 2166136261U;
};

template <class Values>
std::string digest_of(const Values& values) {
    Digest digest;
    for (const auto value : values) digest.add(value);
    return digest.text();
}

/// Of its colors with their alpha, and after a space, of its depths.
inline std::string frame_digest(const Frame& frame) {
    return digest_of(frame.image().pixels()) + ' ' + digest_of(frame.depths());
}

}  // namespace multum::test
