#pragma once

#include <optional>
#include <span>
#include <vector>

#include "multum/frame.hpp"
#include "multum/model.hpp"
#include "multum/texture.hpp"

// Drawing a loaded model in its own materials: `draw_surfaces(view, surfaces_of(load_model("cow.obj")))`.
namespace multum {

/// A part of a model, ready to be drawn.
struct Surface {
    Mesh mesh = Mesh(MeshData{});
    /// Its image and wrap hints are not read again: they went into `texture`.
    ModelMaterial material = {};
    std::optional<Texture> texture = {};
};

struct SurfaceOptions {
    Filter filter = Filter::trilinear;
    /// In place of what each material asks for.
    std::optional<Wraps> wrap = {};
    /// For an sRGB frame: decodes the images, the vertex colors and each material's color and emission.
    bool srgb = false;
};

/// One surface for each part. This builds the textures' pyramids, so keep the result from frame to frame.
[[nodiscard]] std::vector<Surface> surfaces_of(const Model& model, const SurfaceOptions& options = {});

/// Which stock material to draw with.
enum class Shading { unlit, gouraud, phong };

struct SurfaceStyle {
    Shading shading = Shading::phong;
    /// Below 1, every surface is blended over the frame, in order, testing depth but not writing it.
    float opacity = 1;
};

/// Draws the opaque and the cut-out surfaces, and then blends the translucent ones over them in order.
/// Where a material calls for it, its own blend, depth write or alpha test replaces the one in `options`.
/// Throws unless the opacity is from 0 to 1.
void draw_surfaces(const View& view, std::span<const Surface> surfaces, const SurfaceStyle& style = {},
                   const DrawOptions& options = {});

}  // namespace multum
