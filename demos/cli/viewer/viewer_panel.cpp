#include "cli/viewer/viewer.hpp"
#include "framework/widgets.hpp"

namespace multum::cli {

using demos::widgets::choose;

void Viewer::show_look() {
    static constexpr demos::Named<Shading> lit_shadings[] = {{"gouraud", Shading::gouraud}, {"phong", Shading::phong}};
    Look& look = settings().look;
    Filter filter = look.filter.value_or(settings().surfaces.filter);
    if (choose("Filter", filter, demos::filter_names)) look.filter = filter;
    if (choose("Shading", shading_, lit_shadings)) look.pbr = false;
    ImGui::Checkbox("Axes and grid", &show_guides_);
    ImGui::Checkbox("Physically based", &look.pbr);
    choose("Channel", look.channel, channel_names);
}

void Viewer::show_light() {
    Look& look = settings().look;
    ToneCurve curve = look.tone_mapping().curve;
    if (choose("Tone curve", curve, curve_names)) look.curve = curve;
    ImGui::SliderFloat("Exposure", &look.stops, -6, 6, "%+.1f stops", ImGuiSliderFlags_AlwaysClamp);

    // With no environment, the studio stands in unless there is another light.
    const bool has_lights = settings().light || !scene().model().lamps.empty();
    std::optional<LightProbe>& environment = settings().environment;
    const char* const names[] = {"none", "studio", "from the file"};
    const int present = !environment ? (has_lights ? 0 : 1) : shows_own_environment_ ? 2 : 1;
    if (ImGui::BeginCombo("Environment", names[present])) {
        if (has_lights && ImGui::Selectable(names[0], present == 0)) environment.reset();
        if (ImGui::Selectable(names[1], present == 1)) {
            environment = LightProbe::studio();
            shows_own_environment_ = false;
        }
        if (own_environment_ && ImGui::Selectable(names[2], present == 2)) {
            environment = own_environment_;
            shows_own_environment_ = true;
        }
        ImGui::EndCombo();
    }
    float turn = shown_->scene.environment_turn.in_degrees();
    if (ImGui::SliderFloat("Its turn", &turn, -180, 180, "%.0f degrees"))
        shown_->scene.environment_turn = degrees(turn);
    ImGui::Checkbox("Show it behind", &look.skybox);
}

void Viewer::show_animations() {
    const std::vector<Model::Animation>& animations = scene().model().animations;
    const auto name_of = [&](int i) {
        return animations[i].name.empty() ? "number " + std::to_string(i) : printable(animations[i].name);
    };
    std::optional<float>& time = settings().time;
    int& chosen = settings().animation;

    if (ImGui::BeginCombo("Animation", time ? name_of(chosen).c_str() : "at rest", ImGuiComboFlags_HeightLarge)) {
        if (ImGui::Selectable("at rest", !time)) time.reset();
        for (int i = 0; i < static_cast<int>(animations.size()); ++i) {
            ImGui::PushID(i);
            if (ImGui::Selectable(name_of(i).c_str(), time && i == chosen)) {
                chosen = i;
                time = 0;
            }
            ImGui::PopID();
        }
        ImGui::EndCombo();
    }
    if (!time) return;
    if (ImGui::SliderFloat("Time", &*time, 0, animations[chosen].duration, "%.2f s", ImGuiSliderFlags_AlwaysClamp))
        playing_ = false;
    ImGui::Checkbox("Play", &playing_);
}

void Viewer::show_counts() const {
    for (const auto& [name, topology] : {demos::Named<Topology>{"triangles", Topology::triangles},
                                         {"lines", Topology::lines},
                                         {"points", Topology::points}}) {
        std::size_t count = 0;
        for (const ModelPart& part : scene().model().parts)
            count += part.mesh.topology() == topology ? part.mesh.primitive_count() : 0;
        if (count > 0) ImGui::TextDisabled("%s %s", std::to_string(count).c_str(), name);
    }
}

void Viewer::panel() {
    Look& look = settings().look;
    ImGui::Checkbox("Texture", &look.textured);
    ImGui::SameLine();
    ImGui::BeginDisabled(!look.textured);
    if (ImGui::Checkbox("Lighting", &lit_)) look.pbr = false;
    ImGui::EndDisabled();
    if (!shown_->textbook) {
        show_look();
        if (look.is_linear()) show_light();
        if (!scene().model().animations.empty()) show_animations();
    }
    show_counts();
}

void Viewer::overlay() {
    if (!complaint_.empty()) imgui_label(complaint_, {0.5f, 0.99f}, {0.5f, 1});
}

}  // namespace multum::cli
