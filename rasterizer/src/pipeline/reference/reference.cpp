#include "pipeline/reference/reference.hpp"

#include "pipeline/pixels/formulas.hpp"
#include "stages/coverage.hpp"

namespace multum::detail {

void Reference::run() {
    for (std::size_t index = 0; index < draw_.primitive_count; ++index) draw_primitive(index);
}

void Reference::draw_primitive(std::size_t index) {
    find_faces(index);
    for (const Face& face : primitive_.faces) {
        const ScreenTriangle triangle = set_up(draw_, primitive_, face);
        const Box box = intersect(bounding_box(triangle, *draw_.view), within_);
        for_each_pixel(box, [&](int x, int y) { draw_pixel({face, triangle, x, y}); });
    }
}

void Reference::find_faces(std::size_t index) { assemble(draw_, index, primitive_); }

void Reference::draw_pixel(Pixel pixel) {
    for (int sample = 0; sample < target_.samples; ++sample) {
        const GridPoint place = on_grid(pixel.x, pixel.y, sample_places(target_.samples)[sample]);
        if (!covers(pixel, place)) continue;
        draw_sample(pixel, sample, scalar::depth_at(pixel.triangle.planes.depth, offset_of(place, pixel.triangle)));
    }
}

bool Reference::covers(const Pixel& pixel, GridPoint place) { return is_inside(pixel.triangle.corners, place); }

Visit::Outcome Reference::draw_sample(Pixel& pixel, int sample, float depth) {
    const DrawOptions& options = draw_.options;
    float& stored_depth = target_.depth(pixel.x, pixel.y, sample);
    Rgba8& stored_color = target_.color(pixel.x, pixel.y, sample);

    if (options.stipple && !scalar::passes_stipple(*options.stipple, pixel.x, pixel.y))
        return Visit::Outcome::stippled_out;
    if (!passes_depth_test(depth, stored_depth)) return Visit::Outcome::failed_depth_test;

    if (draw_.needs_shading()) {
        if (!pixel.shaded) pixel.shaded = shade(pixel);
        const auto [color, kept] = *pixel.shaded;
        if (!kept) return Visit::Outcome::discarded;
        if (!scalar::passes_alpha_tests(options, color.a, sample, target_.samples))
            return Visit::Outcome::failed_alpha_test;
        stored_color = blend(color, stored_color);
    }
    if (options.depth_write) stored_depth = depth;
    return Visit::Outcome::drawn;
}

bool Reference::passes_depth_test(float depth, float stored) {
    return scalar::passes_depth_test(draw_.options.depth_test, depth, stored);
}

Reference::Shaded Reference::shade(const Pixel& pixel) {
    const MaybeColors shaded = run_shader(draw_.shader, pixel.triangle, pixel.x, pixel.y);
    return {shaded.colors[0], shaded.keep[0]};
}

MaybeColors Reference::run_shader(const Shader& shader, const ScreenTriangle& triangle, int x, int y) {
    // Every shader takes a packet of pixels, so we hand it a packet of one.
    const std::int32_t place = place_of(x, y), id = 0;
    const ScreenTriangle* triangles[] = {&triangle};
    scalar::PixelFragments fragments(attributes_);
    fragments.start(draw_, {1, &place, &id, triangles});
    return shader(fragments);
}

Rgba8 Reference::blend(Color color, Rgba8 stored) {
    const DrawOptions& options = draw_.options;
    return std::bit_cast<Rgba8>(
        scalar::drawn_over(options.blend, options.color_mask, target_.srgb, color, scalar::load(&stored)));
}

}  // namespace multum::detail
