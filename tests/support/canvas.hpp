#pragma once

#include <string>
#include <vector>

#include "multum/multum.hpp"
#include "support/checks.hpp"

namespace multum::test {

inline constexpr Color red = {1, 0, 0}, green = {0, 1, 0}, blue = {0, 0, 1}, white = {1, 1, 1};

/// Runs `check` with the options for each pipeline.
template <class Check>
void in_both_pipelines(const Check& check, FrameOptions options = {}) {
    for (const Pipeline pipeline : {Pipeline::reference, Pipeline::tiled}) {
        INFO(std::string(pipeline == Pipeline::tiled ? "tiled" : "reference"));
        options.pipeline = pipeline;
        check(options);
    }
}

/// A camera for which x and y are the frame's pixels, with y running down, and z is the depth.
inline Camera pixel_camera(const Frame& frame) {
    const auto width = static_cast<float>(frame.width()), height = static_cast<float>(frame.height());
    return {.eye = {0, 0, 0}, .target = {0, 0, -1}, .projection = orthographic(0, width, height, 0, 0, -1)};
}

inline Mesh triangles(std::vector<Vec3> corners) { return Mesh({.positions = std::move(corners)}); }

/// For `pixel_camera`: faces front, with uv from 0 to 1.
inline Mesh rectangle(float left, float top, float right, float bottom, float depth = 0.5f) {
    return Mesh({.positions = {{left, bottom, depth}, {right, bottom, depth}, {right, top, depth}, {left, top, depth}},
                 .uvs = {{0, 0}, {1, 0}, {1, 1}, {0, 1}},
                 .indices = {0, 1, 2, 0, 2, 3}});
}

/// A line for each row: '.' for black, 'r', 'g' or 'b' for those colors, and '#' for any other.
inline std::string as_text(const Frame& frame) {
    std::string text;
    for (int y = 0; y < frame.height(); ++y) {
        text += '\n';
        for (int x = 0; x < frame.width(); ++x) {
            const Color color = with_alpha(to_color(frame.image().at(x, y)), 1);
            text += color == Color{} ? '.' : color == red ? 'r' : color == green ? 'g' : color == blue ? 'b' : '#';
        }
    }
    return text;
}

inline std::string rows(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) text += '\n' + line;
    return text;
}

inline int count_of(const Frame& frame, Rgba8 color) {
    return static_cast<int>(test::count(frame.image().pixels(), color));
}

/// What `read(fragment)` gives at pixel (x, y) when `mesh` is drawn there.
template <class Read>
auto read_at(const View& view, const Mesh& mesh, int x, int y, const Read& read, const DrawOptions& options = {}) {
    std::optional<decltype(read(std::declval<Fragment>()))> value;
    const Vec2 center = {static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f};
    view.clear_depth();
    view.draw(
        mesh,
        [&](const Fragment& f) {
            if (f.pixel() == center) value = read(f);
            return white;
        },
        options);
    REQUIRE(value.has_value());
    return *value;
}

}  // namespace multum::test
