#include "multum/fragment.hpp"

#include "multum/error.hpp"
#include "pipeline/draw/draw.hpp"
#include "shading/recorder.hpp"

namespace multum {
namespace {

void add_note(const Fragments& fragments, const char* name, std::vector<float> values) {
    if (fragments.watched()) detail::Recorder::current()->visit->notes.push_back({name, std::move(values)});
}

}  // namespace

std::span<const Light> Fragments::lights() const { return draw_->view->lights; }

std::span<const Light> Fragment::lights() const { return packet_->lights(); }

const Fog* Fragments::fog() const { return draw_->view->fog ? &*draw_->view->fog : nullptr; }

bool Fragments::has_colors() const { return draw_->colors != nullptr; }

bool detail::pixel_is_watched() { return Recorder::current() != nullptr && Recorder::current()->visit != nullptr; }

void Fragments::record(const char* name, float value) const { add_note(*this, name, {value}); }
void Fragments::record(const char* name, Vec2 value) const { add_note(*this, name, {value.x, value.y}); }
void Fragments::record(const char* name, Vec3 value) const { add_note(*this, name, {value.x, value.y, value.z}); }
void Fragments::record(const char* name, const Uv& value) const { record(name, value.value); }
void Fragments::record(const char* name, Color value) const {
    add_note(*this, name, {value.r, value.g, value.b, value.a});
}

void Fragments::check_varyings(const char* tag) const {
    const detail::VertexStage* stage = draw_->vertex_stage();
    if (stage != nullptr && stage->varyings_tag == tag) return;
    throw Error(
        "the shader reads varyings that its vertex shader does not return: give it one, by with_vertex_shader, that "
        "returns a ShadedVertex of that struct");
}

}  // namespace multum
