// The OpenGL specification lets the scale factor be any function from max(mu, mv) to mu + mv. For a square footprint
// that is a whole level of freedom, in which a bug can hide. For a long thin one along u or v, the two ends meet.

#include "inspect/graders/trial.hpp"
#include "multum/stage_checks.hpp"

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

    [[nodiscard]] bool allow(float level) const {
        constexpr float slack = 0.1f;
        return (level >= least() - slack || least() - slack <= 0) && level <= max(most() + slack, 0);
    }
};

std::vector<Steps> all_steps() {
    constexpr float thin = 1.f / 32;
    constexpr Steps shapes[] = {{{1, 0}, {0, 1}},         {{1, 0}, {0, thin}},          {{thin, 0}, {0, 1}},
                                {{0, 1}, {thin, 0}},      {{0, thin}, {1, 0}},          {{1, 1}, {-1, 1}},
                                {{1, 0.25f}, {0.5f, -1}}, {{0.25f, 0.125f}, {1, 0.5f}}, {{1, 0}, {1, thin}},
                                {{thin, 1}, {0, 1}},      {{1, 1}, {thin, -thin}},      {{thin, thin}, {1, -1}},
                                {{1, thin}, {0.5f, 0}},   {{0, 0.5f}, {thin, 1}},       {{1, 1}, {1, 0.875f}}};
    std::vector<Steps> all;
    for (const Vec2 sign : {Vec2{1, 1}, Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}}) {
        for (const float size : {16.f, 1.f, 2.f, 3.f, 6.f, 45.f, 200.f, 0.25f, 1.25f, 1.7f, 9.5f, 900.f, 7000.f}) {
            for (const Steps& shape : shapes) all.push_back({shape.dx * size * sign.x, shape.dy * size * sign.y});
        }
    }
    return all;
}

/// How long a footprint is, in texels.
using Measure = float (*)(Steps);

/// The usual ones of those that OpenGL allows. A mistake may be made in any.
constexpr Measure measures[] = {
    [](Steps s) { return max(length(s.dx), length(s.dy)); },
    [](Steps s) { return max(s.mu(), s.mv()); },
    [](Steps s) { return s.mu() + s.mv(); },
    [](Steps s) {
        return length(Vec2{s.mu(), s.mv()});
    },
    [](Steps s) { return max(abs(s.dx.x) + abs(s.dx.y), abs(s.dy.x) + abs(s.dy.y)); },
};

float of_dx(Measure measure, Steps s) { return measure({s.dx, {}}); }
float of_dy(Measure measure, Steps s) { return measure({{}, s.dy}); }
float of_u(Measure measure, Steps s) { return measure({{s.dx.x, 0}, {s.dy.x, 0}}); }
float of_v(Measure measure, Steps s) { return measure({{0, s.dx.y}, {0, s.dy.y}}); }

struct Recipe {
    Measure measure;
    float (*size)(Measure, Steps) = [](Measure m, Steps s) { return m(s); };
    float (*logarithm)(float) = exact::log2;
    float (*rounded)(float) = [](float level) { return level; };

    /// `nudge` scales the size, to find the answers on both sides of a tie in rounding.
    [[nodiscard]] float level(Steps s, float nudge) const { return rounded(logarithm(size(measure, s) * nudge)); }
};

constexpr const char* one_coordinate = "it reads the change in only one of u and v";

constexpr detail::Mistake<Recipe> mistakes[] = {
    {"the logarithm is ln, where it should be log2", [](Recipe& r) { r.logarithm = exact::log; }},
    {"the logarithm is log10, where it should be log2",
     [](Recipe& r) { r.logarithm = [](float x) { return exact::log2(x) * 0.30103f; }; }},
    {"the logarithm is of a squared length",
     [](Recipe& r) { r.logarithm = [](float x) { return 2 * exact::log2(x); }; }},
    {"the logarithm is halved, which is right only for a squared length",
     [](Recipe& r) { r.logarithm = [](float x) { return exact::log2(x) / 2; }; }},
    {"it takes no logarithm", [](Recipe& r) { r.logarithm = [](float x) { return x; }; }},
    {"it reads only one of the two derivatives: the x derivative alone", [](Recipe& r) { r.size = of_dx; }},
    {"it reads only one of the two derivatives: the y derivative alone", [](Recipe& r) { r.size = of_dy; }},
    {one_coordinate, [](Recipe& r) { r.size = of_u; }},
    {one_coordinate, [](Recipe& r) { r.size = of_v; }},
    {"it takes the shorter of the two derivatives, where it should take the longer",
     [](Recipe& r) { r.size = [](Measure m, Steps s) { return exact::min(of_dx(m, s), of_dy(m, s)); }; }},
    {"it takes the mean of the two derivatives, where it should take the longer",
     [](Recipe& r) { r.size = [](Measure m, Steps s) { return (of_dx(m, s) + of_dy(m, s)) / 2; }; }},
    {"it adds the two derivatives, where it should take the longer",
     [](Recipe& r) { r.size = [](Measure m, Steps s) { return of_dx(m, s) + of_dy(m, s); }; }},
    {"the level is rounded, so only the nearest level is read",
     [](Recipe& r) { r.rounded = [](float level) { return exact::floor(level + 0.5f); }; }},
    {"the level is rounded down, so two levels are never mixed", [](Recipe& r) { r.rounded = exact::floor; }},
    {"the level is rounded up, so two levels are never mixed",
     [](Recipe& r) { r.rounded = [](float level) { return -exact::floor(-level); }; }},
};

std::string cause_of(LevelFunction level, const std::vector<Steps>& all) {
    const auto gives_their_answer = [&](const Recipe& recipe, const Steps& s) {
        const float theirs = max(0, level(s.dx, s.dy));  // NaN stays NaN
        return theirs >= max(recipe.level(s, 0.999f), 0) - 0.01f && theirs <= max(recipe.level(s, 1.001f), 0) + 0.01f;
    };
    for (const Measure measure : measures) {
        std::string cause = detail::likely_cause<Recipe>(mistakes, all, gives_their_answer, {measure});
        if (!cause.empty()) return cause;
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
