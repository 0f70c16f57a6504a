#include "multum/shader.hpp"

#include "shading/plain_run.hpp"
#include "shading/sequel.hpp"

namespace multum {

std::shared_ptr<const void> detail::share(const void* object, void (*destroy)(const void*)) {
    return {object, destroy};
}

detail::PlainRun::PlainRun(const Fragments& of) : fragments(of), outer(std::exchange(plain_run, this)) {}

detail::PlainRun::~PlainRun() { plain_run = outer; }

MaybeColors Shader::operator()(const Fragments& fragments) const {
    detail::MoreOutputs unused;
    return call_(function_.get(), fragments, unused);
}

Shader detail::Sequel::shader() && {
    Shader both = before;
    both.function_ = share(std::move(*this));
    both.call_ = [](const void* held, const Fragments& fragments, MoreOutputs& more) {
        const auto& [first, then] = *static_cast<const Sequel*>(held);
        MaybeColors result = first.call_(first.function_.get(), fragments, more);
        then(result.colors);
        return result;
    };
    return both;
}

Shader Shader::with_vertex_colors(Map<Color> map) const {
    detail::VertexStage stage = vertex_stage_ ? *vertex_stage_ : detail::VertexStage{};
    stage.colors = std::move(map);
    stage.back_colors.reset();
    return with_vertex_stage(std::move(stage));
}

Shader Shader::with_two_sided_vertex_colors(Map<Color> front, Map<Color> back) const {
    detail::VertexStage stage = *with_vertex_colors(std::move(front)).vertex_stage_.get();
    stage.back_colors = std::move(back);
    return with_vertex_stage(std::move(stage));
}

// The vertex stage runs before `draw` returns, so a user's function there does not keep the draw out of the queue.
Shader Shader::with_vertex_stage(detail::VertexStage stage) const {
    if (!stage.colors && vertex_stage_) {
        stage.colors = vertex_stage_->colors;
        stage.back_colors = vertex_stage_->back_colors;
    }
    if (!stage.deformer && vertex_stage_) stage.deformer = vertex_stage_->deformer;
    Shader shader = *this;
    shader.vertex_stage_ = std::make_shared<const detail::VertexStage>(std::move(stage));
    return shader;
}

}  // namespace multum
