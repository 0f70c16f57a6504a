#pragma once

#include <vector>

#include "drive/track.hpp"

namespace multum::demos::drive {

/// Ways to draw a picture with holes in it.
enum class Cutting {
    /// An alpha test, with MIP levels that each keep the same share of texels above its threshold.
    cured,
    /// An alpha test with ordinary MIP levels. Thin twigs average to below the threshold, so far trees go bare.
    plain_test,
    /// The keyed color is filtered in with the rest, which leaves a pale fringe. The whole square is blended and
    /// writes depth, so its clear part hides any farther tree that is drawn later.
    classic,
};

/// Clamped, and with every pixel whose r + g + b > 600 clear, unless `picture` has an alpha channel of its own.
[[nodiscard]] TextureOptions cut_out_options(const Image& picture);

struct Tree {
    Vec3 foot = {};
    float height = 10;
    Color tint = gray(1);
};

/// In clumps, beside the road, and in a belt along the walls.
[[nodiscard]] std::vector<Tree> plant_trees(const Track& track);

/// Billboards that all show one picture.
class Forest {
public:
    Forest(std::vector<Tree> trees, const Image& picture);

    [[nodiscard]] const std::vector<Tree>& trees() const { return trees_; }

    /// A rectangle for each tree, turned about y to face `vehicle`.
    [[nodiscard]] Mesh facing(Vec3 vehicle) const;

    void draw(const View& view, Vec3 vehicle, Cutting cutting) const;
    /// Blends each tree's outline onto the ground, as the sun would cast it.
    void draw_shadows(const View& view, const DrawOptions& as_decal) const;

private:
    [[nodiscard]] Mesh lay_shadows() const;

    std::vector<Tree> trees_;
    float width_over_height_;
    Texture cured_, plain_, classic_, blurred_;
    Mesh shadows_;
};

}  // namespace multum::demos::drive
