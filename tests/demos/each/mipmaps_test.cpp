#include "mipmaps/mipmaps.hpp"

#include "framework/rehearsal.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"
#include "support/golden.hpp"

using namespace multum;
using namespace multum::demos;

namespace {

constexpr Vec2 size = {640, 360};

/// The demo, standing still and with its panel hidden.
Rehearsal still(const Arguments& arguments = {}) {
    Rehearsal rehearsal(mipmaps_demo(), {.width = 640, .height = 360, .arguments = arguments});
    rehearsal.play("0 key space\n0 key f1\n0.1 end");
    return rehearsal;
}

mipmaps::Sighting sighting_after(Rehearsal& rehearsal, const std::string& events) {
    rehearsal.play(events);
    return rehearsal.demo<MipmapsDemo>().sighting(size);
}

Lookup lookup_after(Rehearsal& rehearsal, const std::string& events) {
    const std::optional<Lookup> lookup = sighting_after(rehearsal, events).lookup;
    REQUIRE(lookup);
    return lookup.value_or(Lookup{});
}

/// The first and the last column in which two pictures differ.
std::pair<int, int> columns_changed(const Image& a, const Image& b) {
    std::pair<int, int> range = {a.width(), -1};
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            if (a.at(x, y) != b.at(x, y)) range = {std::min(range.first, x), std::max(range.second, x)};
        }
    }
    return range;
}

}  // namespace

TEST_CASE("golden: mipmaps") {
    Rehearsal demo(mipmaps_demo(), {.width = 160, .height = 90});
    demo.step(30);
    test::check_golden("mipmaps", demo.image());
    demo.play("0 key c\n0 key 1\n0.1 key 1\n0.2 key 1");
    test::check_golden("mipmaps_levels", demo.image());
    demo.play("0 key c\n0 key a");
    test::check_golden("mipmaps_affine", demo.image());
}

TEST_CASE("the floor moves until it is stopped, and each side of the line has its own filter") {
    Rehearsal demo = still();
    const Image start = demo.image();
    demo.step(5);
    CHECK(demo.image() == start);

    demo.play("0 drag left 320px 150px 100px 150px 0.1");
    CHECK(columns_changed(start, demo.image()) == std::pair{100, 319});
    const Image moved = demo.image();
    demo.play("0 key 1");
    CHECK(columns_changed(moved, demo.image()) == std::pair{0, 99});
    demo.play("0 key shift 0.1\n0.05 key 1\n0.2 key 2");
    CHECK(columns_changed(moved, demo.image()) == std::pair{100, 639});

    const Image stopped = demo.image();
    demo.play("0 key space");
    CHECK(demo.image() != stopped);
}

TEST_CASE("the loupe shows the pixel under the mouse: its footprint, eight texels and seven lerps") {
    Rehearsal demo = still();
    const Lookup lookup = lookup_after(demo, "0 move 400px 130px");
    REQUIRE((lookup.texels.size() == 8 && lookup.lerps.size() == 7));
    CHECK(to_rgba8(lookup.lerps.back().result) == demo.image().at(400, 130));

    // Where the ray through a pixel meets the floor, from an eye 1 above it, at 64 texels to a unit.
    const auto texel_under = [](float x, float y) {
        const Vec3 ahead = normalize(Vec3{0, -0.235f, -1}), right = {1, 0, 0}, up = cross(right, ahead);
        const Vec3 ray = ahead + (right * (x - 320) + up * (180 - y)) * (tan(degrees(25)) / 180);
        return Vec2{ray.x, -ray.z} * (64 / -ray.y);
    };
    // A difference across one pixel is within a percent of the derivative, this far from the horizon.
    const Vec2 down = texel_under(400.5f, 131) - texel_under(400.5f, 130);
    CHECK(test::distance(lookup.dy * 256, down) < 0.01f * length(down));
    CHECK(std::abs(lookup.level - std::log2(length(down))) < 0.02f);

    CHECK(lookup_after(demo, "0 key up").level > lookup.level);
    CHECK(lookup_after(demo, "0 click right 400px 130px\n0.1 move 100px 130px").uv == lookup.uv);
    CHECK(lookup_after(demo, "0 click right 100px 130px").texels.size() == 1);
    CHECK(!sighting_after(demo, "0 move 400px 20px").lookup);
}

TEST_CASE("the loupe's pixels are the frame's, across the line too") {
    Rehearsal demo = still();
    demo.play("0 key space\n0.5 key space");
    const Image frame = demo.image();
    for (const int y : {100, 131, 200}) {
        const Image seen = sighting_after(demo, "0 move 321px " + std::to_string(y) + "px").surroundings;
        for (int i = 0; i < 81; ++i) CHECK(seen.at(i % 9, i / 9) == frame.at(317 + i % 9, y - 4 + i / 9));
    }
}

TEST_CASE("affine uv changes at one rate across a triangle, and perspective-correct uv does not") {
    Rehearsal demo = still();
    const auto rate_changes_at = [&](const std::string& x) {
        const Lookup lower = lookup_after(demo, "0 move " + x + " 200px");
        return test::distance(lookup_after(demo, "0 move " + x + " 195px").dy, lower.dy) > 0.01f * length(lower.dy);
    };
    CHECK(rate_changes_at("300px"));
    demo.play("0 key a");
    CHECK(!rate_changes_at("300px"));
    CHECK(rate_changes_at("340px"));
}

TEST_CASE("a user's image of any shape makes the floor, and its levels can be dyed") {
    const test::CurrentFolder folder;
    save_image(Image(37, 5, Rgba8{255, 255, 255, 0}), "white.png");
    Rehearsal demo = still({{"TEXTURE", "white.png"}, {"--left", "nearest-mip"}});
    CHECK(demo.image().at(300, 350) == Rgba8{255, 255, 255});
    const Lookup magnified = lookup_after(demo, "0 key c\n0 move 300px 215px");
    CHECK((magnified.texels[0].level == 0 && magnified.result.r > 3 * magnified.result.g));
    const Lookup distant = lookup_after(demo, "0 move 300px 101px");
    CHECK((distant.texels[0].level == 2 && distant.result.g > 3 * distant.result.b));
    CHECK_ERROR(MipmapsDemo({{"--right", "best"}}), "--right is 'best'");
}

TEST_CASE("the loupe draws every filter's look-up, up to the horizon") {
    for (const auto& filter : filter_names) {
        CAPTURE(filter.name);
        Rehearsal demo(mipmaps_demo(),
                       {.width = 64, .height = 36, .arguments = {{"--right", filter.name}}, .show_ui = true});
        demo.play("0 key f1\n0.05 move 0.9 0.6 0.9 0.27 0.1\n0.2 end");
        const Image with_loupe = demo.image();
        CHECK(demo.demo<MipmapsDemo>().sighting({64, 36}).lookup.value_or(Lookup{}).filter == filter.name);
        demo.play("0 key space\n0 key l\n0.1 end");
        CHECK(demo.image().at(0, 35) != with_loupe.at(0, 35));
    }
}
