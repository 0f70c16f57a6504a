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

Vec3 summing_to_one(Vec3 v) { return v / (v.x + v.y + v.z); }

Vec3 right_weights(const Spot& spot) { return summing_to_one(spot.on_screen / spot.w()); }

std::vector<Spot> spots() {
    constexpr Vec2 places[][3] = {
        {{0, 0}, {16, 0}, {0, 8}}, {{40, 3}, {61.5f, 50}, {7.25f, 29}}, {{600, 410}, {20, 300}, {350, 15}}};
    std::vector<Spot> all;
    for (const Vec3 w : {Vec3{1, 1, 1}, Vec3{1, 2, 4}, Vec3{9, 0.5f, 3}, Vec3{40, 90, 0.25f}}) {
        for (const auto& [a, b, c] : places) {
            for (const Vec3 sixteenths : {Vec3{8, 2, 6}, Vec3{1, 12, 3}, Vec3{5, 4, 7}, Vec3{13, 2, 1}})
                all.push_back({{{{a, w.x}, {b, w.y}, {c, w.z}}}, sixteenths / 16});
        }
    }
    return all;
}

std::string name_spot(const Spot& spot) {
    const auto corner = [&](int i) { return to_text(spot.corners[i].place) + " with w " + to_text(spot.corners[i].w); };
    return "the pixel " + to_text(spot.pixel()) + " and the corners " + corner(0) + ", " + corner(1) + " and " +
           corner(2);
}

struct WrongWeights {
    const char* cause;
    Vec3 (*answer)(const Spot&);
};

constexpr WrongWeights wrong_weights[] = {
    {"the weights are affine: they are those on the screen, and take no account of w",
     [](const Spot& s) { return s.on_screen; }},
    {"the weights are multiplied by w, but it is 1/w that is linear on the screen",
     [](const Spot& s) { return summing_to_one(s.on_screen * s.w()); }},
    {"the weights are divided by w, but not then by their sum", [](const Spot& s) { return s.on_screen / s.w(); }},
    {"each corner has the weight of another: its own comes from the edge opposite it",
     [](const Spot& s) {
         return summing_to_one(Vec3{s.on_screen.z, s.on_screen.x, s.on_screen.y} / s.w());
     }},
};

}  // namespace

std::optional<CheckFailure> check_interpolation(decltype(Stages::interpolation) interpolation) {
    detail::require_function(interpolation != nullptr, "check_interpolation");
    constexpr float tolerance = 1e-3f;
    const std::vector<Spot> all = spots();

    auto failure = detail::first_failure(all, name_spot, [&](const Spot& spot) -> std::string {
        const Vec3 theirs = interpolation(spot.corners, spot.pixel()), right = right_weights(spot);
        if (detail::within(tolerance, theirs, right)) return "";
        return "it answers " + to_text(theirs) + ", but the weights are " + to_text(right);
    });
    if (!failure) return std::nullopt;

    for (const WrongWeights& mistake : wrong_weights) {
        const auto made_at = [&](const Spot& spot) {
            return detail::within(tolerance, interpolation(spot.corners, spot.pixel()), mistake.answer(spot));
        };
        if (detail::holds_for_all(all, made_at)) failure->likely_cause = mistake.cause;
    }
    return failure;
}

}  // namespace multum
