#include "window/loop/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "multum/exact.hpp"

namespace multum::detail {

void Mixer::add(std::span<const float> samples, int rate) {
    const auto length = static_cast<std::size_t>(std::uint64_t{samples.size()} * samples_per_second / rate);
    if (pending_.size() < length) pending_.resize(length);
    for (std::size_t i = 0; i < length; ++i) {
        const std::uint64_t place = std::uint64_t{i} * rate;
        const auto before = static_cast<std::size_t>(place / samples_per_second);
        const std::size_t after = std::min(before + 1, samples.size() - 1);
        const float t = static_cast<float>(place % samples_per_second) / samples_per_second;
        const float sample = exact::lerp(samples[before], samples[after], t);
        if (std::isfinite(sample)) pending_[i] += sample;
    }
}

void Mixer::take(std::span<float> out) {
    for (float& sample : out) {
        sample = pending_.empty() ? 0 : exact::clamp(pending_.front(), -1, 1);
        if (!pending_.empty()) pending_.pop_front();
    }
}

}  // namespace multum::detail
