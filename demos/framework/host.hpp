#pragma once

#include <memory>
#include <optional>

#include "framework/demo.hpp"

namespace multum::demos {

/// A demo with its panel: what a `Window` runs.
class Host final : public App {
public:
    /// `window` plays the sounds, and may be null. Without `show_ui`, panels and menus still answer a script's
    /// clicks, but are not drawn.
    Host(DemoInfo info, std::unique_ptr<Demo> demo, bool show_ui, Window* window = nullptr);

    void update(float dt, const Input& input) override;
    void draw(Frame& frame) const override;
    void draw_overlay(Frame& frame) const override;
    [[nodiscard]] FrameOptions adjust_frame(const FrameOptions& usual) const override {
        return demo_->adjust_frame(usual);
    }
    void finished(const Frame& frame, const FrameReport& report) override;
    void traced(const PixelHistory& history) override;

    [[nodiscard]] Demo& demo() const { return *demo_; }

private:
    void show_size_and_time() const;
    void list_keys() const;
    void show_answers();

    DemoInfo info_;
    std::unique_ptr<Demo> demo_;
    bool show_ui_;
    Window* window_;

    Panel panel_;
    /// The frame's, in pixels.
    Vec2 size_;

    // A saved frame leaves out these three, so as to be the same on every run and whichever frames came before it.
    /// Smoothed.
    std::optional<double> milliseconds_;
    std::string why_empty_;
    DebugView debug_view_ = DebugView::none;

    /// The history that is on the screen, and its pixel's center.
    std::string history_;
    Vec2 traced_pixel_;
};

}  // namespace multum::demos
