#include "multum/multum.hpp"
#include "support/checks.hpp"
#include "support/everywhere.hpp"

using namespace multum;

namespace {

constexpr PictureCorners lopsided = {Vec2{0.1f, 0.2f}, Vec2{0.9f, 0.05f}, Vec2{0.7f, 0.95f}, Vec2{0.25f, 0.6f}};
constexpr Color red = {1, 0, 0}, green = {0, 1, 0}, blue = {0, 0, 1};
constexpr FrameOptions on_nothing = {.background = {0, 0, 0, 0}, .threads = 1};

Texture plain(Color color, int side = 1) { return Texture(Image(side, side, to_rgba8(color))); }

Camera camera_at(double angle, float distance = 6) {
    return {.eye = Vec3{sin(degrees(angle)), 0, cos(degrees(angle))} * distance};
}

/// A square that faces +z, with a smaller one floating in front of it. Their colors are ramps.
void draw_subject(const View& view) {
    view.draw(quad(), [](const Fragment& f) { return Color{f.uv().value.x, f.uv().value.y, 0}; });
    view.draw(quad(),
              [](const Fragment& f) {
                  return Color{0, f.uv().value.x, 1};
              },
              {.model = translate({0.1f, 0, 0.8f}) * scale(0.3f)});
}

Photograph photograph_from(double angle) {
    Frame frame(96, 96, on_nothing);
    const Camera camera = camera_at(angle, 4);
    draw_subject(frame.view(camera));
    return {Texture(frame.image(), {.wrap = Wrap::clamp}), camera, frame.depths()};
}

}  // namespace

TEST_CASE("a homography takes the square's corners to the four, and its center to where their diagonals cross") {
    const Homography homography(lopsided);
    const Vec2 square[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (std::size_t i = 0; i < 4; ++i) CHECK(test::distance(homography(square[i]), lopsided[i]) < 1e-6f);

    // (0.1, 0.2) + s (0.6, 0.75) = (0.9, 0.05) + t (-0.65, 0.55) gives s = 0.3425 / 0.8175.
    const Vec2 crossing = lopsided[0] + Vec2{0.6f, 0.75f} * (0.3425f / 0.8175f);
    CHECK(test::distance(homography(Vec2{0.5f, 0.5f}), crossing) < 1e-6f);

    // Central differences of 0.01 are good to about 1e-4 here.
    const Vec2 at = {0.3f, 0.8f}, dx = {1, 0.5f}, dy = {-0.25f, 1};
    const auto difference = [&](Vec2 way) {
        return (homography(at + way * 0.01f) - homography(at - way * 0.01f)) * 50;
    };
    const Uv moved = homography(Uv(at, dx, dy));
    CHECK(test::distance(moved.dx, difference(dx)) < 1e-3f);
    CHECK(test::distance(moved.dy, difference(dy)) < 1e-3f);

    const Uv lane = homography(Uvs(at, dx, dy))[63];
    CHECK((lane.value == moved.value && lane.dx == moved.dx && lane.dy == moved.dy));

    CHECK_ERROR(Homography({lopsided[0], lopsided[2], lopsided[1], lopsided[3]}), "convex");
    CHECK_ERROR(Homography({Vec2{0, 0}, Vec2{1, 0}, Vec2{2, 0}, Vec2{0, 1}}), "no three in a line");
}

TEST_CASE("four corners give back the camera that saw them") {
    const Facade facade = {.corner = {1, 0, 2}, .across = {0, 0, -3}, .up = {0, 2, 0}};
    const Camera truth = {.eye = {7, 3, 5}, .target = {1, 0.5f, 0}, .fov = degrees(33)};
    PictureCorners corners = corners_in_picture(facade, truth, 1.5f);
    const Camera found = camera_from_corners(facade, corners, 1.5f);
    CHECK(found.fov.in_degrees() == doctest::Approx(33).epsilon(0.005));
    CHECK(test::distance(found.eye, truth.eye) < 0.03f);
    // The eye is 6 out from the center (1, 1, 0.5), and 4.5 against `across`.
    CHECK(facade.angle_to(truth.eye).in_degrees() == doctest::Approx(-36.8699));

    // Even corners that no camera could have seen are met.
    corners[2] += Vec2{0.01f, -0.015f};
    const PictureCorners again = corners_in_picture(facade, camera_from_corners(facade, corners, 1.5f), 1.5f);
    for (std::size_t i = 0; i < 4; ++i) CHECK(test::distance(again[i], corners[i]) < 1e-5f);

    // Head-on, a square of side 2 that fills a 45 degree lens is 1 / tan 22.5 away.
    CHECK(test::distance(camera_from_corners({}, FacadePicture{}.corners, 1).eye, Vec3{0, 0, 2.41421f}) < 1e-4f);

    CHECK_ERROR(camera_from_corners(facade, {corners[3], corners[2], corners[1], corners[0]}, 1), "clockwise");
    CHECK_ERROR(corners_in_picture({}, {.eye = {0, 0, 0.1f}, .target = {1, 0, 0}}, 1), "behind the camera");
}

TEST_CASE("a signed angle picks two pictures, whose weights sum to one") {
    const auto seen_from = [](double angle, Color on_right) {
        const Map<Color> map = view_dependent({}, {{.texture = plain(on_right), .angle = degrees(40)},
                                                   {.texture = plain(red), .angle = degrees(-60)},
                                                   {.texture = plain(green)}});
        Frame frame(5, 5, on_nothing);
        frame.view(camera_at(angle, 3)).draw(quad(), Unlit{map});
        return frame.image().at(2, 2);
    };
    CHECK(seen_from(0, blue) == Rgba8{0, 255, 0});
    CHECK(seen_from(-12, blue) == Rgba8{51, 204, 0});  // a fifth of the way to -60
    CHECK(seen_from(24, blue) == Rgba8{0, 102, 153});  // three fifths of the way to 40
    CHECK(seen_from(-75, blue) == Rgba8{255, 0, 0});
    CHECK(seen_from(75, blue) == Rgba8{0, 0, 255});
    CHECK(seen_from(24, with_alpha(blue, 0)) == Rgba8{0, 255, 0, 102});  // a clear picture lends no color

    CHECK_ERROR(view_dependent({}, {}), "at least one picture");
    CHECK_ERROR(view_dependent({}, {FacadePicture{}, FacadePicture{}}), "two pictures were taken from 0 degrees");
    CHECK_ERROR(view_dependent({.up = {}}, {FacadePicture{}}), "have an area");
}

TEST_CASE("an oblique picture is straightened") {
    const Photograph oblique = photograph_from(50);
    const Map<Color> map = view_dependent({}, {{oblique.texture, corners_in_picture({}, oblique.camera, 1)}});
    Frame frame(50, 50);
    frame.view({.orthographic_height = 2}).draw(quad(), Unlit{map});
    // The top rows are clear of the floating square. An affine fit would be out by 0.1 in the middle.
    for (int x = 5; x < 45; x += 4) {
        const Color expected = {(static_cast<float>(x) + 0.5f) / 50, 0.85f, 0};
        CHECK(test::distance(to_color(frame.image().at(x, 7)), expected) < 0.02f);
    }
}

TEST_CASE("depth correction shows the true subject from a new place, on any mesh") {
    const Map<Color> map = depth_corrected({photograph_from(-35), photograph_from(0), photograph_from(35)});
    const Camera camera = camera_at(17, 4);
    Frame truth(48, 48, on_nothing);
    draw_subject(truth.view(camera));

    const auto draw_on = [&](const Mesh& mesh, Frame& frame) {
        frame.view(camera).draw(mesh, Unlit{map}, {.model = scale(1.6f), .cull = Cull::back});
    };
    for (const Mesh& mesh : {cube(), sphere(12, 8)}) {
        Frame frame(48, 48, on_nothing);
        draw_on(mesh, frame);
        // Only pixels on an outline may be wrong, and the two outlines are about 150 pixels long.
        int wrong = 0;
        for (std::size_t i = 0; i < 48 * 48; ++i)
            wrong += test::distance(to_color(frame.image().pixels()[i]), to_color(truth.image().pixels()[i])) > 0.03f;
        CHECK(wrong < 150);
    }
    test::check_same_everywhere(37, 29, [&](Frame& frame) { draw_on(sphere(12, 8), frame); });
}

TEST_CASE("a photograph that cannot see a point is dropped") {
    // From 0, the floating square hides the origin. From 35 degrees, that is in plain view.
    Photograph front = photograph_from(0), side = photograph_from(35);
    front.texture = plain(red, 96);
    side.texture = plain(green, 96);
    std::size_t lookups = 0;
    const auto color_at = [&](Vec3 target) {
        Frame frame(1, 1, on_nothing);
        frame.watch(0, 0);
        frame.view({.eye = camera_at(29.5).eye, .target = target, .fov = degrees(1)})
            .draw(cube(), Unlit{depth_corrected({front, side})}, {.cull = Cull::back});
        lookups = frame.history().visits.at(0).lookups.size();
        return frame.image().at(0, 0);
    };
    CHECK(color_at({0.2f, 0, 0}) == Rgba8{0, 255, 0});
    CHECK(lookups == 1);
    // Both see this one. They are 29.5 and 5.5 degrees from the eye, so the front weighs about (5.5 / 29.5)^2.
    const Rgba8 both = color_at({0.2f, 0.8f, 0});
    CHECK((both.r > 0 && both.r < 20 && both.r + both.g == 255));
    CHECK(lookups == 2);
}

TEST_CASE("depth correction refuses what it cannot use") {
    CHECK_ERROR(depth_corrected({}), "at least one photograph");
    CHECK_ERROR(depth_corrected({Photograph{}}), "photograph 0 has 0 depths");
    CHECK_ERROR(depth_corrected({{.depths = {1.5f}}}), "a depth of 1.5");
    CHECK_ERROR(depth_corrected({{.depths = {1}}}), "show nothing");
    CHECK_ERROR(depth_corrected({{.depths = {0}}}, {.photographs = 9}), "from 1 to 8");
    CHECK_ERROR(depth_corrected({{.depths = {0}}}, {.steps = 0}), "steps is 0");
    CHECK_ERROR(depth_corrected({{.depths = {0}}}, {.tolerance = 0}), "tolerance is 0");
}
