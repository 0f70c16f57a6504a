#include <algorithm>

#include "inspect/graders/trial.hpp"

namespace multum {
namespace {

using detail::to_text;
using Triangle = std::array<Vec2, 3>;

/// A sample, and the triangles that may claim it.
struct Claim {
    std::vector<Triangle> triangles;
    Vec2 sample;
    /// How many of them should: 0 or 1.
    int owners = 0;
};

/// How far `p` is inside the nearest edge's line: 0 on it, and negative outside. Doubles make the sign exact.
double depth_inside(const Triangle& triangle, Vec2 p) {
    const auto from_edge = [&](Vec2 a, Vec2 b) {
        return (double{b.x - a.x} * (p.y - a.y) - double{b.y - a.y} * (p.x - a.x)) / length(b - a);
    };
    const auto& [a, b, c] = triangle;
    return std::min({from_edge(a, b), from_edge(b, c), from_edge(c, a)});
}

Vec2 center_of(int x, int y) { return {static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f}; }

/// Samples well inside and well outside single triangles, with each corner first in turn.
std::vector<Claim> plain_claims() {
    struct Shape {
        Triangle triangle;
        int spacing;
    };
    // The last overflows a 32-bit edge function in 1/256 pixels, as a triangle that fills the screen would.
    constexpr Shape shapes[] = {{{{{1, 1}, {9, 1}, {1, 7}}}, 1},
                                {{{{5.25f, 0.75f}, {10.5f, 9.125f}, {-2.5f, 6}}}, 1},
                                {{{{0.25f, 1}, {11, 9.5f}, {9.75f, 10}}}, 1},
                                {{{{90, 200}, {1900, 20}, {1100, 1700}}}, 170}};
    std::vector<Claim> claims;
    for (auto [triangle, spacing] : shapes) {
        for (int turn = 0; turn < 3; ++turn) {
            for (int i = 0; i < 12 * 12; ++i) {
                const Vec2 sample = center_of(i % 12 * spacing, i / 12 * spacing);
                const double depth = depth_inside(triangle, sample);
                if (std::abs(depth) > 0.01) claims.push_back({{triangle}, sample, depth > 0 ? 1 : 0});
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
    constexpr float hair = 1.f / 256;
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

}  // namespace

std::optional<CheckFailure> check_coverage(decltype(Stages::coverage) coverage) {
    detail::require_function(coverage != nullptr, "check_coverage");
    const auto owners = [&](const Claim& claim) {
        return std::count_if(claim.triangles.begin(), claim.triangles.end(),
                             [&](const Triangle& t) { return coverage(t, claim.sample); });
    };

    std::string cause;
    const auto fault_at = [&](const Claim& claim) -> std::string {
        const auto count = owners(claim);
        if (count == claim.owners) return "";
        if (claim.triangles.size() == 1)
            return count == 0 ? "it says outside, but the sample is inside"
                              : "it says inside, but the sample is outside";
        cause = "no consistent fill rule: of two triangles that share an edge, exactly one must own the samples on it";
        if (count == 0) return "it gives the sample to none of them, which leaves a crack";
        return "it gives the sample to " + std::to_string(count) + " of them, which is a double hit";
    };

    const std::vector<Claim> plain = plain_claims();
    std::optional<CheckFailure> failure = detail::first_failure(plain, name_claim, fault_at);
    const auto right_if_reversed = [&](const Claim& claim) {
        const auto& [a, b, c] = claim.triangles.front();
        return coverage({a, c, b}, claim.sample) == (claim.owners == 1);
    };
    if (failure && detail::holds_for_all(plain, right_if_reversed))
        cause = "the edge functions have the wrong sign: the corners run clockwise, and y runs down";

    if (!failure) failure = detail::first_failure(shared_claims(), name_claim, fault_at);
    if (failure) failure->likely_cause = cause;
    return failure;
}

}  // namespace multum
