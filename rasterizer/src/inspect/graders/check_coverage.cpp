#include <algorithm>

#include "inspect/graders/trial.hpp"

namespace multum {
namespace {

using detail::to_text;
using Triangle = std::array<Vec2, 3>;
using CoverageFunction = decltype(Stages::coverage);

/// The step of the grid that corners and samples lie on.
constexpr float hair = 1.f / 256;

/// A sample, and the triangles that may claim it.
struct Claim {
    std::vector<Triangle> triangles;
    Vec2 sample;
    /// How many of them should: 0 or 1.
    int owners = 0;
};

/// How far `p` is inside the line from `a` to `b`: 0 on it, and negative outside. Doubles make the sign exact.
double depth_inside(Vec2 a, Vec2 b, Vec2 p) {
    return (double{b.x - a.x} * (p.y - a.y) - double{b.y - a.y} * (p.x - a.x)) / length(b - a);
}

double depth_inside(const Triangle& triangle, Vec2 p) {
    const auto& [a, b, c] = triangle;
    return std::min({depth_inside(a, b, p), depth_inside(b, c, p), depth_inside(c, a, p)});
}

Vec2 center_of(int x, int y) { return {static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f}; }

/// Samples inside and outside single triangles, with each corner first in turn.
std::vector<Claim> plain_claims() {
    /// A triangle, and a grid of 12x12 samples.
    struct Shape {
        Triangle triangle;
        float spacing = 1;
        Vec2 first = {0.5f, 0.5f};
    };
    constexpr Shape shapes[] = {
        {{{{1, 1}, {9, 1}, {1, 7}}}},
        {{{{5.25f, 0.75f}, {10.5f, 9.125f}, {-2.5f, 6}}}},
        {{{{0.25f, 1}, {11, 9.5f}, {9.75f, 10}}}},
        // Samples lie on the lines of these edges, beyond their ends.
        {{{{3.5f, 3.5f}, {7.5f, 3.5f}, {3.5f, 7.5f}}}},
        {{{{7.5f, 3.5f}, {7.5f, 7.5f}, {3.5f, 7.5f}}}},
        // MSAA's samples are not at the centers of pixels.
        {{{{2.25f, -1.5f}, {8, 7.125f}, {-0.75f, 5}}}, 0.75f, {0.375f, 0.125f}},
        // Smaller than a pixel, as most of a fine mesh's are.
        {{{{2 + 75 * hair, 1 + 69 * hair}, {2 + 185 * hair, 1 + 117 * hair}, {2 + 103 * hair, 1 + 183 * hair}}},
         0.0625f,
         {2.125f, 1.125f}},
        // Three hairs from rows and columns of samples, on either side.
        {{{{1.5f - 3 * hair, 1.5f + 3 * hair}, {9, 1.5f + 3 * hair}, {1.5f - 3 * hair, 8}}}},
        {{{{8.5f - 3 * hair, 2}, {8.5f - 3 * hair, 8.5f + 3 * hair}, {1, 8.5f + 3 * hair}}}},
        // This overflows a 32-bit edge function in 1/256 pixels, as a triangle that fills the screen would.
        {{{{90, 200}, {1900, 20}, {1100, 1700}}}, 170}};
    std::vector<Claim> claims;
    for (auto [triangle, spacing, first] : shapes) {
        for (int turn = 0; turn < 3; ++turn) {
            for (int i = 0; i < 12 * 12; ++i) {
                const Vec2 sample = first + (center_of(i % 12, i / 12) - center_of(0, 0)) * spacing;
                const double depth = depth_inside(triangle, sample);
                if (std::abs(depth) > 2 * hair) claims.push_back({{triangle}, sample, depth > 0 ? 1 : 0});
            }
            triangle = {triangle[1], triangle[2], triangle[0]};
        }
    }
    return claims;
}

/// The square from (0.5, 0.5) to (8.5, 8.5), cut into a fan from `hub` to a point every `step` pixels round its sides.
/// It is this small so that products of two coordinates, in 1/256 pixels, fit in a float's 24 bits.
std::vector<Triangle> fan(Vec2 hub, int step) {
    std::vector<Triangle> triangles;
    Vec2 from = {0.5f, 0.5f};
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        for (int along = 0; along < 8; along += step) {
            const Vec2 to = from + way * static_cast<float>(step);
            Triangle triangle = {hub, from, to};
            std::rotate(triangle.begin(), triangle.begin() + static_cast<int>(triangles.size() % 3), triangle.end());
            triangles.push_back(triangle);
            from = to;
        }
    }
    return triangles;
}

/// Samples on the spokes of fans, at their hubs, and a hair off both.
std::vector<Claim> shared_claims() {
    std::vector<Claim> claims;
    for (const Vec2 hub : {Vec2{4.5f, 4.5f}, Vec2{2.5f, 5.5f}, Vec2{4, 3}, Vec2{4.5f + hair, 4.5f - hair}}) {
        for (const int step : {8, 4, 1}) {
            const std::vector<Triangle> triangles = fan(hub, step);
            for (int i = 0; i < 7 * 7; ++i) {
                Claim claim = {{}, center_of(1 + i % 7, 1 + i / 7), 1};
                for (const Triangle& triangle : triangles) {
                    if (depth_inside(triangle, claim.sample) >= -2 * hair) claim.triangles.push_back(triangle);
                }
                claims.push_back(claim);
            }
        }
    }
    std::stable_sort(claims.begin(), claims.end(),
                     [](const Claim& a, const Claim& b) { return a.triangles.size() < b.triangles.size(); });
    return claims;
}

std::string name_claim(const Claim& claim) {
    std::string text = "the sample " + to_text(claim.sample);
    for (const auto& [a, b, c] : claim.triangles)
        text += " and the triangle {" + to_text(a) + ", " + to_text(b) + ", " + to_text(c) + "}";
    return text;
}

/// Which edges have the samples that are on them. `way` is along the edge, clockwise.
using FillRule = bool (*)(Vec2 way);

bool top_left(Vec2 way) { return way.y < 0 || (way.y == 0 && way.x > 0); }

bool covers(FillRule owns, const Triangle& triangle, Vec2 p) {
    const auto inside = [&](Vec2 a, Vec2 b) {
        const double depth = depth_inside(a, b, p);
        return depth > 0 || (depth == 0 && owns(b - a));
    };
    const auto& [a, b, c] = triangle;
    return inside(a, b) && inside(b, c) && inside(c, a);
}

/// The fans' triangles one by one, with the top-left rule's answers: either on their edges, or off them.
std::vector<Claim> single_claims(bool on_edges) {
    std::vector<Claim> claims;
    for (const Claim& shared : shared_claims()) {
        for (const Triangle& triangle : shared.triangles) {
            if ((depth_inside(triangle, shared.sample) == 0) == on_edges)
                claims.push_back({{triangle}, shared.sample, covers(top_left, triangle, shared.sample) ? 1 : 0});
        }
    }
    return claims;
}

int owners(CoverageFunction coverage, const Claim& claim) {
    return static_cast<int>(std::count_if(claim.triangles.begin(), claim.triangles.end(),
                                          [&](const Triangle& t) { return coverage(t, claim.sample); }));
}

struct Recipe {
    Vec2 shift;
    bool snaps_sample = false, wants_other_winding = false;
};

constexpr detail::Mistake<Recipe> mistakes[] = {
    {"the edge functions have the wrong sign: the corners run clockwise, and y runs down",
     [](Recipe& r) { r.wants_other_winding = true; }},
    {"half a pixel is added to the sample, which is already where it should be",
     [](Recipe& r) { r.shift = center_of(0, 0); }},
    {"half a pixel is taken from the sample, which is already where it should be",
     [](Recipe& r) { r.shift = -center_of(0, 0); }},
    {"the sample is moved to its pixel's center, but MSAA asks about other places",
     [](Recipe& r) { r.snaps_sample = true; }},
};

bool gives_their_answer(CoverageFunction coverage, const Recipe& recipe, const Claim& claim) {
    Vec2 p = claim.sample;
    if (recipe.snaps_sample) p = center_of(static_cast<int>(p.x), static_cast<int>(p.y));
    const auto& [a, b, c] = claim.triangles.front();
    const double depth = depth_inside({a, b, c}, p + recipe.shift);
    if (std::abs(depth) <= hair) return true;
    if (!recipe.wants_other_winding) return coverage({a, b, c}, claim.sample) == (depth > 0);
    // To cover nothing could be any mistake. This one is right once the corners are reversed.
    return !coverage({a, b, c}, claim.sample) && coverage({a, c, b}, claim.sample) == (depth > 0);
}

constexpr detail::Mistake<FillRule> other_rules[] = {
    {"the rule is bottom-left: y runs down, so the top has the least y",
     [](FillRule& rule) { rule = [](Vec2 way) {
                              return top_left({-way.x, way.y});
                          }; }},
    {"the rule is top-right: the corners run clockwise, so a left edge runs up",
     [](FillRule& rule) { rule = [](Vec2 way) {
                              return top_left({way.x, -way.y});
                          }; }},
    {"the rule is bottom-right: each edge is taken to run the other way",
     [](FillRule& rule) { rule = [](Vec2 way) { return top_left(-way); }; }},
};

}  // namespace

std::optional<CheckFailure> check_coverage(CoverageFunction coverage) {
    detail::require_function(coverage != nullptr, "check_coverage");
    const auto fault_at = [&](const Claim& claim) -> std::string {
        const int count = owners(coverage, claim);
        if (count == claim.owners) return "";
        if (claim.triangles.size() == 1)
            return count == 0 ? "it says outside, but the sample is inside"
                              : "it says inside, but the sample is outside";
        if (count == 0) return "it gives the sample to none of them, which leaves a crack";
        return "it gives the sample to " + std::to_string(count) + " of them, which is a double hit";
    };

    const std::vector<Claim> plain = plain_claims();
    if (auto failure = detail::first_failure(plain, name_claim, fault_at)) {
        failure->likely_cause = detail::likely_cause<Recipe>(mistakes, plain, [&](const Recipe& r, const Claim& claim) {
            return gives_their_answer(coverage, r, claim);
        });
        return failure;
    }

    // The fill rule is to blame only if there is an answer for every sample, and each is right that is off the edges.
    const std::vector<Claim> shared = shared_claims();
    auto failure = detail::first_failure(shared, name_claim, fault_at);
    if (failure && detail::holds_for_all(shared, [&](const Claim& claim) { return owners(coverage, claim) >= 0; }) &&
        detail::holds_for_all(single_claims(false), [&](const Claim& claim) { return fault_at(claim).empty(); })) {
        failure->likely_cause =
            "no consistent fill rule: of two triangles that share an edge, exactly one must own the samples on it";
    }
    return failure;
}

std::optional<CheckFailure> detail::grade_top_left_rule(CoverageFunction coverage) {
    require_function(coverage != nullptr, "check_top_left_rule");
    if (auto failure = check_coverage(coverage)) return failure;

    const std::vector<Claim> on_edges = single_claims(true);
    auto failure = first_failure(on_edges, name_claim, [&](const Claim& claim) -> std::string {
        if (owners(coverage, claim) == claim.owners) return "";
        return claim.owners == 1 ? "it says outside, but the sample is on a top or left edge, and on no other"
                                 : "it says inside, but the sample is on a bottom or right edge";
    });
    const auto follows = [&](FillRule rule, const Claim& claim) {
        return coverage(claim.triangles.front(), claim.sample) == covers(rule, claim.triangles.front(), claim.sample);
    };
    if (failure) failure->likely_cause = likely_cause<FillRule>(other_rules, on_edges, follows, top_left);
    return failure;
}

}  // namespace multum
