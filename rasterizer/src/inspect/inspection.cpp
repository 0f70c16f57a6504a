// The parts of `Frame` that ask why.

#include "pipeline/inspection.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "inspect/debug_views.hpp"
#include "inspect/records/onlookers.hpp"
#include "multum/error.hpp"
#include "pipeline/pixels/formulas.hpp"
#include "pipeline/renderer.hpp"

namespace multum {
namespace detail {
namespace {

/// Calls `visit` with each value that the target keeps for a pixel.
template <class Visitor>
void for_each_value(Target& target, int x, int y, const Visitor& visit) {
    for (int s = 0; s < target.samples; ++s) {
        for (int layer = 0; layer < target.layers; ++layer)
            target.with_pixel_type([&]<class Pixel>(Pixel) { visit(target.color<Pixel>(x, y, s, layer)); });
        visit(target.depth(x, y, s));
        if (target.has_stencil) visit(target.stencil(x, y, s));
    }
}

/// Takes the watched pixel through the reference pipeline, and then puts it back as it was, for the real draw.
void rehearse(const Draw& draw, Target& target, Watch& watch) {
    const int x = watch.history.x, y = watch.history.y;
    std::vector<std::function<void()>> undo;
    for_each_value(target, x, y, [&](auto& value) { undo.emplace_back([&value, was = value] { value = was; }); });

    Historian(draw, target, watch).run();
    watch.history.last_color = shown_color(target, x, y);
    for (const auto& step : undo) step();
}

}  // namespace

void draw_inspected(Renderer& renderer, Draw&& draw) {
    auto& [watch, reports, audit, debug_view] = renderer.inspection;
    apply_debug_view(debug_view, draw);

    const bool by_the_book = reports || audit || debug_view == DebugView::mip_level || draw.options.stages != Stages{};
    if (watch || by_the_book) renderer.finish();

    // To the user, all batches of instances are one draw.
    const bool goes_on = draw.instances && draw.instances->first > 0;
    if (watch && !goes_on) ++watch->draws;
    if (audit && !goes_on) ++audit->draws;
    if (watch) rehearse(draw, renderer.target, *watch);
    if (!by_the_book) return renderer.draw(std::move(draw));

    DrawReport report = reports && goes_on ? reports->back() : DrawReport{.topology = draw.topology};
    Reporter(draw, renderer.target, renderer.options.background, audit ? &*audit : nullptr, report).run();
    if (reports) (goes_on ? reports->back() : reports->emplace_back()) = report;
}

}  // namespace detail

namespace {

/// A frame's inspection, for the rest of the statement. No draw can be under way meanwhile.
class Held {
public:
    explicit Held(detail::Renderer& renderer) : turn_(renderer.turns, detail::Turn::looking), renderer_(renderer) {}
    detail::Inspection* operator->() const { return &renderer_.inspection; }

private:
    detail::Turn turn_;
    detail::Renderer& renderer_;
};

void start_watching(detail::Renderer& renderer, int x, int y) {
    const Rgba8 color = renderer.finished_image().at(x, y);
    const bool srgb = renderer.options.srgb;
    Held(renderer)->watch = {{.x = x, .y = y, .first_color = color, .visits = {}, .last_color = color, .srgb = srgb}};
}

/// The frames of a trace, and the pixel that is watched in each. None is watched once this has gone.
class Trail {
public:
    Trail() = default;
    Trail(const Trail&) = delete;
    Trail& operator=(const Trail&) = delete;
    ~Trail() {
        for (const Step& step : steps_) step.frame->inspection.watch.reset();
    }

    /// Returns whether that was a frame that is still there, and new to the trail.
    bool add(const detail::Lead& lead) {
        const auto frame = std::static_pointer_cast<detail::Renderer>(lead.frame.lock());
        const auto is_same = [&](const Step& step) { return step.frame == frame; };
        if (!frame || std::any_of(steps_.begin(), steps_.end(), is_same)) return false;
        steps_.push_back({frame, lead.x, lead.y});
        return true;
    }

    void watch() const {
        for (const Step& step : steps_) start_watching(*step.frame, step.x, step.y);
    }

    /// Adds the frames that the watched pixels read from. Returns whether there were any.
    bool extend() {
        bool grew = false;
        for (const Step& step : std::vector(steps_)) {
            if (const auto& watch = step.frame->inspection.watch) {
                for (const detail::Lead& lead : watch->leads) grew = add(lead) || grew;
            }
        }
        return grew;
    }

private:
    struct Step {
        std::shared_ptr<detail::Renderer> frame;
        int x, y;
    };
    std::vector<Step> steps_;
};

}  // namespace

void Frame::watch(int x, int y) { start_watching(renderer(), x, y); }

PixelHistory Frame::follow(int x, int y, void (*call)(const void*, Frame&), const void* draw) {
    constexpr int most_passes = 32;  // a scene that makes new frames each time could lead on for ever
    Trail trail;
    trail.add({renderer_, x, y});
    int passes = 0;
    do {
        trail.watch();
        call(draw, *this);
    } while (++passes < most_passes && trail.extend());
    return history();
}

PixelHistory Frame::history() {
    auto watch = std::exchange(Held(renderer())->watch, std::nullopt);
    if (!watch) throw Error("no pixel is watched: call watch(x, y) before drawing");
    return std::move(watch->history);
}

void Frame::start_reports() { Held(renderer())->reports.emplace(); }

std::vector<DrawReport> Frame::reports() {
    auto reports = std::exchange(Held(renderer())->reports, std::nullopt);
    if (!reports) throw Error("there are no reports: call start_reports() before drawing");
    return std::move(*reports);
}

std::optional<Departure> Frame::audit(void (*call)(const void*, Frame&), const void* draw) {
    Held(renderer())->audit = detail::Audit{};
    const std::shared_ptr<detail::Renderer> audited = renderer_;  // the call may replace this frame
    std::optional<detail::Audit>& audit = audited->inspection.audit;
    try {
        call(draw, *this);
    } catch (...) {
        audit.reset();
        throw;
    }
    return std::exchange(audit, std::nullopt).value_or(detail::Audit{}).departure;
}

void Frame::show(DebugView debug_view) { Held(renderer())->debug_view = debug_view; }

}  // namespace multum
