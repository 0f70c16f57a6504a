#pragma once

#include <cstdint>

#include "multum/vector.hpp"

namespace multum {

/// Red, green and blue from 0 to 1, and straight (not premultiplied) alpha. Values outside that range are kept until
/// they reach a frame or an image, which clamps them.
///
/// Arithmetic is that of light: adding, subtracting and scaling change r, g and b, and keep the alpha of the color on
/// the left, so that dimming a surface does not make it see-through. `Color * Color` and `lerp` work on all four.
/// To treat the four alike, as a filter does, use `Vec4`.
struct Color {
    float r = 0, g = 0, b = 0, a = 1;
    [[nodiscard]] constexpr float operator[](int i) const { return detail::item_at(i, r, g, b, a); }
    [[nodiscard]] constexpr float& operator[](int i) { return detail::item_at(i, r, g, b, a); }
    friend constexpr bool operator==(Color, Color) = default;
};

constexpr Color gray(float level) { return {level, level, level}; }
constexpr Color to_color(Vec3 rgb, float alpha = 1) { return {rgb.x, rgb.y, rgb.z, alpha}; }
constexpr Vec3 rgb(Color c) { return {c.r, c.g, c.b}; }
constexpr Color with_alpha(Color c, float alpha) { return {c.r, c.g, c.b, alpha}; }

constexpr Color operator+(Color p, Color q) { return {p.r + q.r, p.g + q.g, p.b + q.b, p.a}; }
constexpr Color operator-(Color p, Color q) { return {p.r - q.r, p.g - q.g, p.b - q.b, p.a}; }
constexpr Color operator*(Color p, Color q) { return {p.r * q.r, p.g * q.g, p.b * q.b, p.a * q.a}; }
constexpr Color operator*(Color c, float s) { return {c.r * s, c.g * s, c.b * s, c.a}; }
constexpr Color operator*(float s, Color c) { return c * s; }
constexpr Color operator/(Color c, float s) { return {c.r / s, c.g / s, c.b / s, c.a}; }
constexpr Color& operator+=(Color& p, Color q) { return p = p + q; }
constexpr Color& operator-=(Color& p, Color q) { return p = p - q; }
constexpr Color& operator*=(Color& p, Color q) { return p = p * q; }
constexpr Color& operator*=(Color& c, float s) { return c = c * s; }
constexpr Color& operator/=(Color& c, float s) { return c = c / s; }

constexpr Color lerp(Color p, Color q, float t) {
    return {exact::lerp(p.r, q.r, t), exact::lerp(p.g, q.g, t), exact::lerp(p.b, q.b, t), exact::lerp(p.a, q.a, t)};
}

/// A pixel as images and frames store it, with straight alpha.
struct Rgba8 {
    std::uint8_t r = 0, g = 0, b = 0, a = 255;
    friend constexpr bool operator==(Rgba8, Rgba8) = default;
};

/// Each channel clamped to [0, 1] and rounded to the nearest of 256 steps. NaN becomes 0.
[[nodiscard]] Rgba8 to_rgba8(Color color);
[[nodiscard]] Color to_color(Rgba8 pixel);

/// The sRGB transfer function and its inverse, on r, g and b clamped to [0, 1]. Alpha is left alone.
[[nodiscard]] Color encode_srgb(Color linear);
[[nodiscard]] Color decode_srgb(Color encoded);

}  // namespace multum
