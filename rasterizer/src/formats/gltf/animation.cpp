#include <algorithm>
#include <utility>

#include "formats/gltf/scene.hpp"
#include "math/finite.hpp"
#include "mesh/keyframes.hpp"
#include "mesh/rig.hpp"
#include "multum/quaternion.hpp"

namespace multum::detail::gltf {
namespace {

/// A node that is animated should have no matrix, but some do. This is what the channels that it lacks must keep.
void take_matrix_apart(const Mat4& matrix, Model::Node& node) {
    Mat3 axes = to_mat3(matrix);
    node.translation = matrix.column[3].xyz();
    node.scale = {length(axes[0]), length(axes[1]), length(axes[2])};
    if (determinant(axes) < 0) node.scale.x = -node.scale.x;
    for (int i = 0; i < 3; ++i) axes[i] = direction_or_zero(axes[i] / node.scale[i]);
    const Quaternion turn = Quaternion::from_matrix(axes);
    node.rotation = {turn.x, turn.y, turn.z, turn.w};
}

class ChannelReader {
public:
    ChannelReader(Document& document, Accessors& accessors)
        : document_(document), accessors_(accessors), numbers_(document["accessors"].list().size()) {}

    /// Nothing for a channel that moves nothing of ours.
    std::optional<KeyChannel> read(const JsonValue& animation, const JsonValue& record, const Model& model) {
        using Property = KeyChannel::Property;
        using Interpolation = KeyChannel::Interpolation;
        const int node = record["target"]["node"].index();
        if (node < 0) return {};  // it is an extension's, and that has had its warning
        static_cast<void>(record_at(document_["nodes"], node, "node"));

        KeyChannel channel = {static_cast<std::size_t>(node)};
        const std::string& path = record["target"]["path"].text;
        if (path == "rotation") {
            channel.property = Property::rotation;
            channel.width = 4;
        } else if (path == "weights") {
            channel.property = Property::weights;
            channel.width = model.nodes[node].weights.size();
            if (channel.width == 0) return {};
        } else if (path == "scale") {
            channel.property = Property::scale;
        } else if (path != "translation") {
            throw Error("a node has no " + in_quotes(path));
        }

        const JsonValue& sampler = record_at(animation["samplers"], record["sampler"].index(), "sampler");
        const std::string& way = sampler["interpolation"].text;
        if (way == "STEP") {
            channel.interpolation = Interpolation::step;
        } else if (way == "CUBICSPLINE") {
            channel.interpolation = Interpolation::cubic;
        } else if (!way.empty() && way != "LINEAR") {
            throw Error("glTF has no interpolation " + in_quotes(way));
        }

        const Numbers& times = numbers(sampler["input"]);
        if (!times.rising) throw Error("its times must be of type SCALAR, and never fall");
        channel.times = times.values;
        channel.values = numbers(sampler["output"]).values;
        const std::size_t per_key = channel.width * (channel.interpolation == Interpolation::cubic ? 3 : 1);
        if (channel.values->size() % per_key == 0 && channel.values->size() / per_key == channel.times->size())
            return channel;
        throw Error("it has " + std::to_string(channel.values->size()) + " numbers for " +
                    std::to_string(channel.times->size()) + " keys, each of which needs " + std::to_string(per_key));
    }

private:
    struct Numbers {
        std::shared_ptr<const std::vector<float>> values;
        bool rising = false;
    };

    /// Many channels share their times.
    const Numbers& numbers(const JsonValue& index) {
        const Table& table = accessors_.table(index, 1, 1);
        Numbers& known = numbers_[index.index()];
        if (known.values) return known;
        document_.spend(table.rows);
        std::vector<float> values(table.rows * table.columns);
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] = table.get(i / table.columns, i % table.columns);
            if (!is_finite(values[i])) throw Error("a key is NaN or infinite");
        }
        known.rising = table.columns == 1 && std::is_sorted(values.begin(), values.end());
        known.values = std::make_shared<const std::vector<float>>(std::move(values));
        return known;
    }

    Document& document_;
    Accessors& accessors_;
    std::vector<Numbers> numbers_;
};

}  // namespace

std::vector<char> read_animations(Document& document, Accessors& accessors, std::span<const int> scene, Model& model) {
    std::vector<char> moves(model.nodes.size());
    ChannelReader reader(document, accessors);
    for (const JsonValue& record : document["animations"].list()) {
        Model::Animation animation = {record["name"].text};
        Keyframes keyframes;
        for (const JsonValue& entry : record["channels"].list()) {
            try {
                if (auto channel = reader.read(record, entry, model)) keyframes.channels.push_back(std::move(*channel));
            } catch (const Error& error) {
                document.warn("a channel of " + numbered("animation", std::ssize(model.animations)) +
                              " is left out: " + error.what());
            }
        }
        for (const KeyChannel& channel : keyframes.channels) {
            animation.duration = std::max(animation.duration, channel.times->back());
            if (channel.property == KeyChannel::Property::weights) continue;
            moves[channel.node] = 1;
            Model::Node& node = model.nodes[channel.node];
            if (node.matrix) take_matrix_apart(*node.matrix, node);
        }
        animation.keyframes = std::make_shared<const Keyframes>(std::move(keyframes));
        model.animations.push_back(std::move(animation));
    }
    for (const int node : scene) {
        if (const int parent = model.nodes[node].parent; parent >= 0 && moves[parent]) moves[node] = 1;
    }
    return moves;
}

}  // namespace multum::detail::gltf
