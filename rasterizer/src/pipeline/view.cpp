#include <utility>

#include "math/finite.hpp"
#include "math/number_text.hpp"
#include "multum/error.hpp"
#include "multum/frame.hpp"
#include "pipeline/renderer.hpp"

namespace multum {
namespace {

using detail::Renderer;

std::shared_ptr<Renderer> still_there(const std::weak_ptr<Renderer>& renderer) {
    if (auto held = renderer.lock()) return held;
    throw Error("this view's frame has been destroyed or replaced: make a new view from the new frame");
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

/// Nothing at depth 1 is less than a stored depth, so options with that test cannot have been meant for a fill. It is
/// what `DrawOptions` starts with, and it comes back when any one option is given.
DrawOptions for_a_fill(DrawOptions options) {
    const bool could_pass = options.depth_offset.units < 0 || options.stages.depth_test != nullptr;
    if (options.depth_test != Compare::less || could_pass) return options;
    options.depth_test = Compare::always;
    options.depth_write = false;
    return options;
}

void submit(Renderer& renderer, detail::Draw&& draw) {
    const detail::Turn turn(renderer.turns, detail::Turn::drawing);
    draw.shade_vertices(renderer.threads);
    if (renderer.inspection.concerns(draw)) return draw_inspected(renderer, std::move(draw));
    renderer.draw(std::move(draw));
}

}  // namespace

void detail::clear(Renderer& renderer, Box box, std::optional<Color> color, float depth) {
    if (!(depth >= 0 && depth <= 1))
        throw Error("cannot clear to depth " + to_text(depth) + ": it must be from 0 to 1");
    if (color && !is_finite(*color)) throw Error("cannot clear to a color that is NaN or infinite");

    const Turn turn(renderer.turns, Turn::drawing);
    if (color && renderer.inspection.debug_view == DebugView::overdraw) color = Color{};  // it counts up from black
    Clear clear = {box, std::nullopt, depth};
    if (color) clear.color = to_rgba8(renderer.options.srgb ? encode_srgb(*color) : *color);
    if (!box.empty()) renderer.clear(clear);

    if (auto& watch = renderer.inspection.watch; watch && color && box.holds(watch->history.x, watch->history.y)) {
        watch->history.visits.clear();
        watch->history.first_color = watch->history.last_color = *clear.color;
    }
}

View::View(const std::shared_ptr<Renderer>& renderer, std::shared_ptr<const detail::ViewState> state)
    : renderer_(renderer), state_(std::move(state)) {}

void View::draw(const Mesh& mesh, const Shader& shader, const DrawOptions& options) const {
    submit(*still_there(renderer_), {state_, mesh, shader, options});
}

void View::fill(const Shader& shader, const DrawOptions& options) const {
    detail::Draw draw(state_, backdrop(*state_), shader, for_a_fill(options));
    draw.fills_view = true;
    submit(*still_there(renderer_), std::move(draw));
}

void View::clear(Color color, float depth) const {
    detail::clear(*still_there(renderer_), state_->drawable, color, depth);
}

void View::clear_depth(float depth) const {
    detail::clear(*still_there(renderer_), state_->drawable, std::nullopt, depth);
}

Rect View::rect() const { return state_->rect; }

const Camera& View::camera() const { return state_->camera; }

const Mat4& View::clip_from_world() const { return state_->clip_from_world; }

}  // namespace multum
