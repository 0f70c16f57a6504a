// Animations, skins and morph targets, from the file to the posed mesh.

#include <limits>

#include "gltf_triangle.hpp"
#include "simd/isa.hpp"

namespace multum::test {
namespace {

constexpr float root_half = 0.70710678f;

/// An animation of one channel.
void animate(GltfBuilder& file, int node, const std::string& path, const std::string& interpolation,
             const std::vector<float>& times, const std::vector<float>& values) {
    const int input = file.floats("SCALAR", times);
    file.floats(path == "weights" ? "SCALAR" : path == "rotation" ? "VEC4" : "VEC3", values);
    file.add("animations", R"({"name": "move", "samplers": [{"input": )" + std::to_string(input) + R"(, "output": )" +
                               std::to_string(input + 1) + R"(, "interpolation": ")" + interpolation +
                               R"("}], "channels": [{"sampler": 0, "target": {"node": )" + std::to_string(node) +
                               R"(, "path": ")" + path + R"("}}]})");
}

Model animated_triangle(const std::string& path, const std::string& interpolation, const std::vector<float>& times,
                        const std::vector<float>& values, const std::string& node = R"({"mesh": 0})") {
    GltfBuilder file = gltf_triangle();
    file.add("nodes", node);
    animate(file, 0, path, interpolation, times, values);
    return file.load();
}

/// The corners follow joint 0 (with no weight, even), joint 1, and 1/4 and 3/4 of those. The tangents are along x.
/// Joint 1 is node 2, at (1, 0, 0) when bound. The skinned node's own place must not count.
GltfBuilder skinned_triangle(const std::string& attributes = "", const std::string& members = "", int joint = 1) {
    GltfBuilder file = gltf_triangle(R"(, "JOINTS_0": 3, "WEIGHTS_0": 4, "TANGENT": 5)" + attributes, members);
    file.shorts("VEC4", {0, 9, 9, 9, 9, joint, 9, 9, 0, 1, 0, 0});
    file.floats("VEC4", {0, 0, 0, 0, 0, 1, 0, 0, 1, 3, 0, 0});
    file.floats("VEC4", {1, 0, 0, -1, 1, 0, 0, -1, 1, 0, 0, -1});
    file.floats("MAT4",
                {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0, 1});
    file.add("skins", R"({"joints": [3, 2], "inverseBindMatrices": 6})");
    file.add("nodes", R"({"children": [1, 3]})");
    file.add("nodes", R"({"mesh": 0, "skin": 0, "translation": [100, 0, 0], "scale": [-1, 1, 1]})");
    file.add("nodes", R"({"name": "elbow", "translation": [1, 0, 0]})");
    file.add("nodes", R"({"name": "shoulder", "children": [2]})");
    return file;
}

}  // namespace

TEST_CASE("glTF keys step, run straight or follow a cubic, and hold at both ends") {
    const auto x_at = [](const Model& model, float seconds) {
        return model.pose(seconds).meshes.at(0).positions()[0].x;
    };
    const std::vector<float> keys = {2, 0, 0, 10, 0, 0, 4, 0, 0};
    const Model step = animated_triangle("translation", "STEP", {1, 3, 7}, keys);
    const Model linear = animated_triangle("translation", "LINEAR", {1, 3, 7}, keys);
    CHECK((linear.animations.at(0).name == "move" && linear.animations[0].duration == 7));
    CHECK(linear.parts.at(0).mesh.positions()[0].x == 0);
    CHECK(std::vector{x_at(step, 0), x_at(step, 2.9f), x_at(step, 3), x_at(step, 9)} ==
          std::vector<float>{2, 2, 10, 4});
    CHECK(std::vector{x_at(linear, -5), x_at(linear, 1.5f), x_at(linear, 6), x_at(linear, 7)} ==
          std::vector<float>{2, 4, 5.5f, 4});

    // x = t^3 has the value 1 and the slope 3 at t = 1, and 27 and 27 at t = 3. A cubic through those is that cubic.
    const Model cubic = animated_triangle("translation", "CUBICSPLINE", {1, 3},
                                          {99, 0, 0, 1, 0, 0, 3, 0, 0, 27, 0, 0, 27, 0, 0, 99, 0, 0});
    CHECK(std::vector{x_at(cubic, 0), x_at(cubic, 1.5f), x_at(cubic, 4)} == std::vector{1.f, 3.375f, 27.f});
}

TEST_CASE("a glTF rotation goes the short way at a steady speed, and keeps the rest of a node's matrix") {
    // The second key is a quarter turn about z, negated. A third of that is 30 degrees.
    const Model model = animated_triangle("rotation", "LINEAR", {0, 3}, {0, 0, 0, 1, 0, 0, -root_half, -root_half},
                                          R"({"mesh": 0, "matrix": [2,0,0,0, 0,2,0,0, 0,0,2,0, 0,0,5,1]})");
    CHECK(has_corners(model.pose(1).meshes.at(0), {{0, 0, 5}, {1.7320508f, 1, 5}, {-1, 1.7320508f, 5}}));
}

TEST_CASE("a glTF node that an animation mirrors keeps its front, and one that it hides may come back") {
    const Model model =
        animated_triangle("scale", "LINEAR", {0, 2}, {1, 1, 1, -1, 1, 1}, R"({"mesh": 0, "scale": [0, 0, 0]})");
    CHECK(has_corners(model.pose(0).meshes.at(0), {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}));
    CHECK(model.pose(1).meshes.at(0).triangle_count() == 1);
    CHECK(has_corners(model.pose(2).meshes.at(0), {{0, 0, 0}, {0, 1, 0}, {-1, 0, 0}}));
    CHECK(model.pose(2).meshes.at(0).normals()[0] == Vec3{0, 0, 1});
}

TEST_CASE("a glTF skin bends positions, normals and tangents, to the same bits on each instruction set") {
    GltfBuilder file = skinned_triangle();
    animate(file, 2, "rotation", "LINEAR", {0, 1}, {0, 0, 0, 1, 0, root_half, 0, root_half});
    const Model model = file.load();
    CHECK(model.warnings.empty());
    CHECK(has_corners(model.parts.at(0).mesh, {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}));

    // A quarter turn about y at the elbow takes x to -z, z to x, and the third corner to (1, 1, 1).
    const Mesh bent = model.pose(1).meshes.at(0);
    CHECK(has_corners(bent, {{0, 0, 0}, {1, 0, 0}, {0.75f, 1, 0.75f}}));
    CHECK(distance(bent.normals()[1], {1, 0, 0}) < 1e-6f);
    CHECK(distance(bent.tangents()[1], {0, 0, -1, -1}) < 1e-6f);
    CHECK(bent.tangents()[0] == Vec4{1, 0, 0, -1});

    const MeshData first = model.pose(0.37f).meshes[0].data();
    const detail::Isa before = detail::active_isa();
    for (const detail::Isa isa : detail::available_isas()) {
        detail::use_isa(isa);
        const MeshData again = model.pose(0.37f).meshes[0].data();
        CHECK(
            (again.positions == first.positions && again.normals == first.normals && again.tangents == first.tangents));
    }
    detail::use_isa(before);
    CHECK_ERROR(skinned_triangle("", "", 2).load(), "mesh 0: skin 0: a vertex names joint 2, but there are 2");
}

TEST_CASE("a glTF vertex may have more than four joints, and a mirrored skeleton keeps its front") {
    GltfBuilder file = skinned_triangle(R"(, "JOINTS_1": 7, "WEIGHTS_1": 8)");
    file.shorts("VEC4", {1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
    file.floats("VEC4", {1, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0});
    Model model = file.load();
    model.nodes[2].translation.z = 8;
    CHECK(has_corners(model.pose().meshes.at(0), {{0, 0, 8}, {1, 0, 8}, {0, 1, 3}}));  // 3 parts of 1 + 3 + 4

    model.nodes[2].translation.z = 0;
    model.nodes[0].scale.x = -1;
    const Mesh mirrored = model.pose().meshes.at(0);
    CHECK(has_corners(mirrored, {{0, 0, 0}, {0, 1, 0}, {-1, 0, 0}}));
    CHECK(distance(mirrored.tangents()[0], {-1, 0, 0, 1}) < 1e-6f);
}

TEST_CASE("a glTF mesh is morphed before it is skinned") {
    GltfBuilder file = skinned_triangle("", R"(, "targets": [{"POSITION": 1, "NORMAL": 0, "TANGENT": 1}])");
    Model model = file.load();
    model.nodes[1].weights = {1};
    model.nodes[2].rotation = {0, root_half, 0, root_half};
    // The second corner is morphed to 1 along z from the elbow, and its normal and tangent to (1, 0, 1).
    const Mesh mesh = model.pose().meshes.at(0);
    CHECK(distance(mesh.positions()[1], {2, 0, 0}) < 1e-6f);
    CHECK(distance(mesh.normals()[1], {root_half, 0, -root_half}) < 1e-6f);
    CHECK(distance(mesh.tangents()[1].xyz(), {root_half, 0, -root_half}) < 1e-6f);
    model.nodes[1].weights.clear();
    CHECK_ERROR(model.pose(), "node 1 has 0 weights, but its mesh has 1");
}

TEST_CASE("morph weights are the animation's, the node's or the mesh's, and flat faces stay flat") {
    GltfBuilder file;
    file.floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, -1, 0, 0});
    file.shorts("SCALAR", {0, 1, 2, 0, 2, 3});
    file.floats("VEC3", {0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0});
    file.floats("VEC3", {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1});
    file.add("meshes", R"({"weights": [3, 0], "primitives": [{"attributes": {"POSITION": 0}, "indices": 1,
        "targets": [{"POSITION": 2}, {"POSITION": 3}]}]})");
    CHECK(corners_in(file.load().parts.at(0).mesh)[1].z == 3);

    file.add("nodes", R"({"mesh": 0})");
    file.add("nodes", R"({"mesh": 0, "weights": [5, 0]})");
    file.add("scenes", R"({"nodes": [0, 1]})");
    animate(file, 0, "weights", "LINEAR", {0, 2}, {0, 4, 2, -4});
    const Model model = file.load();
    CHECK((corners_in(model.parts.at(0).mesh)[1].z == 3 && corners_in(model.parts[0].mesh)[7].z == 5));
    const Mesh folded = model.pose(1).meshes.at(0);
    for (int i = 0; i < 6; ++i) {
        const Vec3 wanted = i < 3 ? Vec3{-root_half, 0, root_half} : Vec3{0, 0, 1};
        CHECK(distance(folded.normals()[folded.indices()[i]], wanted) < 1e-6f);
    }
    CHECK(corners_in(folded)[7].z == 5);
}

TEST_CASE("any node can be posed by hand, and the triangles of a part keep their order") {
    GltfBuilder file = gltf_triangle();
    file.add("nodes", R"({"children": [1, 2, 3]})");
    for (const char* z : {"1", "2", "3"})
        file.add("nodes", R"({"mesh": 0, "translation": [0, 0, )" + std::string(z) + "]}");
    animate(file, 2, "translation", "STEP", {0}, {0, 0, 9});
    Model model = file.load();
    CHECK(model.pose().meshes.at(0).positions().data() == model.parts.at(0).mesh.positions().data());

    model.nodes[3].scale = {-2, 1, 1};
    CHECK(has_corners(
        model.pose(0).meshes.at(0),
        {{0, 0, 1}, {1, 0, 1}, {0, 1, 1}, {0, 0, 9}, {1, 0, 9}, {0, 1, 9}, {0, 0, 3}, {0, 1, 3}, {-2, 0, 3}}));
}

TEST_CASE("a glTF's cameras and lamps follow their nodes") {
    GltfBuilder file = gltf_triangle();
    file.add("nodes", R"({"mesh": 0, "children": [1, 2, 3], "rotation": [0, 1, 0, 1], "scale": [3, 3, 3]})");
    file.add(
        "nodes",
        R"({"name": "eye", "camera": 0, "translation": [0, 0, 1], "extensions": {"KHR_lights_punctual": {"light": 0}}})");
    file.add("nodes", R"({"camera": 1})");
    file.add("nodes", R"({"camera": 2})");
    file.add("cameras", R"({"type": "perspective", "perspective": {"yfov": 0.5, "znear": 0.25}})");
    file.add("cameras", R"({"type": "orthographic", "orthographic": {"xmag": 9, "ymag": 2, "znear": 0, "zfar": 7}})");
    file.set("extensions", R"({"KHR_lights_punctual": {"lights": [{"type": "spot", "color": [1, 0.5, 0],
        "intensity": 4, "range": 6, "spot": {"innerConeAngle": 0.25, "outerConeAngle": 0.5}}]}})");
    animate(file, 1, "translation", "STEP", {0}, {0, 2, 0});
    const Model model = file.load();
    CHECK(model.warnings ==
          std::vector<std::string>{"in: the camera of node 3 is left out: there is no camera 2: the file has 2"});

    const Camera& camera = model.cameras.at(0).camera;
    CHECK(model.cameras[0].name == "eye");
    CHECK(distance(camera.eye, {3, 0, 0}) + distance(normalize(camera.target - camera.eye), {-1, 0, 0}) < 1e-5f);
    CHECK((camera.fov == radians(0.5f) && camera.near_plane == 0.25f && std::isinf(camera.far_plane)));
    CHECK(model.cameras.at(1).camera.orthographic_height == 4.f);
    const Model::Lamp& lamp = model.lamps.at(0);
    CHECK((lamp.kind == Model::Lamp::Kind::spot && lamp.intensity == Color{4, 2, 0} && lamp.range == 6.f));
    CHECK(
        (lamp.inner == radians(0.25f) && lamp.outer == radians(0.5f) && distance(lamp.direction, {-1, 0, 0}) < 1e-6f));

    const Model::Pose pose = model.pose(0);
    CHECK(distance(pose.cameras.at(0).camera.eye, {0, 6, 0}) + distance(pose.lamps.at(0).position, {0, 6, 0}) < 1e-5f);
}

TEST_CASE("a bad glTF channel is left out with a warning") {
    const auto warning = [](const std::string& path, const std::string& way, const std::vector<float>& times) {
        const Model model = animated_triangle(path, way, times, {1, 1, 1, 2, 2, 2});
        CHECK(model.pose(1).meshes.at(0).positions()[1].x == 1);
        return model.warnings.at(0).substr(std::string("in: a channel of animation 0 is left out: ").size());
    };
    CHECK(warning("scale", "LINEAR", {0, 1, 2}) == "it has 6 numbers for 3 keys, each of which needs 3");
    CHECK(warning("scale", "CUBICSPLINE", {0, 1}) == "it has 6 numbers for 2 keys, each of which needs 9");
    CHECK(warning("scale", "LINEAR", {1, 0}).ends_with("never fall"));
    CHECK(warning("scale", "LINEAR", {0, std::numeric_limits<float>::quiet_NaN()}) == "a key is NaN or infinite");
    CHECK(warning("scale", "SMOOTH", {0, 1}) == R"(glTF has no interpolation "SMOOTH")");
    CHECK(warning("size", "STEP", {0, 1}) == R"(a node has no "size")");
}

TEST_CASE("a model that has been edited wrongly cannot be posed") {
    const Model good = animated_triangle("scale", "STEP", {0}, {2, 2, 2});
    CHECK_ERROR(good.pose(0, 1), "there is no animation 1: the model has 1");
    CHECK_ERROR(good.pose(std::numeric_limits<float>::infinity()), "must be finite");
    Model model = good;
    model.nodes[0].parent = 0;
    CHECK_ERROR(model.pose(), "node 0 is its own ancestor");
    model.nodes[0].parent = 4;
    CHECK_ERROR(model.pose(), "a node's parent is node 4");
    model.nodes[0] = {.rotation = {0, std::numeric_limits<float>::quiet_NaN(), 0, 1}};
    CHECK_ERROR(model.pose(), "node 0 is NaN or infinite");
    model.nodes.clear();
    CHECK_ERROR(model.pose(), "the model has 0 nodes");
    CHECK_ERROR(model.pose(0), "the animation moves node 0");
    model = good;
    model.lamps.push_back({.node = 3});
    CHECK_ERROR(model.pose(), "a lamp's place is node 3");
}

}  // namespace multum::test
