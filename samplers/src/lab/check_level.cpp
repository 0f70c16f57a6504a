// The OpenGL specification lets the scale factor be any function from max(mu, mv) to mu + mv. For a square footprint
// that is a whole level of freedom, in which a bug can hide. For a long thin one along u or v, the two ends meet.

#include "inspect/graders/trial.hpp"

namespace multum {
namespace {

using detail::to_text;
using exact::abs;
using exact::max;
using LevelFunction = decltype(TextureStages::level);

struct Steps {
    Vec2 dx, dy;

    [[nodiscard]] float mu() const { return max(abs(dx.x), abs(dy.x)); }
    [[nodiscard]] float mv() const { return max(abs(dx.y), abs(dy.y)); }
    [[nodiscard]] float least() const { return exact::log2(max(mu(), mv())); }
    [[nodiscard]] float most() const { return exact::log2(mu() + mv()); }

    [[nodiscard]] bool allow(float level, float slack = 0.1f) const {
        return (level >= least() - slack || least() - slack <= 0) && level <= max(most() + slack, 0);
    }
};

std::vector<Steps> all_steps() {
    constexpr float thin = 1.f / 32;
    constexpr Steps shapes[] = {{{1, 0}, {0, 1}},         {{1, 0}, {0, thin}},          {{thin, 0}, {0, 1}},
                                {{0, 1}, {thin, 0}},      {{0, thin}, {1, 0}},          {{1, 1}, {-1, 1}},
                                {{1, 0.25f}, {0.5f, -1}}, {{0.25f, 0.125f}, {1, 0.5f}}, {{1, 0}, {1, thin}}};
    std::vector<Steps> all;
    for (const float sign : {1.f, -1.f}) {
        for (const float size : {16.f, 1.f, 2.f, 3.f, 6.f, 45.f, 200.f, 0.25f}) {
            for (const Steps& shape : shapes) all.push_back({shape.dx * size * sign, shape.dy * size * sign});
        }
    }
    return all;
}

Vec2 swapped(Vec2 v) { return {v.y, v.x}; }

/// A mistake is known by what mends it, whichever of the allowed formulas it was made in.
struct Mend {
    const char* cause;
    float (*level)(LevelFunction theirs, Vec2 dx, Vec2 dy);
};

constexpr Mend mends[] = {
    {"the logarithm is ln, where it should be log2",
     [](LevelFunction f, Vec2 dx, Vec2 dy) { return f(dx, dy) / 0.693147f; }},
    {"the logarithm is log10, where it should be log2",
     [](LevelFunction f, Vec2 dx, Vec2 dy) { return f(dx, dy) / 0.30103f; }},
    {"the logarithm is of a squared length", [](LevelFunction f, Vec2 dx, Vec2 dy) { return f(dx, dy) / 2; }},
    {"it reads only one of the two derivatives, such as the x derivative alone",
     [](LevelFunction f, Vec2 dx, Vec2 dy) { return max(f(dx, dy), f(dy, dx)); }},
    {"it reads the change in only one of u and v",
     [](LevelFunction f, Vec2 dx, Vec2 dy) { return max(f(dx, dy), f(swapped(dx), swapped(dy))); }},
    {"it takes the shorter of the two derivatives, where it should take the longer",
     [](LevelFunction f, Vec2 dx, Vec2 dy) { return max(f(dx, dx), f(dy, dy)); }},
};

std::string cause_of(LevelFunction level, const std::vector<Steps>& all) {
    const auto is_rounded = [&](const Steps& s) {
        const float theirs = level(s.dx, s.dy);
        return exact::fract(theirs) == 0 && s.allow(theirs, 1);
    };
    if (detail::holds_for_all(all, is_rounded)) return "the level is rounded, so only the nearest level is read";

    for (const Mend& mend : mends) {
        if (detail::holds_for_all(all, [&](const Steps& s) { return s.allow(mend.level(level, s.dx, s.dy)); }))
            return mend.cause;
    }
    return "";
}

}  // namespace

std::optional<CheckFailure> check_level(LevelFunction level) {
    detail::require_function(level != nullptr, "check_level");
    const std::vector<Steps> all = all_steps();
    const auto name = [](const Steps& s) { return "dx " + to_text(s.dx) + " and dy " + to_text(s.dy); };

    auto failure = detail::first_failure(all, name, [&](const Steps& s) -> std::string {
        const float theirs = level(s.dx, s.dy);
        if (s.allow(theirs)) return "";
        return "it answers " + to_text(theirs) + ", but OpenGL allows from " + to_text(s.least()) + " to " +
               to_text(s.most());
    });
    if (failure) failure->likely_cause = cause_of(level, all);
    return failure;
}

}  // namespace multum
