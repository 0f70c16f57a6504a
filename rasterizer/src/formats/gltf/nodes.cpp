// The tree of nodes, and the cameras and lights that hang from it.

#include <algorithm>
#include <limits>
#include <utility>

#include "formats/gltf/scene.hpp"

namespace multum::detail::gltf {
namespace {

Model::Node node_of(Document& document, const JsonValue& record) {
    const auto read = [&](const char* name, std::span<float> numbers) {
        const std::size_t given = record[name].list().size();
        if (given != 0 && given != numbers.size())
            throw Error("its " + std::string(name) + " must be " + std::to_string(numbers.size()) + " numbers");
        return document.read(record[name], numbers);
    };
    Model::Node node = {record["name"].text};
    float v[16];
    if (read("matrix", v)) node.matrix = Mat4::from_columns(v);
    if (read("translation", {v, 3})) node.translation = {v[0], v[1], v[2]};
    if (read("rotation", {v, 4})) node.rotation = {v[0], v[1], v[2], v[3]};
    if (read("scale", {v, 3})) node.scale = {v[0], v[1], v[2]};
    return node;
}

/// Sets the parents of all that hangs from `root`, and appends it to `order`. Outside the scene, a node that has been
/// met before is passed over.
void walk_tree(const JsonValue& records, int root, bool in_scene, std::vector<char>& met, Model& model,
               std::vector<int>& order) {
    // A stack of our own, since a chain of nodes may be longer than the call stack is deep.
    std::vector<std::pair<int, int>> waiting = {{root, -1}};
    while (!waiting.empty()) {
        const auto [index, parent] = waiting.back();
        waiting.pop_back();
        const std::span<const JsonValue> children = record_at(records, index, "node")["children"].list();
        if (std::exchange(met[index], 1) != 0) {
            if (in_scene) throw Error(numbered("node", index) + " has two parents, or is its own ancestor");
            continue;
        }
        model.nodes[index].parent = parent;
        order.push_back(index);
        for (std::size_t i = children.size(); i > 0; --i) waiting.emplace_back(children[i - 1].index(), index);
    }
}

Camera lens_of(Document& document, const JsonValue& record) {
    const bool is_orthographic = record["type"].text == "orthographic";
    const JsonValue& lens = record[is_orthographic ? "orthographic" : "perspective"];
    Camera camera;
    camera.near_plane = document.number(lens["znear"], 0);
    camera.far_plane = document.number(lens["zfar"], std::numeric_limits<float>::infinity());
    if (!(camera.far_plane > camera.near_plane)) throw Error(R"("zfar" must be above "znear")");
    if (is_orthographic) {
        const float height = 2 * exact::abs(document.number(lens["ymag"], 0));
        if (height == 0) throw Error(R"("ymag" must not be 0)");
        camera.orthographic_height = height;
        return camera;
    }
    const float fov = document.number(lens["yfov"], 0);
    if (!(fov > 0 && fov < 3.1415f)) throw Error(R"("yfov" must be between 0 and pi)");
    if (!(camera.near_plane > 0)) throw Error(R"("znear" must be above 0)");
    camera.fov = radians(fov);
    return camera;
}

Model::Lamp lamp_of(Document& document, const JsonValue& record) {
    using Kind = Model::Lamp::Kind;
    const std::string& type = record["type"].text;
    if (type != "directional" && type != "point" && type != "spot")
        throw Error("glTF has no light of the type " + in_quotes(type));
    Model::Lamp lamp = {record["name"].text};
    lamp.kind = type == "directional" ? Kind::directional : type == "point" ? Kind::point : Kind::spot;

    float color[] = {1, 1, 1};
    document.read(record["color"], color);
    for (float& channel : color) channel = exact::clamp(channel, 0, 1);
    lamp.intensity = Color{color[0], color[1], color[2]} * exact::max(document.number(record["intensity"], 1), 0);
    if (const float range = document.number(record["range"], 0); range > 0 && lamp.kind != Kind::directional)
        lamp.range = range;

    constexpr float right_angle = 1.5707963f;
    const float outer =
        exact::clamp(document.number(record["spot"]["outerConeAngle"], right_angle / 2), 1e-4f, right_angle);
    lamp.outer = radians(outer);
    lamp.inner = radians(exact::clamp(document.number(record["spot"]["innerConeAngle"], 0), 0, outer));
    return lamp;
}

}  // namespace

std::vector<float> morph_weights(Document& document, const JsonValue& node, int mesh) {
    const JsonValue& record = record_at(document["meshes"], mesh, "mesh");
    std::size_t targets = 0;
    for (const JsonValue& primitive : record["primitives"].list())
        targets = std::max(targets, primitive["targets"].list().size());
    document.spend(targets + record["primitives"].list().size());
    if (targets == 0) return {};

    const JsonValue& given = node["weights"].list().empty() ? record["weights"] : node["weights"];
    std::vector<float> weights(given.list().size());
    document.read(given, weights);
    weights.resize(targets);
    return weights;
}

std::vector<int> read_nodes(Document& document, Model& model) {
    const JsonValue& records = document["nodes"];
    const int count = static_cast<int>(records.list().size());
    for (int i = 0; i < count; ++i) {
        try {
            model.nodes.push_back(node_of(document, records.items[i]));
        } catch (const Error& error) {
            fail_within("node", i, error);
        }
    }

    std::vector<int> scene, others;
    std::vector<char> met(count), is_child(count);
    if (const std::size_t scenes = document["scenes"].list().size(); scenes > 0) {
        const int chosen = std::max(document["scene"].index(), 0);
        for (const JsonValue& root : record_at(document["scenes"], chosen, "scene")["nodes"].list())
            walk_tree(records, root.index(), true, met, model, scene);
        if (scenes > 1)
            document.warn("of its " + std::to_string(scenes) + " scenes, all but " + numbered("scene", chosen) +
                          " are left out");
    }
    for (const int node : scene) {
        const JsonValue& record = records.items[node];
        if (record["mesh"].index() >= 0)
            model.nodes[node].weights = morph_weights(document, record, record["mesh"].index());
    }

    // A skin's joints may lie outside the scene.
    for (const JsonValue& record : records.list()) {
        for (const JsonValue& child : record["children"].list()) {
            if (child.index() >= 0 && child.index() < count) is_child[child.index()] = 1;
        }
    }
    for (int i = 0; i < count; ++i) {
        if (!is_child[i] && !met[i]) walk_tree(records, i, false, met, model, others);
    }
    return scene;
}

void read_cameras_and_lamps(Document& document, std::span<const int> scene, Model& model) {
    const JsonValue& lights = document["extensions"]["KHR_lights_punctual"]["lights"];
    for (const int node : scene) {
        const JsonValue& record = document["nodes"].items[node];
        const auto or_the_nodes = [&](const std::string& name) { return name.empty() ? record["name"].text : name; };
        try {
            if (const int index = record["camera"].index(); index >= 0) {
                const JsonValue& camera = record_at(document["cameras"], index, "camera");
                model.cameras.push_back({or_the_nodes(camera["name"].text), node, lens_of(document, camera), index});
            }
        } catch (const Error& error) {
            document.warn("the camera of " + numbered("node", node) + " is left out: " + error.what());
        }
        try {
            if (const int index = record["extensions"]["KHR_lights_punctual"]["light"].index(); index >= 0) {
                Model::Lamp lamp = lamp_of(document, record_at(lights, index, "light"));
                lamp.name = or_the_nodes(lamp.name);
                lamp.node = node;
                model.lamps.push_back(std::move(lamp));
            }
        } catch (const Error& error) {
            document.warn("the light of " + numbered("node", node) + " is left out: " + error.what());
        }
    }
}

}  // namespace multum::detail::gltf
