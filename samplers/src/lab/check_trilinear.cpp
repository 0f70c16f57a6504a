// The levels of the textures here are unrelated to each other. In a real pyramid they look alike, and a wrong weight
// between two of them would hardly show.

#include <cmath>

#include "inspect/graders/trial.hpp"
#include "multum/error.hpp"
#include "multum/stage_checks.hpp"

namespace multum {
namespace {

using detail::to_text;

struct Probe {
    Vec2 uv;
    float level = 0;
    const Texture* texture = nullptr;
};

constexpr Probe first_probes[] = {
    // Texel centers of 16x8, then the places between them, at whole levels.
    {{0.34375f, 0.6875f}, 0},
    {{0.359375f, 0.6875f}, 0},
    {{0.34375f, 0.71875f}, 0},
    {{0.61f, 0.35f}, 0},
    {{0.45f, 0.8f}, 1},
    {{0.7f, 0.4f}, 2},
    // Between levels.
    {{0.34375f, 0.6875f}, 0.25f},
    {{0.61f, 0.35f}, 0.7f},
    {{0.83f, 0.57f}, 1.4f},
    {{0.42f, 0.31f}, 1.8f},
    {{0.55f, 0.72f}, 2.3f},
    {{0.31f, 0.47f}, 0.1f},
    // Across the sides, outside them, and at the last level, which has none after it.
    {{0.99f, 0.98f}, 0},
    {{0.01f, 0.02f}, 0},
    {{0.02f, 0.6f}, 1.25f},
    {{1.3f, 2.6f}, 0.6f},
    {{0.4f, 0.6f}, 3.7f},
    {{-0.3f, -1.4f}, 0.2f},
    {{0.4f, 0.6f}, 4},
    {{0, 0}, 0},
    {{1, 1}, 0},
    {{-0.03125f, -0.0625f}, 0}};

/// Adds probes from uv -4 to 4, at every sixteenth of a level but the halves, where rounding is a tie.
/// Eight bits hold their weights exactly.
void add_sweep(const Texture& texture, std::vector<Probe>& probes) {
    const auto scattered = [](int i) { return static_cast<float>(i % 2048 - 1024) / 256; };
    for (int i = 0; i <= 16 * (texture.level_count() - 1); ++i) {
        if (i % 16 == 8) continue;
        probes.push_back({{scattered(i * 1265 + 77), scattered(i * 849 + 1200)}, static_cast<float>(i) / 16, &texture});
    }
}

Texture scrambled_texture(int width, int height) {
    std::vector<Image> levels = {detail::scrambled_image(width, height)};
    while (width > 1 || height > 1) {
        width = max(width / 2, 1);
        height = max(height / 2, 1);
        levels.push_back(detail::scrambled_image(width, height));
    }
    return Texture(levels);
}

Vec2 size_of(const Texture& texture, int level) {
    return {static_cast<float>(texture.width(level)), static_cast<float>(texture.height(level))};
}

struct Recipe {
    float (*level)(float given) = [](float given) { return given; };
    float half_texel = -0.5f;
    bool swaps_levels = false, reads_past_last = false, sized_as_first = false, upside_down = false;
    bool swaps_fractions = false, truncates_texel = false, truncates_fraction = false;
    bool clamps = false, wraps_uv = false;

    [[nodiscard]] Color bilinear(const Texture& texture, Vec2 uv, int n) const {
        if (upside_down) uv.y = 1 - uv.y;
        if (wraps_uv) uv = {fract(uv.x), fract(uv.y)};
        const Vec2 at = uv * size_of(texture, sized_as_first ? 0 : n) + Vec2{half_texel, half_texel};
        const auto whole = [](float x, bool truncates) { return truncates ? std::trunc(x) : std::floor(x); };
        Vec2 t = at - Vec2{whole(at.x, truncates_fraction), whole(at.y, truncates_fraction)};
        if (swaps_fractions) t = {t.y, t.x};

        const auto texel = [&](int right, int up) {
            const int x = static_cast<int>(whole(at.x, truncates_texel)) + right;
            const int y = static_cast<int>(whole(at.y, truncates_texel)) + up;
            if (!clamps) return texture.texel(x, y, n);
            return texture.texel(clamp(x, 0, texture.width(n) - 1), clamp(y, 0, texture.height(n) - 1), n);
        };
        return lerp(lerp(texel(0, 0), texel(1, 0), t.x), lerp(texel(0, 1), texel(1, 1), t.x), t.y);
    }

    /// Nothing where it would throw.
    [[nodiscard]] std::optional<Color> color(const Probe& probe) const {
        const float chosen = level(probe.level);
        const int fine = static_cast<int>(chosen), last = probe.texture->level_count() - 1;
        if (reads_past_last && fine == last) return std::nullopt;
        return lerp(bilinear(*probe.texture, probe.uv, fine), bilinear(*probe.texture, probe.uv, min(fine + 1, last)),
                    swaps_levels ? 1 - fract(chosen) : fract(chosen));
    }
};

constexpr const char* swapped_levels = "the weights of the two levels are swapped";
constexpr const char* truncation = "a cast to int rounds negative numbers up, where floor rounds them down";
constexpr const char* clamping = "it stops at the texture's sides, but the texture repeats";

constexpr detail::Mistake<Recipe> mistakes[] = {
    {"it reads the nearest level only", [](Recipe& r) { r.level = [](float given) { return std::round(given); }; }},
    {"it reads the finer level only", [](Recipe& r) { r.level = exact::floor; }},
    {"it reads the coarser level only", [](Recipe& r) { r.level = [](float given) { return std::ceil(given); }; }},
    {"it reads level 0 only", [](Recipe& r) { r.level = [](float /*given*/) { return 0.f; }; }},
    {swapped_levels, [](Recipe& r) { r.swaps_levels = true; }},
    {swapped_levels, [](Recipe& r) { r.level = [](float given) { return std::ceil(given) - fract(given); }; }},
    {"the half texel is missing: texel i is centered at i + 0.5", [](Recipe& r) { r.half_texel = 0; }},
    {"the half texel is added, where it should be subtracted", [](Recipe& r) { r.half_texel = 0.5f; }},
    {"every level is taken to have the size of level 0", [](Recipe& r) { r.sized_as_first = true; }},
    {"the fractions of x and y are swapped", [](Recipe& r) { r.swaps_fractions = true; }},
    {"v is upside down: texel (0, 0) is at the bottom left, as uv (0, 0) is", [](Recipe& r) { r.upside_down = true; }},
    {truncation, [](Recipe& r) { r.truncates_texel = true; }},
    {truncation, [](Recipe& r) { r.truncates_texel = r.truncates_fraction = true; }},
    {truncation, [](Recipe& r) { r.truncates_texel = r.truncates_fraction = r.wraps_uv = true; }},
    {clamping, [](Recipe& r) { r.clamps = true; }},
    {clamping, [](Recipe& r) { r.clamps = r.wraps_uv = true; }},
    {"it reads the level after the last, and there is none", [](Recipe& r) { r.reads_past_last = true; }},
};

bool agree(Color p, Color q) {
    constexpr float tolerance = 2 / 255.f;
    return detail::within(tolerance, rgb(p), rgb(q)) && exact::abs(p.a - q.a) <= tolerance;
}

std::string color_text(Color c) { return to_text(Vec4{c.r, c.g, c.b, c.a}); }

std::string name_probe(const Probe& probe) {
    return "a texture of " + std::to_string(probe.texture->width()) + "x" + std::to_string(probe.texture->height()) +
           ", uv " + to_text(probe.uv) + " and level " + to_text(probe.level);
}

}  // namespace

std::optional<CheckFailure> check_trilinear(FilterFunction filter) {
    detail::require_function(filter != nullptr, "check_trilinear");
    // The sides of the last do not halve evenly.
    const Texture textures[] = {scrambled_texture(16, 8), scrambled_texture(8, 64), scrambled_texture(13, 22)};
    std::vector<Probe> probes;
    for (const Probe& probe : first_probes) probes.push_back({probe.uv, probe.level, &textures[0]});
    for (const Texture& texture : textures) add_sweep(texture, probes);

    const auto theirs_at = [&](const Probe& probe) {
        const float texels = exact::exp2(probe.level);
        const Vec2 step = Vec2{texels, texels} / size_of(*probe.texture, 0);
        return filter(*probe.texture, Uv(probe.uv, {step.x, 0}, {0, step.y}), probe.level);
    };
    auto failure = detail::first_failure(probes, name_probe, [&](const Probe& probe) -> std::string {
        const Color theirs = theirs_at(probe), right = probe.texture->sample(probe.uv, probe.level);
        if (agree(theirs, right)) return "";
        return "it answers " + color_text(theirs) + ", but trilinear filtering gives " + color_text(right);
    });

    const auto gives_their_answer = [&](const Recipe& recipe, const Probe& probe) {
        const std::optional<Color> color = recipe.color(probe);
        try {
            const Color theirs = theirs_at(probe);
            return color && agree(theirs, *color);
        } catch (const Error&) {
            return !color;
        }
    };
    if (failure) failure->likely_cause = detail::likely_cause<Recipe>(mistakes, probes, gives_their_answer);
    return failure;
}

}  // namespace multum
