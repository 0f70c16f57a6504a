#include <algorithm>
#include <limits>
#include <string>
#include <utility>

#include "math/finite.hpp"
#include "math/number_text.hpp"
#include "mesh/deformer.hpp"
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
DrawOptions for_a_fill(DrawOptions options, const Shader& shader) {
    const bool could_pass =
        options.depth_offset.units < 0 || options.stages.depth_test != nullptr || shader.returns_depth();
    if (options.depth_test != Compare::less || could_pass) return options;
    options.depth_test = Compare::always;
    options.depth_write = false;
    return options;
}

void check_fits(const detail::Draw& draw, const detail::Target& target) {
    if (draw.uses_stencil && !target.has_stencil) detail::refuse_missing_stencil();
    if (draw.shader.layers() > target.layers && draw.options.color_mask != ColorMask::none) {
        const std::string count = std::to_string(draw.shader.layers());
        throw Error("the shader returns " + count + " colors, but the frame keeps " + std::to_string(target.layers) +
                    ": make it with {.layers = " + count + "}");
    }
}

void submit(Renderer& renderer, detail::Draw&& draw, std::span<const Mat4> places = {}) {
    check_fits(draw, renderer.target);
    const detail::Turn turn(renderer.turns, detail::Turn::drawing);
    renderer.target.reclaim();
    draw.shade_vertices(renderer.threads, places);
    if (renderer.inspection.concerns(draw)) return draw_inspected(renderer, std::move(draw));
    renderer.draw(std::move(draw));
}

/// Each instance gets its own copy of the mesh's vertices. They go in batches, so any number needs bounded memory.
void submit_instances(Renderer& renderer, const detail::Draw& draw, std::size_t count, std::span<const Mat4> places) {
    if (count > std::numeric_limits<std::uint32_t>::max())
        throw Error("cannot draw " + std::to_string(count) + " instances: is the count negative?");
    constexpr std::size_t corners_in_a_batch = 1 << 18;
    const std::size_t corners = std::max({draw.mesh.positions().size(), draw.mesh.indices().size(), std::size_t{1}});
    const std::size_t most = std::max<std::size_t>(corners_in_a_batch / corners, 1);
    // With no instances there is still one draw, to be checked and reported.
    for (std::size_t first = 0; first < count || first == 0; first += most) {
        detail::Draw batch = draw;
        const std::size_t size = std::min(most, count - first);
        batch.instances = {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(size)};
        submit(renderer, std::move(batch), places.empty() ? places : places.subspan(first, size));
    }
}

}  // namespace

void detail::refuse_missing_stencil() {
    throw Error("the frame has no stencil buffer: make it with {.stencil = true}");
}

void detail::clear(Renderer& renderer, Clear clear) {
    if (const float depth = clear.depth.value_or(0); !(depth >= 0 && depth <= 1))
        throw Error("cannot clear to depth " + to_text(depth) + ": it must be from 0 to 1");
    if (clear.color && !is_finite(*clear.color)) throw Error("cannot clear to a color that is NaN or infinite");
    if (!renderer.target.has_stencil) clear.stencil.reset();

    const Turn turn(renderer.turns, Turn::drawing);
    renderer.target.reclaim();
    if (clear.color && renderer.inspection.debug_view == DebugView::overdraw) clear.color = Color{};  // it counts up
    if (!clear.box.empty()) renderer.clear(clear);

    auto& watch = renderer.inspection.watch;
    if (watch && clear.color && clear.box.holds(watch->history.x, watch->history.y)) {
        watch->history.visits.clear();
        watch->leads.clear();
        watch->history.first_color = watch->history.last_color = renderer.target.stored<Rgba8>(*clear.color);
    }
}

View::View(const std::shared_ptr<Renderer>& renderer, std::shared_ptr<const detail::ViewState> state)
    : renderer_(renderer), state_(std::move(state)) {}

void View::draw(const Mesh& mesh, const Shader& shader, const DrawOptions& options) const {
    submit(*still_there(renderer_), {state_, mesh, shader, options});
}

void View::draw_instances(const Mesh& mesh, std::span<const Mat4> places, const Shader& shader,
                          const DrawOptions& options) const {
    detail::check_affine(places, "instance");
    submit_instances(*still_there(renderer_), {state_, mesh, shader, options}, places.size(), places);
}

void View::draw_instances(const Mesh& mesh, std::size_t count, const Shader& shader, const DrawOptions& options) const {
    submit_instances(*still_there(renderer_), {state_, mesh, shader, options}, count, {});
}

void View::fill(const Shader& shader, const DrawOptions& options) const {
    detail::Draw draw(state_, backdrop(*state_), shader, for_a_fill(options, shader));
    draw.fills_view = true;
    submit(*still_there(renderer_), std::move(draw));
}

void View::clear(Color color, float depth) const {
    detail::clear(*still_there(renderer_), {state_->drawable, color, depth, 0});
}

void View::clear_depth(float depth) const {
    detail::clear(*still_there(renderer_), {.box = state_->drawable, .depth = depth});
}

void View::clear_stencil(int value) const {
    const auto renderer = still_there(renderer_);
    if (!renderer->target.has_stencil) detail::refuse_missing_stencil();
    detail::check_stencil_value(value, "the value to clear the stencil to");
    detail::clear(*renderer, {.box = state_->drawable, .stencil = value});
}

Rect View::rect() const { return state_->rect; }

const Camera& View::camera() const { return state_->camera; }

const Mat4& View::clip_from_world() const { return state_->clip_from_world; }

}  // namespace multum
