// The levels of the texture here are unrelated to each other. In a real pyramid they look alike, and a wrong weight
// between two of them would hardly show.

#include <cmath>

#include "inspect/graders/trial.hpp"

namespace multum {
namespace {

using detail::to_text;

constexpr Vec2 texture_size = {16, 8}, half_texel = {0.5f, 0.5f};

struct Probe {
    Vec2 uv;
    float level = 0;
};

/// Texel centers, then the places between them, at whole levels.
constexpr Probe on_levels[] = {{{0.34375f, 0.6875f}, 0}, {{0.359375f, 0.6875f}, 0}, {{0.34375f, 0.71875f}, 0},
                               {{0.61f, 0.35f}, 0},      {{0.45f, 0.8f}, 1},        {{0.7f, 0.4f}, 2}};

/// Between levels and away from the sides, where a mistake gives the same answer however the rest is written.
constexpr Probe between_levels[] = {{{0.34375f, 0.6875f}, 0.25f}, {{0.61f, 0.35f}, 0.7f}, {{0.83f, 0.57f}, 1.4f},
                                    {{0.42f, 0.31f}, 1.8f},       {{0.55f, 0.72f}, 2.3f}, {{0.31f, 0.47f}, 0.1f}};

/// Across the sides, outside them, and at the last level, which has none after it.
constexpr Probe at_limits[] = {{{0.99f, 0.98f}, 0},  {{0.01f, 0.02f}, 0},  {{0.02f, 0.6f}, 1.25f},
                               {{1.3f, 2.6f}, 0.6f}, {{0.4f, 0.6f}, 3.7f}, {{-0.3f, -1.4f}, 0.2f},
                               {{0.4f, 0.6f}, 4}};

Texture scrambled_texture() {
    using detail::scrambled_image;
    const Image levels[] = {scrambled_image(16, 8), scrambled_image(8, 4), scrambled_image(4, 2), scrambled_image(2, 1),
                            scrambled_image(1, 1)};
    return Texture(levels);
}

/// Trilinear filtering that reads each level at `misplace(uv, size)`, in texels, where it should at uv * size - 0.5.
Color misplaced(const Texture& texture, Probe probe, Vec2 (*misplace)(Vec2 uv, Vec2 size)) {
    const auto in_level = [&](float level) {
        const int n = static_cast<int>(level);
        const Vec2 size = {static_cast<float>(texture.width(n)), static_cast<float>(texture.height(n))};
        return texture.sample((misplace(probe.uv, size) + half_texel) / size, level);
    };
    return lerp(in_level(std::floor(probe.level)), in_level(std::ceil(probe.level)), exact::fract(probe.level));
}

Vec2 without_half_texel(Vec2 uv, Vec2 size) { return uv * size; }
Vec2 plus_half_texel(Vec2 uv, Vec2 size) { return uv * size + half_texel; }
Vec2 with_first_size(Vec2 uv, Vec2 /*size*/) { return uv * texture_size - half_texel; }

Vec2 with_fractions_swapped(Vec2 uv, Vec2 size) {
    const Vec2 place = uv * size - half_texel;
    return {exact::floor(place.x) + exact::fract(place.y), exact::floor(place.y) + exact::fract(place.x)};
}

struct WrongFilter {
    const char* cause;
    Color (*answer)(const Texture&, Probe);
};

constexpr WrongFilter wrong_filters[] = {
    {"it reads the nearest level only", [](const Texture& t, Probe p) { return t.sample(p.uv, std::round(p.level)); }},
    {"it reads the finer level only", [](const Texture& t, Probe p) { return t.sample(p.uv, std::floor(p.level)); }},
    {"it reads level 0 only", [](const Texture& t, Probe p) { return t.sample(p.uv, 0); }},
    {"the weights of the two levels are swapped",
     [](const Texture& t, Probe p) { return t.sample(p.uv, std::ceil(p.level) - exact::fract(p.level)); }},
    {"the half texel is missing: texel i is centered at i + 0.5",
     [](const Texture& t, Probe p) { return misplaced(t, p, without_half_texel); }},
    {"the half texel is added, where it should be subtracted",
     [](const Texture& t, Probe p) { return misplaced(t, p, plus_half_texel); }},
    {"every level is taken to have the size of level 0",
     [](const Texture& t, Probe p) { return misplaced(t, p, with_first_size); }},
    {"the fractions of x and y are swapped",
     [](const Texture& t, Probe p) { return misplaced(t, p, with_fractions_swapped); }},
    {"v is upside down: texel (0, 0) is at the bottom left, as uv (0, 0) is",
     [](const Texture& t, Probe p) {
         return t.sample(Vec2{p.uv.x, 1 - p.uv.y}, p.level);
     }},
};

bool agree(Color p, Color q) {
    constexpr float tolerance = 2 / 255.f;
    return detail::within(tolerance, rgb(p), rgb(q)) && exact::abs(p.a - q.a) <= tolerance;
}

std::string color_text(Color c) { return to_text(Vec4{c.r, c.g, c.b, c.a}); }

std::string name_probe(Probe probe) {
    return "a texture of 16x8, uv " + to_text(probe.uv) + " and level " + to_text(probe.level);
}

}  // namespace

std::optional<CheckFailure> check_trilinear(FilterFunction filter) {
    detail::require_function(filter != nullptr, "check_trilinear");
    const Texture texture = scrambled_texture();
    const auto theirs_at = [&](Probe probe) {
        const float step = exact::exp2(probe.level);
        return filter(texture, Uv(probe.uv, {step / texture_size.x, 0}, {0, step / texture_size.y}), probe.level);
    };
    const auto fault_at = [&](Probe probe) -> std::string {
        const Color theirs = theirs_at(probe), right = texture.sample(probe.uv, probe.level);
        if (agree(theirs, right)) return "";
        return "it answers " + color_text(theirs) + ", but trilinear filtering gives " + color_text(right);
    };

    auto failure = detail::first_failure(on_levels, name_probe, fault_at);
    if (!failure) failure = detail::first_failure(between_levels, name_probe, fault_at);
    if (failure) {
        for (const WrongFilter& mistake : wrong_filters) {
            const auto made_at = [&](Probe probe) { return agree(theirs_at(probe), mistake.answer(texture, probe)); };
            if (detail::holds_for_all(between_levels, made_at)) failure->likely_cause = mistake.cause;
        }
        return failure;
    }

    failure = detail::first_failure(at_limits, name_probe, fault_at);
    if (failure) {
        failure->likely_cause =
            "it is right but for the limits: the texture repeats, a cast to int rounds negative numbers up, and no "
            "level follows the last";
    }
    return failure;
}

}  // namespace multum
