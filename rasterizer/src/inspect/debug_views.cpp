#include "inspect/debug_views.hpp"

#include <functional>

#include "shading/recorder.hpp"

namespace multum::detail {
namespace {

Colors distance_as_gray(const Mat4& view_from_clip, const Floats& depth) {
    const auto distance_at = [&](const auto& stored) {
        const auto z = stored * 2.f - 1.f;
        const Vec4 per_z = view_from_clip.column[2], at_zero = view_from_clip.column[3];
        return -(z * per_z.z + at_zero.z) / (z * per_z.w + at_zero.w);
    };
    // Just short of the far plane, which may be at infinity. The root spreads out what is near.
    const float nearest = distance_at(0.f), furthest = distance_at(0.999999f);
    return gray(1 - sqrt(clamp((distance_at(depth) - nearest) / (furthest - nearest), 0, 1)));
}

Color level_as_color(std::optional<float> level) {
    if (!level) return gray(0.4f);
    if (!(*level >= 0)) return gray(1);
    constexpr Color rainbow[] = {{1, 0, 0},       {1, 0.5f, 0}, {1, 1, 0},      {0, 0.8f, 0},
                                 {0, 0.9f, 0.9f}, {0, 0.2f, 1}, {0.6f, 0, 0.9f}};
    const float limited = exact::min(*level, 1000);
    const auto whole = static_cast<int>(limited);
    return lerp(rainbow[whole % 7], rainbow[(whole + 1) % 7], exact::fract(limited));
}

Colors nan_as_magenta(const Colors& c) {
    const Mask is_finite = (c.r + c.g + c.b + c.a) * 0 == 0;
    return select(is_finite, gray(clamp((c.r + c.g + c.b) / 3, 0, 1) / 2), Color{1, 0, 1});
}

/// Shows `color_of(fragments, the real shader's colors, depths)`, with the holes and the depth of the real shader.
void show(Draw& draw, const std::function<Colors(const Fragments&, const Colors&, const Floats&)>& color_of) {
    const std::optional<float> least_alpha = draw.options.alpha_to_coverage ? 0.5f : draw.options.alpha_test;
    draw.options.alpha_test.reset();
    draw.options.alpha_to_coverage = false;
    const auto shown = [real = draw.shader, least_alpha, color_of](const Fragments& f) {
        MoreOutputs more;
        const MaybeColors shaded = Draw::shade(real, f, more);
        const Floats& depth = real.returns_depth() ? more.depth : f.depth();
        return MaybeShaded{ShadedWithDepth{color_of(f, shaded.colors, depth), depth},
                           least_alpha ? shaded.keep & !(shaded.colors.a < *least_alpha) : shaded.keep};
    };
    const auto without_depth = [shown](const Fragments& f) {
        const auto [output, keep] = shown(f);
        return MaybeColors{output.color, keep};
    };
    draw.shader = draw.shader.returns_depth() ? Shader(wide(shown)) : Shader(wide(without_depth));
}

Shader plain(Color color) {
    return wide([color](const Fragments& /*f*/) { return Colors(color); });
}

}  // namespace

void apply_debug_view(DebugView view, Draw& draw) {
    if (view == DebugView::none || draw.options.color_mask == ColorMask::none) return;
    DrawOptions& options = draw.options;
    options.blend = Blend::replace;
    options.color_mask = {};
    options.stages.blend = nullptr;

    switch (view) {
        case DebugView::none: return;
        case DebugView::depth:
            return show(draw, [view_from_clip = inverse(draw.view->clip_from_view)](
                                  const Fragments& /*f*/, const Colors& /*real*/, const Floats& depth) {
                return distance_as_gray(view_from_clip, depth);
            });
        case DebugView::normals:
            return show(draw, [](const Fragments& f, const Colors& /*real*/, const Floats& /*depth*/) {
                return to_color((f.normal() + Vec3{1, 1, 1}) / 2);
            });
        case DebugView::uv:
            return show(draw, [](const Fragments& f, const Colors& /*real*/, const Floats& /*depth*/) {
                return Colors(fract(f.uv().value.x), fract(f.uv().value.y), 0);
            });
        case DebugView::mip_level:
            return show(draw, [](const Fragments& /*f*/, const Colors& /*real*/, const Floats& /*depth*/) {
                return Colors(level_as_color(Recorder::current()->first_level));
            });
        case DebugView::nan:
            return show(draw, [](const Fragments& /*f*/, const Colors& real, const Floats& /*depth*/) {
                return nan_as_magenta(real);
            });
        case DebugView::overdraw:
            options.blend = Blend::add;
            options.depth_test = Compare::always;
            options.stages.depth_test = nullptr;
            draw.shader = plain({0.25f, 0.125f, 0.0625f});
            return;
        case DebugView::wireframe:
            options.wireframe = true;
            options.stages.clip = nullptr;
            draw.shader = plain({0.3f, 1, 0.4f});
            return;
    }
}

}  // namespace multum::detail
