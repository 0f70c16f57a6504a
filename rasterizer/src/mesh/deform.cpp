#include "multum/deform.hpp"

#include <string>

#include "mesh/deformer.hpp"
#include "multum/error.hpp"

namespace multum {
namespace detail {

Deformation Deformer::wrap(std::vector<Step> steps) {
    return Deformation(std::make_shared<const Deformer>(Deformer{std::move(steps)}));
}

const Deformer& Deformer::of(const Deformation& deformation) { return *deformation.deformer_; }

Shader Deformer::added_to(const Shader& shader, const Deformation& deformation) {
    VertexStage stage = shader.vertex_stage_ ? *shader.vertex_stage_ : VertexStage{};
    stage.deformer = (stage.deformer ? Deformation(stage.deformer).then(deformation) : deformation).deformer_;
    return shader.with_vertex_stage(std::move(stage));
}

Deformation users_deformation(std::shared_ptr<const void> function, void (*call)(const void*, Vertices&)) {
    return Deformer::wrap(
        {{[held = std::move(function), call](Vertices& vertices) { call(held.get(), vertices); }, std::nullopt}});
}

void check_affine(std::span<const Mat4> matrices, const char* owner) {
    for (std::size_t i = 0; i < matrices.size(); ++i) {
        const auto& [x, y, z, origin] = matrices[i].column;
        // Times 0, anything finite is 0, and anything else is NaN.
        const bool finite = x * 0.f + y * 0.f + z * 0.f + origin * 0.f == Vec4{0, 0, 0, 0};
        // The slack is for a matrix that has been inverted.
        const float stray = exact::abs(x.w) + exact::abs(y.w) + exact::abs(z.w) + exact::abs(origin.w - 1);
        if (finite && stray <= 1e-4f) continue;
        throw Error("the matrix of " + std::string(owner) + " " + std::to_string(i) +
                    (finite ? " is a perspective: its last row must be (0, 0, 0, 1)" : " holds a NaN or an infinity"));
    }
}

}  // namespace detail

using detail::Deformer;

Deformation Deformation::then(const Deformation& next) const {
    std::vector<Deformer::Step> steps = deformer_->steps;
    for (const Deformer::Step& step : next.deformer_->steps) steps.push_back(step);
    return Deformer::wrap(std::move(steps));
}

Shader deformed(const Shader& shader, const Deformation& deformation) {
    return Deformer::added_to(shader, deformation);
}

Mesh deformed(const Mesh& mesh, const Deformation& deformation) {
    const detail::VertexSource source = {mesh, &Deformer::of(deformation), {0, 1}, {}};
    detail::MovedVertices moved(source);
    moved.make(source, 0, moved.count);

    MeshData data = mesh.data();
    const auto take = [&](auto& values, const auto& array) {
        if (array) values.assign(array.get(), array.get() + moved.count);
    };
    take(data.positions, moved.positions);
    take(data.normals, moved.normals);
    take(data.uvs, moved.uvs);
    take(data.colors, moved.colors);
    data.tangents.clear();
    return Mesh(std::move(data));
}

}  // namespace multum
