// What has been moved from, destroyed, forked or shared between threads works, or throws.

#include <thread>

#ifdef __linux__
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "support/canvas.hpp"

namespace multum::test {
namespace {

Frame ball(int threads = 2) {
    Frame frame(200, 130, {.threads = threads, .samples = 4});
    frame.view().draw(sphere(), Phong{red});
    return frame;
}

template <class Value>
Value& moved_from(Value& value) {
    [[maybe_unused]] const Value taker = static_cast<Value&&>(value);
    return value;
}

}  // namespace

TEST_CASE("what never changes still works once it has been moved from") {
    Frame frame(1, 1), depths(8, 8);
    View view = frame.view();
    Mesh mesh = quad();
    Texture texture(Image(2, 2, to_rgba8(green)), {.filter = Filter::ewa});
    Map<Color> map = moved_from(texture);
    CubeMap sky(2, [](Vec3) { return white; });
    ShadowMap shadow(depths, depths.view());
    Shader shader = Unlit{moved_from(shadow).masking(moved_from(map))};

    moved_from(view).draw(moved_from(mesh), moved_from(shader));
    CHECK(as_text(frame) == rows({"g"}));
    CHECK(moved_from(sky).sample(Vec3{0, 0, 1}, 0) == white);
}

TEST_CASE("anything else that has been moved from says so") {
    Image image(2, 2);
    CHECK(moved_from(image).width() == 2);
    CHECK_ERROR(image.at(0, 0), "this image has been moved from");
    CHECK_ERROR(Texture(image), "moved from");
    CHECK_ERROR(png_bytes(image), "moved from");
    CHECK_ERROR(compare_images(image, Image(2, 2)), "moved from");
    CHECK_ERROR(CubeMap({image, image, image, image, image, image}), "moved from");

    Spline<float> spline({{0, 1}});
    CHECK_ERROR(moved_from(spline).value(0), "this spline has been moved from");

    Frame frame(2, 2);
    CHECK_ERROR(moved_from(frame).view(), "this frame has been moved from");
    CHECK_ERROR(frame.image(), "moved from");
    CHECK_ERROR(frame.width(), "moved from");
    CHECK_ERROR(frame.start_reports(), "moved from");
    frame = Frame(3, 1);
    CHECK(frame.width() == 3);
}

TEST_CASE("a temporary frame's image and pixels outlive it") {
    const Frame kept = ball();
    const Image& image = ball().image();
    const Rgba8& center = ball().image().at(100, 65);
    std::vector<Rgba8> pixels;
    for (const Rgba8 pixel : ball().image().pixels()) pixels.push_back(pixel);
    CHECK((image == kept.image() && Image(200, 130, pixels) == kept.image()));
    CHECK(center == kept.image().at(100, 65));
}

TEST_CASE("a view follows its frame when that is moved, and throws when it is gone") {
    Frame first(1, 1);
    const View view = first.view();
    Frame second = std::move(first);
    view.clear(green);
    CHECK(as_text(second) == rows({"g"}));

    second = Frame(2, 2);
    CHECK_ERROR(view.draw(quad(), Unlit{}), "frame has been destroyed or replaced");
    CHECK_ERROR(view.fill(Unlit{}), "destroyed or replaced");
    CHECK_ERROR(view.clear_depth(), "destroyed or replaced");
    CHECK(view.rect().width == 1);
}

TEST_CASE("a shader on many threads may read another frame, even one whose draws are still queued") {
    const Image expected = ball().image();
    for (int round = 0; round < 5; ++round) {
        const Frame scene = ball();
        Frame copy(200, 130, {.threads = 4});
        copy.view().fill([&](const Fragment& f) {
            const int x = static_cast<int>(f.pixel().x), y = static_cast<int>(f.pixel().y);
            return scene.depth(x, y) <= 1 ? to_color(scene.image().at(x, y)) : blue;
        });
        CHECK((copy.image() == expected));
    }
}

TEST_CASE("a second thread that draws into a busy frame is told why it cannot") {
    Frame frame(1, 1);
    const View view = frame.view();
    std::string drawing, reading, asking;
    view.fill([&](const Fragment&) {
        std::thread([&] {
            drawing = error_of([&] { view.draw(quad(), Unlit{}); });
            reading = error_of([&] { return frame.depth(0, 0); });
            asking = error_of([&] { frame.show(DebugView::uv); });
        }).join();
        return green;
    });
    for (const std::string& error : {drawing, reading, asking})
        CHECK(error.find("another thread") != std::string::npos);
    CHECK(as_text(frame) == rows({"g"}));
}

#ifdef __linux__
// So that ThreadSanitizer lets a forked child start threads.
extern "C" const char* __tsan_default_options() { return "die_after_fork=0"; }  // NOLINT

TEST_CASE("a forked child may draw with its parent's frame, or destroy it") {
    const Image expected = ball().image();
    std::optional<Frame> used = ball(), dropped = ball();
    REQUIRE((used->image() == expected && dropped->image() == expected));

    const pid_t child = fork();
    if (child == 0) {
        alarm(20);
        dropped.reset();
        used->clear();
        used->view().draw(sphere(), Phong{red});
        const bool right = used->image() == expected;
        used.reset();
        _exit(right ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    CHECK(status == 0);
}
#endif

}  // namespace multum::test
