// A convex polygon becomes a fan. A concave one loses one "ear" at a time: a corner that bulges outward and has no
// other corner inside it. Every simple polygon has one (Meisters, "Polygons have ears", 1975).
#include <algorithm>
#include <span>
#include <string>

#include "math/precise.hpp"
#include "mesh/polygons.hpp"
#include "multum/error.hpp"

namespace multum::detail {
namespace {

struct Point {
    double x = 0, y = 0;
    friend bool operator==(Point, Point) = default;
};

/// Positive if the path from `a` through `b` to `c` turns left.
double turn(Point a, Point b, Point c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

/// A corner in the ring of those that are still to be cut off.
struct Corner {
    Point at;
    std::uint32_t previous = 0, next = 0;
};

/// Fills `ring` with the face as seen along the axis nearest to its normal, from the side where it runs
/// counter-clockwise.
void flatten(std::span<const Vec3> positions, std::span<const std::uint32_t> face, std::vector<Corner>& ring) {
    const Precise origin = widen(positions[face[0]]);
    Precise normal;
    for (std::size_t i = 2; i < face.size(); ++i) {
        normal = normal + cross(widen(positions[face[i - 1]]) - origin, widen(positions[face[i]]) - origin);
    }
    const double along[3] = {normal.x, normal.y, normal.z};
    int axis = 0;
    for (const int other : {1, 2}) {
        if (std::abs(along[other]) > std::abs(along[axis])) axis = other;
    }

    const auto size = static_cast<std::uint32_t>(face.size());
    ring.clear();
    for (std::uint32_t i = 0; i < size; ++i) {
        const Vec3 p = positions[face[i]];
        const double xyz[3] = {p.x, p.y, p.z};
        const Point at = {xyz[(axis + 1) % 3], along[axis] < 0 ? -xyz[(axis + 2) % 3] : xyz[(axis + 2) % 3]};
        ring.push_back({at, i == 0 ? size - 1 : i - 1, i + 1 == size ? 0 : i + 1});
    }
}

double turn_at(const std::vector<Corner>& ring, std::uint32_t i) {
    return turn(ring[ring[i].previous].at, ring[i].at, ring[ring[i].next].at);
}

/// If any corner is inside an ear then one of the `dents` is, so only those are tried.
bool is_ear(const std::vector<Corner>& ring, std::uint32_t i, const std::vector<std::uint32_t>& dents) {
    const Point a = ring[ring[i].previous].at, b = ring[i].at, c = ring[ring[i].next].at;
    if (turn(a, b, c) <= 0) return turn(a, b, c) == 0;  // a triangle with no area covers nothing that it should not
    return std::none_of(dents.begin(), dents.end(), [&](std::uint32_t dent) {
        // An outline passes twice through each end of the slit that leads to a hole.
        const Point p = ring[dent].at;
        return p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0;
    });
}

/// Appends three corner numbers for each triangle, counted from `first`.
void cut(std::vector<Corner>& ring, std::uint32_t first, std::vector<std::uint32_t>& triangles) {
    std::vector<std::uint32_t> dents;
    for (std::uint32_t i = 0; i < ring.size(); ++i) {
        if (turn_at(ring, i) <= 0) dents.push_back(i);
    }

    // The work grows as corners times dents. This much takes a few seconds, and is enough for about 30,000 corners.
    constexpr std::uint64_t most_work = 1'000'000'000;
    std::uint64_t work = 0;
    std::uint32_t i = 1;
    std::size_t misses = 0;
    for (std::size_t left = ring.size(); left >= 3; i = ring[i].next) {
        // With no dents every corner is an ear, and this makes a fan about corner 0. An outline that crosses itself may
        // have no ear; then the rest becomes a fan too.
        if (!dents.empty() && misses < left) {
            work += dents.size();
            if (work > most_work) {
                throw Error("a concave face of " + std::to_string(ring.size()) +
                            " corners is too intricate to cut up: export the model as triangles");
            }
            if (!is_ear(ring, i, dents)) {
                ++misses;
                continue;
            }
            misses = 0;
            std::erase(dents, i);
        }
        const Corner ear = ring[i];
        triangles.insert(triangles.end(), {first + ear.previous, first + i, first + ear.next});
        ring[ear.previous].next = ear.next;
        ring[ear.next].previous = ear.previous;
        --left;
    }
}

}  // namespace

void triangulate(Polygons& polygons) {
    std::vector<std::uint32_t>& indices = polygons.vertices.indices;
    const std::size_t triangle_count = indices.size() - 2 * polygons.sizes.size();
    if (triangle_count > max_mesh_triangles) {
        throw Error("the faces make " + std::to_string(triangle_count) + " triangles: the limit is " +
                    std::to_string(max_mesh_triangles));
    }
    if (triangle_count == polygons.sizes.size()) return;

    std::vector<std::uint32_t> corners;
    corners.reserve(3 * triangle_count);
    std::vector<Corner> ring;
    std::uint32_t first = 0;
    for (const std::uint32_t size : polygons.sizes) {
        flatten(polygons.vertices.positions, std::span(indices).subspan(first, size), ring);
        cut(ring, first, corners);
        first += size;
    }

    gather(indices, corners);
    gather(polygons.corner_uvs.picks, corners);
    gather(polygons.corner_normals.picks, corners);
    gather(polygons.corner_colors.picks, corners);

    std::vector<std::uint32_t>& faces = corners;
    faces.clear();
    for (std::uint32_t face = 0; face < polygons.sizes.size(); ++face) {
        faces.insert(faces.end(), polygons.sizes[face] - 2, face);
    }
    gather(polygons.face_materials, faces);
    gather(polygons.face_groups, faces);
    gather(polygons.face_sheets, faces);
    polygons.sizes.assign(triangle_count, 3);
}

}  // namespace multum::detail
