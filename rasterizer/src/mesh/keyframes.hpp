#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "multum/model.hpp"

namespace multum::detail {

/// One property of one node, over time.
struct KeyChannel {
    enum class Property { translation, rotation, scale, weights };
    enum class Interpolation { step, linear, cubic };

    std::size_t node = 0;
    Property property = Property::translation;
    Interpolation interpolation = Interpolation::linear;
    /// How many numbers the property is.
    std::size_t width = 3;
    /// At least one, and never falling.
    std::shared_ptr<const std::vector<float>> times = {};
    /// A value for each time. In a cubic channel, its slope before it comes first, and its slope after it last.
    std::shared_ptr<const std::vector<float>> values = {};
};

struct Keyframes {
    std::vector<KeyChannel> channels;
};

/// Sets the properties that have channels. Throws if a channel's node is gone.
void apply_keyframes(const Keyframes& keyframes, float seconds, std::span<Model::Node> nodes);

}  // namespace multum::detail
