#include "pipeline/reference/reference.hpp"

#include "multum/heartbeat.hpp"
#include "pipeline/pixels/formulas.hpp"
#include "stages/coverage.hpp"

namespace multum::detail {

using Outcome = Visit::Outcome;

void Reference::run() {
    for (std::size_t index = 0; index < draw_.primitive_count; ++index) draw_primitive(index);
}

void Reference::draw_primitive(std::size_t index) {
    Heartbeat::beat();
    find_faces(index);
    for (const Face& face : primitive_.faces) {
        const ScreenTriangle triangle = set_up(draw_, primitive_, face);
        const Box box = intersect(bounding_box(triangle, *draw_.view), within_);
        for_each_pixel(box, [&](int x, int y) { draw_pixel({face, triangle, x, y}); });
    }
}

void Reference::find_faces(std::size_t index) { assemble(draw_, index, primitive_); }

void Reference::draw_pixel(Pixel pixel) {
    if (pixel.x % 256 == 0) Heartbeat::beat();
    for (int sample = 0; sample < target_.samples; ++sample) {
        const GridPoint place = on_grid(pixel.x, pixel.y, sample_places(target_.samples)[sample]);
        if (!covers(pixel, place)) continue;
        draw_sample(pixel, sample, scalar::depth_at(pixel.triangle.planes.depth, offset_of(place, pixel.triangle)));
    }
}

bool Reference::covers(const Pixel& pixel, GridPoint place) { return is_inside(pixel.triangle.corners, place); }

Outcome Reference::draw_sample(Pixel& pixel, int sample, float depth) {
    const DrawOptions& options = draw_.options;
    if (options.stipple && !scalar::passes_stipple(*options.stipple, pixel.x, pixel.y)) return Outcome::stippled_out;

    // The tests belong after the shader. They go first when it could not change what they do.
    Outcome outcome = draw_.tests_late() ? Outcome::drawn : test(pixel, sample, depth);
    if (outcome == Outcome::drawn && draw_.needs_shading()) outcome = shade_and_test_alpha(pixel, sample);
    if (outcome != Outcome::drawn) return outcome;

    const Shaded shaded = pixel.shaded.value_or(Shaded{});
    depth = shaded.depth.value_or(depth);
    if (draw_.tests_late()) outcome = test(pixel, sample, depth);
    if (outcome != Outcome::drawn) return outcome;

    for (int layer = 0; layer < draw_.layers(); ++layer) write(pixel, sample, layer, shaded.colors[layer]);
    if (options.depth_write) target_.depth(pixel.x, pixel.y, sample) = depth;
    return Outcome::drawn;
}

Outcome Reference::test(const Pixel& pixel, int sample, float depth) {
    const bool is_near_enough = passes_depth_test(depth, target_.depth(pixel.x, pixel.y, sample));
    if (draw_.uses_stencil) {
        const StencilRule& rule = draw_.stencil_rule(pixel.face.is_front);
        std::int32_t& stencil = target_.stencil(pixel.x, pixel.y, sample);
        const bool passes = scalar::passes_stencil_test(rule, stencil);
        scalar::apply_stencil(rule, true, is_near_enough, stencil);
        if (!passes) return Outcome::failed_stencil_test;
    }
    return is_near_enough ? Outcome::drawn : Outcome::failed_depth_test;
}

Outcome Reference::shade_and_test_alpha(Pixel& pixel, int sample) {
    if (!pixel.shaded) pixel.shaded = shade(pixel);
    if (!pixel.shaded->kept) return Outcome::discarded;
    const bool passes = scalar::passes_alpha_tests(draw_.options, pixel.shaded->colors[0].a, sample, target_.samples);
    return passes ? Outcome::drawn : Outcome::failed_alpha_test;
}

bool Reference::passes_depth_test(float depth, float stored) {
    return scalar::passes_depth_test(draw_.options.depth_test, depth, stored);
}

Reference::Shaded Reference::shade(const Pixel& pixel) {
    return run_shader(draw_.shader, pixel.triangle, pixel.x, pixel.y);
}

Reference::Shaded Reference::run_shader(const Shader& shader, const ScreenTriangle& triangle, int x, int y) {
    // Every shader takes a packet of pixels, so we hand it a packet of one.
    const std::int32_t place = place_of(x, y), id = 0;
    const ScreenTriangle* triangles[] = {&triangle};
    scalar::PixelFragments fragments(attributes_);
    fragments.start(draw_, {1, &place, &id, triangles});
    MoreOutputs more;
    const MaybeColors first = Draw::shade(shader, fragments, more);

    Shaded shaded = {{first.colors[0]}, first.keep[0]};
    for (int layer = 1; layer < shader.layers(); ++layer) shaded.colors[layer] = more.layers[layer - 1][0];
    if (shader.returns_depth()) shaded.depth = scalar::saturate(more.depth[0]);
    return shaded;
}

Color Reference::blend(Color source, Color destination) {
    return scalar::blend(draw_.options.blend, source, destination, target_.floats);
}

void Reference::write(const Pixel& pixel, int sample, int layer, Color color) {
    const Color blended = blend(color, color_of_sample(target_, pixel.x, pixel.y, sample, layer));
    const ColorMask mask = draw_.options.color_mask;
    if (target_.floats) {
        auto& stored = target_.color<Color>(pixel.x, pixel.y, sample, layer);
        stored = scalar::written(blended, mask, stored);
    } else {
        auto& stored = target_.color<Rgba8>(pixel.x, pixel.y, sample, layer);
        scalar::store(&stored, scalar::written(blended, mask, target_.srgb, scalar::load(&stored)));
    }
}

}  // namespace multum::detail
