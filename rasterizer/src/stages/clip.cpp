#include "stages/clip.hpp"

#include <algorithm>
#include <utility>

namespace multum::detail {
namespace {

/// x, y, z, w and the two weights. In doubles, since a point near the view may be the difference of two far ones.
using Point = std::array<double, 6>;
constexpr std::size_t at_x = 0, at_y = 1, at_z = 2, at_w = 3;

Point widen(const ClipVertex& v) {
    return {v.position.x, v.position.y, v.position.z, v.position.w, v.weights.x, v.weights.y};
}

ClipVertex narrow(const Point& p) {
    const auto at = [&](std::size_t i) { return static_cast<float>(p[i]); };
    return {{at(0), at(1), at(2), at(3)}, {at(4), at(5)}};
}

/// The side on which `sign * point[axis] <= limit * w`.
struct Side {
    std::size_t axis;
    double sign, limit;

    [[nodiscard]] double room(const Point& p) const { return limit * p[at_w] - sign * p[axis]; }
    [[nodiscard]] bool holds(const Point& p) const { return room(p) >= 0; }

    /// Where an edge crosses it. The ends are told apart by side and not by order, so that the two triangles along
    /// the edge, which run it in opposite directions, round alike.
    [[nodiscard]] Point crossing(const Point& inside, const Point& outside) const {
        // Walk from the nearer end: a small step from there is precise, however far off the other is.
        const bool inside_is_nearer = room(inside) <= -room(outside);
        const Point& from = inside_is_nearer ? inside : outside;
        const Point& to = inside_is_nearer ? outside : inside;
        const double t = room(from) / (room(from) - room(to));
        Point point{};
        for (std::size_t i = 0; i < point.size(); ++i) point[i] = from[i] + (to[i] - from[i]) * t;
        point[axis] = sign * limit * point[at_w];
        return point;
    }
};

/// The near plane comes first, so that the others see only positive w.
std::array<Side, 6> sides_of(Vec2 limit) {
    return {{{at_z, -1, 1},
             {at_z, 1, 1},
             {at_x, -1, limit.x},
             {at_x, 1, limit.x},
             {at_y, -1, limit.y},
             {at_y, 1, limit.y}}};
}

}  // namespace

// Sutherland and Hodgman, 1974: walk round the polygon once for each side.
std::vector<ClipVertex> clip_polygon(std::span<const ClipVertex> corners, Vec2 limit, ClipTo planes) {
    std::vector<Point> polygon, kept;
    polygon.reserve(9);
    kept.reserve(9);
    for (const ClipVertex& corner : corners) polygon.push_back(widen(corner));

    for (const Side& side : sides_of(limit)) {
        if (side.axis == at_z && planes == ClipTo::sides) continue;
        kept.clear();
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Point& here = polygon[i];
            const Point& next = polygon[i + 1 < polygon.size() ? i + 1 : 0];
            if (side.holds(here)) kept.push_back(here);
            if (side.holds(here) && !side.holds(next)) kept.push_back(side.crossing(here, next));
            if (!side.holds(here) && side.holds(next)) kept.push_back(side.crossing(next, here));
        }
        std::swap(polygon, kept);
    }

    // Planes are measured from the first corner. The furthest has the least 1/w, so little is lost by cancellation.
    const auto furthest = std::max_element(polygon.begin(), polygon.end(),
                                           [](const Point& p, const Point& q) { return p[at_w] < q[at_w]; });
    std::rotate(polygon.begin(), furthest, polygon.end());

    std::vector<ClipVertex> clipped;
    clipped.reserve(polygon.size());
    for (const Point& point : polygon) clipped.push_back(narrow(point));
    return clipped;
}

std::optional<std::array<ClipVertex, 2>> clip_line(const ClipVertex& from, const ClipVertex& to, Vec2 limit) {
    Point a = widen(from), b = widen(to);
    for (const Side& side : sides_of(limit)) {
        if (!side.holds(a) && !side.holds(b)) return std::nullopt;
        if (!side.holds(a)) {
            a = side.crossing(b, a);
        } else if (!side.holds(b)) {
            b = side.crossing(a, b);
        }
    }
    return {{narrow(a), narrow(b)}};
}

}  // namespace multum::detail
