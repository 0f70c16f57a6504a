#include "inspect/graders/trial.hpp"

namespace multum {
namespace {

using detail::to_text;

/// A pixel that was placed by its weights on the screen, so that the answer is known without solving for them.
struct Spot {
    std::array<ScreenCorner, 3> corners;
    Vec3 on_screen;

    [[nodiscard]] Vec2 pixel() const {
        return corners[0].place * on_screen.x + corners[1].place * on_screen.y + corners[2].place * on_screen.z;
    }
    [[nodiscard]] Vec3 w() const { return {corners[0].w, corners[1].w, corners[2].w}; }
};

float sum(Vec3 v) { return v.x + v.y + v.z; }
Vec3 unchanged(Vec3 v) { return v; }
Vec3 summing_to_one(Vec3 v) { return v / sum(v); }
Vec3 without_signs(Vec3 v) { return {abs(v.x), abs(v.y), abs(v.z)}; }
Vec3 not_negative(Vec3 v) { return {max(v.x, 0), max(v.y, 0), max(v.z, 0)}; }
Vec3 clamped(Vec3 v) { return {clamp(v.x, 0, 1), clamp(v.y, 0, 1), clamp(v.z, 0, 1)}; }
Vec3 turned(Vec3 v) { return {v.z, v.x, v.y}; }

struct Recipe {
    Vec3 (*on_screen)(Vec3) = unchanged;
    Vec3 (*in_space)(Vec3 on_screen, Vec3 w) = [](Vec3 s, Vec3 w) { return summing_to_one(s / w); };
    Vec3 (*at_last)(Vec3) = unchanged;

    [[nodiscard]] Vec3 weights(const Spot& spot) const {
        return at_last(in_space(on_screen(spot.on_screen), spot.w()));
    }
};

/// Spots inside triangles, then on their outlines, then outside.
std::vector<Spot> spots() {
    constexpr Vec2 places[][3] = {{{0, 0}, {16, 0}, {0, 8}},
                                  {{40, 3}, {61.5f, 50}, {7.25f, 29}},
                                  {{600, 410}, {20, 300}, {350, 15}},
                                  {{-9, 20}, {30, 11}, {-2, -6.5f}},  // the other winding
                                  {{1.25f, 1.125f}, {1.875f, 1.375f}, {1.375f, 1.75f}}};
    const std::vector<Vec3> in_sixteenths[] = {
        {{8, 2, 6}, {1, 12, 3}, {5, 4, 7}, {13, 2, 1}},
        {{16, 0, 0}, {0, 16, 0}, {0, 0, 16}, {0, 5, 11}, {9, 0, 7}, {12, 4, 0}},
        {{-1, 9, 8}, {11, -2, 7}, {6, 11, -1}, {19, -1, -2}, {-2, 21, -3}, {-3, -1, 20}, {-18, 20, 14}}};
    std::vector<Spot> all;
    for (const std::vector<Vec3>& group : in_sixteenths) {
        for (const Vec3 w : {Vec3{1, 1, 1}, Vec3{1, 2, 4}, Vec3{9, 0.5f, 3}, Vec3{40, 90, 0.25f}, Vec3{150, 60, 110}}) {
            for (const auto& [a, b, c] : places) {
                for (const Vec3 sixteenths : group) {
                    // Toward the plane's horizon the weights grow without limit, and so does rounding.
                    if (sum(sixteenths / w) < sum(without_signs(sixteenths / w)) / 4) continue;
                    all.push_back({{{{a, w.x}, {b, w.y}, {c, w.z}}}, sixteenths / 16});
                }
            }
        }
    }
    return all;
}

std::string name_spot(const Spot& spot) {
    const auto corner = [&](int i) { return to_text(spot.corners[i].place) + " with w " + to_text(spot.corners[i].w); };
    return "the pixel " + to_text(spot.pixel()) + " and the corners " + corner(0) + ", " + corner(1) + " and " +
           corner(2);
}

constexpr const char* unsigned_areas = "the areas have lost their signs, but outside the triangle some are negative";
constexpr const char* clamped_weights = "the weights are clamped, but outside the triangle some are negative";
constexpr const char* wrong_corner = "each corner has the weight of another: its own comes from the edge opposite it";

constexpr detail::Mistake<Recipe> mistakes[] = {
    {"the weights are affine: they are those on the screen, and take no account of w",
     [](Recipe& r) { r.in_space = [](Vec3 s, Vec3 /*w*/) { return s; }; }},
    {"the weights are multiplied by w, but it is 1/w that is linear on the screen",
     [](Recipe& r) { r.in_space = [](Vec3 s, Vec3 w) { return summing_to_one(s * w); }; }},
    {"the weights are divided by w, but not then by their sum",
     [](Recipe& r) { r.in_space = [](Vec3 s, Vec3 w) { return s / w; }; }},
    {wrong_corner, [](Recipe& r) { r.on_screen = turned; }},
    {wrong_corner, [](Recipe& r) { r.on_screen = [](Vec3 s) { return turned(turned(s)); }; }},
    {unsigned_areas, [](Recipe& r) { r.on_screen = without_signs; }},
    {unsigned_areas, [](Recipe& r) { r.on_screen = [](Vec3 s) { return summing_to_one(without_signs(s)); }; }},
    {clamped_weights, [](Recipe& r) { r.on_screen = not_negative; }},
    {clamped_weights, [](Recipe& r) { r.on_screen = clamped; }},
    {clamped_weights, [](Recipe& r) { r.at_last = clamped; }},
};

}  // namespace

std::optional<CheckFailure> check_interpolation(decltype(Stages::interpolation) interpolation) {
    detail::require_function(interpolation != nullptr, "check_interpolation");
    const auto gives_their_answer = [&](const Recipe& recipe, const Spot& spot) {
        return detail::within(1e-3f, interpolation(spot.corners, spot.pixel()), recipe.weights(spot));
    };

    const std::vector<Spot> all = spots();
    auto failure = detail::first_failure(all, name_spot, [&](const Spot& spot) -> std::string {
        if (gives_their_answer({}, spot)) return "";
        return "it answers " + to_text(interpolation(spot.corners, spot.pixel())) + ", but the weights are " +
               to_text(Recipe{}.weights(spot));
    });
    if (failure) failure->likely_cause = detail::likely_cause<Recipe>(mistakes, all, gives_their_answer);
    return failure;
}

}  // namespace multum
