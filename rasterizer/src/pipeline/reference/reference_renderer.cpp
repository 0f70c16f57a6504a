#include "pipeline/pixels/formulas.hpp"
#include "pipeline/reference/reference.hpp"
#include "pipeline/renderer.hpp"

namespace multum::detail {
namespace {

class ReferenceRenderer final : public Renderer {
public:
    using Renderer::Renderer;

    void clear(const Clear& clear) override {
        if (clear.color) {
            target.with_pixel_type([&]<class Pixel>(Pixel) { fill(clear.box, target.stored<Pixel>(*clear.color)); });
        }
        for_each_pixel(clear.box, [&](int x, int y) {
            for (int sample = 0; sample < target.samples; ++sample) {
                if (clear.depth) target.depth(x, y, sample) = *clear.depth;
                if (clear.stencil) target.stencil(x, y, sample) = *clear.stencil;
            }
        });
    }

    void draw(Draw&& draw) override { Reference(draw, target, target.box()).run(); }

    void finish() override {}

    void resolve() override {
        target.with_pixel_type([&]<class Pixel>(Pixel) {
            for_each_pixel(target.box(), [&](int x, int y) {
                for (int layer = 0; layer < target.layers; ++layer)
                    target.color<Pixel>(x, y, target.resolved, layer) = resolved_color<Pixel>(target, x, y, layer);
            });
        });
    }

    void encode_image() override {
        for_each_pixel(target.box(), [&](int x, int y) { target.image().at(x, y) = shown_color(target, x, y); });
    }

private:
    template <class Pixel>
    void fill(Box box, Pixel color) {
        for (int layer = 0; layer < target.layers; ++layer) {
            for (int sample = 0; sample < target.samples; ++sample)
                for_each_pixel(box, [&](int x, int y) { target.color<Pixel>(x, y, sample, layer) = color; });
        }
    }
};

}  // namespace

std::shared_ptr<Renderer> reference_renderer(int width, int height, const FrameOptions& options) {
    return std::make_shared<ReferenceRenderer>(width, height, options);
}

}  // namespace multum::detail
