#include "multum/fragment.hpp"

#include "multum/error.hpp"
#include "shading/draw_facts.hpp"
#include "shading/recorder.hpp"

namespace multum {
namespace {

void add_note(const Fragments& fragments, const char* name, std::vector<float> values) {
    if (fragments.watched()) detail::Recorder::current()->visit->notes.push_back({name, std::move(values)});
}

}  // namespace

std::span<const Light> Fragments::lights() const { return facts_->lights; }

std::span<const Light> Fragment::lights() const { return packet_->lights(); }

const Fog* Fragments::fog() const { return facts_->fog; }

bool Fragments::has_colors() const { return facts_->has_colors; }

bool Fragments::has_tangents() const { return facts_->has_tangents; }

void detail::refuse_index(std::uint32_t index, std::size_t count) {
    throw Error("cannot pick entry " + std::to_string(index) + " from a table of " + std::to_string(count));
}

bool detail::pixel_is_watched() { return Recorder::current() != nullptr && Recorder::current()->visit != nullptr; }

void Fragments::record(const char* name, float value) const { add_note(*this, name, {value}); }
void Fragments::record(const char* name, Vec2 value) const { add_note(*this, name, {value.x, value.y}); }
void Fragments::record(const char* name, Vec3 value) const { add_note(*this, name, {value.x, value.y, value.z}); }
void Fragments::record(const char* name, const Uv& value) const { record(name, value.value); }
void Fragments::record(const char* name, Color value) const {
    add_note(*this, name, {value.r, value.g, value.b, value.a});
}

void Fragments::check_varyings(const char* tag) const {
    if (facts_->varyings_tag == tag) return;
    throw Error(
        "the shader reads varyings that its vertex shader does not return: give it one, by with_vertex_shader, that "
        "returns a ShadedVertex of that struct");
}

}  // namespace multum
