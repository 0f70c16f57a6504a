#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "mesh/deformer.hpp"
#include "multum/frame.hpp"
#include "pipeline/draw/view_state.hpp"
#include "shading/draw_facts.hpp"

namespace multum::detail {

class ThreadPool;

/// Throws, with `name`, unless the value is from 0 to 255.
void check_stencil_value(int value, const char* name);

/// One call of `View::draw`, or one batch of instances. It keeps alive all that it reads, so it can wait in a queue.
struct Draw {
    /// Throws if the options are not valid.
    Draw(std::shared_ptr<const ViewState> into, Mesh drawn, Shader shading, const DrawOptions& settings);

    /// Runs the shader's vertex stage, if it has one. `places` are empty, or one for each of `instances`.
    void shade_vertices(ThreadPool& threads, std::span<const Mat4> places);

    [[nodiscard]] MaybeColors shade(const Fragments& fragments, MoreOutputs& more) const {
        return shade(shader, fragments, more);
    }
    [[nodiscard]] static MaybeColors shade(const Shader& with, const Fragments& fragments, MoreOutputs& more) {
        return with.call_(with.function_.get(), fragments, more);
    }

    [[nodiscard]] bool fills_triangles() const { return topology == Topology::triangles && !options.wireframe; }

    /// Whether a pixel that passes the depth test may yet be dropped.
    [[nodiscard]] bool may_discard() const {
        return shader.may_discard() || options.alpha_test || options.alpha_to_coverage;
    }
    /// Whether the stencil and depth tests must wait for the shader. Otherwise they come first, and spare it work.
    [[nodiscard]] bool tests_late() const { return shader.returns_depth() || (uses_stencil && may_discard()); }
    /// How many of the frame's layers it writes.
    [[nodiscard]] int layers() const { return options.color_mask == ColorMask::none ? 0 : shader.layers(); }
    /// Whether the shader has any effect.
    [[nodiscard]] bool needs_shading() const { return layers() > 0 || may_discard() || tests_late(); }

    [[nodiscard]] const StencilRule& stencil_rule(bool is_front) const {
        return !is_front && options.back_stencil ? *options.back_stencil : options.stencil;
    }

    /// A primitive of a batch, as the user counts it.
    struct Origin {
        std::uint32_t instance, primitive;
    };
    [[nodiscard]] Origin origin_of(std::uint32_t primitive) const {
        if (!instances) return {0, primitive};
        return {instances->first + primitive / primitives_in_mesh, primitive % primitives_in_mesh};
    }

    /// Whether it writes all four channels, combined with the frame's by `blend`.
    [[nodiscard]] bool writes_by(const Blend& blend) const {
        return options.color_mask == ColorMask{} && options.blend == blend;
    }

    std::shared_ptr<const ViewState> view;
    Mesh mesh;
    Shader shader;
    DrawOptions options;

    Mat4 clip_from_model;
    Mat4 normal_from_model;
    /// False if `options.model` is the identity, and can be skipped.
    bool moved;
    /// For `View::fill`: each vertex goes to the corner of the view that its uv names, whatever a vertex shader says.
    bool fills_view = false;
    bool uses_stencil;
    /// Set for `View::draw_instances`.
    std::optional<InstanceRange> instances;

    // The mesh's arrays, or those of `moved_vertices`. Null stands for one that it lacks.
    const Vec3* positions;
    const Vec3* normals;
    const Vec2* uvs;
    const Color* colors;
    const Vec2* second_uvs;
    const Vec4* tangents;
    const std::uint32_t* indices;
    Topology topology;
    std::size_t primitive_count;
    std::uint32_t primitives_in_mesh;

    // What the vertex stage made. If there are clip positions, they stand for `clip_from_model * positions`.
    std::shared_ptr<MovedVertices> moved_vertices;
    std::vector<Color> vertex_colors, back_colors;
    std::vector<Vec2> repeated_second_uvs;
    std::vector<Vec4> clip_positions;
    std::vector<float> varyings;
    int varying_count = 0;

    DrawFacts facts;

private:
    void move_vertices(const Deformer* deformer, std::span<const Mat4> places, ThreadPool& threads);
    void run(const VertexStage* stage, ThreadPool& threads);
};

}  // namespace multum::detail
