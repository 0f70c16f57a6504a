#pragma once

#include <memory>
#include <string_view>

#include "framework/host.hpp"

namespace multum::demos {

struct RehearsalOptions {
    int width = 160, height = 120;
    Arguments arguments = {};
    /// Its look depends on ImGui's version and the C library, so goldens leave it out.
    bool show_ui = false;
    int threads = 0;
    Pipeline pipeline = Pipeline::tiled;
};

/// A demo that a test or a benchmark steps through by hand, just as a headless run would.
class Rehearsal {
public:
    explicit Rehearsal(const DemoInfo& info, const RehearsalOptions& options = {});
    /// With a demo that is already made.
    Rehearsal(const DemoInfo& info, std::unique_ptr<Demo> demo, const RehearsalOptions& options = {});

    /// Follows `script`, with its times counted from now, to its end.
    void play(const Script& script);
    /// The same for a script's events, without its first line: `play("0 key t\n1 end")`.
    void play(std::string_view events);

    /// Begins `script`, for `step` to follow.
    void start(Script script);
    /// Takes steps of 1/60 second.
    void step(int count = 1);

    /// Clears the frame, and draws the present state.
    [[nodiscard]] const Image& image();
    [[nodiscard]] const Frame& frame() const { return frame_; }

    template <class T = Demo>
    [[nodiscard]] T& demo() const {
        return dynamic_cast<T&>(host_->demo());
    }

private:
    /// Its panel points back at it, so it stays in one place when a rehearsal is moved.
    std::unique_ptr<Host> host_;
    Frame frame_;
    Input input_;
    Script script_;
    int next_step_ = 0;
};

}  // namespace multum::demos
