// The options and keys of `render` and `view` that are about physically based, animated models.

#include "cli/viewer/viewer.hpp"
#include "demos/cli/program.hpp"
#include "framework/host.hpp"
#include "multum/file.hpp"
#include "multum/float_files.hpp"
#include "support/everywhere.hpp"
#include "support/folder.hpp"
#include "support/gltf_builder.hpp"
#include "support/golden.hpp"

namespace multum::test {
namespace {

/// A matte white square from -1 to 1 that faces +z. "slide" takes it 6 along x in a second, and "lift" 6 along y.
/// The camera "side" stands 5 before it and 3 to the right.
GltfBuilder square() {
    GltfBuilder file;
    file.floats("VEC3", {-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0});
    file.floats("SCALAR", {0, 1});
    file.floats("VEC3", {0, 0, 0, 6, 0, 0});
    file.floats("VEC3", {0, 0, 0, 0, 6, 0});
    file.add("materials", R"({"pbrMetallicRoughness": {"metallicFactor": 0}})");
    file.add("meshes", R"({"primitives": [{"attributes": {"POSITION": 0}, "mode": 5, "material": 0}]})");
    file.add("cameras", R"({"name": "side", "type": "perspective", "perspective": {"yfov": 0.1, "znear": 0.5}})");
    file.add("nodes", R"({"mesh": 0})");
    file.add("nodes", R"({"name": "side", "camera": 0, "translation": [3, 0, 5]})");
    const std::string channel = R"("channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]})";
    file.add("animations", R"({"name": "slide", "samplers": [{"input": 1, "output": 2}], )" + channel);
    file.add("animations", R"({"name": "lift", "samplers": [{"input": 1, "output": 3}], )" + channel);
    return file;
}

void save_square(const std::string& name = "square.glb") {
    GltfBuilder file = square();
    file.add("scenes", R"({"nodes": [0, 1]})");
    save_bytes(file.glb(), name);
}

const std::string head_on = "render square.glb --size 1x1 --eye 0,0,4 --target 0,0,0 --fov 5 ";

Color light_from(const std::string& line) {
    const Outcome outcome = run_multum(line + " -o light.pfm");
    REQUIRE_MESSAGE(outcome.code == 0, outcome.err);
    return load_float_image("light.pfm").at(0, 0);
}

/// A tube that a morph target swells and two joints bend, in a metal with every kind of image.
Model dancer() {
    const Mesh tube = parametric_surface(12, 8, [](Vec2 uv) {
        return Vec3{0.3f * sin(degrees(360 * uv.x)), 2 * uv.y, 0.3f * cos(degrees(360 * uv.x))};
    });
    std::vector<float> positions, normals, uvs, weights, swelling;
    std::vector<int> joints;
    for (std::size_t i = 0; i < tube.positions().size(); ++i) {
        const Vec3 p = tube.positions()[i], n = tube.normals()[i];
        positions.insert(positions.end(), {p.x, p.y, p.z});
        normals.insert(normals.end(), {n.x, n.y, n.z});
        uvs.insert(uvs.end(), {3 * tube.uvs()[i].x, 3 * tube.uvs()[i].y});
        joints.insert(joints.end(), {0, 1, 0, 0});
        weights.insert(weights.end(), {1 - p.y / 2, p.y / 2, 0, 0});
        swelling.insert(swelling.end(), {p.x * p.y, 0, p.z * p.y});
    }
    GltfBuilder file;
    for (const std::vector<float>* values : {&positions, &normals, &swelling}) file.floats("VEC3", *values);
    file.floats("VEC2", uvs);
    file.shorts("VEC4", joints);
    file.floats("VEC4", weights);
    file.shorts("SCALAR", {tube.indices().begin(), tube.indices().end()});
    file.floats("SCALAR", {0, 1});
    file.floats("VEC4", {0, 0, 0, 1, 0, 0, 0.6f, 0.8f});
    file.floats("SCALAR", {0, 0, 3, 0, 1, 0});
    for (const Color other : {Color{0.9f, 0.5f, 0.2f}, Color{0.3f, 0.3f, 0}, Color{0.8f, 0.5f, 0.9f}}) {
        const Color plain = other.b > 0.5f ? Color{0.5f, 0.5f, 1} : gray(1);
        file.texture(Texture(8, 8, [&](Vec2 uv) { return (uv.x < 0.5f) == (uv.y < 0.5f) ? plain : other; }).image());
    }
    file.add("materials", R"({"doubleSided": true, "normalTexture": {"index": 2}, "occlusionTexture": {"index": 1},
        "emissiveTexture": {"index": 0}, "emissiveFactor": [0, 0.02, 0.08], "pbrMetallicRoughness":
        {"baseColorTexture": {"index": 0}, "metallicRoughnessTexture": {"index": 1}, "roughnessFactor": 0.5}})");
    file.add("meshes", R"({"primitives": [{"material": 0, "indices": 6, "targets": [{"POSITION": 2}], "attributes":
        {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 3, "JOINTS_0": 4, "WEIGHTS_0": 5}}]})");
    file.add("skins", R"({"joints": [1, 2]})");
    for (const char* node : {R"({"mesh": 0, "skin": 0})", R"({"children": [2]})", "{}"}) file.add("nodes", node);
    file.add("animations",
             R"({"samplers": [{"input": 7, "output": 8}, {"input": 7, "output": 9, "interpolation": "CUBICSPLINE"}],
        "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}, {"sampler": 1, "target": {"node": 0, "path": "weights"}}]})");
    file.add("scenes", R"({"nodes": [0, 1]})");
    return file.load();
}

}  // namespace

TEST_CASE("golden: a skinned and morphed model under a probe") {
    const Model model = dancer();
    REQUIRE(model.warnings.empty());
    std::vector<Surface> surfaces = surfaces_of(model, {.srgb = true});
    const auto draw = [&](Frame& frame) {
        const View view = frame.view({.eye = {0, 2, 5}, .target = {0, 0.9f, 0}, .fov = degrees(30)}, {.lights = {}});
        for (const float time : {0.f, 0.4f, 0.9f}) {
            pose_surfaces(surfaces, model.pose(time));
            draw_surfaces(view, surfaces, {.shader = PbrShading{LightProbe::studio()}},
                          {.model = translate({4.2f * time - 1.9f, 0, 0})});
        }
    };
    check_same_everywhere(80, 45, draw);
    Frame frame(192, 100, {.srgb = true});
    draw(frame);
    check_golden("pbr-dancer", frame.image());
}

TEST_CASE("render: lights, exposure and curves under pbr") {
    const CurrentFolder folder;
    save_square();
    // 96% is scattered, and a quarter of the other 4% is mirrored this way.
    const std::string lit = head_on + "--shading pbr --light 0,0,1 ";
    CHECK(std::abs(light_from(lit).r - 0.97f) < 0.002f);
    CHECK(std::abs(light_from(lit + "--exposure 2").r - 4 * 0.97f) < 0.008f);
    CHECK(std::abs(light_from(lit + "--tone-map reinhard").r - 0.97f / 1.97f) < 0.002f);
    CHECK(picture_from(lit).at(0, 0) == to_rgba8(encode_srgb(tone_map(light_from(lit), {ToneCurve::pbr_neutral}))));
    CHECK(light_from(head_on + "--shading pbr --light 0,0,-1").r == 0);
    CHECK(light_from(head_on + "--shading pbr").r > 0.5f);  // the studio

    save_float_image(RgbaFloatImage(4, 2, gray(3)), "even.hdr");
    CHECK(std::abs(light_from(lit + "--environment even.hdr").r - 3.97f) < 0.02f);
    const std::string beside =
        "render square.glb --size 1x1 --eye 9,0,4 --target 9,0,0 --shading pbr --background 0.4,0.4,0.4 ";
    CHECK(std::abs(light_from(beside + "--environment even.hdr --skybox").r - 3) < 0.02f);
    CHECK(picture_from(beside).at(0, 0).r == 102);
    check_refusal(lit + "--environment absent.hdr -o a.png", "absent.hdr");

    GltfBuilder file = square();
    file.set("extensions", R"({"KHR_lights_punctual": {"lights": [{"type": "point", "intensity": 6.2832}]}})");
    file.add("nodes", R"({"translation": [0, 0, 2], "extensions": {"KHR_lights_punctual": {"light": 0}}})");
    file.add("scenes", R"({"nodes": [0, 2]})");
    save_bytes(file.glb(), "square.glb");
    CHECK(std::abs(light_from(head_on + "--shading pbr").r - 0.97f / 2) < 0.002f);  // and no studio
}

TEST_CASE("render: times, animations, cameras and distances") {
    const CurrentFolder folder;
    save_square();
    const auto sees_it = [](const std::string& options) {
        return picture_from("render square.glb --size 1x1 --shading unlit " + options).at(0, 0).r == 255;
    };
    CHECK(!sees_it("--camera side"));
    CHECK(sees_it("--camera side --time 0.5"));
    CHECK(sees_it("--camera 0 --time 0.25 --first-frame 15"));
    CHECK(!sees_it("--camera 0 --time 0.25"));
    CHECK(sees_it("--eye 0,6,4 --target 0,6,0 --animation lift --time 7"));
    CHECK(picture_from("view square.glb --size 16x16 --no-ui --time 0.3") ==
          picture_from("render square.glb --size 16x16 --time 0.3"));
    check_refusal("render square.glb --animation 2 -o a.png", "the model has 0 (slide), 1 (lift)");
    check_refusal("render square.glb --camera side --eye 1,1,1 -o a.png", "--camera and --eye");

    picture_from("render square.glb --size 1x1 --camera side --time 0.32 --frames 2 --depth-out d%d.pfm");
    CHECK(load_bytes("d0.pfm") != load_bytes("d1.pfm"));  // it comes into view at a third of a second
    CHECK(std::abs(load_float_image("d1.pfm").at(0, 0).r - 5) < 1e-4f);
    check_refusal("render square.glb --depth-out d.png -o a.png", "end the name in .pfm");
}

TEST_CASE("render: a camera goes by its number in the file, or by its node's name") {
    const CurrentFolder folder;
    GltfBuilder file = square();
    file.add("cameras", R"({"name": "lens", "type": "perspective", "perspective": {"yfov": 0.1, "znear": 0.5}})");
    file.add("nodes", R"({"name": "front", "camera": 1, "translation": [0, 0, 5]})");
    file.add("scenes", R"({"nodes": [0, 2]})");
    save_bytes(file.glb(), "square.glb");
    for (const std::string name : {"1", "lens", "front"})
        CHECK(picture_from("render square.glb --size 1x1 --shading unlit --camera " + name).at(0, 0).r == 255);
    check_refusal("render square.glb --camera 0 -o a.png", "the model has 1 (lens)");
}

TEST_CASE("render: points keep their emission and their alpha mode") {
    const CurrentFolder folder;
    const auto seen = [](const std::string& material) {
        GltfBuilder file;
        file.floats("VEC3", {0, 0, 0});
        file.add("materials", material);
        file.add("meshes", R"({"primitives": [{"attributes": {"POSITION": 0}, "mode": 0, "material": 0}]})");
        file.add("nodes", R"({"mesh": 0})");
        file.add("scenes", R"({"nodes": [0]})");
        save_bytes(file.glb(), "point.glb");
        return picture_from("render point.glb --size 1x1 --eye 0,0,3 --background 0,0,0").at(0, 0);
    };
    const std::string faint_red = R"("pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 0.2]}})";
    CHECK(seen(R"({"emissiveFactor": [0, 1, 0], )" + faint_red) == Rgba8{255, 255, 0});
    CHECK(seen(R"({"alphaMode": "BLEND", )" + faint_red) == Rgba8{51, 0, 0});
    CHECK(seen(R"({"alphaMode": "MASK", )" + faint_red) == Rgba8{0, 0, 0});
}

TEST_CASE("render: no option of a map loses its image") {
    const CurrentFolder folder;
    save_image(Image(1, 1, {0, 255, 0}), "g h.png");
    save_bytes("mtllib a.mtl\nusemtl a\nv -1 -1 0\nv 1 -1 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n", "a.obj");
    for (const std::string map :
         {"g h.png -foo 1", "-colorspace Linear Rec.709 g h.png", "g h.png -colorspace sRGB", "-clamp g h.png"}) {
        save_bytes("newmtl a\nmap_Kd " + map + "\n", "a.mtl");
        CHECK_MESSAGE(
            (picture_from("render a.obj --size 1x1 --eye 0,0,3 --shading unlit").at(0, 0) == Rgba8{0, 255, 0}), map);
    }
}

TEST_CASE("render: --eye is in the coordinates of a georeferenced file") {
    const CurrentFolder folder;
    save_bytes("v 500000 4000000 0\nv 500000.1 4000000 0\nv 500000 4000000.1 0\nf 1 2 3\n", "far.obj");
    save_bytes("v 0 0 0\nv 0.1 0 0\nv 0 0.1 0\nf 1 2 3\n", "near.obj");
    CHECK(picture_from("render far.obj --size 16x16 --shading unlit --eye 500000.03,4000000.04,0.2 --target "
                       "500000.03,4000000.04,0") ==
          picture_from("render near.obj --size 16x16 --shading unlit --eye 0.03,0.04,0.2 --target 0.03,0.04,0"));
}

TEST_CASE("view: its keys for pbr, channels and animations") {
    const CurrentFolder folder;
    save_square();
    const std::string scene = " square.glb --size 24x24 --eye 1,1,5 --target 0,0,0 ";
    const auto after = [&](const std::string& events) {
        save_bytes("multum-script 1\n" + events, "keys.txt");
        return picture_from("view" + scene + "--no-ui --script keys.txt");
    };
    CHECK(after("0 key p\n0.1 end") == picture_from("render" + scene + "--shading pbr"));
    CHECK(after("0 key p\n0.1 key p\n0.2 end") == picture_from("render" + scene));
    CHECK(after("0 key a\n0.1 key a\n0.2 key space\n0.5 end") ==
          picture_from("render" + scene + "--animation lift --time 0.1"));
    CHECK(after("0 key c\n0.1 key c\n0.2 key c\n0.3 end").at(12, 12) == Rgba8{0, 0, 0});  // its metalness
    CHECK(after("0 key c\n0.1 key c\n0.2 key c\n0.3 key c\n0.4 key c\n0.5 end").at(12, 12) == Rgba8{128, 128, 255});
}

TEST_CASE("view: a file that is dropped is opened, and a bad one changes nothing") {
    const CurrentFolder folder;
    save_square();
    save_float_image(RgbaFloatImage(4, 2, gray(3)), "even.hdr");
    save_bytes("glTF", "bad.glb");
    std::ostringstream out, err;
    const cli::Console console = {out, err};
    auto made = std::make_unique<cli::Viewer>(cli::Arguments(), cli::SceneSettings({}), console);
    const cli::Viewer& viewer = *made;
    demos::Host host({}, std::move(made), true);
    const auto drop = [&](const char* file) {
        Input input;
        input.drop(file);
        input.advance({8, 8});
        host.update(0.1f, input);
    };
    drop("square.glb");
    CHECK(viewer.scene().model().animations.size() == 2);
    drop("bad.glb");
    CHECK(viewer.scene().model().animations.size() == 2);
    CHECK(err.str().find("bad.glb") != std::string::npos);
    save_image(Image(3, 5), "skin.PNG");
    drop("skin.PNG");
    CHECK(viewer.scene().model().animations.size() == 2);
    CHECK(viewer.scene().model().parts[0].material.image->height() == 5);
    drop("even.hdr");
    CHECK((viewer.scene().settings.environment && viewer.adjust_frame({}).srgb));
}

}  // namespace multum::test
