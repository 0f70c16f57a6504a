#include "multum/billboard.hpp"

#include <string>

#include "math/finite.hpp"
#include "math/number_text.hpp"
#include "multum/error.hpp"

namespace multum {
namespace {

void check(Vec3 position, Vec3 viewer, Vec3 up, const std::string& name_of_up) {
    if (!detail::is_finite(viewer - position)) {
        throw Error("a billboard at " + detail::to_text(position) + " cannot face " + detail::to_text(viewer) +
                    ": both, and the way between them, must be finite");
    }
    if (!detail::is_finite(up) || up == Vec3{}) {
        throw Error("a billboard's " + name_of_up + " is " + detail::to_text(up) + ": it must be finite, and not zero");
    }
}

/// `v` at length 1, even if its squared length is too large or too small for a float. Zero gives +z.
Vec3 direction_of(Vec3 v) {
    const float largest = exact::max(exact::abs(v.x), exact::max(exact::abs(v.y), exact::abs(v.z)));
    return largest > 0 ? normalize(v / largest) : Vec3{0, 0, 1};
}

/// The direction at right angles to `fixed` that is nearest to `wanted`. Both are of length 1.
Vec3 square_to(Vec3 fixed, Vec3 wanted) {
    for (const Vec3 candidate : {wanted, Vec3{0, 0, 1}}) {
        // Where the two are parallel, their cross product is rounding error, and points anywhere.
        const Vec3 side = cross(fixed, candidate);
        if (length(side) > 1e-5f) return normalize(cross(side, fixed));
    }
    return normalize(cross(cross(fixed, {0, 1, 0}), fixed));
}

Mat4 placed(Vec3 position, Vec3 top, Vec3 front) {
    const Vec3 right = cross(top, front);
    return {{{right.x, right.y, right.z, 0},
             {top.x, top.y, top.z, 0},
             {front.x, front.y, front.z, 0},
             {position.x, position.y, position.z, 1}}};
}

}  // namespace

Mat4 billboard(Vec3 position, Vec3 viewer, Vec3 up) {
    check(position, viewer, up, "up");
    const Vec3 front = direction_of(viewer - position);
    return placed(position, square_to(front, direction_of(up)), front);
}

Mat4 axial_billboard(Vec3 position, Vec3 viewer, Vec3 axis) {
    check(position, viewer, axis, "axis");
    const Vec3 top = direction_of(axis);
    return placed(position, top, square_to(top, direction_of(viewer - position)));
}

}  // namespace multum
