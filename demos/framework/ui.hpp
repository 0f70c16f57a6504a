#pragma once

#include <memory>

#include "multum/frame.hpp"
#include "multum/input.hpp"
#include "multum/texture.hpp"

struct ImGuiContext;

namespace multum::demos {

/// Dear ImGui, fed from an `Input` and drawn by multum. ImGui keeps its context in a global, so use `Ui`s from one
/// thread only. An `ImTextureID` is the address of a `Texture`, which must live until the frame is drawn.
class Ui {
public:
    Ui();

    /// Widgets go between these two, once in each step.
    void begin(float dt, const Input& input);
    void end();

    /// Whether the mouse is over a panel or busy with one. Ask after `begin`.
    [[nodiscard]] bool wants_mouse() const;

    /// Lays the last step's widgets over the frame.
    void draw(Frame& frame) const;

private:
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    std::unique_ptr<Texture> font_;
};

}  // namespace multum::demos
