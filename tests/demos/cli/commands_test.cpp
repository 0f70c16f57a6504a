#include <iomanip>

#include "demos/cli/program.hpp"
#include "multum/multum.hpp"
#include "support/folder.hpp"

using namespace multum;
using test::check_refusal;
using test::picture_from;
using test::run_multum;

namespace {

const std::string square_obj =
    "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";
/// The square fills this view exactly.
const std::string head_on = " --size 9x9 --eye 0,0,1 --target 0,0,0 --fov 90 --background 0,0,0";

/// A folder that holds square.obj, and flat.png of one color.
struct Files : test::CurrentFolder {
    Files() {
        save_bytes(square_obj, "square.obj");
        save_image(Image(2, 2, Rgba8{200, 100, 50, 51}), "flat.png");
    }
};

void save_octahedron(Vec3 center, float radius, const char* file) {
    std::ostringstream obj;
    obj << std::setprecision(9);
    for (const Vec3 d : {Vec3{1, 0, 0}, {0, 0, -1}, {-1, 0, 0}, {0, 0, 1}, {0, 1, 0}, {0, -1, 0}}) {
        const Vec3 p = center + d * radius;
        obj << "v " << p.x << ' ' << p.y << ' ' << p.z << '\n';
    }
    obj << "f 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\nf 2 1 6\nf 3 2 6\nf 4 3 6\nf 1 4 6\n";
    save_bytes(obj.str(), file);
}

/// The share of a picture that is not black; 0 if any of that touches its edge.
float share_in_view(const Image& image) {
    float covered = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.at(x, y) == Rgba8{}) continue;
            if (x == 0 || y == 0 || x == image.width() - 1 || y == image.height() - 1) return 0;
            ++covered;
        }
    }
    return covered / static_cast<float>(image.pixels().size());
}

Rgba8 middle_of(const std::string& line) { return picture_from(line).at(4, 4); }

}  // namespace

TEST_CASE_FIXTURE(Files, "render follows the documented formula, and its PNG is opaque") {
    const std::string square = "render square.obj flat.png" + head_on;
    CHECK(picture_from(square + " --shading unlit") == Image(9, 9, Rgba8{200, 100, 50}));
    // Head on, T + 0.3 x 255 = T + 76.5. With N.L = R.V = 0.6, T x 0.68 and no highlight. From behind, T x 0.2.
    CHECK(test::distance(to_color(middle_of(square + " --light 0,0,2")), Color{255, 176.5f, 126.5f} / 255) < 0.003f);
    CHECK(middle_of(square + " --light -4,0,3") == Rgba8{136, 68, 34});
    CHECK(middle_of(square + " --light 0,0,-1") == Rgba8{40, 20, 10});
    // Half of the image's alpha of 0.2.
    CHECK(middle_of(square + " --shading unlit --opacity 0.5") == Rgba8{20, 10, 5});
    // 200 decodes to 0.578, a fifth of which encodes to 95.
    CHECK(middle_of(square + " --light 0,0,-1 --srgb").r == 95);
    CHECK(middle_of(square + " --cull front") == Rgba8{});
    CHECK(middle_of(square + " --cull back --eye 0,0,-1") == Rgba8{});
    CHECK(middle_of(square + " --near 1.5") == Rgba8{});
    CHECK(middle_of(square + " --far 0.5") == Rgba8{});
}

TEST_CASE_FIXTURE(Files, "render draws a model's own materials, and warns of what is missing") {
    save_image(Image(1, 1, Rgba8{200, 100, 50}), "solid.ppm");
    save_bytes("mtllib own.mtl\nusemtl paint\n" + square_obj, "own.obj");
    const std::string own = "render own.obj --shading unlit" + head_on;

    const test::Outcome without = run_multum(own + " -o a.ppm");
    CHECK(without.code == 0);
    CHECK((without.err.starts_with("multum: warning: ") && without.err.find("own.mtl") != std::string::npos));

    save_bytes("newmtl paint\nmap_Kd solid.ppm\n", "own.mtl");
    CHECK(middle_of(own) == Rgba8{200, 100, 50});
    save_bytes("newmtl paint\nKd 1 0 0.5\nd 0.4\n", "own.mtl");
    CHECK(middle_of(own) == Rgba8{102, 0, 51});
    CHECK(middle_of(own + " solid.ppm") == Rgba8{200, 100, 50});
}

TEST_CASE("surfaces are tinted and cut out, and translucent ones are drawn last") {
    const auto image = [](Rgba8 color) { return std::make_shared<const Image>(1, 1, color); };
    const auto layer = [](float z, const ModelMaterial& material) {
        MeshData data = quad().data();
        for (Vec3& p : data.positions) p.z = z;
        return ModelPart{Mesh(data), material};
    };
    const Model model = {{layer(0.5f, {.color = {0, 0, 1}, .opacity = 0.2f, .alpha_mode = AlphaMode::blend}),
                          layer(0.8f, {.image = image({255, 255, 255, 100}), .alpha_mode = AlphaMode::mask}),
                          layer(0, {.color = {0.5f, 1, 0}, .image = image({200, 50, 255, 0})})}};
    Frame frame(3, 3);
    draw_surfaces(frame.view(), surfaces_of(model), {Shading::unlit});
    CHECK(frame.image().at(1, 1) == Rgba8{80, 40, 51});  // 0.8 x (100, 50, 0) + 0.2 x blue
    CHECK_ERROR(draw_surfaces(frame.view(), {}, {.opacity = 2}), "the opacity is 2");
}

TEST_CASE_FIXTURE(Files, "any model is framed, whichever camera options are given") {
    const auto share = [](const std::string& options) {
        return share_in_view(
            picture_from("render model.obj --size 48x48 --shading unlit --background 0,0,0 " + options));
    };
    const std::pair<Vec3, float> models[] = {{{}, 1}, {{}, 1e-12f}, {{}, 1e15f}, {{5000, -300, 9000}, 2}};
    for (const auto& model : models) {
        INFO("at ", model.first, ", of radius ", model.second);
        save_octahedron(model.first, model.second, "model.obj");
        for (const char* options : {"", "--spin 50 --frames 3", "--up 0,0,1", "--fov 10", "--size 40x48"}) {
            CAPTURE(options);
            CHECK(share(options) > 0.2f);
        }
    }

    save_octahedron({3, 0, 0}, 1, "model.obj");
    const char* options[] = {" --eye -3,2,4", " --target 3,0.5,0", " --near 4", " --far 20"};
    for (int subset = 0; subset < 16; ++subset) {
        std::string given;
        for (int i = 0; i < 4; ++i) given += (subset >> i & 1) != 0 ? options[i] : "";
        CAPTURE(given);
        CHECK(share(given) > 0.03f);
    }
    CHECK(share("--target 0,0,0 --spin 90 --frames 3") > 0.01f);
}

TEST_CASE_FIXTURE(Files, "a long model is seen from its high end, and any other from +z") {
    // A ramp that rises toward -z. From that end, only its back can be seen.
    const auto shows_front = [](const std::string& x) {
        save_bytes("v -" + x + " 0 2\nv " + x + " 0 2\nv 0 3 -2\nf 1 2 3\n", "ramp.obj");
        return share_in_view(picture_from("render ramp.obj --size 32x32 --cull back --background 0,0,0")) > 0;
    };
    CHECK(!shows_front("1"));
    CHECK(shows_front("3"));
}

TEST_CASE_FIXTURE(Files, "an animation turns counter-clockwise from above, and can be split") {
    // A quarter turn takes the square's front from +z to +x.
    const std::string from_x = "render square.obj --cull back --shading unlit" + head_on + " --eye 1,0,0";
    CHECK(middle_of(from_x + " --spin 45 --frames 3") == Rgba8{255, 255, 255});
    CHECK(middle_of(from_x + " --spin -45 --frames 3") == Rgba8{});

    const std::string spin = "render square.obj flat.png --size 20x20 --spin 25";
    REQUIRE(run_multum(spin + " --frames 3 -o a%s%04d.ppm").code == 0);
    REQUIRE(run_multum(spin + " --first-frame 2 --reference --threads 1 -o b%04d.ppm").code == 0);
    CHECK(load_bytes("a%s0002.ppm") == load_bytes("b0002.ppm"));
    CHECK(load_bytes("a%s0002.ppm") != load_bytes("a%s0001.ppm"));
    CHECK(load_bytes("a%s0000.ppm").starts_with("P6\n20 20\n255\n"));
}

TEST_CASE_FIXTURE(Files, "--stats prints one JSON object, of every frame") {
    for (const std::string command : {"render square.obj", "view", "demo cube"}) {
        const test::Outcome outcome = run_multum(command + " --size 8x8 --frames 4 --threads 3 --stats -o a.ppm");
        const std::string& out = outcome.out;
        INFO(out, outcome.err);
        CHECK((outcome.code == 0 && outcome.err.empty() && out.starts_with(R"({"min_ms": )")));
        CHECK(out.find(R"("frames": 4,)") != std::string::npos);
        CHECK(out.ends_with(R"("isa": ")" + instruction_set() + "\", \"threads\": 3}\n"));
    }
}

TEST_CASE_FIXTURE(Files, "--msaa and --show reach render, view and demo") {
    // The square's right edge runs down the middle of column 4, with two of the four samples on each side.
    const std::string edge = " square.obj --shading unlit" + head_on + " --eye 1,0,1 --target 1,0,0";
    for (const std::string command : {"render", "view --no-ui"}) {
        CHECK(middle_of(command + edge + " --msaa 4") == Rgba8{128, 128, 128});
        CHECK(picture_from(command + edge + " --show normals").at(2, 4) == Rgba8{128, 128, 255});
    }
    const std::string cube = "demo cube --no-ui --frames 1 --size 9x9";
    CHECK(picture_from(cube + " --msaa 4") != picture_from(cube));
    CHECK(picture_from(cube + " --show overdraw").at(4, 4) == Rgba8{64, 32, 16});
}

TEST_CASE_FIXTURE(Files, "--trace prints a pixel's history, and standard output holds one JSON object or none") {
    const std::string trace = "render square.obj flat.png --shading unlit -o a.ppm --frames 2 --trace 6,1" + head_on;
    const test::Outcome text = run_multum(trace);
    CHECK((text.out.starts_with("pixel (6, 1) begins") && text.out.ends_with("ends as [200 100 50 255]\n")));
    CHECK(text.err.empty());

    const std::string json = run_multum(trace + " --json").out;
    CHECK((json.starts_with(R"({"x": 6, "y": 1, )") && json.ends_with("[200, 100, 50, 255]}\n")));
    const std::string both = run_multum(trace + " --json --stats --threads 1").out;
    CHECK((both.starts_with(R"({"min_ms": )") && both.ends_with(R"("threads": 1, )" + json.substr(1))));

    const test::Outcome stats = run_multum(trace + " --stats");
    CHECK((stats.out.starts_with('{') && test::count(stats.out, '\n') == 1));
    CHECK(stats.err == text.out);

    save_bytes("multum-script 1\n0 key control 1\n0 click left 6px 1px\n", "script.txt");
    CHECK(run_multum("view square.obj flat.png --shading unlit -o a.ppm --script script.txt" + head_on).out ==
          text.out);
}

TEST_CASE_FIXTURE(Files, "an empty frame is saved, with one warning that says why") {
    const std::pair<const char*, const char*> cases[] = {{" --cull front", "culled"},
                                                         {" --target 0,0,2", "behind the camera"},
                                                         {" --far 0.5", "beyond the far plane"},
                                                         {" --opacity 0", "kept the color"}};
    for (const auto& [options, words] : cases) {
        const test::Outcome outcome = run_multum("render square.obj --frames 3 -o f%d.ppm" + head_on + options);
        INFO(outcome.err);
        CHECK((outcome.code == 0 && outcome.out.empty() && test::count(outcome.err, '\n') == 1));
        CHECK(outcome.err.starts_with("multum: warning: frame 0 is empty: "));
        CHECK(outcome.err.find(words) != std::string::npos);
        CHECK(load_image("f2.ppm") == Image(9, 9));
    }
}

TEST_CASE_FIXTURE(Files, "a point cloud is drawn in its own colors, and framed") {
    save_bytes(
        "ply\nformat ascii 1.0\nelement vertex 2\nproperty float x\nproperty float y\nproperty float z\n"
        "property uchar red\nproperty uchar green\nproperty uchar blue\nend_header\n"
        "0 0 0 200 100 50\n0.667 0.444 0 0 0 255\n",
        "cloud.ply");
    // There are 4.5 pixels to a unit, so the second point is 3 to the right of the first, and 2 above.
    Image expected(9, 9);
    expected.at(4, 4) = {200, 100, 50};
    expected.at(7, 2) = {0, 0, 255};
    const std::string small_points = " cloud.ply --point-size 1" + head_on;
    for (const std::string command : {"render", "view --no-ui"}) {
        CHECK(picture_from(command + small_points) == expected);
        CHECK(share_in_view(picture_from(command + " cloud.ply --size 64x64 --background 0,0,0")) == 8.f / 4096);
    }
    CHECK(run_multum("render cloud.ply flat.png -o a.ppm").err.find("wear no texture") != std::string::npos);
}

TEST_CASE_FIXTURE(Files, "g in view shows the same axes and grid round a model of any size, anywhere") {
    save_bytes("multum-script 1\n0 key g\n0 wheel -6\n0 key f1\n", "script.txt");
    const auto colored_pixels = [](Vec3 center, float radius) {
        save_octahedron(center, radius, "model.obj");
        const Image image = picture_from("view model.obj --no-ui --size 64x64 --script script.txt");
        return static_cast<float>(test::count_if(image.pixels(), [](Rgba8 p) { return p.r != p.g; }));
    };
    const float usual = colored_pixels({}, 1);
    CHECK(usual > 50);
    // Rounding may move the end of a line by a pixel.
    CHECK(std::abs(colored_pixels({}, 1e-9f) - usual) < 6);
    CHECK(std::abs(colored_pixels({5000, -300, 9000}, 2) - usual) < 6);
}

TEST_CASE_FIXTURE(Files, "a terminal is told of each long step before it begins, and is left blank") {
    std::ostringstream out, err;
    REQUIRE(cli::run_program({"render", "square.obj", "-o", "a.ppm"}, {out, err, true}) == 0);
    CHECK(err.str().starts_with("\rloading"));
    CHECK(err.str().find("\rdrawing") != std::string::npos);
    CHECK(err.str().ends_with("\r" + std::string(40, ' ') + "\r"));
}

TEST_CASE_FIXTURE(Files, "bad usage exits with 2 and one message, and harms no file") {
    save_bytes("old", "a.ppm");
    const std::string render = "render square.obj -o a.ppm ";
    check_refusal("", "name a command");
    check_refusal("paint", "paint");
    check_refusal("render -o a.ppm", "MODEL is missing");
    check_refusal("render square.obj", "-o is missing");
    check_refusal("render absent.obj -o a.ppm", "absent.obj");
    check_refusal("render square.obj -o a.gif", "a.gif");
    check_refusal("render square.obj -o absent/a.ppm", "absent/a.ppm");
    check_refusal(render + "square.obj", "square.obj");
    check_refusal(render + "flat.png third.png", "third.png");
    check_refusal(render + "--colour red", "--colour");
    check_refusal(render + "--eye", "--eye");
    check_refusal(render + "--eye 0,3,0", "parallel to the view");
    check_refusal(render + "--near 2 --far 1", "--far is '1'");
    check_refusal("render \x1b[2J\xc2\x9b.obj -o a.ppm", "\\x1b[2J\\x9b.obj");
    for (std::string option : {"--size 0x5",       "--size 800",     "--size 20000x1",   "--eye 1,2",
                               "--eye 1,2,nan",    "--up 0,0,0",     "--fov 180",        "--near 0",
                               "--light 1e99,0,0", "--sampler best", "--opacity -0.1",   "--background 255,0,0",
                               "--threads 0",      "--frames 2.5",   "--first-frame -1", "--spin x",
                               "--msaa 2",         "--trace 800,0",  "--trace 1",        "--trace 0.5,1",
                               "--point-size 0"}) {
        const std::string line = render + option;
        check_refusal(line, option.replace(option.find(' '), 1, " is '"));
    }
    check_refusal(render + "--json", "--json needs --trace");
    check_refusal(render + "--show mips", "no debug view 'mips'");
    check_refusal("demo teapot", "the demos are cube");
    check_refusal("demo -o a.ppm", "-o needs a demo");
    check_refusal("demo cube --script square.obj -o a.ppm", "square.obj: line 1");
    CHECK(load_bytes("a.ppm") == "old");
    CHECK(file_count() == 3);

    CHECK(run_multum("render --help").out.find("--sampler") != std::string::npos);
    CHECK(run_multum("demo").out.starts_with("cube "));
}

TEST_CASE_FIXTURE(Files, "view starts as render does, and its keys do what render's options do") {
    Image ramp(64, 64);
    for (int i = 0; i < 64 * 64; ++i) ramp.at(i % 64, i / 64).r = static_cast<std::uint8_t>(i * 37);
    save_image(ramp, "ramp.ppm");
    const std::string scene = " square.obj ramp.ppm --size 32x24 --spin 5 --frames 4 ";
    const auto after = [&](const std::string& events) {
        save_bytes("multum-script 1\n" + events, "script.txt");
        return picture_from("view --no-ui --script script.txt" + scene);
    };
    const Image start = picture_from("render" + scene);
    CHECK(after("") == start);
    CHECK(after("0 key l") == picture_from("render" + scene + "--shading unlit"));
    CHECK(after("0 key s") == picture_from("render" + scene + "--shading gouraud"));
    CHECK(after("0 key f") == picture_from("render" + scene + "--sampler bicubic"));
    CHECK(after("0 key t") != start);
    CHECK(after("0 key t\n0 key l") == after("0 key t"));
    CHECK(after("0 key t\n0 key t") == start);
    CHECK(after("0 key f1\n0 wheel 2") != start);
    CHECK(after("0 key f1\n0 wheel 2\n0.02 key r") == start);
    CHECK(picture_from("view --size 32x24 --tour --no-ui") ==
          picture_from("view --size 32x24 --no-ui --sampler anisotropic"));
}
