// The parts of `Frame` that ask why.

#include "pipeline/inspection.hpp"

#include <utility>

#include "inspect/debug_views.hpp"
#include "inspect/records/onlookers.hpp"
#include "multum/error.hpp"
#include "pipeline/pixels/formulas.hpp"
#include "pipeline/renderer.hpp"

namespace multum {
namespace detail {
namespace {

/// Takes the watched pixel through the reference pipeline, and then puts it back as it was, for the real draw.
void rehearse(const Draw& draw, Target& target, Watch& watch) {
    const int x = watch.history.x, y = watch.history.y;
    std::vector<std::pair<Rgba8, float>> saved;
    saved.reserve(target.samples);
    for (int s = 0; s < target.samples; ++s) saved.emplace_back(target.color(x, y, s), target.depth(x, y, s));

    Historian(draw, target, watch.draws++, watch.history).run();
    watch.history.last_color = resolved_color(target, x, y);

    for (int s = 0; s < target.samples; ++s) std::tie(target.color(x, y, s), target.depth(x, y, s)) = saved[s];
}

}  // namespace

void draw_inspected(Renderer& renderer, Draw&& draw) {
    auto& [watch, reports, audit, debug_view] = renderer.inspection;
    apply_debug_view(debug_view, draw);

    const bool by_the_book = reports || audit || debug_view == DebugView::mip_level || draw.options.stages != Stages{};
    if (watch || by_the_book) renderer.finish();
    if (watch) rehearse(draw, renderer.target, *watch);
    if (!by_the_book) return renderer.draw(std::move(draw));

    Reporter reporter(draw, renderer.target, renderer.options.background, audit ? &*audit : nullptr);
    reporter.run();
    if (reports) reports->push_back(reporter.report());
    if (audit) ++audit->draws;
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

}  // namespace

void Frame::watch(int x, int y) {
    const Rgba8 color = image().at(x, y);
    Held(renderer())->watch = {{.x = x, .y = y, .first_color = color, .visits = {}, .last_color = color}};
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
