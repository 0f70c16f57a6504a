#include "multum/frame.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "image/layout.hpp"
#include "multum/error.hpp"
#include "pipeline/renderer.hpp"
#include "simd/isa.hpp"

namespace multum {
namespace {

using detail::Renderer;

constexpr int max_threads = 1024;

FrameOptions checked(FrameOptions options) {
    if (options.threads < 0 || options.threads > max_threads) {
        throw Error("threads is " + std::to_string(options.threads) + ": it must be from 1 to " +
                    std::to_string(max_threads) + ", or 0 for one on each core");
    }
    if (options.samples != 1 && options.samples != 4) {
        throw Error("samples is " + std::to_string(options.samples) + ": it must be 1 or 4");
    }
    if (options.layers < 1 || options.layers > max_frame_layers) {
        throw Error("layers is " + std::to_string(options.layers) + ": it must be from 1 to " +
                    std::to_string(max_frame_layers));
    }
    if (options.threads == 0) options.threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    if (options.pipeline == Pipeline::reference) options.threads = 1;
    detail::active_isa();  // a misspelled MULTUM_ISA is reported here, not in the middle of a draw
    return options;
}

}  // namespace

Frame::Frame(int width, int height, const FrameOptions& options)
    : renderer_((options.pipeline == Pipeline::reference ? detail::reference_renderer : detail::tiled_renderer)(
          width, height, checked(options))) {
    clear();
}

Renderer& Frame::renderer() const {
    if (!renderer_) detail::refuse_moved_from("frame");
    return *renderer_;
}

int Frame::width() const { return renderer().target.width; }

int Frame::height() const { return renderer().target.height; }

float Frame::aspect() const { return static_cast<float>(width()) / static_cast<float>(height()); }

const FrameOptions& Frame::options() const { return renderer().options; }

View Frame::view(const Camera& camera, const ViewOptions& options) {
    const detail::Target& target = renderer().target;
    return {renderer_, std::make_shared<const detail::ViewState>(camera, options, target.box(), target.samples)};
}

void Frame::clear() { clear(options().background); }

void Frame::clear(Color color) { detail::clear(renderer(), {renderer().target.box(), color, 1, 0}); }

const Image& Frame::image() const& { return renderer().finished_image(); }

Image Frame::image() && { return image(); }

float Frame::depth(int x, int y) const {
    static_cast<void>(detail::checked_index(x, y, width(), height()));
    return renderer().finished_target().depth(x, y, 0);
}

int Frame::stencil(int x, int y) const {
    if (!options().stencil) detail::refuse_missing_stencil();
    static_cast<void>(detail::checked_index(x, y, width(), height()));
    return renderer().finished_target().stencil(x, y, 0);
}

std::vector<float> Frame::depths() const {
    detail::Target& target = renderer().finished_target();
    std::vector<float> depths(static_cast<std::size_t>(width()) * height());
    for (int y = 0; y < height(); ++y) {
        for (int x = 0; x < width(); x += detail::tile_side) {
            const int count = std::min(detail::tile_side, width() - x);
            std::copy_n(&target.depth(x, y, 0), count, &depths[y * width() + x]);
        }
    }
    return depths;
}

std::string instruction_set() { return detail::name_of(detail::active_isa()); }

}  // namespace multum
