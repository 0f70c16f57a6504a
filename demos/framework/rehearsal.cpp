#include "framework/rehearsal.hpp"

namespace multum::demos {

Rehearsal::Rehearsal(const DemoInfo& info, const RehearsalOptions& options)
    : Rehearsal(info, info.make(options.arguments), options) {}

Rehearsal::Rehearsal(const DemoInfo& info, std::unique_ptr<Demo> demo, const RehearsalOptions& options)
    : host_(std::make_unique<Host>(info, std::move(demo), options.show_ui)),
      frame_(options.width, options.height,
             {.background = info.background, .threads = options.threads, .pipeline = options.pipeline}) {}

void Rehearsal::play(const Script& script) {
    start(script);
    step(script.last_step() + 1);
}

void Rehearsal::play(std::string_view events) { play(Script("multum-script 1\n" + std::string(events))); }

void Rehearsal::start(Script script) {
    script_ = std::move(script);
    next_step_ = 0;
}

void Rehearsal::step(int count) {
    const Vec2 size = {static_cast<float>(frame_.width()), static_cast<float>(frame_.height())};
    for (int i = 0; i < count; ++i, ++next_step_) {
        if (next_step_ <= script_.last_step()) script_.feed(next_step_, size, input_);
        input_.advance(size);
        host_->update(1.f / steps_per_second, input_);
    }
}

const Image& Rehearsal::image() {
    frame_.clear();
    host_->draw(frame_);
    host_->draw_overlay(frame_);
    return frame_.image();
}

}  // namespace multum::demos
