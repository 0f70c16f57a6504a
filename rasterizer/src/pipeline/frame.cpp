#include "multum/frame.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "math/finite.hpp"
#include "math/number_text.hpp"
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
    if (options.threads == 0) options.threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    if (options.pipeline == Pipeline::reference) options.threads = 1;
    detail::active_isa();  // a misspelled MULTUM_ISA is reported here, not in the middle of a draw
    return options;
}

/// Holds a renderer for one call, during which its shaders must leave it alone.
class InUse {
public:
    explicit InUse(Renderer& renderer) : renderer_(renderer) {
        if (renderer.busy)
            throw Error("a shader may not read or draw into the frame that it is shading: copy the image first");
        renderer.busy = true;
    }
    InUse(const InUse&) = delete;
    InUse& operator=(const InUse&) = delete;
    ~InUse() { renderer_.busy = false; }

private:
    Renderer& renderer_;
};

void clear(Renderer& renderer, detail::Box box, std::optional<Color> color, float depth) {
    if (!(depth >= 0 && depth <= 1))
        throw Error("cannot clear to depth " + detail::to_text(depth) + ": it must be from 0 to 1");
    if (color && !detail::is_finite(*color)) throw Error("cannot clear to a color that is NaN or infinite");

    if (color && renderer.inspection.debug_view == DebugView::overdraw) color = Color{};  // it counts up from black
    detail::Clear clear = {box, std::nullopt, depth};
    if (color) clear.color = to_rgba8(renderer.options.srgb ? encode_srgb(*color) : *color);
    const InUse in_use(renderer);
    renderer.resolved = false;
    if (!box.empty()) renderer.clear(clear);

    if (auto& watch = renderer.inspection.watch; watch && color && box.holds(watch->history.x, watch->history.y)) {
        watch->history.visits.clear();
        watch->history.first_color = watch->history.last_color = *clear.color;
    }
}

/// Two triangles across the view, whose vertices stand far along the rays through its corners.
Mesh backdrop(const detail::ViewState& view) {
    const Mat4 view_from_clip = inverse(view.clip_from_view);
    const Mat4 world_from_view = inverse(view.camera.view_from_world());
    MeshData mesh = {.uvs = {{0, 0}, {1, 0}, {1, 1}, {0, 1}}, .indices = {0, 1, 2, 0, 2, 3}};
    for (const Vec2 uv : mesh.uvs) {
        // Just short of the far plane, which may be at infinity.
        const Vec4 corner = view_from_clip * Vec4{2 * uv.x - 1, 2 * uv.y - 1, 0.999f, 1};
        mesh.positions.push_back(transform_point(world_from_view, corner.xyz() / corner.w));
    }
    return Mesh(std::move(mesh));
}

}  // namespace

View::View(std::shared_ptr<Renderer> renderer, std::shared_ptr<const detail::ViewState> state)
    : renderer_(std::move(renderer)), state_(std::move(state)) {}

void View::draw(const Mesh& mesh, const Shader& shader, const DrawOptions& options) const {
    detail::Draw draw(state_, mesh, shader, options);
    const InUse in_use(*renderer_);
    renderer_->resolved = false;
    draw.shade_vertices(renderer_->threads);
    if (renderer_->inspection.concerns(draw)) return draw_inspected(*renderer_, std::move(draw));
    renderer_->draw(std::move(draw));
}

void View::fill(const Shader& shader, const DrawOptions& options) const {
    const auto to_corner = [](const Vertex& vertex) { return Vec4{2 * vertex.uv.x - 1, 2 * vertex.uv.y - 1, 1, 1}; };
    draw(backdrop(*state_), shader.with_vertex_shader(to_corner), options);
}

void View::clear(Color color, float depth) const { multum::clear(*renderer_, state_->drawable, color, depth); }

void View::clear_depth(float depth) const { multum::clear(*renderer_, state_->drawable, std::nullopt, depth); }

Rect View::rect() const { return state_->rect; }

const Camera& View::camera() const { return state_->camera; }

const Mat4& View::clip_from_world() const { return state_->clip_from_world; }

Frame::Frame(int width, int height, const FrameOptions& options)
    : renderer_((options.pipeline == Pipeline::reference ? detail::reference_renderer : detail::tiled_renderer)(
          width, height, checked(options))) {
    clear();
}

int Frame::width() const { return renderer_->target.image.width(); }

int Frame::height() const { return renderer_->target.image.height(); }

float Frame::aspect() const { return static_cast<float>(width()) / static_cast<float>(height()); }

const FrameOptions& Frame::options() const { return renderer_->options; }

View Frame::view(const Camera& camera, const ViewOptions& options) {
    const detail::Target& target = renderer_->target;
    return {renderer_, std::make_shared<const detail::ViewState>(camera, options, target.box(), target.samples)};
}

void Frame::clear() { clear(options().background); }

void Frame::clear(Color color) { multum::clear(*renderer_, renderer_->target.box(), color, 1); }

const Image& Frame::image() const {
    const InUse in_use(*renderer_);
    renderer_->finish();
    if (renderer_->target.samples > 1 && !std::exchange(renderer_->resolved, true)) renderer_->resolve();
    return renderer_->target.image;
}

float Frame::depth(int x, int y) const {
    static_cast<void>(image().at(x, y));  // finishes drawing, and checks the place
    return renderer_->target.depth(x, y, 0);
}

std::vector<float> Frame::depths() const {
    std::vector<float> depths(image().pixels().size());
    for (int y = 0; y < height(); ++y) {
        for (int x = 0; x < width(); x += detail::tile_side) {
            const int count = std::min(detail::tile_side, width() - x);
            std::copy_n(&renderer_->target.depth(x, y, 0), count, &depths[y * width() + x]);
        }
    }
    return depths;
}

}  // namespace multum
