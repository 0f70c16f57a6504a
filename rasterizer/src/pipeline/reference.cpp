// The reference pipeline: one triangle and one pixel at a time, in the order of the textbook.

#include <bit>
#include <memory>
#include <vector>

#include "pipeline/assemble.hpp"
#include "pipeline/coverage.hpp"
#include "pipeline/formulas.hpp"
#include "pipeline/renderer.hpp"

namespace multum::detail {
namespace {

class ReferenceRenderer final : public Renderer {
public:
    using Renderer::Renderer;

    void clear(const Clear& clear) override {
        for_each_pixel(clear.box, [&](int x, int y) {
            for (int sample = 0; sample < target.samples; ++sample) {
                if (clear.color) target.color(x, y, sample) = *clear.color;
                target.depth(x, y, sample) = clear.depth;
            }
        });
    }

    void draw(Draw&& draw) override {
        std::vector<ScreenTriangle> triangles;
        for (std::size_t primitive = 0; primitive < draw.primitive_count; ++primitive) {
            triangles.clear();
            assemble(draw, primitive, triangles);
            for (const ScreenTriangle& triangle : triangles) {
                for_each_pixel(bounding_box(triangle, *draw.view),
                               [&](int x, int y) { draw_pixel(draw, triangle, x, y); });
            }
        }
    }

    void finish() override {}

    void resolve() override {
        for_each_pixel(target.box(), [&](int x, int y) {
            const auto sample = [&](int i) { return scalar::load(&target.color(x, y, i)); };
            scalar::store(&target.image.at(x, y),
                          scalar::resolve({sample(0), sample(1), sample(2), sample(3)}, target.srgb));
        });
    }

private:
    template <class Visit>
    static void for_each_pixel(Box box, const Visit& visit) {
        for (int y = box.top; y < box.bottom; ++y) {
            for (int x = box.left; x < box.right; ++x) visit(x, y);
        }
    }

    void draw_pixel(const Draw& draw, const ScreenTriangle& triangle, int x, int y) {
        const DrawOptions& how = draw.options;
        if (how.stipple && !scalar::passes_stipple(*how.stipple, x, y)) return;

        std::optional<MaybeColors> shaded;
        for (int sample = 0; sample < target.samples; ++sample) {
            const GridPoint within = sample_places(target.samples)[sample];
            const GridPoint place = {x * subpixels + within.x, y * subpixels + within.y};
            if (!covers(triangle.corners, place)) continue;

            const GridPoint corner = triangle.corners[0];
            const Vec2 offset = {scalar::pixels_between(corner.x, place.x), scalar::pixels_between(corner.y, place.y)};
            const float depth = scalar::depth_at(triangle.planes.depth, offset);
            if (!scalar::passes_depth_test(how.depth_test, depth, target.depth(x, y, sample))) continue;

            if (draw.needs_shading()) {
                if (!shaded) shaded = shade(draw, triangle, x, y);
                const Color color = shaded->colors[0];
                if (!shaded->keep[0] || !scalar::passes_alpha_tests(how, color.a, sample, target.samples)) continue;

                Rgba8* stored = &target.color(x, y, sample);
                scalar::store(stored,
                              scalar::drawn_over(how.blend, how.color_mask, target.srgb, color, scalar::load(stored)));
            }
            if (how.depth_write) target.depth(x, y, sample) = depth;
        }
    }

    /// Every shader takes a packet, so we hand it one with a single pixel.
    MaybeColors shade(const Draw& draw, const ScreenTriangle& triangle, int x, int y) {
        const std::int32_t place = place_of(x, y), id = 0;
        const ScreenTriangle* triangles[] = {&triangle};
        return scalar::PixelFragments(attributes_).shade(draw, {1, &place, &id, triangles});
    }

    Attributes attributes_{};
};

}  // namespace

std::shared_ptr<Renderer> reference_renderer(int width, int height, const FrameOptions& options) {
    return std::make_shared<ReferenceRenderer>(width, height, options);
}

}  // namespace multum::detail
