#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "multum/vector.hpp"

namespace multum {

/// A value that a spline takes at a given time.
template <class T>
struct Keyframe {
    float time = 0;
    T value = {};
};

struct SplineOptions {
    /// Makes the curve a loop that repeats after this time, and is as smooth across the seam as anywhere else.
    /// Do not give the first key again at the end.
    std::optional<float> period = {};
    /// Joins the keys with straight lines, so that the speed jumps at each of them.
    bool linear = false;
};

/// A curve through keyframes, made of cubics and continuous in value and speed. `T` is `float`, `Vec2` or `Vec3`.
///
///     const Spline<float> knee({{0, 5}, {0.4f, 10}, {0.7f, 60}}, {.period = 1});
///
/// The speed at a key is that of the parabola through it and its two neighbors, so moving a key changes only the two
/// pieces on each side of it. With evenly spaced keys, this is the Catmull-Rom spline. A curve that is no loop leaves
/// its first key and reaches its last along the line to the neighbor, and stands still before and after.
template <class T>
class Spline {
    static_assert(std::is_same_v<T, float> || std::is_same_v<T, Vec2> || std::is_same_v<T, Vec3>,
                  "a spline's values are float, Vec2 or Vec3");

public:
    /// Throws unless there is a key, every number is finite, and the times rise and span less than any period.
    explicit Spline(std::vector<Keyframe<T>> keys, const SplineOptions& options = {});

    /// Both throw if `time` is not finite.
    [[nodiscard]] T value(float time) const;
    /// The change in `value` for each unit of time.
    [[nodiscard]] T velocity(float time) const;

    [[nodiscard]] std::span<const Keyframe<T>> keys() const { return keys_; }
    [[nodiscard]] const SplineOptions& options() const { return options_; }

private:
    struct Piece;
    [[nodiscard]] Piece piece_at(float time) const;
    /// A loop's keys go on past both ends of the list.
    [[nodiscard]] Keyframe<T> key(std::ptrdiff_t index) const;
    [[nodiscard]] T velocity_at_key(std::ptrdiff_t index) const;

    std::vector<Keyframe<T>> keys_;
    SplineOptions options_;
};

}  // namespace multum
