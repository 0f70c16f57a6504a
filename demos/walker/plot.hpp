#pragma once

#include "walker/gait.hpp"

// The gait's curves: a row for each joint, with its angle on the left and its speed on the right. The end of one cycle
// meets the start of the next in the middle of each plot.
namespace multum::demos::walker {

/// The plots take this share of the frame's width, on its right.
inline constexpr float plot_share = 0.36f;

[[nodiscard]] Rect plot_area(const Frame& frame);

/// With a mark where each side of the body is at `phase`.
void draw_plots(Frame& frame, const Gait& gait, float phase);

/// Their captions, for `Demo::overlay`.
void label_plots(const Gait& gait, float phase);

}  // namespace multum::demos::walker
