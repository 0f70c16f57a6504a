#pragma once

#include <memory>
#include <span>
#include <vector>

#include "multum/frame.hpp"
#include "pipeline/draw/view_state.hpp"

namespace multum::detail {

class ThreadPool;

/// One call of `View::draw`. It keeps alive all that it reads, so it can wait in a queue.
struct Draw {
    /// Throws if the options are not valid.
    Draw(std::shared_ptr<const ViewState> into, Mesh drawn, Shader shading, const DrawOptions& settings);

    /// Runs the shader's vertex stage, if it has one.
    void shade_vertices(ThreadPool& threads);
    /// What that left to be kept.
    [[nodiscard]] std::size_t vertex_bytes() const;

    [[nodiscard]] const VertexStage* vertex_stage() const { return shader.vertex_stage_.get(); }

    [[nodiscard]] bool fills_triangles() const { return topology == Topology::triangles && !options.wireframe; }

    /// Changes what is done at each pixel, but not what was done at each vertex.
    void replace_shader(Shader other) {
        other.vertex_stage_ = shader.vertex_stage_;
        shader = std::move(other);
    }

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

    // The mesh's arrays. Null stands for one that it lacks.
    const Vec3* positions;
    const Vec3* normals;
    const Vec2* uvs;
    const Color* colors;
    const std::uint32_t* indices;
    Topology topology;
    std::size_t primitive_count;

    // What the vertex stage made. If there are clip positions, they stand for `clip_from_model * positions`.
    std::vector<Color> vertex_colors;
    std::vector<Vec4> clip_positions;
    std::vector<float> varyings;
};

}  // namespace multum::detail
