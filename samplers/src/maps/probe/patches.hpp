#pragma once

#include <vector>

#include "multum/texture.hpp"

namespace multum::detail {

/// A piece of the sky, taken as a whole.
struct SkyPatch {
    /// The solid angle, and the mean direction.
    float area = 0;
    Vec3 center;
    /// The light times the solid angle, and the mean direction of that: a sun keeps its place inside a large patch.
    Vec3 power, bright_center;
    /// No direction in it is farther from the center.
    float radius = 0;
};

/// The sky as a pyramid of patches. Seen from a lobe, far patches can be large, since its weight changes little across
/// them. So a blur of any width takes a few hundred patches, counts all the light once, and has no noise.
class SkyPatches {
public:
    explicit SkyPatches(const Texture& panorama);

    /// Patches that cover all that is in sight of the directions within `radius` of `center`, each small enough for a
    /// lobe of that `width`. All distances are along chords.
    [[nodiscard]] std::vector<SkyPatch> around(Vec3 center, float radius, float width) const;

private:
    static constexpr int finest_columns = 512, level_count = 8;

    struct Search;
    void collect(Search& search, int level, int column, int row) const;

    /// From the finest, row after row. Each has half as many rows as columns.
    std::vector<SkyPatch> levels_[level_count];
};

}  // namespace multum::detail
