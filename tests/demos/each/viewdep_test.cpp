#include "viewdep/viewdep.hpp"

#include <sstream>

#include "framework/rehearsal.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"
#include "support/golden.hpp"
#include "viewdep/photo_list.hpp"

using namespace multum;
using namespace multum::demos;
using namespace multum::demos::viewdep;

TEST_CASE("golden: the view-dependent truck") {
    Rehearsal truck(viewdep_demo(), {.height = 80, .arguments = {{"--resolution", "96"}}});
    test::check_golden("viewdep", truck.image());
    truck.play("0 key 1");
    test::check_golden("viewdep_classic", truck.image());
    truck.play("0 key 2");
    test::check_golden("viewdep_one_pass", truck.image());
}

TEST_CASE("depth correction at least halves the classic error, and the keys do as they say") {
    Rehearsal truck(viewdep_demo(), {.width = 480, .height = 360, .arguments = {{"--resolution", "256"}}});
    const auto& demo = truck.demo<ViewdepDemo>();
    CHECK(demo.technique() == Technique::depth_corrected);

    truck.step(240);
    const Errors& errors = demo.errors();
    REQUIRE(errors.curve(Technique::depth_corrected).size() == Errors::stops);
    for (const Technique classic : {Technique::classic, Technique::classic_cubed}) {
        CHECK(errors.overall(Technique::depth_corrected) < errors.overall(classic) / 2);
        CHECK(errors.overall(Technique::one_pass) < errors.overall(classic));
    }
    CHECK((demo.orbit.round - Orbit{}.round).in_degrees() == doctest::Approx(80));

    truck.play("0 key f1\n0 key space\n0 key r\n0 key o\n0 key 1\n0 key w");
    CHECK(demo.technique() == Technique::classic_cubed);
    truck.play("0 drag left 0.5 0.7 0.35 0.95 0.1");
    CHECK((demo.orbit.round - Orbit{}.round).in_degrees() == doctest::Approx(40));
    CHECK((demo.orbit.up - Orbit{}.up).in_degrees() == doctest::Approx(50));
}

TEST_CASE("the classic layers cannot tell left from right, and one pass can") {
    // The three pictures are plain red, green and blue. The box is small and far, so every angle is the nominal one.
    Shoot shoot = {{{-1, -1, -0.001f}, {1, 1, 0}}};
    const auto camera_at = [](double angle) {
        return Camera{.eye = Vec3{sin(degrees(angle)), 0, cos(degrees(angle))} * 50, .fov = degrees(3)};
    };
    for (const auto& [angle, color] : {std::pair{-45, Rgba8{255, 0, 0}}, {0, Rgba8{0, 255, 0}}, {45, Rgba8{0, 0, 255}}})
        shoot.photographs.push_back({Texture(Image(1, 1, color)), camera_at(angle), {0.999f}});
    const Impostor impostor(shoot);
    const auto seen = [&](Technique technique, double angle) {
        Frame frame(1, 1);
        impostor.draw(frame.view(camera_at(angle)), technique);
        return to_color(frame.image().at(0, 0));
    };
    // At 45 degrees, d is 0.707. The sides go on at w, one over the other, and then the front at d.
    constexpr float d = 0.7071f;
    for (const auto& [technique, w] :
         {std::pair{Technique::classic, 1 - d}, {Technique::classic_cubed, 1 - d * d * d}}) {
        CHECK(test::distance(seen(technique, 45), Color{w * (1 - w) * (1 - d), d, w * (1 - d)}) < 0.005f);
        CHECK(seen(technique, -45) == seen(technique, 45));
    }
    CHECK(seen(Technique::one_pass, -45) == Color{1, 0, 0});
    CHECK(seen(Technique::one_pass, 45) == Color{0, 0, 1});
}

TEST_CASE("a user's photographs come with four corners, a camera, or a camera and depths") {
    const test::CurrentFolder folder;
    std::filesystem::create_directory("shots");
    const Bounds box = {{-1, 0, -2}, {1, 1.5f, 2}};
    const Camera camera = {.eye = {5, 3, 7}, .target = box.center(), .fov = degrees(30)};
    save_image(Image(60, 40, Rgba8{200, 100, 0}), "shots/a b.png");
    save_image(Image(60, 40, Rgba8{204, 204, 204}), "shots/depth.png");

    std::ostringstream list;
    list << "\xEF\xBB\xBF# saved on Windows\r\nbox 2,1.5,4\r\n\r\nphoto \"a b.png\" face front corners ";
    const char* comma = "";
    for (const Vec2 uv : corners_in_picture({{-1, 0, 2}, {2, 0, 0}, {0, 1.5f, 0}}, camera, 1.5f))
        list << std::exchange(comma, ",") << uv.x * 60 << ',' << (1 - uv.y) * 40;
    list << "\r\nphoto \"a b.png\" eye -5,3,7 fov 30  # at the box's center\r\n"
         << "photo \"a b.png\" eye 0,0.75,9 depth depth.png near 6 far 11";
    save_bytes(list.str(), "shots/list.txt");

    const Shoot shoot = load_photo_list("shots/list.txt", {});
    CHECK(shoot.box == box);
    REQUIRE(shoot.photographs.size() == 3);
    CHECK(test::distance(shoot.photographs[0].camera.eye, camera.eye) < 0.05f);
    CHECK(shoot.photographs[1].camera.target == box.center());
    // A fifth of the way from 6 to 11 is 7, where a z-buffer holds (1/6 - 1/7) / (1/6 - 1/11).
    CHECK(shoot.photographs[2].depths[0] == doctest::Approx(11.0 / 35));

    Rehearsal theirs(viewdep_demo(), {.arguments = {{"--photos", "shots/list.txt"}}});
    for (const char* keys : {"0 key o", "0 key 2"}) {
        theirs.play(keys);
        CHECK(theirs.image().at(80, 75) == Rgba8{200, 100, 0});
    }

    const auto read = [](const std::string& text) {
        save_bytes(text, "shots/bad.txt");
        return load_photo_list("shots/bad.txt", {});
    };
    const std::string photo = "box 1,1,1\nphoto depth.png ";
    CHECK_ERROR(read("box 1,1,1"), "shots/bad.txt: the list names no photo");
    CHECK_ERROR(read("photo depth.png"), "line 1: the list must begin with 'box");
    CHECK_ERROR(read("box 1,0,1"), "must be above 0");
    CHECK_ERROR(read(photo + "face front"), "line 2: 'corners' is missing");
    CHECK_ERROR(read(photo + "face under corners 0,9,9,9,9,0,0,0"), "face is 'under'");
    CHECK_ERROR(read(photo + "face top corners 0,0,9,0,9,9,0,9"), "clockwise");
    CHECK_ERROR(read(photo + "eye 0,0,5 near 1"), "'near' does not belong here");
    CHECK_ERROR(read(photo + "eye 0,0,5 target 0,0,9"), "does not see the box");
    CHECK_ERROR(read("box 1,1,1\nphoto gone.png eye 0,0,5"), "gone.png");
}
