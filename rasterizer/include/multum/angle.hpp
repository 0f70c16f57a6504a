#pragma once

namespace multum {

inline constexpr float pi = 3.14159265358979323846f;

/// An angle, made by `degrees` or `radians`, so that one is never taken for the other.
class Angle {
public:
    constexpr Angle() = default;

    [[nodiscard]] constexpr float in_degrees() const { return static_cast<float>(degrees_); }
    [[nodiscard]] constexpr float in_radians() const { return static_cast<float>(degrees_ / degrees_per_radian); }

    friend constexpr Angle degrees(double value);
    friend constexpr Angle radians(double value);
    friend float sin(Angle angle);
    friend float cos(Angle angle);
    friend float tan(Angle angle);

    friend constexpr Angle operator-(Angle a) { return Angle(-a.degrees_); }
    friend constexpr Angle operator+(Angle a, Angle b) { return Angle(a.degrees_ + b.degrees_); }
    friend constexpr Angle operator-(Angle a, Angle b) { return Angle(a.degrees_ - b.degrees_); }
    friend constexpr Angle operator*(Angle a, double factor) { return Angle(a.degrees_ * factor); }
    friend constexpr Angle operator*(double factor, Angle a) { return a * factor; }
    friend constexpr Angle operator/(Angle a, double divisor) { return Angle(a.degrees_ / divisor); }
    friend constexpr Angle& operator+=(Angle& a, Angle b) { return a = a + b; }
    friend constexpr Angle& operator-=(Angle& a, Angle b) { return a = a - b; }
    friend constexpr bool operator==(Angle a, Angle b) = default;
    friend constexpr bool operator<(Angle a, Angle b) { return a.degrees_ < b.degrees_; }
    friend constexpr bool operator>(Angle a, Angle b) { return b < a; }
    friend constexpr bool operator<=(Angle a, Angle b) { return a.degrees_ <= b.degrees_; }
    friend constexpr bool operator>=(Angle a, Angle b) { return b <= a; }

private:
    static constexpr double degrees_per_radian = 57.295779513082320877;
    constexpr explicit Angle(double value) : degrees_(value) {}

    double degrees_ = 0;  // in degrees, so that a quarter turn is exact and its cosine is 0
};

[[nodiscard]] constexpr Angle degrees(double value) { return Angle(value); }
[[nodiscard]] constexpr Angle radians(double value) { return Angle(value * Angle::degrees_per_radian); }

/// The same bits on every machine, and exact at multiples of 90 degrees.
[[nodiscard]] float sin(Angle angle);
[[nodiscard]] float cos(Angle angle);
[[nodiscard]] float tan(Angle angle);

}  // namespace multum
