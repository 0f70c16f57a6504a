#include "multum/angle.hpp"

#include <cmath>

namespace multum {
namespace {

/// In doubles, and with nothing but operations that IEEE 754 fixes, so every machine gets the same bits.
double sine_of_degrees(double angle) {
    // Fold into [-90, 90], where the series converges quickly. Each of these steps is exact.
    angle = std::remainder(angle, 360.0);
    if (std::fabs(angle) > 90) angle = std::copysign(180.0, angle) - angle;

    // Taylor's series, nested: x (1 - x^2 / (2 * 3) (1 - x^2 / (4 * 5) (...))).
    const double x = angle * 0.017453292519943295769;
    double sum = 1;
    for (int n = 20; n >= 2; n -= 2) sum = 1 - sum * x * x / (n * (n + 1));
    return x * sum;
}

double cosine_of_degrees(double angle) { return sine_of_degrees(90 - std::fabs(std::remainder(angle, 360.0))); }

}  // namespace

float sin(Angle angle) { return static_cast<float>(sine_of_degrees(angle.degrees_)); }

float cos(Angle angle) { return static_cast<float>(cosine_of_degrees(angle.degrees_)); }

float tan(Angle angle) {
    return static_cast<float>(sine_of_degrees(angle.degrees_) / cosine_of_degrees(angle.degrees_));
}

}  // namespace multum
