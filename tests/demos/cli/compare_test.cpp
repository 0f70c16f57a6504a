#include "demos/cli/program.hpp"
#include "multum/multum.hpp"
#include "support/folder.hpp"
#include "support/random.hpp"

using namespace multum;
using test::check_refusal;
using test::run_multum;
using Cause = Comparison::Cause;

namespace {

/// A lopsided scene of hard edges, texture and shading, drawn `shift` pixels to the right and down.
Image scene(Vec2 shift = {}, float turn = 40, bool srgb = false) {
    static const Texture texture(test::Random(1).image(8, 8));
    Frame frame(96, 72, {.background = {0.1f, 0.2f, 0.35f}, .threads = 1, .srgb = srgb});
    Camera camera = {.eye = {0.5f, 1.5f, 4}};
    camera.projection = translate({shift.x / 48, -shift.y / 36, 0}) * camera.clip_from_view(frame.aspect());
    const View view = frame.view(camera);
    view.draw(torus(), Phong{texture}, {.model = translate({-0.7f, 0.4f, 0}) * rotate(degrees(turn), {1, 0, 1})});
    view.draw(cube(), Phong{Color{1, 0.5f, 0.1f}},
              {.model = translate({1, -0.5f, 0}) * rotate(degrees(turn), {1, 2, 0}) * scale(0.5f)});
    return frame.image();
}

/// An image of the same size, whose pixels are `pixel_at(x, y)`.
template <class Function>
Image remade(Image image, const Function& pixel_at) {
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) image.at(x, y) = pixel_at(x, y);
    }
    return image;
}

Rgba8 nearest(const Image& image, int x, int y) {
    return image.at(std::clamp(x, 0, image.width() - 1), std::clamp(y, 0, image.height() - 1));
}

/// Checks that the command finds a difference, and names a cause in `words`, or none if that is empty.
void check_cause(const Image& expected, const Image& actual, const std::string& words) {
    save_image(expected, "expected.ppm");
    save_image(actual, "actual.ppm");
    const test::Outcome outcome = run_multum("compare expected.ppm actual.ppm");
    INFO("wanted '", words, "' of ", outcome.out);
    CHECK(outcome.code == 1);
    CHECK((outcome.out.find("Likely cause: the actual image is " + words) == std::string::npos) == words.empty());
}

}  // namespace

TEST_CASE("compare names each usual cause") {
    const test::CurrentFolder folder;
    for (const Image& image : {scene(), test::Random(2).image(96, 72)}) {
        const auto check = [&](const char* words, const auto& pixel_at) {
            check_cause(image, remade(image, pixel_at), words);
        };
        const auto color = [&](int x, int y) { return to_color(nearest(image, x, y)); };
        check("flipped top", [&](int x, int y) { return image.at(x, 71 - y); });
        check("mirrored", [&](int x, int y) { return image.at(95 - x, y); });
        check("flipped and mirrored", [&](int x, int y) { return image.at(95 - x, 71 - y); });
        check("shifted a pixel right (", [&](int x, int y) { return x > 0 ? image.at(x - 1, y) : Rgba8{}; });
        check("shifted a pixel left and a pixel down", [&](int x, int y) { return nearest(image, x + 1, y - 1); });
        check("shifted half a pixel up",
              [&](int x, int y) { return to_rgba8(lerp(color(x, y), color(x, y + 1), 0.5f)); });
        check("in BGR", [&](int x, int y) { return to_rgba8({color(x, y).b, color(x, y).g, color(x, y).r}); });
        check("too dark by a gamma", [&](int x, int y) { return to_rgba8(decode_srgb(color(x, y))); });
        check("too bright by a gamma", [&](int x, int y) { return to_rgba8(encode_srgb(color(x, y))); });
    }
}

TEST_CASE("compare names the cause when the scene was really drawn wrongly") {
    const test::CurrentFolder folder;
    for (const float turn : {15.f, 40.f, 110.f}) {
        const Image right = scene({}, turn);
        check_cause(right, scene({0.5f, 0}, turn), "shifted half a pixel right (");
        check_cause(right, scene({0, -0.5f}, turn), "shifted half a pixel up");
        check_cause(right, scene({-0.5f, 0.5f}, turn), "shifted half a pixel left and half a pixel down");
        check_cause(right, scene({0, 1}, turn), "shifted a pixel down");
        check_cause(right, scene({-3, 0}, turn), "shifted 3 pixels left (");
        check_cause(right, scene({}, turn, true), "too bright by a gamma");
    }
}

TEST_CASE("compare names no cause where none fits") {
    const test::CurrentFolder folder;
    const Image noise = test::Random(3).image(96, 72);
    check_cause(noise, test::Random(4).image(96, 72), "");
    check_cause(scene(), noise, "");
    for (const float turn : {42.f, 50.f, 130.f}) check_cause(scene(), scene({}, turn), "");
    check_cause(scene(), scene({12, 0}), "");

    for (const Image& image : {scene(), noise}) {
        const auto color = [&](int x, int y) { return to_color(nearest(image, x, y)); };
        const auto blurred = [&](int x, int y) {
            Color sum;
            for (int i = 0; i < 9; ++i) sum += color(x + i % 3 - 1, y + i / 3 - 1);
            return to_rgba8(sum / 9);
        };
        check_cause(image, remade(image, blurred), "");
        check_cause(image, remade(image, [&](int x, int y) { return to_rgba8(color(x, y) * 0.8f); }), "");
    }

    Image speck(40, 40);
    speck.at(0, 0).r = 200;
    check_cause(Image(40, 40), speck, "");
    check_cause(speck, Image(40, 40), "");
    check_cause(Image(1, 1), Image(1, 1, Rgba8{9, 9, 9}), "");
}

TEST_CASE("compare counts, measures and draws the differences") {
    const test::CurrentFolder folder;
    const Image expected(5, 2, Rgba8{40, 80, 120});
    Image actual = expected;
    actual.at(1, 0).r = 43;
    actual.at(3, 1).b = 109;
    save_image(expected, "a.png");
    save_image(actual, "b.png");

    // 30 channels hold errors of 3 and 11, so the mean square is 130 / 30, and 10 log10(65025 * 30 / 130) = 41.7626.
    const test::Outcome outcome = run_multum("compare a.png b.png");
    CHECK(outcome.out ==
          "The images differ: 2 of 10 pixels (20%) are beyond the tolerance. PSNR 41.76 dB.\n"
          "The largest difference is 11, at 3,1: expected (40, 80, 120, 255), actual (40, 80, 109, 255).\n");
    CHECK(run_multum("compare a.png a.png").out == "The images are identical.\n");
    for (const char* enough : {"--tolerance 11", "--share 0.2", "--tolerance 3 --share 10%"})
        CHECK(run_multum(std::string("compare a.png b.png ") + enough).code == 0);
    for (const char* too_little : {"--tolerance 10", "--share 0.19", "--tolerance 2 --share 10%"})
        CHECK(run_multum(std::string("compare a.png b.png ") + too_little).code == 1);

    CHECK(run_multum("compare a.png b.png --tolerance 3 --json -o difference.png").out ==
          R"({"matches": false, "expected_width": 5, "expected_height": 2, "actual_width": 5, "actual_height": 2, )"
          R"("differing_pixels": 1, "largest_difference": 11, "worst": {"x": 3, "y": 1, )"
          R"("expected": [40, 80, 120, 255], "actual": [40, 80, 109, 255]}, "psnr": 41.76258, )"
          R"("cause": null, "shift": null, "gamma": null})"
          "\n");
    const Image difference = load_image("difference.png");
    CHECK(difference.at(0, 0) == Rgba8{20, 20, 20});
    CHECK(difference.at(1, 0) == Rgba8{20, 20, 160});
    CHECK(difference.at(3, 1) == Rgba8{255, 11, 0});

    CHECK(describe(compare_images(expected, Image(5, 2, Rgba8{40, 80, 120, 9}))).find("Only alpha") !=
          std::string::npos);
    CHECK(to_json(compare_images(expected, expected)).find(R"("worst": null, "psnr": null)") != std::string::npos);
    const Comparison moved = compare_images(scene(), scene({1, 0}));
    CHECK(moved.cause == Cause::shifted);
    CHECK(to_json(moved).ends_with(R"("cause": "shifted", "shift": [1, 0], "gamma": null})"));
}

TEST_CASE("compare takes two sizes for a difference, and refuses bad input") {
    const test::CurrentFolder folder;
    save_image(Image(5, 2), "a.ppm");
    save_image(Image(2, 5), "b.ppm");
    const test::Outcome outcome = run_multum("compare a.ppm b.ppm --share 1 -o difference.png");
    CHECK(outcome.code == 1);
    CHECK(outcome.out == "The images differ in size: expected 5x2, actual 2x5.\n");
    CHECK(outcome.err.find("difference.png was not written") != std::string::npos);

    check_refusal("compare a.ppm", "two images");
    check_refusal("compare a.ppm missing.ppm", "missing.ppm");
    check_refusal("compare a.ppm a.ppm --tolerance 256", "--tolerance is '256'");
    check_refusal("compare a.ppm a.ppm --share 5", "--share is '5'");
    check_refusal("compare a.ppm a.ppm -o ./a.ppm", "would replace");
    CHECK(folder.file_count() == 2);
    CHECK_ERROR(compare_images(Image(1, 1), Image(1, 1), {.tolerance = -1}), "tolerance is -1");
    CHECK_ERROR(compare_images(Image(1, 1), Image(1, 1), {.share = 1.5}), "share is 1.5");
    CHECK_ERROR(difference_image(Image(1, 1), Image(2, 1)), "one size");
}
