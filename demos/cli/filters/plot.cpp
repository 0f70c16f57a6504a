#include "cli/filters/plot.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace multum::cli {
namespace {

constexpr double left = 52, right = 470, top = 14, bottom = 310, labels_left = 500, line_height = 16;

struct Point {
    const char* name;
    double log_time, psnr;
};

/// From a whole number of `step`s below the values to one above them.
struct Scale {
    double low, high, step;

    Scale(const std::vector<Point>& points, double Point::*value, double tick) : step(tick) {
        const auto [least, most] = std::minmax_element(
            points.begin(), points.end(), [&](const Point& a, const Point& b) { return a.*value < b.*value; });
        low = std::floor((*least).*value / step) * step;
        high = (std::floor((*most).*value / step) + 1) * step;
    }

    [[nodiscard]] double share(double value) const { return (value - low) / (high - low); }
    [[nodiscard]] int steps() const { return static_cast<int>(std::lround((high - low) / step)); }
};

void add_line(std::ostream& out, const char* kind, double x1, double y1, double x2, double y2) {
    out << "<path class='" << kind << "' d='M" << x1 << ' ' << y1 << 'L' << x2 << ' ' << y2 << "'/>";
}

void add_text(std::ostream& out, double x, double y, const char* anchor, const auto& text) {
    out << "<text x='" << x << "' y='" << y + 4 << "' text-anchor='" << anchor << "'>" << text << "</text>\n";
}

}  // namespace

std::string plot_of(const TextureResults& texture) {
    std::vector<Point> points;
    for (const auto& [filter, score] : texture.filters) {
        if (std::isfinite(score.psnr))
            points.push_back({name_of(filter), std::log10(std::max(score.wide_nanoseconds, 0.01)), score.psnr});
    }
    if (points.empty()) return "<p>Every filter is exact on this texture.</p>";
    std::stable_sort(points.begin(), points.end(), [](const Point& a, const Point& b) { return a.psnr > b.psnr; });

    const Scale time(points, &Point::log_time, 1), quality(points, &Point::psnr, 5);
    const auto x_of = [&](double log_time) { return left + (right - left) * time.share(log_time); };
    const auto y_of = [&](double psnr) { return bottom + (top - bottom) * quality.share(psnr); };

    std::ostringstream out;
    out << "<svg viewBox='0 0 630 356' role='img' aria-label='PSNR against time for each filter'>\n";
    for (int i = 0; i <= time.steps(); ++i) {
        const double x = x_of(time.low + i);
        add_line(out, "grid", x, top, x, bottom);
        add_text(out, x, bottom + 14, "middle", std::pow(10, time.low + i));
    }
    for (int i = 0; i <= quality.steps(); ++i) {
        const double psnr = quality.low + i * quality.step;
        add_line(out, "grid", left, y_of(psnr), right, y_of(psnr));
        add_text(out, left - 8, y_of(psnr), "end", psnr);
    }
    add_text(out, (left + right) / 2, bottom + 34, "middle", "ns for one sample, wide");
    out << "<g transform='rotate(-90)'>";
    add_text(out, -(top + bottom) / 2, 10, "middle", "PSNR in dB: higher is less error");
    out << "</g>";

    // The names stand in a column, each as near to its point's height as the others allow.
    double label_y = 0, lowest = bottom - line_height * static_cast<double>(points.size() - 1);
    for (const Point& point : points) {
        const double x = x_of(point.log_time), y = y_of(point.psnr);
        label_y = std::min(std::max(y, label_y + line_height), lowest);
        lowest += line_height;
        add_line(out, "leader", x, y, right, y);
        add_line(out, "leader", right, y, labels_left - 4, label_y);
        out << "<circle r='4' cx='" << x << "' cy='" << y << "'><title>" << point.name << "</title></circle>";
        add_text(out, labels_left, label_y, "start", point.name);
    }
    out << "</svg>\n";
    return out.str();
}

}  // namespace multum::cli
