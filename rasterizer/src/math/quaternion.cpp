#include "multum/quaternion.hpp"

#include "math/finite.hpp"
#include "math/number_text.hpp"
#include "math/precise.hpp"
#include "multum/error.hpp"

namespace multum {
namespace {

Vec3 unit(Vec3 direction) {
    if (direction == Vec3{} || !detail::is_finite(direction))
        throw Error("a rotation was given the direction " + detail::to_text(direction) +
                    ": it must be finite, and not zero");
    return detail::narrow(normalize(detail::widen(direction)));
}

Quaternion joined(Vec3 v, float w) { return {v.x, v.y, v.z, w}; }

}  // namespace

float Quaternion::squared_length() const {
    const float squared = dot(*this, *this);
    if (std::isnormal(squared)) return squared;
    throw Error("the quaternion " + detail::to_text(Vec4{x, y, z, w}) +
                " is no rotation: it must be finite, and not zero");
}

Quaternion Quaternion::from_axis(Angle angle, Vec3 axis) { return joined(unit(axis) * sin(angle / 2), cos(angle / 2)); }

// Sums of the matrix's entries give the quaternion times 4x, 4y, 4z or 4w. The largest of those loses least.
Quaternion Quaternion::from_matrix(const Mat3& rotation) {
    const auto& [a, b, c] = rotation.column;
    const Quaternion multiples[] = {{b.z - c.y, c.x - a.z, a.y - b.x, 1 + a.x + b.y + c.z},
                                    {1 + a.x - b.y - c.z, a.y + b.x, c.x + a.z, b.z - c.y},
                                    {a.y + b.x, 1 - a.x + b.y - c.z, b.z + c.y, c.x - a.z},
                                    {c.x + a.z, b.z + c.y, 1 - a.x - b.y + c.z, a.y - b.x}};
    Quaternion largest = multiples[0];
    for (const Quaternion q : multiples) {
        if (dot(q, q) > dot(largest, largest)) largest = q;
    }
    return normalize(largest);
}

Quaternion Quaternion::between(Vec3 from, Vec3 to) {
    const Vec3 start = unit(from), halfway = start + unit(to);
    // Between opposite directions, half a turn about any axis at right angles to them will do.
    if (dot(halfway, halfway) < 1e-7f)
        return joined(unit(cross(start, abs(start.x) < 0.5f ? Vec3{1, 0, 0} : Vec3{0, 1, 0})), 0);
    // For unit vectors, this w is start . halfway, but it does not cancel where they are nearly opposite.
    return normalize(joined(cross(start, halfway), dot(halfway, halfway) / 2));
}

Mat3 to_mat3(Quaternion q) {
    const auto [x, y, z, w] = normalize(q);
    return {{{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)},
             {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)},
             {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)}}};
}

Quaternion slerp(Quaternion a, Quaternion b, float t) {
    const Quaternion from = normalize(a), to = normalize(dot(a, b) < 0 ? -b : b);
    // The arc from acos(from . to) would be coarse where it is small.
    const float arc = 2 * exact::atan2(length(to - from), length(to + from));
    if (arc < 1e-3f) return normalize(from + (to - from) * t);
    return normalize(from * exact::sin((1 - t) * arc) + to * exact::sin(t * arc));
}

}  // namespace multum
