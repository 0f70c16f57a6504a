// The flags, exit codes and JSON keys of version 1.0's command, and the flags of its `Window`.

#include "demos/cli/program.hpp"
#include "multum/multum.hpp"
#include "multum/window.hpp"
#include "support/folder.hpp"

namespace multum::test {
namespace {

std::vector<std::string> words_of(const std::string& line) {
    std::istringstream words(line);
    return {std::istream_iterator<std::string>(words), {}};
}

/// Checks that `json` has these keys in this order. It may have others between them.
void check_keys(const std::string& json, const std::string& keys) {
    std::size_t at = 0;
    for (const std::string& key : words_of(keys)) {
        at = json.find('"' + key + "\": ", at + 1);
        REQUIRE_MESSAGE(at != std::string::npos, key, " is not in its place in ", json);
    }
}

WindowOptions window_options_from(const std::string& line) {
    const std::vector<std::string> words = words_of(line);
    std::vector<const char*> argv = {"program"};
    for (const std::string& word : words) argv.push_back(word.c_str());
    const Window window(static_cast<int>(argv.size()), argv.data());
    CHECK(window.arguments().empty());
    return window.options();
}

struct Triangle : CurrentFolder {
    Triangle() {
        save_bytes("v -1 -1 0\nv 1 -1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n", "a.obj");
        save_image(test_image(TestImage::zone_plate, 16), "a.png");
    }
};

}  // namespace

TEST_CASE("released: each command keeps its flags") {
    const std::string run =
        "-o,--output --size --threads --frames --first-frame --reference --msaa --show --trace --json --stats ";
    const std::string input = run + "--script --tour --no-ui ";
    const std::string scene =
        "--eye --target --up --fov --near --far --shading --light --sampler --wrap --cull --opacity --point-size "
        "--background --srgb --spin ";
    const std::pair<std::string, std::string> commands[] = {
        {"", "--version render view demo compare filters"},
        {"render", run + scene + "MODEL TEXTURE"},
        {"view", input + scene + "MODEL TEXTURE"},
        {"compare", "-o,--output --tolerance --share --json EXPECTED ACTUAL"},
        {"filters", "-o,--output --json --wrap --srgb --quick IMAGE"},
        {"demo", input},
        {"demo cube", input},
        {"demo mipmaps", input + "--left --right"},
        {"demo shading", input + "--model --panorama TEXTURE"},
        {"demo noise", input + "MODEL"},
        {"demo viewdep", input + "--photos --mesh --resolution MODEL"},
        {"demo terrain", input + "--relief --sea --resolution --mask --grass --heath --sand --rock --snow --noise "
                                 "--water --waves --clouds HEIGHTS"},
        {"demo walker", input + "--floor --part"},
        {"demo drive", input + "--tree --explosion --grass --road --vehicle --vehicle-turn --shell WALL"}};
    for (const auto& command : commands) {
        // Versions of CLI11 lay out their help differently.
        const auto spaced = [](std::string text) {
            std::replace(text.begin(), text.end(), ',', ' ');
            return words_of(text);
        };
        const std::vector<std::string> help = spaced(run_multum(command.first + " --help").out);
        for (const std::string& flag : spaced(command.second))
            CHECK_MESSAGE(test::count(help, flag) > 0, command.first, " lacks ", flag);
    }
}

TEST_CASE_FIXTURE(Triangle, "released: the command's ways to write a value, and its exit codes") {
    const Image plain = picture_from("render a.obj --size 10x20 --spin 30 --frames 2");
    CHECK(picture_from("render a.obj --size=1e1x+20.0 --spin=+3e1 --frames 2.0 --threads +1024 --reference") == plain);
    CHECK(picture_from("render a.obj --size bad --size 10x20 --spin 30 --first-frame 001 --output never.png") == plain);

    CHECK(run_multum("compare a.png a.png").code == 0);
    CHECK(run_multum("compare a.png picture.png").code == 1);
    CHECK(run_multum("compare a.png absent.png").code == 2);
    CHECK(run_multum("render a.obj -o b.png --threads 0").code == 2);
}

TEST_CASE_FIXTURE(Triangle, "released: a Window's flags") {
    save_bytes("multum-script 1\n1 end\n", "s.txt");
    const WindowOptions o = window_options_from(
        "--trace 900,1 -o a=b.png --script s.txt --size 901x2 --frames 3 --first-frame 4 --threads 5 --reference "
        "--msaa 4 --show mip-level");
    CHECK((o.output == "a=b.png" && o.script.value().last_step() == 60 && o.width == 901 && o.height == 2));
    CHECK((o.frames == 3 && o.first_frame == 4 && o.trace.value().x == 900 && o.trace.value().y == 1));
    CHECK((o.frame.threads == 5 && o.frame.pipeline == Pipeline::reference && o.frame.samples == 4));
    CHECK(o.debug_view == DebugView::mip_level);

    const WindowOptions p = window_options_from("-o=a.png --output=b=c.png --frames 0 --frames=02 --threads 0");
    CHECK((p.output == "b=c.png" && p.frames == 2 && p.frame.threads == 0));

    const char* own[] = {"program", "--reference=no", "--stats", "", "-out"};
    CHECK(Window(5, own).arguments() == std::vector<std::string>(own + 1, own + 5));
}

TEST_CASE_FIXTURE(Triangle, "released: JSON keys") {
    check_keys(
        run_multum("render a.obj a.png -o b.png --size 9x9 --eye 0,0,3 --stats --trace 4,4 --json").out,
        "min_ms median_ms mean_ms max_ms frames width height pipeline isa threads "
        "x y first_color visits draw primitive sample outcome front_facing barycentric uv uv_dx uv_dy "
        "depth stored_depth depth_test wrote_depth "
        "lookups filter width height uv dx dy level texels level x y color weight lerps name from to t result result "
        "lighting surface normal to_eye lights to_light light facing highlight ambient diffuse specular emissive "
        "notes shaded blend color source destination equation alpha source destination equation constant "
        "before after last_color");
    check_keys(run_multum("filters a.png --quick --json").out,
               "isa textures name width height filters name wide_ns scalar_ns texels psnr flicker");
    check_keys(run_multum("compare a.png a.png --json").out,
               "matches expected_width expected_height actual_width actual_height differing_pixels "
               "largest_difference worst psnr cause shift gamma");
    save_image(Image(16, 16), "black.png");
    check_keys(run_multum("compare a.png black.png --json").out, "worst x y expected actual");
}

TEST_CASE("released: the words that are JSON values") {
    Visit visit;
    visit.notes = {{"n", {0.5f}}};
    const auto holds = [&](const std::string& key, const std::string& value) {
        return to_json(PixelHistory{.first_color = {}, .visits = {visit}, .last_color = {}})
                   .find('"' + key + "\": \"" + value + '"') != std::string::npos;
    };
    const auto check_each = [&](auto& field, const std::string& key, const std::string& values) {
        int next = 0;
        for (const std::string& value : words_of(values)) {
            field = static_cast<std::remove_reference_t<decltype(field)>>(next++);
            CHECK_MESSAGE(holds(key, value), key, " is never ", value);
        }
    };
    check_each(visit.outcome, "outcome", "drawn stippled_out failed_depth_test discarded failed_alpha_test");
    check_each(visit.depth_test, "depth_test", "never less equal less_equal greater not_equal greater_equal always");
    check_each(visit.blend.color.equation, "equation", "add subtract reverse_subtract min max");
    check_each(visit.blend.color.source, "source",
               "zero one source_color one_minus_source_color destination_color one_minus_destination_color "
               "source_alpha one_minus_source_alpha destination_alpha one_minus_destination_alpha constant_color "
               "one_minus_constant_color constant_alpha one_minus_constant_alpha source_alpha_saturate");
    check_keys(to_json(PixelHistory{.first_color = {}, .visits = {visit}, .last_color = {}}), "notes name values");

    int next = 0;
    for (const std::string& cause :
         words_of("flipped mirrored flipped_and_mirrored shifted red_and_blue_swapped gamma")) {
        const std::string json = to_json(Comparison{.cause = static_cast<Comparison::Cause>(next++)});
        CHECK_MESSAGE(json.find("\"cause\": \"" + cause + '"') != std::string::npos, json);
    }
}

}  // namespace multum::test
