#pragma once

#include <memory>
#include <optional>

#include "letters.hpp"

namespace multum::detail {

/// Dear ImGui, fed from an `Input` and drawn by multum.
class ImGuiBackend {
public:
    ImGuiBackend();

    /// Widgets go between these two, once in each step.
    void begin(float dt, const Input& input);
    void end();
    /// In place of `begin`: a step that takes no time, and in which the mouse goes to `pixel` and nothing else happens.
    void begin_move(Vec2 pixel);

    /// Whether the widgets have a use for this step's `event`.
    [[nodiscard]] bool takes(const Event& event) const;

    /// Lays the last step's widgets over the frame.
    void draw(Frame& frame) const;

private:
    std::optional<float> chosen_scale_;
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    /// Made at the first step, so that a program has time to add a font.
    std::optional<Letters> letters_;
    bool takes_mouse_ = false, takes_keys_ = false;
};

}  // namespace multum::detail
