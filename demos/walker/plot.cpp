#include "walker/plot.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "framework/widgets.hpp"
#include "walker/figure.hpp"

namespace multum::demos::walker {
namespace {

constexpr Color paper = {0.07f, 0.075f, 0.095f}, card = {0.115f, 0.125f, 0.155f}, rule = {0.27f, 0.29f, 0.35f};
constexpr Color angle_ink = {0.98f, 0.85f, 0.55f}, speed_ink = {0.5f, 0.85f, 0.7f};

/// Collects flat shapes, in pixels, whose edges fade out over one pixel and so look smooth.
class Pen {
public:
    void box(Vec2 low, Vec2 high, Color color) { patch(low, {high.x, low.y}, high, {low.x, high.y}, color, 1); }

    void line(Vec2 from, Vec2 to, float width, Color color) {
        const Vec2 along = normalize(to - from), across = {-along.y, along.x};
        const float core = std::max(width - 1, 0.f) / 2;
        for (const Vec2 side : {across, -across}) {
            patch(from, to, to + side * core, from + side * core, color, 1);
            patch(from + side * core, to + side * core, to + side * (core + 1), from + side * (core + 1), color, 0);
        }
    }

    void dot(Vec2 center, float radius, Color color) {
        for (int corner = 0; corner < 360; corner += 30) {
            const Vec2 a = {cos(degrees(corner)), sin(degrees(corner))};
            const Vec2 b = {cos(degrees(corner + 30)), sin(degrees(corner + 30))};
            patch(center, center, center + a * radius, center + b * radius, color, 1);
            patch(center + a * radius, center + b * radius, center + b * (radius + 1), center + a * (radius + 1), color,
                  0);
        }
    }

    [[nodiscard]] Mesh finish() { return Mesh(std::move(mesh_)); }

private:
    /// A quadrilateral that is opaque at `a` and `b`, and has `outer_alpha` at `c` and `d`.
    void patch(Vec2 a, Vec2 b, Vec2 c, Vec2 d, Color color, float outer_alpha) {
        const auto first = static_cast<std::uint32_t>(mesh_.positions.size());
        const Color outer = with_alpha(color, outer_alpha);
        for (const Vec2 p : {a, b, c, d}) mesh_.positions.push_back({p.x, p.y, 0});
        mesh_.normals.resize(first + 4, {0, 0, 1});
        mesh_.colors.insert(mesh_.colors.end(), {color, color, outer, outer});
        mesh_.indices.insert(mesh_.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }

    MeshData mesh_;
};

/// Where one plot goes, as shares of the frame from its top left. Its caption goes above it.
struct Cell {
    Vec2 low, high;
};

Cell cell_of(std::size_t row, std::size_t rows, int column) {
    constexpr float gap = 0.01f, caption = 0.036f, footer = 0.05f, width = (plot_share - 3 * gap) / 2;
    const float height = (1 - footer - gap) / static_cast<float>(rows);
    const Vec2 corner = {1 - plot_share + gap + static_cast<float>(column) * (width + gap),
                         gap + static_cast<float>(row) * height};
    return {corner + Vec2{0, caption}, corner + Vec2{width, height - gap}};
}

/// Plots `function` of the phase, with a dot at the time of each key.
template <class Function>
void plot(Pen& pen, Cell cell, Vec2 frame_size, const Function& function, std::span<const Keyframe<float>> keys,
          float phase, Color ink) {
    constexpr int steps = 100;
    const auto across_at = [](int step) { return static_cast<float>(step) / steps; };
    const auto value_at = [&](float across) { return function(exact::fract(across + 0.5f)); };

    float least = 0, most = 0;
    for (int step = 0; step <= steps; ++step) {
        least = std::min(least, value_at(across_at(step)));
        most = std::max(most, value_at(across_at(step)));
    }
    const Vec2 low = cell.low * frame_size, high = cell.high * frame_size;
    const auto pixel_of = [&](float across, float value) {
        return low + (high - low) * Vec2{across, exact::lerp(0.88f, 0.12f, (value - least) / (most - least))};
    };
    const auto on_curve = [&](float across) { return pixel_of(across, value_at(across)); };
    const float unit = frame_size.y / 720;

    pen.box(low, high, card);
    pen.line(pixel_of(0, 0), pixel_of(1, 0), unit, rule);
    pen.line({(low.x + high.x) / 2, low.y}, {(low.x + high.x) / 2, high.y}, unit, rule);
    for (int step = 0; step < steps; ++step) {
        pen.line(on_curve(across_at(step)), on_curve(across_at(step + 1)), 2 * unit, ink);
    }
    for (const Keyframe<float>& key : keys) pen.dot(on_curve(exact::fract(key.time + 0.5f)), 2.2f * unit, gray(1));
    pen.dot(on_curve(phase), 5 * unit, right_color);
    pen.dot(on_curve(exact::fract(phase + 0.5f)), 5 * unit, left_color);
}

}  // namespace

Rect plot_area(const Frame& frame) {
    const int width = static_cast<int>(static_cast<float>(frame.width()) * plot_share);
    return {frame.width() - width, 0, width, frame.height()};
}

void draw_plots(Frame& frame, const Gait& gait, float phase) {
    const Vec2 size = {static_cast<float>(frame.width()), static_cast<float>(frame.height())};
    const std::size_t rows = gait.curves().size();
    Pen pen;

    for (std::size_t row = 0; row < rows; ++row) {
        const Spline<float>& spline = gait.curves()[row].angle;
        const auto angle = [&](float t) { return spline.value(t); };
        const auto speed = [&](float t) { return spline.velocity(t); };
        plot(pen, cell_of(row, rows, 0), size, angle, spline.keys(), phase, angle_ink);
        plot(pen, cell_of(row, rows, 1), size, speed, {}, phase, speed_ink);
    }
    const Camera in_pixels = {.eye = {0, 0, 1}, .projection = orthographic(0, size.x, size.y, 0, 0, 2)};
    const View view = frame.view(in_pixels, {.scissor = plot_area(frame)});
    view.clear(paper);
    view.draw(pen.finish(), Unlit{}, {.blend = Blend::over, .depth_test = Compare::always, .depth_write = false});
}

void label_plots(const Gait& gait, float phase) {
    const std::size_t rows = gait.curves().size();
    for (std::size_t row = 0; row < rows; ++row) {
        const Curve& curve = gait.curves()[row];
        const std::string angle = std::to_string(std::lround(curve.angle.value(phase)));
        imgui_label(curve.joint + (" " + angle + "\xC2\xB0"), cell_of(row, rows, 0).low, {0, 1});
        imgui_label("its speed", cell_of(row, rows, 1).low, {0, 1});
    }
    imgui_label("Left is orange, right blue. The loop closes mid-plot.", {0.99f, 0.97f}, {1, 0.5f});
}

}  // namespace multum::demos::walker
