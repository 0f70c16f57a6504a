#include "drive/drive.hpp"

#include "drive/landscape.hpp"
#include "drive/pictures.hpp"
#include "framework/rehearsal.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"
#include "support/golden.hpp"
#include "support/random.hpp"

using namespace multum;
using namespace multum::demos;
using namespace multum::demos::drive;
using test::distance;

namespace {

/// A run of the demo. Its art is painted once, and shared by all the tests.
struct Drive : Rehearsal {
    explicit Drive(int width = 224, int height = 126)
        : Rehearsal(drive_demo(), fresh(), {.width = width, .height = height}) {
        play("0 key f1");  // or the panel would take the mouse
    }
    static std::unique_ptr<Demo> fresh() {
        static const DriveDemo original({});
        return std::make_unique<DriveDemo>(original);
    }
    DriveDemo& state = demo<DriveDemo>();
};

Rgba8 pixel_at(const Image& image, const Camera& camera, Vec3 point) {
    const Vec2 size = {static_cast<float>(image.width()), static_cast<float>(image.height())};
    const Vec4 clip =
        camera.clip_from_view(size.x / size.y) * camera.view_from_world() * Vec4{point.x, point.y, point.z, 1};
    const Vec2 place = (Vec2{clip.x, -clip.y} / clip.w + Vec2{1, 1}) * size / 2;
    return image.at(static_cast<int>(place.x), static_cast<int>(place.y));
}

/// Trees alone on black, seen from the vehicle along -z in a view that is `meters` high.
Image portrait(const Forest& forest, Cutting cutting, float meters = 12) {
    constexpr Vec3 eye = {0, 5, 30};
    Frame frame(96, 96);
    forest.draw(frame.view({.eye = eye, .target = {0, 5, 0}, .orthographic_height = meters}), eye, cutting);
    return frame.image();
}

int drawn_in(const Image& image) {
    return static_cast<int>(test::count_if(image.pixels(), [](Rgba8 p) { return p != Rgba8{}; }));
}

const Image& fir() {
    static const Image picture = paint_tree();
    return picture;
}

}  // namespace

TEST_CASE("golden: the drive") {
    Drive run;
    run.play("0 key f\n1 end");
    test::check_golden("drive", run.image());
    run.play("0 key p\n0 key v\n7.7 key f\n7.8 end");
    test::check_golden("drive_first_person", run.image());
    run.play("0 key v\n0 key i");
    test::check_golden("drive_global", run.image());
}

TEST_CASE("the arrows drive, steer and brake, and the walls hold the vehicle in") {
    Drive run;
    const Vehicle& vehicle = run.state.vehicle;
    const Vehicle start = vehicle;
    run.play("0 key up 1");
    // With v' = 13 - 0.55 v, one second gives 13 / 0.55 (1 - e^-0.55) = 10.0.
    CHECK(vehicle.speed == doctest::Approx(10).epsilon(0.01));
    CHECK(distance(normalize(vehicle.position - start.position), direction_of(start.heading)) < 1e-4f);
    run.play("0 key left 0.5");
    CHECK(dot(vehicle.position - start.position, cross(Vec3{0, 1, 0}, direction_of(start.heading))) > 0.5f);
    CHECK(vehicle.heading > start.heading + degrees(15));
    run.play("0 key down 1");
    CHECK(vehicle.speed < 0);

    Vehicle stray = {.position = {0, 0, 100}, .speed = 10};
    const Vec3 post = {0.2f, 0, 103};
    for (int step = 0; step < 240; ++step) {
        stray.advance(1 / 60.f, {.throttle = 1}, run.state.track, {&post, 1});
        REQUIRE(length(stray.position - post) > 1.5f);
    }
    CHECK(stray.position.z < world_reach);
    CHECK(stray.speed < 0.5f);
}

TEST_CASE("the autopilot goes round on the road, until a driving key takes over") {
    Drive run;
    run.play("0 key p");
    const Angle start = run.state.vehicle.heading;
    for (int tenth = 0; tenth < 220; ++tenth) {
        run.step(6);
        REQUIRE(run.state.track.nearest(run.state.vehicle.position).distance < road_reach - 2);
    }
    CHECK(run.state.vehicle.heading > start + degrees(340));
    run.play("0 key a 0.1");
    CHECK_FALSE(run.state.autopilot);
}

TEST_CASE("every tree stands upright and faces the vehicle") {
    Drive run;
    run.play("0 key up 2");
    const Vec3 vehicle = run.state.vehicle.position;
    const Mesh mesh = run.state.forest.facing(vehicle);
    REQUIRE(mesh.triangle_count() == 2 * run.state.forest.trees().size());
    for (std::size_t i = 0; i < run.state.forest.trees().size(); ++i) {
        const auto corner = [&](int k) { return mesh.positions()[mesh.indices()[6 * i + k]]; };
        const Vec3 front = normalize(cross(corner(1) - corner(0), corner(2) - corner(0)));
        CHECK(distance(front, normalize(vehicle - run.state.forest.trees()[i].foot)) < 1e-4f);
    }

    // And not the camera: a tree that is beside the vehicle is seen edge on, until the vehicle moves.
    run.play("0 key v\n0.1 key v\n0.1 key i");
    const Camera camera = run.state.camera();
    const Vec3 toward = normalize((camera.target - camera.eye) * Vec3{1, 0, 1});
    run.state.forest = Forest({{.height = 30}}, Image(2, 2, {255, 0, 255}));
    const auto pink_with_vehicle_at = [&](Vec3 place) {
        run.state.vehicle.position = place;
        return test::count_if(run.image().pixels(), [](Rgba8 p) { return p.r > p.g + 99 && p.b > p.g + 99; });
    };
    CHECK(pink_with_vehicle_at(toward * -20) > 500);
    CHECK(pink_with_vehicle_at(cross(toward, {0, 20, 0})) < 30);
}

TEST_CASE("a shot lands where the parabola says, and its explosion grows, faces the vehicle and vanishes") {
    Drive run;
    DriveDemo& state = run.state;
    Angle turn, pitch;
    SUBCASE("along the heading, in the global view") {
        run.play("0 key v\n0.1 key v\n0.1 drag left 0.5 0.5 0.2 0.2 0.1");
    }
    SUBCASE("along the gaze, in first person") {
        // A drag across the frame's height turns by 120 degrees, and the gaze begins 8 below level.
        run.play("0 key v\n0.1 drag left 100px 100px 79px 58px 0.1");
        turn = degrees(20);
        pitch = degrees(32);
        CHECK(distance(state.camera().target - state.camera().eye, direction_of(state.vehicle.heading + turn, pitch)) <
              1e-4f);
    }
    run.play("0 key up 1\n0.5 key left 0.3\n1 key f");
    REQUIRE(state.shots.size() == 1);
    CHECK(state.sounds().size() == 1);

    const double heading = state.vehicle.heading.in_radians(), bearing = heading + turn.in_radians();
    const double level = 30 * std::cos(pitch.in_radians()), rise = 30 * std::sin(pitch.in_radians());
    const Vec3 from = state.shots[0].position;
    const Vec3 velocity = {static_cast<float>(level * std::sin(bearing) + state.vehicle.speed * std::sin(heading)),
                           static_cast<float>(rise),
                           static_cast<float>(level * std::cos(bearing) + state.vehicle.speed * std::cos(heading))};
    const auto flight = static_cast<float>((rise + std::sqrt(rise * rise + 2 * 9.8 * from.y)) / 9.8);

    run.step(30);
    CHECK(distance(state.shots[0].position, from + velocity * 0.5f - Vec3{0, 9.8f / 8, 0}) < 1e-3f);
    CHECK(distance(transform_direction(state.shots[0].model(), Vec3{0, 0, 1}), normalize(velocity - Vec3{0, 4.9f, 0})) <
          1e-3f);

    run.step(static_cast<int>(std::ceil(flight * 60)) - 30);
    REQUIRE(state.explosions.size() == 1);
    CHECK(state.shots.empty());
    CHECK(distance(state.explosions[0].position, (from + velocity * flight) * Vec3{1, 0, 1}) < 0.005f);
    REQUIRE(state.sounds().size() == 2);
    for (const Sound& sound : state.sounds()) {
        const auto [least, most] = std::minmax_element(sound.begin(), sound.end());
        CHECK((*least >= -1 && *least < -0.2f && *most > 0.2f && *most <= 1));
    }

    CHECK(state.explosions[0].size() == 0);
    float size = 0;
    for (run.step(); !state.explosions.empty(); run.step()) {
        const Explosion& blast = state.explosions[0];
        REQUIRE(blast.age < 1);
        CHECK(blast.size() >= size);
        size = blast.size();
        CHECK(distance(transform_direction(blast.model(state.vehicle.position), Vec3{0, 0, 1}) / size,
                       normalize(state.vehicle.position - blast.position)) < 1e-4f);
    }
    CHECK(size == doctest::Approx(Explosion::full_size).epsilon(0.001));
}

TEST_CASE("the right-click menu chooses the view and the inset, and the tour's clicks find it") {
    Drive run(640, 360);
    run.play("0 click right 100px 100px\n0.2 click left 140px 170px\n0.3 end");
    CHECK(run.state.inset == false);
    CHECK(run.state.viewpoint == Viewpoint::chase);

    run.start(Script(drive_demo().tour));
    run.step(9 * 60);
    CHECK(run.state.viewpoint == Viewpoint::first_person);
    run.step(8 * 60);
    CHECK(run.state.viewpoint == Viewpoint::global);
}

TEST_CASE("the inset changes nothing outside itself, and nothing outside changes it") {
    Drive run(240, 200);
    CHECK(run.state.inset_rect(Frame(1280, 720)) == Rect{1116, 10, 154, 154});
    const Image with = run.image();
    run.play("0 key i");
    const Image without = run.image();
    run.play("0 key i\n0 drag left 0.5 0.1 0.1 0.9 0.1\n0 wheel 9");  // down at the ground, from close by
    const Image turned = run.image();

    const Rect inset = run.state.inset_rect(run.frame());
    int leaked = 0, covered = 0, disturbed = 0;
    for (int y = 0; y < with.height(); ++y) {
        for (int x = 0; x < with.width(); ++x) {
            const bool inside = x >= inset.x && x < inset.x + inset.width && y >= inset.y && y < inset.y + inset.height;
            (inside ? covered : leaked) += with.at(x, y) != without.at(x, y);
            disturbed += inside && with.at(x, y) != turned.at(x, y);
        }
    }
    CHECK(leaked == 0);
    CHECK(disturbed == 0);
    CHECK(covered > inset.width * inset.height * 0.99);
}

TEST_CASE("the user's walls replace the lit color, and the road wins over the ground only with its offset") {
    const test::CurrentFolder folder;
    const Rgba8 walls[] = {{200, 10, 20}, {30, 40, 210}, {220, 230, 50}, {60, 70, 80}};
    Arguments arguments = {{"--grass", "grass.ppm"}, {"--road", "road.ppm"}, {"--vehicle", "car.obj"}};
    for (const Rgba8 wall : walls) {
        arguments.add("WALL", std::to_string(wall.r) + ".ppm");
        save_image(Image(5, 3, wall), *arguments.text("WALL"));
    }
    save_image(Image(1, 1, {0, 255, 0}), "grass.ppm");
    save_image(Image(1, 1, {255, 0, 255}), "road.ppm");
    save_bytes("v 0 0 0\nv 0 0 1\nv 0 0.1 0\nf 1 2 3\n", "car.obj");
    Rehearsal run(drive_demo(), {.arguments = arguments});
    auto& state = run.demo<DriveDemo>();
    state.forest = Forest({}, Image(1, 1));

    const auto road_pixels = [&] { return test::count(run.image().pixels(), Rgba8{255, 0, 255}); };
    const auto with_offset = road_pixels();
    const Image image = run.image();
    for (int meters = -12; meters < 25; meters += 3) {
        const Vec3 spot = transform_point(state.track.frame_at(static_cast<float>(meters) + 1.5f), Vec3{2, 0, 0});
        CHECK(pixel_at(image, state.camera(), spot).r > 10);  // which the grass has none of
    }
    run.play("0 key o");
    CHECK(road_pixels() < with_offset * 9 / 10);

    run.play("0 key v");
    for (int wall = 0; wall < 4; ++wall) {
        state.vehicle = {.heading = degrees(180 - 90 * wall)};
        CHECK(run.image().at(80, 20) == walls[wall]);
    }
    std::vector<std::string> warnings;
    CHECK_ERROR(Truck({{"--vehicle-turn", "90"}}, warnings), "it needs a --vehicle");
    arguments.add("WALL", "fifth.ppm");
    CHECK_ERROR(DriveDemo(arguments), "only four walls");
}

TEST_CASE("one tunnel hides every other pixel, and the other tints them all") {
    Drive run;
    run.play("0 key v\n0 key i\n0 drag left 0.5 1 0.5 0 0.1");  // straight up, at the plain sky
    const auto roof_of = [&](Tunnel tunnel) {
        run.state.vehicle.position = run.state.track.middle(tunnel.from + 9);
        return run.image();
    };
    const Rgba8 sky = to_rgba8(sky_color);
    const Image net = roof_of(stippled_tunnel), glass = roof_of(glass_tunnel);
    for (int y = 60; y < 64; ++y) {
        for (int x = 110; x < 114; ++x) {
            CHECK((net.at(x, y) == sky) == ((x + y) % 2 == 1));
            CHECK(glass.at(x, y) != sky);
            CHECK(distance(to_color(glass.at(x, y)), sky_color) < 0.3f);
        }
    }
}

TEST_CASE("a tree is keyed above 600, modulated, and has no fringe") {
    Image halves(80, 80, {200, 200, 201});  // one texel to a pixel
    for (int y = 0; y < 40; ++y) {
        for (int x = 0; x < 80; ++x) halves.at(x, y) = {200, 200, 200};
    }
    const Image keyed = portrait(Forest({{.tint = {1, 0, 0.5f}}}, halves), Cutting::cured);
    CHECK(drawn_in(keyed) == 80 * 40);
    CHECK(keyed.at(48, 20).r > 100);
    CHECK(keyed.at(48, 20).g == 0);

    // A pure green disk, photographed against white. Any red in the result has come from the backdrop.
    const Texture photograph(64, 64, [](Vec2 uv) {
        return lerp(Color{0, 0.5f, 0}, gray(1), exact::clamp((length(uv - Vec2{0.5f, 0.5f}) - 0.4f) * 64, 0, 1));
    });
    const Forest disk({Tree{}}, photograph.image());
    for (const float meters : {8.f, 20.f, 90.f}) {
        CHECK(test::count_if(portrait(disk, Cutting::cured, meters).pixels(), [](Rgba8 p) { return p.r > 0; }) == 0);
        CHECK(test::count_if(portrait(disk, Cutting::classic, meters).pixels(), [](Rgba8 p) { return p.r > 30; }) > 0);
    }
}

TEST_CASE("a near tree cuts no hole in a far one, in either order") {
    const Tree near_tree = {.foot = {0, 0, 5}}, far_tree = {.foot = {1.5f, 0, 0}};
    const Image far_alone = portrait(Forest({far_tree}, fir()), Cutting::cured);
    const auto holes = [&](const Image& both) {
        int count = 0;
        for (std::size_t i = 0; i < both.pixels().size(); ++i) {
            count += far_alone.pixels()[i] != Rgba8{} && both.pixels()[i] == Rgba8{};
        }
        return count;
    };
    const Forest near_first({near_tree, far_tree}, fir());
    CHECK(holes(portrait(near_first, Cutting::cured)) == 0);
    CHECK(portrait(near_first, Cutting::cured) == portrait(Forest({far_tree, near_tree}, fir()), Cutting::cured));
    CHECK(holes(portrait(near_first, Cutting::classic)) > 50);
}

TEST_CASE("far trees keep their leaves") {
    test::Random random(3);
    Image sparse(128, 128, {255, 255, 255});
    for (Rgba8& pixel : sparse.pixels()) {
        if (random.whole(0, 9) < 3) pixel = {0, 128, 0};
    }
    // At 30 meters a frame, the tree is 32 pixels a side: one for each texel of level 2.
    const Forest forest({Tree{}}, sparse);
    CHECK(drawn_in(portrait(forest, Cutting::cured, 30)) == doctest::Approx(0.3 * 32 * 32).epsilon(0.25));
    CHECK(drawn_in(portrait(forest, Cutting::plain_test, 30)) < 0.1 * 32 * 32);
}
