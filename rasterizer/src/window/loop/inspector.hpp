#pragma once

#include <optional>
#include <string>

#include "multum/window.hpp"

// How a window asks why. It draws the same step once more, with the frame taking notes.
namespace multum::detail {

/// The view after `view`, and after the last one `none`.
[[nodiscard]] DebugView next_debug_view(DebugView view);

/// Draws `app` into `frame`, for the history of one pixel. If there is none to be had, it warns `app`.
[[nodiscard]] std::optional<PixelHistory> trace(App& app, Frame& frame, PixelPlace pixel);

/// Notices when frames turn empty. Finding out why takes the reference pipeline, so it asks just once each time.
class EmptyFrames {
public:
    /// Why `frame`, which `app` has just drawn, is empty; or nothing if it is not. Warns `app` of each new reason.
    const std::string& examine(App& app, Frame& frame, int index);

private:
    enum class Look { picture, one_color, background };

    Look look_ = Look::picture;
    std::string why_, last_told_;
};

}  // namespace multum::detail
