#include "window/loop/inspector.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "multum/error.hpp"

namespace multum {
namespace {

/// In the order of `DebugView`.
constexpr const char* view_names[] = {"none", "depth", "normals", "uv", "mip-level", "overdraw", "wireframe", "nan"};
constexpr int view_count = std::size(view_names);
static_assert(view_count == static_cast<int>(DebugView::nan) + 1);

/// Nothing if the program's own `draw` has already taken them from the frame.
std::optional<std::vector<DrawReport>> reports_unless_taken(Frame& frame) {
    try {
        return frame.reports();
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Why these draws left a frame of one color. Nothing if they painted it so.
std::string explain(const std::vector<DrawReport>& reports, const Frame& frame) {
    if (reports.empty()) return "nothing was drawn into it";

    std::size_t marks = 0;
    for (const DrawReport& report : reports) marks += report.drawn - std::max(report.unchanged, report.shaded_nan);
    if (marks >= frame.image().pixels().size() * frame.options().samples) return {};
    if (marks > 0) return "what was drawn has been wiped out: look for a clear that comes after the draws";
    if (reports.size() == 1) return describe(reports[0]);

    constexpr std::size_t most = 3;
    std::string text;
    for (std::size_t i = 0; i < std::min(reports.size(), most); ++i) {
        text.append(i == 0 ? "in draw " : "; in draw ").append(std::to_string(i)).append(", ");
        text.append(describe(reports[i]));
    }
    if (reports.size() > most) text += "; and none of the " + std::to_string(reports.size()) + " draws left a mark";
    return text;
}

}  // namespace

const char* name_of(DebugView view) { return view_names[static_cast<int>(view)]; }

DebugView debug_view_named(std::string_view name) {
    std::string names;
    for (int i = 0; i < view_count; ++i) {
        if (name == view_names[i]) return static_cast<DebugView>(i);
        names.append(i == 0 ? "" : ", ").append(view_names[i]);
    }
    throw Error("there is no debug view '" + std::string(name) + "' to show: choose one of " + names);
}

void App::traced(const PixelHistory& history) { std::fputs(describe(history).c_str(), stderr); }

void App::warn(const std::string& message) { std::fprintf(stderr, "multum: warning: %s\n", message.c_str()); }

namespace detail {

DebugView next_debug_view(DebugView view) { return static_cast<DebugView>((static_cast<int>(view) + 1) % view_count); }

std::optional<PixelHistory> trace(App& app, Frame& frame, PixelPlace pixel) {
    bool has_drawn = false;
    const auto draw = [&](Frame& into) {
        has_drawn = false;
        into.clear();
        app.draw(into);
        has_drawn = true;
    };
    try {
        return frame.trace(pixel.x, pixel.y, draw);
    } catch (const Error&) {
        if (!has_drawn) throw;
        app.warn("the pixel was not traced, because the program's own draw calls Frame::history");
        return std::nullopt;
    }
}

const std::string& EmptyFrames::examine(App& app, Frame& frame, int index) {
    const auto pixels = frame.image().pixels();
    const FrameOptions& options = frame.options();
    Look look = Look::picture;
    if (std::all_of(pixels.begin(), pixels.end(), [&](Rgba8 pixel) { return pixel == pixels[0]; })) {
        const Rgba8 background = to_rgba8(options.srgb ? encode_srgb(options.background) : options.background);
        look = pixels[0] == background ? Look::background : Look::one_color;
    }
    if (std::exchange(look_, look) == look) return why_;

    why_.clear();
    if (look == Look::picture) return why_;
    frame.clear();
    frame.start_reports();
    app.draw(frame);
    if (const auto reports = reports_unless_taken(frame)) why_ = explain(*reports, frame);

    if (!why_.empty() && std::exchange(last_told_, why_) != why_) {
        app.warn("frame " + std::to_string(index) + " is empty: " + why_);
    }
    return why_;
}

}  // namespace detail
}  // namespace multum
