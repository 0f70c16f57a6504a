// The formulas are those of glTF 2's appendix C.
#include "mesh/keyframes.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "multum/error.hpp"
#include "multum/quaternion.hpp"

namespace multum::detail {
namespace {

/// Sets `result` to the channel's `width` numbers at a time.
void sample_channel(const KeyChannel& channel, float seconds, std::vector<float>& result) {
    using Interpolation = KeyChannel::Interpolation;
    const std::vector<float>& times = *channel.times;
    const auto next = static_cast<std::size_t>(std::upper_bound(times.begin(), times.end(), seconds) - times.begin());
    const std::size_t key = next == 0 ? 0 : next - 1, width = channel.width;
    const bool cubic = channel.interpolation == Interpolation::cubic;
    const float* from = &(*channel.values)[(cubic ? 3 * key + 1 : key) * width];

    result.assign(from, from + width);
    if (next == 0 || next == times.size() || seconds == times[key] || channel.interpolation == Interpolation::step)
        return;

    const float span = times[next] - times[key], t = (seconds - times[key]) / span;
    if (cubic) {
        const float *leaving = from + width, *arriving = from + 2 * width, *to = from + 3 * width;
        const float s = 1 - t;
        for (std::size_t i = 0; i < width; ++i) {
            result[i] =
                exact::lerp(from[i], to[i], t * t * (3 - 2 * t)) + span * t * s * (s * leaving[i] - t * arriving[i]);
        }
        return;
    }
    const float* to = from + width;
    if (channel.property != KeyChannel::Property::rotation) {
        for (std::size_t i = 0; i < width; ++i) result[i] = exact::lerp(from[i], to[i], t);
        return;
    }
    const auto rotation = [](const float* v) {
        const Quaternion q = {v[0], v[1], v[2], v[3]};
        return std::isnormal(dot(q, q)) ? q : Quaternion{};
    };
    const Quaternion between = slerp(rotation(from), rotation(to), t);
    result = {between.x, between.y, between.z, between.w};
}

}  // namespace

void apply_keyframes(const Keyframes& keyframes, float seconds, std::span<Model::Node> nodes) {
    std::vector<float> v;
    for (const KeyChannel& channel : keyframes.channels) {
        if (channel.node >= nodes.size()) {
            throw Error("the animation moves node " + std::to_string(channel.node) + ", but the model has " +
                        std::to_string(nodes.size()) + " nodes");
        }
        Model::Node& node = nodes[channel.node];
        sample_channel(channel, seconds, v);
        switch (channel.property) {
            case KeyChannel::Property::translation: node.translation = {v[0], v[1], v[2]}; break;
            case KeyChannel::Property::rotation: node.rotation = {v[0], v[1], v[2], v[3]}; break;
            case KeyChannel::Property::scale: node.scale = {v[0], v[1], v[2]}; break;
            case KeyChannel::Property::weights: node.weights = v; continue;
        }
        node.matrix.reset();
    }
}

}  // namespace multum::detail
