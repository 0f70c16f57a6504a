#pragma once

#include <optional>
#include <vector>

#include "pipeline/draw/draw.hpp"
#include "pipeline/pixels/target.hpp"
#include "shading/recorder.hpp"

namespace multum::detail {

class Renderer;

struct Watch {
    PixelHistory history;
    /// Those that have begun.
    int draws = 0;
    std::vector<Lead> leads = {};
};

struct Audit {
    std::optional<Departure> departure;
    /// Those that have begun.
    int draws = 0;
};

/// What a frame has been asked to find out about its draws.
struct Inspection {
    std::optional<Watch> watch;
    std::optional<std::vector<DrawReport>> reports;
    std::optional<Audit> audit;
    DebugView debug_view = DebugView::none;

    /// If not, the draw goes straight to its pipeline.
    [[nodiscard]] bool concerns(const Draw& draw) const {
        return watch || reports || audit || debug_view != DebugView::none || draw.options.stages != Stages{};
    }
};

/// Draws as `renderer.draw` would, and finds out what was asked. This is the pipeline's one door to inspect/.
void draw_inspected(Renderer& renderer, Draw&& draw);

}  // namespace multum::detail
