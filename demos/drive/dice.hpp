#pragma once

#include <random>

#include "multum/exact.hpp"

namespace multum::demos::drive {

/// The same random numbers on every machine. The standard fixes what its engines give, but not its distributions.
/// Roll in separate statements or inside braces, since a call's arguments are evaluated in no fixed order.
class Dice {
public:
    float between(float low, float high) {
        return exact::lerp(low, high, static_cast<float>(engine_() >> 8) * 0x1p-24f);
    }

private:
    std::mt19937 engine_;
};

}  // namespace multum::demos::drive
