#include "inspect/records/onlookers.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "math/finite.hpp"
#include "math/precise.hpp"
#include "pipeline/pixels/formulas.hpp"

namespace multum::detail {

using Outcome = Visit::Outcome;

namespace {

/// All that a sample holds.
struct SampleState {
    SampleState(Target& target, int x, int y, int sample)
        : depth(target.depth(x, y, sample)), stencil(target.has_stencil ? target.stencil(x, y, sample) : 0) {
        for (int layer = 0; layer < target.layers; ++layer)
            colors[layer] = color_of_sample(target, x, y, sample, layer);
    }

    std::array<Color, max_frame_layers> colors = {};
    float depth;
    int stencil;
};

Visit::Corner corner_of(const Draw& draw, const Primitive& primitive, const scalar::ScreenVertex& vertex) {
    Visit::Corner corner = {
        .place = Vec2{static_cast<float>(vertex.x), static_cast<float>(vertex.y)} / subpixels,
        .uv = {},
        .barycentric = {1 - vertex.weights.x - vertex.weights.y, vertex.weights.x, vertex.weights.y}};
    for (int i = 0; draw.uvs != nullptr && i < 3; ++i)
        corner.uv += draw.uvs[primitive.vertices[i]] * corner.barycentric[i];
    return corner;
}

}  // namespace

Outcome Historian::draw_sample(Pixel& pixel, int sample, float depth) {
    const SampleState before(target_, pixel.x, pixel.y, sample);
    Visit visit;
    visit.draw = watch_.draws - 1;
    visit.primitive = origin_.primitive;
    if (draw_.instances) visit.instance = origin_.instance;
    visit.sample = sample;
    visit.stored_depth = before.depth;
    visit.depth_test = draw_.options.depth_test;
    visit.blend = draw_.options.blend;
    visit.before = shown_color(target_, pixel.x, pixel.y, sample);
    for (const scalar::ScreenVertex& vertex : {pixel.face.a, pixel.face.b, pixel.face.c})
        visit.corners.push_back(corner_of(draw_, primitive_, vertex));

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

    const bool passed_tests = outcome != Outcome::failed_stencil_test && outcome != Outcome::failed_depth_test;
    const bool reached_shader = outcome != Outcome::stippled_out && (passed_tests || draw_.tests_late());
    const Shaded shaded = pixel.shaded.value_or(Shaded{});
    if (pixel.shaded && reached_shader) visit.shaded = shaded.colors[0];
    visit.depth = shaded.depth.value_or(depth);
    visit.wrote_depth = outcome == Outcome::drawn && draw_.options.depth_write;
    visit.after = shown_color(target_, pixel.x, pixel.y, sample);

    const SampleState after(target_, pixel.x, pixel.y, sample);
    if (draw_.uses_stencil) visit.stencil = {draw_.stencil_rule(pixel.face.is_front), before.stencil, after.stencil};
    if (outcome == Outcome::drawn && (target_.floats || target_.layers > 1)) {
        for (int layer = 0; layer < draw_.layers(); ++layer)
            visit.layers.push_back({shaded.colors[layer], before.colors[layer], after.colors[layer]});
    }
    watch_.history.visits.push_back(std::move(visit));
    for (Lead& lead : std::exchange(recorder_.leads, {})) watch_.leads.push_back(std::move(lead));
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
    if (target_.floats || target_.layers > 1) return;  // there, any number may be meant
    const DrawOptions& options = draw_.options;
    const bool uses_alpha = !draw_.writes_by(Blend::replace) || options.stages.blend != nullptr || options.alpha_test ||
                            options.alpha_to_coverage || !opaque_background_;
    if (!uses_alpha && to_rgba8(shaded).a < 255) ++report_.translucent_without_blend;
    if (std::max({shaded.r, shaded.g, shaded.b, shaded.a}) >= 16) ++report_.far_above_one;
}

Outcome Reporter::draw_sample(Pixel& pixel, int sample, float depth) {
    covered_any_ = true;
    const SampleState before(target_, pixel.x, pixel.y, sample);
    const Outcome outcome = Replaced::draw_sample(pixel, sample, depth);
    const SampleState after(target_, pixel.x, pixel.y, sample);
    const bool depths_are_equal = pixel.shaded.value_or(Shaded{}).depth.value_or(depth) == before.depth;
    if (after.stencil != before.stencil) ++report_.changed_stencil;
    switch (outcome) {
        case Outcome::stippled_out: ++report_.stippled_out; break;
        case Outcome::failed_depth_test: ++(depths_are_equal ? report_.failed_at_equal_depth : report_.hidden); break;
        case Outcome::failed_stencil_test: ++report_.failed_stencil_test; break;
        case Outcome::discarded: ++report_.discarded; break;
        case Outcome::failed_alpha_test: ++report_.failed_alpha_test; break;
        case Outcome::drawn:
            ++report_.drawn;
            if (pixel.shaded) count_slips(pixel.shaded->colors[0]);
            if (after.colors == before.colors) ++report_.unchanged;
            break;
    }
    return outcome;
}

}  // namespace multum::detail
