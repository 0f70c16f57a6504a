#include "demos/cli/program.hpp"
#include "multum/multum.hpp"
#include "support/folder.hpp"
#include "support/random.hpp"

using namespace multum;
using test::check_refusal;
using test::picture_from;
using test::run_multum;

namespace {

/// Two crossing squares that face opposite ways: one of tinted glass, and after it one with a texture.
struct Files : test::CurrentFolder {
    Files() {
        save_bytes(
            "mtllib panes.mtl\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nv 0 -1 -1\nv 0 -1 1\nv 0 1 1\nv 0 1 -1\n"
            "vt -1 -1\nvt 2 -1\nvt 2 2\nvt -1 2\nusemtl glass\nf 5/1 6/2 7/3 8/4\nusemtl wall\nf 1/1 2/2 3/3 4/4\n",
            "panes.obj");
        save_bytes("newmtl glass\nKd 0.2 0.5 1\nd 0.5\nKe 0.2 0 0\nnewmtl wall\nKs 1 0.5 0\nNs 4\nmap_Kd wall.png\n",
                   "panes.mtl");
        save_image(test::Random(1).image(13, 6), "wall.png");
        save_image(test::Random(2).image(8, 8, true), "veil.png");
    }
};

}  // namespace

TEST_CASE_FIXTURE(Files, "--textbook draws what the library draws, under each option that it takes") {
    const Image plain = picture_from("render panes.obj --size 48x36 --textbook");
    for (const std::string options :
         {"--shading phong", "--shading unlit", "--light 1,2,3", "--wrap clamp", "--wrap mirror", "--cull back",
          "--cull front", "--opacity 0.6", "veil.png", "veil.png --opacity 0.9", "--spin 20 --frames 3",
          "--background 1,0.5,0", "--eye 0.5,0.2,1 --target 0,0,0 --up 1,1,0 --fov 80 --near 0.6 --far 1.6"}) {
        CAPTURE(options);
        const std::string line = "render panes.obj --size 48x36 " + options;
        const Image picture = picture_from(line + " --textbook");
        CHECK(compare_images(picture_from(line), picture, {.tolerance = 2}).matches);
        CHECK((picture == plain) == (options == "--shading phong"));
    }
}

TEST_CASE_FIXTURE(Files, "view --textbook follows the mouse and its keys, and ignores those of what it lacks") {
    const std::string line = "view panes.obj --size 48x36 --no-ui --script keys.txt";
    const Image first = picture_from("render panes.obj --size 48x36 --textbook");
    for (const std::string event : {"key t", "key l", "drag left 0.5 0.5 0.7 0.4 0.1"}) {
        CAPTURE(event);
        save_bytes("multum-script 1\n0 " + event + "\n", "keys.txt");
        const Image picture = picture_from(line + " --textbook");
        CHECK(picture != first);
        CHECK(compare_images(picture_from(line), picture, {.tolerance = 2}).matches);
    }
    save_bytes("multum-script 1\n0 key g\n0 key f\n0 key s\n0 key f2\n", "keys.txt");
    CHECK(picture_from(line + " --textbook") == first);
}

TEST_CASE_FIXTURE(Files, "--textbook refuses by name an option that it lacks") {
    for (const std::string option : {"--srgb", "--reference", "--msaa 4", "--sampler ewa", "--shading gouraud",
                                     "--show uv", "--trace 1,1", "--threads 2", "--point-size 3"}) {
        for (const std::string command : {"render", "view"})
            check_refusal(std::string(command).append(" panes.obj -o out.png --textbook ") += option,
                          option.substr(0, option.find(' ')));
    }
    const auto outcome = run_multum(
        "render panes.obj -o out.png --size 8x8 --textbook --threads 1 --msaa 1 --sampler trilinear --stats");
    CHECK(outcome.out.find(R"("pipeline": "textbook", "isa": "scalar", "threads": 1)") != std::string::npos);
}

TEST_CASE_FIXTURE(Files, "--textbook warns of what it leaves out of a model") {
    save_bytes("v 0 0 0\nv 1 0 0\nv 0 1 0\n", "cloud.obj");
    const auto outcome = run_multum("render cloud.obj -o out.png --size 8x8 --textbook");
    CHECK(outcome.code == 0);
    CHECK(outcome.err.find("cloud.obj: the textbook draws only triangles") != std::string::npos);
    CHECK(outcome.err.find("is empty") != std::string::npos);
}
