// The order in which a model's surfaces are drawn, and how each meets the frame.

#include <algorithm>

#include "math/number_text.hpp"
#include "models/pieces.hpp"
#include "models/surface_shaders.hpp"
#include "multum/error.hpp"
#include "shading/sequel.hpp"

namespace multum {
namespace {

/// The least alpha that a byte shows as 1.
constexpr float wholly_opaque = 254.5f / 255;

constexpr Blend tinting = {Blend::multiply.color, Blend::over.alpha};

bool is_clear(const Surface& surface) { return surface.material.transmission > 0; }

bool is_translucent(const Surface& surface) {
    return surface.material.alpha_mode == AlphaMode::blend || is_clear(surface);
}

class SurfacePainter {
public:
    SurfacePainter(const View& view, const SurfaceStyle& style, const DrawOptions& options)
        : view_(view), style_(style), options_(options) {}

    void draw_solid(const Surface& surface) const {
        view_.draw(surface.mesh, shader_of(surface), options_for(surface));
    }

    /// Only the pixels of a translucent surface that hide all that is behind them, with their depth.
    void draw_opaque_pixels(const Surface& surface) const {
        if (surface.material.alpha_mode == AlphaMode::blend && surface.material.opacity < wholly_opaque) return;
        DrawOptions options = options_for(surface), opaque = options;
        opaque.blend = Blend::over;
        opaque.alpha_test = std::max(wholly_opaque, options.alpha_test.value_or(0));
        if (!is_clear(surface)) return view_.draw(surface.mesh, shader_of(surface), opaque);

        // Where no light passes, the tint is black. The surface's own light then goes on just those pixels.
        view_.draw(surface.mesh, detail::tint_of(surface, 1), opaque);
        options.blend = Blend::add;
        options.depth_test = Compare::equal;
        view_.draw(surface.mesh, shader_of(surface), options);
    }

    /// `mesh` is the surface's, or a piece of it. `by_facing` draws the back faces first, which is the right order for
    /// a convex shape.
    void blend(const Surface& surface, const Mesh& mesh, bool by_facing) const {
        const Shader shader = shader_of(surface);
        DrawOptions options = options_for(surface);
        options.depth_write = false;
        const auto draw = [&](Cull cull) {
            options.cull = cull;
            if (is_clear(surface)) {
                DrawOptions first = options;
                first.blend = tinting;
                first.alpha_test.reset();
                view_.draw(mesh, detail::tint_of(surface, style_.opacity), first);
            }
            options.blend = is_clear(surface) ? Blend::add : Blend::over;
            view_.draw(mesh, shader, options);
        };
        if (!by_facing || options.cull != Cull::none || mesh.topology() != Topology::triangles)
            return draw(options.cull);
        draw(Cull::front);
        draw(Cull::back);
    }

private:
    [[nodiscard]] DrawOptions options_for(const Surface& surface) const {
        const ModelMaterial& material = surface.material;
        DrawOptions own = options_;
        if (material.alpha_mode == AlphaMode::mask) own.alpha_test = material.alpha_cutoff * style_.opacity;
        if (own.cull == Cull::none && material.sides == ModelMaterial::Sides::front) own.cull = Cull::back;
        return own;
    }

    /// With the alpha that the material's mode and the style's opacity call for.
    [[nodiscard]] Shader shader_of(const Surface& surface) const {
        Shader shader = style_.shader ? style_.shader(surface) : surface_shader(surface, style_.shading);
        const auto then = [&](std::function<void(Colors&)> step) {
            return detail::Sequel{shader, std::move(step)}.shader();
        };
        const float opacity = style_.opacity, cutoff = surface.material.alpha_cutoff;
        const AlphaMode mode = surface.material.alpha_mode;

        if (mode == AlphaMode::opaque && opacity == 1 && !surface.mesh.colors().empty())
            return then([](Colors& c) { c.a = 1; });
        if (mode == AlphaMode::mask && !options_.alpha_to_coverage)
            return then([=](Colors& c) { c.a = select(c.a >= cutoff, Floats(1), c.a) * opacity; });
        return opacity == 1 ? shader : then([opacity](Colors& c) { detail::scale_in_place(c.a, opacity); });
    }

    const View& view_;
    const SurfaceStyle& style_;
    const DrawOptions& options_;
};

}  // namespace

void draw_surfaces(const View& view, std::span<const Surface> surfaces, const SurfaceStyle& style,
                   const DrawOptions& options) {
    if (!(style.opacity >= 0 && style.opacity <= 1)) {
        throw Error("the opacity is " + detail::to_text(style.opacity) + ": it must be from 0 to 1");
    }
    const SurfacePainter painter(view, style, options);
    if (style.opacity < 1) {
        for (const Surface& surface : surfaces) painter.blend(surface, surface.mesh, false);
        return;
    }

    for (const Surface& surface : surfaces) {
        if (!is_translucent(surface)) painter.draw_solid(surface);
    }

    struct Pane {
        /// In view space, which looks down -z.
        float z;
        const Surface* surface;
        Mesh mesh;
    };
    const Mat4 view_from_model = view.camera().view_from_world() * options.model;
    std::vector<Pane> panes;
    for (const Surface& surface : surfaces) {
        if (!is_translucent(surface)) continue;
        painter.draw_opaque_pixels(surface);
        for (const Mesh& piece : detail::pieces_of(surface.mesh)) {
            const float z = transform_point(view_from_model, piece.bounds().center()).z;
            panes.push_back({exact::min(z, 1e38f), &surface, piece});  // never NaN, which could not be sorted
        }
    }
    std::stable_sort(panes.begin(), panes.end(), [](const Pane& a, const Pane& b) { return a.z < b.z; });
    for (const Pane& pane : panes) painter.blend(*pane.surface, pane.mesh, true);
}

}  // namespace multum
