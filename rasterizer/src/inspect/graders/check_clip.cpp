// A clipped polygon is judged in the plane of its weights, where the triangle is always (0, 0), (1, 0), (0, 1), and
// nothing is behind the eye. One that is convex, lies within the right one and has its area, is the right one.

#include <algorithm>

#include "inspect/graders/trial.hpp"
#include "stages/clip.hpp"

namespace multum {
namespace {

using detail::to_text;
using Triangle = std::array<ClipVertex, 3>;
using Polygon = std::vector<ClipVertex>;

constexpr float tolerance = 1e-3f;

/// As a camera with planes at 1 and 9 gives it: z = 1.25 w - 2.25.
constexpr Vec4 seen(float x, float y, float w) { return {x, y, 1.25f * w - 2.25f, w}; }

/// Each with each corner first, and in both windings.
std::vector<Triangle> triangles() {
    constexpr Vec4 shapes[][3] = {
        {{-0.5f, -0.5f, 0.25f, 1}, {0.5f, -0.25f, 0.5f, 1}, {0, 0.5f, 0.75f, 1}},        // inside
        {{-0.5f, -0.5f, -2, 1}, {0.5f, -0.25f, 0, 1}, {0, 0.5f, 0.5f, 1}},               // a corner too near
        {{-0.5f, -0.5f, -2, 1}, {0.5f, -0.25f, -4, 1}, {0, 0.5f, 0.5f, 1}},              // two corners too near
        {{-0.5f, -0.5f, 3, 1}, {0.5f, -0.25f, 0, 1}, {0, 0.5f, -0.5f, 1}},               // a corner too far
        {{-0.5f, -0.5f, 3, 1}, {0.5f, -0.25f, -2, 1}, {0, 0.5f, 0.25f, 1}},              // through both planes
        {{-0.5f, -0.5f, 3, 1}, {0.5f, -0.25f, -2, 1}, {0, 0.5f, -5, 1}},                 // and with no corner inside
        {seen(0, 0, 0.5f), seen(0.25f, 0, 0.75f), seen(0, 0.125f, 0.25f)},               // all too near
        {seen(0, 0, 10), seen(4, 0, 12), seen(0, 3, 15)},                                // all too far
        {seen(0, 0, -2), seen(1, 0, -3), seen(0, 1, -5)},                                // all behind the eye
        {seen(0.25f, 0, 0.5f), seen(-1, 1, 4), seen(2, 1, 6)},                           // in perspective
        {seen(0.25f, -0.5f, -2), seen(-1, 1, 4), seen(2, 1, 6)},                         // a corner behind the eye
        {seen(0.25f, -0.5f, -2), seen(-0.5f, 0, -1), seen(1, 1, 6)},                     // two
        {seen(0.25f, -0.5f, 0), seen(-1, 1, 4), seen(2, 1, 14)},                         // a corner level with the eye
        {seen(0.25f, 0, 1), seen(-1, 1, 4), seen(0, -0.25f, 0.5f)},                      // a corner on the near plane
        {seen(0.25f, 0, 1), seen(-0.5f, 0.5f, 1), seen(2, 1, 6)},                        // an edge in it
        {seen(0.25f, 0, 9), seen(-3, 2, 9), seen(2, 1, 6)},                              // an edge in the far plane
        {seen(0.25f, 0, 0.96875f), seen(-0.5f, 0.5f, 1.125f), seen(0, -0.5f, 1.0625f)},  // barely too near
        {seen(-9, -1, 3), seen(8, -2, 4), seen(1, 12, 5)},                               // past the sides
        {seen(-30, -1, -4), seen(30, -1, -3), seen(2, -1, 25)},                          // a floor, past everything
    };
    std::vector<Triangle> all;
    for (const auto& shape : shapes) {
        for (const int step : {1, 2}) {
            for (int first = 0; first < 3; ++first) {
                all.push_back({{{shape[first], {0, 0}},
                                {shape[(first + step) % 3], {1, 0}},
                                {shape[(first + 2 * step) % 3], {0, 1}}}});
            }
        }
    }
    return all;
}

std::string name_triangle(const Triangle& t) {
    return "the corners " + to_text(t[0].position) + ", " + to_text(t[1].position) + " and " + to_text(t[2].position);
}

std::string polygon_text(const Polygon& polygon) {
    std::string text;
    for (const ClipVertex& corner : polygon) text += (text.empty() ? "" : ", ") + to_text(corner.position);
    return polygon.empty() ? "nothing" : "{" + text + "}";
}

/// False if either holds a NaN.
bool coincide(Vec4 a, Vec4 b) { return dot(a - b, a - b) <= tolerance * tolerance * (1 + dot(b, b)); }

float area(Vec2 a, Vec2 b, Vec2 c) { return ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2; }

/// Clipping x and y is optional, so polygons are compared once that is done.
Polygon in_view(const Polygon& polygon) { return detail::clip_polygon(polygon, {1, 1}, detail::ClipTo::sides); }

/// As a share of the triangle's.
float area(const Polygon& p) {
    float sum = 0;
    for (std::size_t i = 2; i < p.size(); ++i) sum += 2 * area(p[0].weights, p[i - 1].weights, p[i].weights);
    return sum;
}

/// What is wrong with `polygon`, or nothing.
std::string fault_of(const Polygon& polygon, const Triangle& t) {
    for (const auto& [p, weights] : polygon) {
        const std::string corner = "the corner " + to_text(p);
        const float first = 1 - weights.x - weights.y, slack = tolerance * (1 + abs(p.w));
        if (!coincide(p, t[0].position * first + t[1].position * weights.x + t[2].position * weights.y))
            return corner + " is not where its weights " + to_text(weights) + " put it";
        if (std::min({first, weights.x, weights.y}) < -tolerance) return corner + " is outside the triangle";
        if (p.z < -p.w - slack) return corner + " is before the near plane";
        if (p.z > p.w + slack) return corner + " is beyond the far plane";
    }
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 from = polygon[i].weights, to = polygon[(i + 1) % polygon.size()].weights;
        for (const ClipVertex& corner : polygon) {
            if (area(from, to, corner.weights) < -tolerance) return "its corners do not go round as the triangle's do";
        }
    }
    constexpr float least = 1e-2f;  // below this share, a sliver's area is rounding
    const float theirs = area(in_view(polygon)), right = area(detail::clip_polygon(t, {1, 1}));
    if (abs(theirs - right) <= 5 * tolerance * max(right, least)) return "";
    return theirs < right ? "some of what is in view is missing" : "it goes round more than once";
}

struct Recipe {
    /// How far a point is inside each plane.
    float (*near_room)(Vec4 p) = [](Vec4 p) { return p.w + p.z; };
    float (*far_room)(Vec4 p) = [](Vec4 p) { return p.w - p.z; };
    bool drops_whole = false, adds_no_corners = false, reverses = false, any_weights = false;

    [[nodiscard]] Polygon clip(const Triangle& triangle) const {
        Polygon polygon(triangle.begin(), triangle.end());
        for (const auto room : {near_room, far_room}) {
            Polygon kept;
            for (std::size_t i = 0; i < polygon.size(); ++i) {
                const ClipVertex &a = polygon[i], &b = polygon[(i + 1) % polygon.size()];
                const float here = room(a.position), next = room(b.position);
                if (here < 0 && drops_whole) return {};
                if (here >= 0) kept.push_back(a);
                if ((here < 0) == (next < 0) || adds_no_corners) continue;
                const float t = here / (here - next);
                kept.push_back({lerp(a.position, b.position, t), lerp(a.weights, b.weights, t)});
            }
            polygon = kept;
        }
        if (reverses) std::reverse(polygon.begin(), polygon.end());
        return polygon;
    }

    /// Whether two polygons have the same corners in the same order, wherever each starts.
    [[nodiscard]] bool same(Polygon a, Polygon b) const {
        const auto together = [](const ClipVertex& p, const ClipVertex& q) { return coincide(p.position, q.position); };
        for (Polygon* polygon : {&a, &b}) {
            polygon->erase(std::unique(polygon->begin(), polygon->end(), together), polygon->end());
            if (polygon->size() > 1 && together(polygon->front(), polygon->back())) polygon->pop_back();
            if (polygon->size() < 3) polygon->clear();
        }
        const auto alike = [&](const ClipVertex& p, const ClipVertex& q) {
            return together(p, q) && (any_weights || length(p.weights - q.weights) <= 2 * tolerance);
        };
        for (std::size_t turn = 0; turn < a.size(); ++turn) {
            if (std::equal(a.begin(), a.end(), b.begin(), b.end(), alike)) return true;
            std::rotate(a.begin(), a.begin() + 1, a.end());
        }
        return a.empty() && b.empty();
    }
};

float everywhere(Vec4 /*p*/) { return 1; }

constexpr detail::Mistake<Recipe> mistakes[] = {
    {"it does not clip at the near plane, z = -w", [](Recipe& r) { r.near_room = everywhere; }},
    {"it does not clip at the far plane, z = w", [](Recipe& r) { r.far_room = everywhere; }},
    {"the near plane is at z = 0, as in Direct3D and Vulkan, but here it is at z = -w",
     [](Recipe& r) { r.near_room = [](Vec4 p) { return p.z; }; }},
    {"it clips z to -1 and 1, but before the division by w the planes are at -w and w",
     [](Recipe& r) {
         r.near_room = [](Vec4 p) { return 1 + p.z; };
         r.far_room = [](Vec4 p) { return 1 - p.z; };
     }},
    {"it drops the whole triangle if a corner is too near or too far", [](Recipe& r) { r.drops_whole = true; }},
    {"it makes no new corner where an edge crosses a plane", [](Recipe& r) { r.adds_no_corners = true; }},
    {"the polygon runs the other way round, so culling would take its front for its back",
     [](Recipe& r) { r.reverses = true; }},
    {"the weights are not lerped as the positions are", [](Recipe& r) { r.any_weights = true; }},
};

}  // namespace

std::optional<CheckFailure> detail::grade_clip(decltype(Stages::clip) clip) {
    require_function(clip != nullptr, "check_clip");
    const std::vector<Triangle> all = triangles();
    auto failure = first_failure(all, name_triangle, [&](const Triangle& triangle) -> std::string {
        const Polygon theirs = clip(triangle);
        const std::string fault = fault_of(theirs, triangle);
        if (fault.empty()) return "";
        return "it answers " + polygon_text(theirs) + ", but " + fault + ": between the near and far planes lies " +
               polygon_text(Recipe{}.clip(triangle));
    });
    const auto gives_their_answer = [&](const Recipe& recipe, const Triangle& triangle) {
        return recipe.same(in_view(clip(triangle)), in_view(recipe.clip(triangle)));
    };
    if (failure) failure->likely_cause = likely_cause<Recipe>(mistakes, all, gives_their_answer);
    return failure;
}

}  // namespace multum
