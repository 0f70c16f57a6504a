// Digests of what version 1.0 drew: color, alpha and depth. Unlike the pictures in golden/, no script rewrites them.

#include <algorithm>

#include "demos/cli/program.hpp"
#include "framework/rehearsal.hpp"
#include "multum/file.hpp"
#include "released/digest.hpp"
#include "support/folder.hpp"
#include "support/random_scene.hpp"

namespace multum::test {
namespace {

struct Drawn {
    std::string what, digest;
};

}  // namespace

TEST_CASE("golden: the released random scenes, with alpha and depth") {
    const std::string digests[] = {
        "b1280f79 5a5bc59d", "4515da09 1a595d17", "d1c74a14 eeab59d1", "73a2bb09 81df8dd0", "05b80d80 53cb0e28",
        "62a572ba 28cc6907", "4b7ee47d faa45fa1", "88082326 c7ac743d", "1bbd54c7 d224059c", "a6fb8da9 e12f09aa",
        "bae5525f 9375f5a4", "f86e34ba b36323fd", "d9fdf9f0 617a2d4f", "3bcf40b7 08e2818d", "af8b1d5e 37333216",
        "445dc92c 3fd37e53", "d5b835b2 9378691b", "d7c9711e 0243a05a", "b913628c c0eebf8f", "843b9b3e ebd54eda",
        "1bbf5828 1ac4a511", "eb63b94a 2c7fc807", "ca0b0e2c 627684b3", "cc74c888 364533b8",
    };
    for (int seed = 0; seed < static_cast<int>(std::size(digests)); ++seed) {
        for (const Pipeline pipeline : {Pipeline::tiled, Pipeline::reference}) {
            FrameOptions options = random_frame_options(seed);
            options.pipeline = pipeline;
            Frame frame(67, 45, options);
            draw_random_scene(frame, seed);
            CHECK_MESSAGE(frame_digest(frame) == digests[seed], "seed ", seed);
        }
    }
}

TEST_CASE("golden: the released demos a second into their tours, with alpha and depth") {
    const Drawn drawn[] = {
        {"cube", "ca22bd4f 45aacbd5"},   {"mipmaps", "8372bacb 3c259988"}, {"shading", "a59061cb 1d0e0b45"},
        {"noise", "63764568 afbcb07e"},  {"viewdep", "6f61a6ad 187ff7e0"}, {"terrain", "480522d6 8ae5015a"},
        {"walker", "10737930 ef0e1bcd"}, {"drive", "820fb3cb d9eb1659"},
    };
    const std::vector<demos::DemoInfo> all = demos::all_demos();
    for (const Drawn& expected : drawn) {
        const auto info = std::find_if(all.begin(), all.end(), [&](const auto& d) { return d.name == expected.what; });
        REQUIRE_MESSAGE(info != all.end(), expected.what);
        demos::Rehearsal demo(*info, {.width = 96, .height = 54, .arguments = {{"--resolution", "32"}}});
        demo.start(Script(info->tour));
        demo.step(60);
        static_cast<void>(demo.image());
        CHECK_MESSAGE(frame_digest(demo.frame()) == expected.digest, expected.what);
    }
}

TEST_CASE("golden: what each released option of render draws") {
    const CurrentFolder folder;
    // Three faces of a lopsided tent, one of them turned away, with uv that leave the unit square.
    save_bytes(
        "v -1 -1 1\nv 1.5 -1 0.5\nv 0 1 0\nv 0 -0.5 -1\nvt -0.5 0\nvt 2 0.25\nvt 0.5 1.5\n"
        "f 1/1 2/2 3/3\nf 2/1 4/2 3/3\nf 4/1 1/2 3/3\n",
        "tent.obj");
    Image cloth(32, 32);
    for (int i = 0; i < 32 * 32; ++i) {
        cloth.pixels()[i] = {static_cast<std::uint8_t>(i * 37), static_cast<std::uint8_t>(i / 4),
                             static_cast<std::uint8_t>(i * i)};
    }
    save_image(cloth, "cloth.png");

    const Drawn drawn[] = {
        {"", "64147f0f"},
        {"--eye -3,2,4", "8848ecd0"},
        {"--target 0.5,0,0", "be043bd7"},
        {"--up 0,0,1", "76fbd262"},
        {"--fov 70", "79a2907e"},
        {"--near 3.5 --eye 0,0,4", "79da147c"},
        {"--far 4 --eye 0,0,4", "179b881d"},
        {"--shading unlit", "70777d9b"},
        {"--shading gouraud", "f9f143f6"},
        {"--light -1,1,0", "1152e502"},
        {"--sampler nearest", "24208368"},
        {"--sampler bilinear", "92633758"},
        {"--sampler nearest-mip", "c48deb5c"},
        {"--sampler bilinear-mip", "46b313a5"},
        {"--sampler nearest-mip-linear", "e0a08126"},
        {"--sampler bicubic", "941214f7"},
        {"--sampler anisotropic", "af8512bf"},
        {"--sampler ewa", "19469a07"},
        {"--sampler summed-area", "40fb53ad"},
        {"--sampler area", "6ae90dcf"},
        {"--wrap clamp", "9b24388a"},
        {"--wrap mirror", "901f0a89"},
        {"--cull back --eye 0,-4,2", "5a9c4185"},
        {"--cull front", "f489a404"},
        {"--opacity 0.4", "0faeb395"},
        {"--background 0.2,0.4,1", "886bec57"},
        {"--srgb", "2337d39a"},
        {"--spin 20 --frames 3", "092cc404"},
        {"--spin 20 --first-frame 4", "fe8e3877"},
        {"--msaa 4", "73bc2e26"},
        {"--show depth", "160f2628"},
        {"--show normals", "3f62a755"},
        {"--show uv", "51430a31"},
        {"--show mip-level", "0fadebf5"},
        {"--show overdraw", "99036545"},
        {"--show wireframe", "6cd702f6"},
        {"--show nan", "9e48e5ac"},
    };
    for (const Drawn& expected : drawn) {
        const Image image = picture_from("render tent.obj cloth.png --size 40x30 " + expected.what);
        CHECK_MESSAGE(digest_of(image.pixels()) == expected.digest, "render ", expected.what);
    }
}

}  // namespace multum::test
