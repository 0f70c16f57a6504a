#pragma once

#include <deque>
#include <span>

namespace multum::detail {

/// The sum of the sounds that are still to be heard.
class Mixer {
public:
    static constexpr int samples_per_second = 44100;

    /// Lays a sound over the others, starting now. A sample that is not finite counts as silence.
    void add(std::span<const float> samples, int rate);
    /// Moves the next samples out, clamped to [-1, 1], with silence after the last sound.
    void take(std::span<float> out);

private:
    std::deque<float> pending_;
};

}  // namespace multum::detail
