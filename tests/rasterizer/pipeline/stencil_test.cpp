#include "support/canvas.hpp"

namespace multum::test {
namespace {

using Operation = StencilRule::Operation;

std::vector<int> stencil_row(const Frame& frame) {
    std::vector<int> row(frame.width());
    for (int x = 0; x < frame.width(); ++x) row[x] = frame.stencil(x, 0);
    return row;
}

/// Gives each pixel of a frame of one row its own stencil.
void set_stencils(Frame& frame, const std::vector<int>& values) {
    for (int x = 0; x < frame.width(); ++x) frame.view({}, {.scissor = Rect{x, 0, 1, 1}}).clear_stencil(values[x]);
}

}  // namespace

TEST_CASE("each stencil operation does what OpenGL's does, within its write mask") {
    const auto check = [](const FrameOptions& options) {
        const auto after = [&](Operation operation, int write_mask = 255) {
            Frame frame(3, 1, options);
            set_stencils(frame, {0, 0x35, 255});
            frame.view().fill(Unlit{},
                              {.stencil = {.reference = 0x5a, .on_pass = operation, .write_mask = write_mask}});
            return stencil_row(frame);
        };
        CHECK((after(Operation::keep) == std::vector{0, 0x35, 255}));
        CHECK((after(Operation::zero) == std::vector{0, 0, 0}));
        CHECK((after(Operation::replace) == std::vector{0x5a, 0x5a, 0x5a}));
        CHECK((after(Operation::invert) == std::vector{255, 0xca, 0}));
        CHECK((after(Operation::increment) == std::vector{1, 0x36, 255}));
        CHECK((after(Operation::decrement) == std::vector{0, 0x34, 254}));
        CHECK((after(Operation::increment_wrap) == std::vector{1, 0x36, 0}));
        CHECK((after(Operation::decrement_wrap) == std::vector{255, 0x34, 254}));
        CHECK((after(Operation::replace, 0x0f) == std::vector{0x0a, 0x3a, 0xfa}));
    };
    in_both_pipelines(check, {.stencil = true});
}

TEST_CASE("the stencil test has the reference on its left, and masks both sides") {
    const auto check = [](const FrameOptions& options) {
        const auto drawn = [&](const StencilRule& rule) {
            Frame frame(4, 1, options);
            set_stencils(frame, {1, 2, 3, 0x12});
            frame.view().fill(Unlit{red}, {.stencil = rule});
            return as_text(frame);
        };
        CHECK(drawn({Compare::less, 2}) == rows({"..rr"}));
        CHECK(drawn({Compare::greater_equal, 2}) == rows({"rr.."}));
        CHECK(drawn({Compare::never, 2}) == rows({"...."}));
        CHECK(drawn({.test = Compare::equal, .reference = 0x42, .read_mask = 0x0f}) == rows({".r.r"}));
    };
    in_both_pipelines(check, {.stencil = true});
}

TEST_CASE("a sample gets one of three operations, by its facing's rule, and a discarded one gets none") {
    const auto check = [](const FrameOptions& options) {
        const StencilRule rule = {Compare::not_equal, 7, Operation::zero, Operation::increment, Operation::decrement};
        const auto holed = [](const Fragment& f) { return f.pixel().x > 3 ? std::nullopt : std::optional(red); };
        const auto after = [&](const Shader& shader, const Mesh& mesh) {
            // Pixel 0 fails the stencil test, and pixels 1 and 3 the depth test.
            Frame frame(5, 1, options);
            const View view = frame.view(pixel_camera(frame));
            set_stencils(frame, {7, 20, 20, 20, 20});
            for (const float x : {1.f, 3.f}) view.draw(rectangle(x, 0, x + 1, 1, 0.25f), Unlit{blue});
            view.draw(mesh, shader,
                      {.stencil = rule, .back_stencil = {{.reference = 9, .on_pass = Operation::replace}}});
            return std::pair(stencil_row(frame), as_text(frame));
        };
        const Mesh front = rectangle(0, 0, 5, 1), back = rectangle(5, 0, 0, 1);
        CHECK((after(Unlit{red}, front) == std::pair(std::vector{0, 21, 19, 21, 19}, rows({".brbr"}))));
        CHECK((after(holed, front) == std::pair(std::vector{0, 21, 19, 20, 20}, rows({".brb."}))));
        CHECK((after(Unlit{red}, back) == std::pair(std::vector{9, 20, 9, 20, 9}, rows({"rbrbr"}))));
        CHECK((after(holed, back) == std::pair(std::vector{9, 20, 9, 20, 20}, rows({"rbrb."}))));
    };
    in_both_pipelines(check, {.stencil = true});
}

TEST_CASE("a depth-fail count marks just the pixels of a wall that lie inside a volume") {
    const auto check = [](const FrameOptions& options) {
        // The wall z = x + 0.1 is inside the cube from -1 to 1 for x from -1 to 0.9. Each pixel is 0.5 wide.
        Frame frame(8, 1, options);
        const View view = frame.view({.eye = {0, 0, 5}, .orthographic_height = 0.5f});
        view.draw(triangles({{-3, -3, -2.9f}, {3, -3, 3.1f}, {0, 9, 0.1f}}), Unlit{});
        view.draw(cube(), Unlit{},
                  {.depth_write = false,
                   .color_mask = ColorMask::none,
                   .stencil = {.on_depth_fail = Operation::decrement_wrap},
                   .back_stencil = {{.on_depth_fail = Operation::increment_wrap}}});
        CHECK((stencil_row(frame) == std::vector{0, 0, 1, 1, 1, 1, 0, 0}));
    };
    in_both_pipelines(check, {.stencil = true});
}

TEST_CASE("clearing color resets the stencil, and clearing depth or stencil leaves the rest") {
    const auto check = [](const FrameOptions& options) {
        Frame frame(1, 1, options);
        const View view = frame.view();
        view.clear(red, 0.5f);
        view.clear_stencil(9);
        CHECK((as_text(frame) == rows({"r"}) && frame.depth(0, 0) == 0.5f));
        view.clear_depth();
        CHECK(frame.stencil(0, 0) == 9);
        frame.clear();
        CHECK(frame.stencil(0, 0) == 0);
    };
    in_both_pipelines(check, {.stencil = true});
}

TEST_CASE("histories and reports tell what the stencil did, and watching does not count twice") {
    Frame frame(2, 1, {.stencil = true});
    frame.watch(0, 0);
    frame.view().fill(Unlit{}, {.color_mask = ColorMask::none, .stencil = {.on_pass = Operation::increment}});
    frame.start_reports();
    frame.view().fill(Unlit{}, {.stencil = {Compare::equal, 0}});
    frame.view().fill(Unlit{}, {.color_mask = ColorMask::none, .stencil = {.on_pass = Operation::increment}});
    CHECK(frame.stencil(0, 0) == 2);

    const PixelHistory history = frame.history();
    REQUIRE(history.visits.size() == 3);
    CHECK(history.visits[1].outcome == Visit::Outcome::failed_stencil_test);
    CHECK(describe(history).find("stencil reference 0 against 0 by always: passes, and it becomes 1") !=
          std::string::npos);
    CHECK(describe(history).find("stencil reference 0 against 1 by equal: fails") != std::string::npos);
    CHECK(to_json(history).find("failed_stencil_test") != std::string::npos);
    const std::vector<DrawReport> reports = frame.reports();
    CHECK(describe(reports[0]).starts_with("every pixel failed the stencil test"));
    CHECK(describe(reports[1]).ends_with("changed the stencil of 2 pixels, and no color"));
}

TEST_CASE("a stencil that is missing, or a value that it cannot hold, is refused") {
    Frame without(2, 2), with(2, 2, {.stencil = true});
    CHECK_ERROR(without.view().fill(Unlit{}, {.back_stencil = {{Compare::equal}}}), ".stencil = true");
    CHECK_ERROR(without.view().clear_stencil(), ".stencil = true");
    CHECK_ERROR(without.stencil(0, 0), ".stencil = true");
    CHECK_ERROR(with.stencil(2, 0), "outside");
    CHECK_ERROR(with.view().clear_stencil(256), "is 256");
    CHECK_ERROR(with.view().fill(Unlit{}, {.stencil = {.reference = -1}}), "reference is -1");
}

}  // namespace multum::test
