#include "multum/fragment.hpp"

#include "multum/error.hpp"
#include "pipeline/draw.hpp"

namespace multum {

std::span<const Light> Fragments::lights() const { return draw_->view->lights; }

std::span<const Light> Fragment::lights() const { return packet_->lights(); }

const Fog* Fragments::fog() const { return draw_->view->fog ? &*draw_->view->fog : nullptr; }

bool Fragments::has_colors() const { return draw_->colors != nullptr; }

void Fragments::check_varyings(const char* tag) const {
    const detail::VertexStage* stage = draw_->vertex_stage();
    if (stage != nullptr && stage->varyings_tag == tag) return;
    throw Error(
        "the shader reads varyings that its vertex shader does not return: give it one, by with_vertex_shader, that "
        "returns a ShadedVertex of that struct");
}

}  // namespace multum
