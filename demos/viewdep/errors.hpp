#pragma once

#include "viewdep/impostor.hpp"

namespace multum::demos::viewdep {

/// Where the eye is, as seen from the object: round from its front toward +x, and up.
struct Orbit {
    Angle round = degrees(28), up = degrees(16);

    [[nodiscard]] Vec3 direction() const { return {sin(round) * cos(up), sin(up), cos(round) * cos(up)}; }
};

/// How far each technique's picture is from that of the real object, all the way round it.
class Errors {
public:
    static constexpr int stops = 48;

    /// Measures in pictures `side` pixels square. They are multisampled, or jagged edges would count for much.
    Errors(int side, Color background)
        : frame_(side, side, {.background = background, .samples = 4}), truth_(side, side) {}

    /// Draws and measures the next picture, if one is left. One at a time keeps a window lively.
    void measure_next(const std::vector<Surface>& real, const Impostor& impostor, const Bounds& box);

    /// At each stop so far, the root of the mean squared difference over the picture, in levels out of 255.
    [[nodiscard]] const std::vector<float>& curve(Technique technique) const {
        return curves_[static_cast<int>(technique)];
    }
    /// The same over all those stops.
    [[nodiscard]] float overall(Technique technique) const;

    /// A Dear ImGui window with the curves, and a mark at `now`.
    void plot(Angle now, Technique shown) const;

private:
    Frame frame_;
    Image truth_;
    int pictures_ = 0;
    std::vector<float> curves_[4];
};

}  // namespace multum::demos::viewdep
