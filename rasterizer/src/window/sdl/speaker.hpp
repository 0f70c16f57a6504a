#pragma once

#include <cstdint>
#include <span>

#include "window/loop/mixer.hpp"

namespace multum::detail {

/// The default audio device, or silence where there is none.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(std::span<const float> samples, int samples_per_second);

private:
    Mixer mixer_;
    std::uint32_t device_ = 0;
};

}  // namespace multum::detail
