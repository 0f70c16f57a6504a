#include "multum/spline.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "math/finite.hpp"
#include "math/number_text.hpp"
#include "multum/error.hpp"
#include "multum/memory.hpp"

namespace multum {

using detail::is_finite;
using detail::to_text;

/// The cubic a + b s + c s^2 + d s^3, where s runs from 0 at one key to 1 at the next, and the `s` that was asked for.
template <class T>
struct Spline<T>::Piece {
    T a = {}, b = {}, c = {}, d = {};
    float s = 0, duration = 1;
};

template <class T>
Spline<T>::Spline(std::vector<Keyframe<T>> keys, const SplineOptions& options)
    : keys_(std::move(keys)), options_(options) {
    if (keys_.empty()) throw Error("a spline needs at least one key");
    for (std::size_t i = 0; i < keys_.size(); ++i) {
        const auto name = [i] { return "the spline's key " + std::to_string(i); };
        if (!is_finite(keys_[i].time) || !is_finite(keys_[i].value)) throw Error(name() + " is NaN or infinite");
        if (i > 0 && keys_[i].time <= keys_[i - 1].time) {
            throw Error(name() + " is at time " + to_text(keys_[i].time) +
                        ": it must be later than the one before, at " + to_text(keys_[i - 1].time));
        }
    }
    const float first = keys_.front().time, last = keys_.back().time;
    if (options.period && !(is_finite(*options.period) && first + *options.period > last)) {
        throw Error("the spline's period is " + to_text(*options.period) + ": it must be finite, and longer than the " +
                    to_text(last - first) + " that its keys span. A loop comes back to its first key by itself");
    }
}

template <class T>
Keyframe<T> Spline<T>::key(std::ptrdiff_t index) const {
    const std::ptrdiff_t count = std::ssize(keys_);
    if (!options_.period) return keys_[std::clamp<std::ptrdiff_t>(index, 0, count - 1)];
    const std::ptrdiff_t lap = index < 0 ? -1 : index / count;
    const Keyframe<T>& repeated = keys_[index - lap * count];
    return {repeated.time + static_cast<float>(lap) * *options_.period, repeated.value};
}

template <class T>
T Spline<T>::velocity_at_key(std::ptrdiff_t index) const {
    const Keyframe<T> before = key(index - 1), here = key(index), after = key(index + 1);
    const float time_in = here.time - before.time, time_out = after.time - here.time;
    if (time_in <= 0 || time_out <= 0) return (after.value - before.value) / (time_in + time_out);  // an open end

    // A parabola has each chord's slope at that chord's middle, and its slope changes evenly in between.
    const T slope_in = (here.value - before.value) / time_in, slope_out = (after.value - here.value) / time_out;
    return slope_in + (slope_out - slope_in) * (time_in / (time_in + time_out));
}

template <class T>
typename Spline<T>::Piece Spline<T>::piece_at(float time) const {
    if (!is_finite(time)) throw Error("a spline has no value at time " + to_text(time) + ": the time must be finite");
    if (keys_.empty()) detail::refuse_moved_from("spline");
    const Keyframe<T>&first = keys_.front(), &last = keys_.back();
    if (options_.period) {
        const double into_lap = std::fmod(double{time} - first.time, double{*options_.period});  // which is exact
        time = static_cast<float>(first.time + (into_lap < 0 ? into_lap + *options_.period : into_lap));
    } else if (time < first.time || time > last.time || keys_.size() == 1) {
        return {.a = time < first.time ? first.value : last.value};
    }

    // The last key of an open curve begins no piece.
    const auto starts_later = [](float t, const Keyframe<T>& k) { return t < k.time; };
    const auto next = std::upper_bound(keys_.begin(), keys_.end() - (options_.period ? 0 : 1), time, starts_later);
    const std::ptrdiff_t index = next - keys_.begin() - 1;

    const Keyframe<T> from = key(index), to = key(index + 1);
    const float duration = to.time - from.time, s = (time - from.time) / duration;
    const T rise = to.value - from.value;
    if (options_.linear) return {from.value, rise, {}, {}, s, duration};

    // Hermite's cubic: the one that has these values, and these slopes in s, at its two ends.
    const T leaving = velocity_at_key(index) * duration, arriving = velocity_at_key(index + 1) * duration;
    return {from.value, leaving, rise * 3 - leaving * 2 - arriving, leaving + arriving - rise * 2, s, duration};
}

template <class T>
T Spline<T>::value(float time) const {
    const auto [a, b, c, d, s, duration] = piece_at(time);
    return a + (b + (c + d * s) * s) * s;
}

template <class T>
T Spline<T>::velocity(float time) const {
    const auto [a, b, c, d, s, duration] = piece_at(time);
    return (b + (c * 2 + d * (3 * s)) * s) / duration;
}

template class Spline<float>;
template class Spline<Vec2>;
template class Spline<Vec3>;

}  // namespace multum
