#pragma once

#include <memory>
#include <span>
#include <vector>

#include "multum/frame.hpp"
#include "pipeline/draw/view_state.hpp"
#include "shading/draw_facts.hpp"

namespace multum::detail {

class ThreadPool;

/// One call of `View::draw`. It keeps alive all that it reads, so it can wait in a queue.
struct Draw {
    /// Throws if the options are not valid.
    Draw(std::shared_ptr<const ViewState> into, Mesh drawn, Shader shading, const DrawOptions& settings);

    /// Runs the shader's vertex stage, if it has one.
    void shade_vertices(ThreadPool& threads);

    [[nodiscard]] bool fills_triangles() const { return topology == Topology::triangles && !options.wireframe; }

    /// Whether a pixel that passes the depth test may yet be dropped.
    [[nodiscard]] bool may_discard() const {
        return shader.may_discard() || options.alpha_test || options.alpha_to_coverage;
    }
    /// Whether the shader's color has any effect.
    [[nodiscard]] bool needs_shading() const { return options.color_mask != ColorMask::none || may_discard(); }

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

    // The mesh's arrays. Null stands for one that it lacks.
    const Vec3* positions;
    const Vec3* normals;
    const Vec2* uvs;
    const Color* colors;
    const std::uint32_t* indices;
    Topology topology;
    std::size_t primitive_count;

    // What the vertex stage made. If there are clip positions, they stand for `clip_from_model * positions`.
    std::vector<Color> vertex_colors, back_colors;
    std::vector<Vec4> clip_positions;
    std::vector<float> varyings;
    int varying_count = 0;

    DrawFacts facts;

private:
    void run(const VertexStage* stage, ThreadPool& threads);
};

}  // namespace multum::detail
