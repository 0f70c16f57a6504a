#include "inspect/records/onlookers.hpp"

#include <algorithm>
#include <utility>

#include "math/finite.hpp"
#include "math/precise.hpp"

namespace multum::detail {

using Outcome = Visit::Outcome;

Outcome Historian::draw_sample(Pixel& pixel, int sample, float depth) {
    Visit visit;
    visit.draw = draw_number_;
    visit.primitive = index_;
    visit.sample = sample;
    visit.depth = depth;
    visit.stored_depth = target_.depth(pixel.x, pixel.y, sample);
    visit.depth_test = draw_.options.depth_test;
    visit.blend = draw_.options.blend;
    visit.before = target_.color(pixel.x, pixel.y, sample);

    // A hidden triangle is not shaded, so we ask for its attributes with a shader of our own.
    const auto read_attributes = [&](const Fragment& f) {
        visit.front_facing = f.front_facing();
        visit.barycentric = f.barycentric();
        visit.uv = f.uv().value;
        visit.uv_dx = f.uv().dx;
        visit.uv_dy = f.uv().dy;
        return Color{};
    };
    run_shader(read_attributes, interpolated(pixel), pixel.x, pixel.y);

    recorder_.visit = &visit;
    const Outcome outcome = visit.outcome = Replaced::draw_sample(pixel, sample, depth);
    recorder_.visit = nullptr;

    const bool was_tested_out = outcome == Outcome::stippled_out || outcome == Outcome::failed_depth_test;
    if (pixel.shaded && !was_tested_out) visit.shaded = pixel.shaded->color;
    visit.wrote_depth = outcome == Outcome::drawn && draw_.options.depth_write;
    visit.after = target_.color(pixel.x, pixel.y, sample);
    history_.visits.push_back(std::move(visit));
    return outcome;
}

void Reporter::draw_primitive(std::size_t index) {
    covered_any_ = false;
    Replaced::draw_primitive(index);
    if (primitive_.was_clipped) ++report_.clipped;
    ++(covered_any_ ? report_.rasterized : reason_for_nothing());
}

std::size_t& Reporter::reason_for_nothing() {
    const auto all_corners = [&](auto holds) {
        const auto& corners = primitive_.corners;
        return std::all_of(std::begin(corners), std::end(corners),
                           [&](const ClipVertex& v) { return holds(v.position); });
    };
    if (!all_corners([](Vec4 p) { return is_finite(p); })) return report_.not_finite;
    if (all_corners([](Vec4 p) { return p.w <= 0; })) return report_.behind_camera;
    if (all_corners([](Vec4 p) { return p.z < -p.w; })) return report_.nearer_than_near_plane;
    if (all_corners([](Vec4 p) { return p.z > p.w; })) return report_.beyond_far_plane;
    if (primitive_.was_culled) return report_.culled;

    // Is any of it inside the view itself, and not just inside the guard band?
    const ViewState& view = *draw_.view;
    const auto reaches_scissor = [&](const ClipVertex& v) {
        const scalar::ScreenVertex on_screen = scalar::project(view, draw_.options, v.position, {});
        return view.drawable.holds(on_screen.x >> subpixel_bits, on_screen.y >> subpixel_bits);
    };
    const auto polygon = clip_polygon(primitive_.corners, {1, 1});
    if (std::none_of(polygon.begin(), polygon.end(), reaches_scissor)) return report_.outside_view;

    const auto& [a, b, c] = primitive_.corners;
    const auto xyw = [](const ClipVertex& v) { return Precise{v.position.x, v.position.y, v.position.w}; };
    const bool is_flat = draw_.fills_triangles() && dot(xyw(a), cross(xyw(b) - xyw(a), xyw(c) - xyw(a))) == 0;
    return is_flat ? report_.without_area : report_.too_small;
}

void Reporter::count_slips(Color shaded) {
    if (!is_finite(shaded)) {
        ++report_.shaded_nan;
        return;
    }
    const DrawOptions& options = draw_.options;
    const bool uses_alpha = !draw_.writes_by(Blend::replace) || options.stages.blend != nullptr || options.alpha_test ||
                            options.alpha_to_coverage || !opaque_background_;
    if (!uses_alpha && to_rgba8(shaded).a < 255) ++report_.translucent_without_blend;
    if (std::max({shaded.r, shaded.g, shaded.b, shaded.a}) >= 16) ++report_.far_above_one;
}

Outcome Reporter::draw_sample(Pixel& pixel, int sample, float depth) {
    covered_any_ = true;
    const bool depths_are_equal = depth == target_.depth(pixel.x, pixel.y, sample);
    const Rgba8 before = target_.color(pixel.x, pixel.y, sample);
    const Outcome outcome = Replaced::draw_sample(pixel, sample, depth);
    switch (outcome) {
        case Outcome::stippled_out: ++report_.stippled_out; break;
        case Outcome::failed_depth_test: ++(depths_are_equal ? report_.failed_at_equal_depth : report_.hidden); break;
        case Outcome::discarded: ++report_.discarded; break;
        case Outcome::failed_alpha_test: ++report_.failed_alpha_test; break;
        case Outcome::drawn:
            ++report_.drawn;
            if (pixel.shaded) count_slips(pixel.shaded->color);
            if (target_.color(pixel.x, pixel.y, sample) == before) ++report_.unchanged;
            break;
    }
    return outcome;
}

}  // namespace multum::detail
