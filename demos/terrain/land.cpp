#include "terrain/land.hpp"

#include <algorithm>

#include "multum/multum.hpp"

namespace multum::demos::terrain {
namespace {

using exact::smoothstep;

constexpr float longer_side = 1400;

/// `shape` takes uv to a height from 0 to 1.
template <class Shape>
Land raise(const LandOptions& options, Vec2 size, const Shape& shape) {
    const auto in_meters = [&](Vec2 uv) {
        const float to_edge = std::min({uv.x, 1 - uv.x, uv.y, 1 - uv.y});
        return (shape(uv) * smoothstep(0, 0.04f, to_edge) - options.sea) * options.relief;
    };
    return {Field(options.cells + 1, in_meters), size, (1 - options.sea) * options.relief};
}

/// Sharp crests where noise crosses zero. Each octave is scaled by the one before, which leaves the valleys smooth
/// (Musgrave's ridged multifractal).
float ridges(Vec3 point) {
    float sum = 0, weight = 1, amplitude = 0.43f;
    for (int octave = 0; octave < 7; ++octave) {
        const float crest = 1 - exact::abs(noise(point)) * 1.25f;
        weight = exact::min(crest * crest * weight * 1.5f, 1.2f);
        sum += weight * amplitude;
        // Turned, so that the octaves' grids do not line up.
        point = {point.x * 1.6f - point.y * 1.2f, point.x * 1.2f + point.y * 1.6f, point.z + 3.3f};
        amplitude *= 0.47f;
    }
    return sum;
}

float island(Vec2 uv) {
    const Vec2 from_center = (uv - Vec2{0.5f, 0.5f}) * 2;
    const Vec3 point = {from_center.x + 11.3f, from_center.y + 4.7f, 0.5f};
    const float inland = 1 - length(from_center) + 0.3f * fbm(point * 2.2f, 0, {.count = 6});
    const float shelf = 0.105f * smoothstep(-0.05f, 0.32f, inland);
    if (inland < 0.17f) return shelf;

    const float hills = smoothstep(0.17f, 0.45f, inland) * (0.07f + 0.11f * fbm(point * 5, 0, {.count = 5}));
    const Vec3 wandering = point * 1.9f + Vec3{noise(point * 3.1f), noise(point * 2.7f), 0} * 0.22f;
    return shelf + hills + 0.95f * smoothstep(0.17f, 1.05f, inland) * ridges(wandering);
}

}  // namespace

Vec3 Land::normal_at(Vec2 uv) const {
    const float step = 0.5f / static_cast<float>(heights.side() - 1);
    const Vec2 rise = {heights.at(uv + Vec2{step, 0}) - heights.at(uv - Vec2{step, 0}),
                       heights.at(uv + Vec2{0, step}) - heights.at(uv - Vec2{0, step})};
    const Vec2 slope = rise / (size * (2 * step));
    return normalize(Vec3{-slope.x, 1, slope.y});
}

Mesh Land::mesh() const {
    const Mesh square = height_field(heights.side(), heights.side(), heights.values());
    return transformed(square, scale({size.x / 2, 1, size.y / 2}));
}

Land make_island(const LandOptions& options) { return raise(options, {longer_side, longer_side}, island); }

Land land_from_image(const RgbaFloatImage& image, const LandOptions& options) {
    // Floats take four times the memory, so they are kept only if bytes would lose something.
    constexpr TextureOptions as_data = {.wrap = Wrap::clamp, .alpha_is_data = true};
    const Image bytes(image);
    const Texture texture = RgbaFloatImage(bytes) == image ? Texture(bytes, as_data) : Texture(image, as_data);
    const Vec2 pixels = {static_cast<float>(image.width()), static_cast<float>(image.height())};
    const float longest = exact::max(pixels.x, pixels.y);
    const float level = exact::log2(longest / static_cast<float>(options.cells));

    // Bilinear filtering alone would show a small image's pixels as facets. Nine taps, half a pixel apart, round them.
    const auto brightness = [&](Vec2 uv) {
        float sum = 0;
        for (const float du : {-0.5f, 0.f, 0.5f}) {
            for (const float dv : {-0.5f, 0.f, 0.5f}) {
                const Color texel = texture.sample(uv + Vec2{du, dv} / pixels, level);
                sum += texel.r + texel.g + texel.b;
            }
        }
        return sum / 27;
    };
    return raise(options, pixels * (longer_side / longest), brightness);
}

}  // namespace multum::demos::terrain
