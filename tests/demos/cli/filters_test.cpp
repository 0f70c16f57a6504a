#include "cli/filters/results.hpp"
#include "multum/file.hpp"
#include "multum/filter_lab.hpp"
#include "program.hpp"
#include "support/folder.hpp"

namespace multum::test {
namespace {

bool holds(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

TEST_CASE("filters prints a row for each filter on each test image") {
    const Outcome outcome = run_multum("filters --quick");
    REQUIRE_MESSAGE(outcome.code == 0, outcome.err);
    for (const std::string image : {"checker", "zone plate", "aerial"})
        CHECK(holds(outcome.out, image + ", 512x512\n"));
    for (const Filter filter : all_filters) CHECK(holds(outcome.out, std::string("\n  ") + name_of(filter) + ' '));
    CHECK(holds(outcome.out, "exact       0.00\n"));
}

TEST_CASE("filters writes JSON and a page, in which a file's name stays text") {
    const CurrentFolder folder;
    save_image(test_image(TestImage::zone_plate, 16), "a&b'.png");
    const Outcome outcome = run_multum("filters a&b'.png --quick --json -o report.html");
    REQUIRE_MESSAGE(outcome.code == 0, outcome.err);
    CHECK(holds(outcome.out, R"({"name": "a&b'.png", "width": 16, "height": 16, "filters": [)"));
    CHECK(holds(outcome.out, R"("psnr": null, "flicker": 0},)"));

    const std::string page = load_bytes("report.html");
    CHECK(holds(page, "<h2>a&#38;b&#39;.png, 16&times;16</h2>"));
    CHECK(holds(page, "<title>anisotropic</title></circle>"));
    CHECK(holds(page, "src='data:image/png;base64,iVBORw0KGgo"));  // a PNG's first eight bytes
    CHECK_FALSE(holds(page, "://"));

    check_refusal("filters missing.png", "missing.png");
    check_refusal("filters -o a&b'.png", "end its name in .html");
}

TEST_CASE("filters writes valid JSON for a name that is not UTF-8") {
    const cli::LabResults results = {.textures = {{"caf\xE9 \"1\".ppm", 1, 1, Image(1, 1)}}};
    CHECK(holds(cli::as_json(results), R"({"name": "caf\ufffd \u00221\u0022.ppm", "width": 1,)"));
}

TEST_CASE("the stochastic filter has no bias: four times the frames halve its error, again and again") {
    const Texture texture(test_image(TestImage::aerial, 64));
    const std::vector<cli::AveragedFrames> steps = cli::measure_stochastic(FilterLab(texture, {32, 18, 2}), texture);
    REQUIRE(steps.size() == 5);
    for (std::size_t i = 1; i < steps.size(); ++i) {
        CHECK(steps[i].frames == 4 * steps[i - 1].frames);
        CHECK(std::abs(steps[i].score.psnr - steps[i - 1].score.psnr - 6.02) < 1);
    }
    CHECK(steps[0].score.texels == 1);
}

TEST_CASE("every layout gives the same colors at every angle") {
    for (const cli::LayoutCase& each : cli::measure_layouts({8, 32}, 64)) {
        CHECK(count(each.sums, each.sums[0]) == 4);
        CHECK(each.sums[0] != 0);
    }
    const CurrentFolder folder;
    save_image(test_image(TestImage::checker, 16), "a.png");
    const Outcome outcome = run_multum("filters a.png --quick --layouts --stochastic --json -o a.html");
    CHECK(holds(outcome.out, R"({"name": "morton", "side": 256, "degrees": 45, "ns": )"));
    CHECK(holds(outcome.out, R"("stochastic": [)"));
    CHECK(holds(load_bytes("a.html"), "stochastic, the mean of 16: "));
}

}  // namespace
}  // namespace multum::test
