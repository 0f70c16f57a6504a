#include "pipeline/pixels/formulas.hpp"
#include "pipeline/reference/reference.hpp"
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

    void draw(Draw&& draw) override { Reference(draw, target, target.box()).run(); }

    void finish() override {}

    void resolve() override {
        for_each_pixel(target.box(), [&](int x, int y) { target.image.at(x, y) = resolved_color(target, x, y); });
    }
};

}  // namespace

std::shared_ptr<Renderer> reference_renderer(int width, int height, const FrameOptions& options) {
    return std::make_shared<ReferenceRenderer>(width, height, options);
}

}  // namespace multum::detail
