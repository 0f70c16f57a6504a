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
    /// From the material's layers of the same names.
    struct Layers {
        std::optional<Texture> metal_rough = {}, normal = {}, occlusion = {}, emission = {}, transmitted = {};
    };

    Mesh mesh = Mesh(MeshData{});
    /// Its images, filters and wrap hints are not read again: they went into the textures. A cut-out's cutoff is the
    /// one that suits `texture`.
    ModelMaterial material = {};
    std::optional<Texture> texture = {};
    Layers layers = {};
};

struct SurfaceOptions {
    /// For each image whose file asks for no filter, or for trilinear.
    Filter filter = Filter::trilinear;
    /// In place of what each material asks for.
    std::optional<Wraps> wrap = {};
    /// For an sRGB frame: decodes the vertex colors, and each material's color and emission with their images.
    bool srgb = false;
    /// Whether `filter` is for the other images too.
    bool filter_all = false;
};

/// One surface for each part. This builds the textures' pyramids, so keep the result from frame to frame.
[[nodiscard]] std::vector<Surface> surfaces_of(const Model& model, const SurfaceOptions& options = {});

/// Gives a model's surfaces the meshes of one of its poses. Throws unless there is one for each.
void pose_surfaces(std::span<Surface> surfaces, const Model::Pose& pose);

/// Which stock material to draw with. An unlit material stays so, and one with a normal map is never lit by `gouraud`,
/// but by `phong`. For `Pbr`, see pbr_surface.hpp.
enum class Shading { unlit, gouraud, phong };

/// The stock material that draws `surface`.
[[nodiscard]] Shader surface_shader(const Surface& surface, Shading shading);

namespace detail {

/// Any function from a surface to a shader, without the compile time of <functional>.
class SurfaceShaders {
public:
    SurfaceShaders() = default;
    template <class Function>
    requires std::is_invocable_r_v<Shader, const Function&, const Surface&> SurfaceShaders(Function function)
        : function_(share(std::move(function))), call_([](const void* held, const Surface& surface) -> Shader {
              return (*static_cast<const Function*>(held))(surface);
          }) {}

    explicit operator bool() const { return call_ != nullptr; }
    [[nodiscard]] Shader operator()(const Surface& surface) const { return call_(function_.get(), surface); }

private:
    Handle<void> function_;
    Shader (*call_)(const void*, const Surface&) = nullptr;
};

}  // namespace detail

struct SurfaceStyle {
    Shading shading = Shading::phong;
    /// Below 1, every surface is blended over the frame, in order, testing depth but not writing it.
    float opacity = 1;
    /// In place of `shading`: a function from a `const Surface&` to a `Shader`, whose alpha is the material's.
    detail::SurfaceShaders shader = {};
};

/// Draws the opaque and the cut-out surfaces, and then blends the translucent ones over them: from far to near by their
/// centers, and the back faces of each before its front ones. What is wholly opaque in them hides what is behind.
///
/// Where a material calls for it, its own blend, depth write or alpha test replaces the one in `options`. So does its
/// culling, unless `options` cull. Throws unless the opacity is from 0 to 1.
void draw_surfaces(const View& view, std::span<const Surface> surfaces, const SurfaceStyle& style = {},
                   const DrawOptions& options = {});

}  // namespace multum
