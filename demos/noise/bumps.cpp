#include "noise/bumps.hpp"

namespace multum::demos {
namespace {

Vec3s forward_differences(const Vec3s& point, const Floats& pixel, const Octaves& octaves) {
    // A longer step blurs the gradient, and a shorter one drowns it in rounding.
    constexpr float step = 1 / 512.f;
    const Floats here = fbm(point, pixel, octaves);
    const auto slope = [&](Vec3 axis) { return (fbm(point + axis * step, pixel, octaves) - here) / step; };
    return {slope({1, 0, 0}), slope({0, 1, 0}), slope({0, 0, 1})};
}

}  // namespace

Floats bump_height(const Bumps& bumps, const Probe& at) {
    return fbm(at.point * bumps.frequency, at.pixel * bumps.frequency, {.count = bumps.octaves});
}

Vec3s bumpy_normal(BumpMethod method, const Bumps& bumps, const Probe& at, const Vec3s& normal) {
    const Vec3s point = at.point * bumps.frequency;
    const Floats pixel = at.pixel * bumps.frequency;
    const Octaves octaves = {.count = bumps.octaves};
    const Vec3s gradient = method == BumpMethod::analytic ? fbm_with_gradient(point, pixel, octaves).gradient
                                                          : forward_differences(point, pixel, octaves);

    // The gradient's part along the normal tilts nothing. It only stretches the normal, or, where it is more than 1,
    // turns it inside out. `bumped` leaves that part out, and renormalizes.
    return method == BumpMethod::bare ? normalize(normal - gradient) : bumped(normal, gradient * bumps.strength);
}

}  // namespace multum::demos
