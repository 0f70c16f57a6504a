#include "multum/light_probe.hpp"

#include <numbers>

#include "multum/float_files.hpp"
#include "multum/tone_mapping.hpp"
#include "support/canvas.hpp"
#include "support/everywhere.hpp"
#include "support/golden.hpp"
#include "support/random.hpp"

namespace multum::test {
namespace {

constexpr int sky_width = 512, sky_height = 256;

/// As the header says: u = atan2(z, x) / 2 pi + 1/2, and +y is the top row.
Vec3 direction_of_pixel(int x, int y) {
    const Angle longitude = degrees(360 * ((static_cast<float>(x) + 0.5f) / sky_width - 0.5f));
    const Angle from_top = degrees(180 * (static_cast<float>(y) + 0.5f) / sky_height);
    return {sin(from_top) * cos(longitude), cos(from_top), sin(from_top) * sin(longitude)};
}

/// Lopsided, with hard edges, and with a sun of one pixel that gives a good part of all the light.
const RgbaFloatImage& hard_sky() {
    static const RgbaFloatImage sky = [] {
        RgbaFloatImage made(sky_width, sky_height);
        for (int y = 0; y < sky_height; ++y) {
            for (int x = 0; x < sky_width; ++x) {
                const Vec3 d = direction_of_pixel(x, y);
                made.at(x, y) = {0.6f + 0.5f * d.x, d.y > 0.2f ? 1.f : 0.3f, 0.7f + 0.4f * d.z};
            }
        }
        made.at(370, 70) = {20000, 15000, 10000};
        return made;
    }();
    return sky;
}

const LightProbe& hard_probe() {
    static const LightProbe probe(hard_sky());
    return probe;
}

/// The sum over every pixel, under GGX's D N.L for an eye along the normal.
Color blurred_by_brute_force(Vec3 normal, double roughness) {
    static const std::vector<Vec3> directions = [] {
        std::vector<Vec3> all(std::size_t{sky_width} * sky_height);
        for (int i = 0; i < sky_width * sky_height; ++i) all[i] = direction_of_pixel(i % sky_width, i / sky_width);
        return all;
    }();
    const double a2 = std::pow(roughness, 4);
    const Color* light = hard_sky().pixels().data();
    double r = 0, g = 0, b = 0, total = 0;
    for (const Vec3* l = directions.data(); l != directions.data() + directions.size(); ++l, ++light) {
        const double n_dot_l = double{l->x} * normal.x + double{l->y} * normal.y + double{l->z} * normal.z;
        if (n_dot_l <= 0) continue;
        const double spread = (1 + n_dot_l) / 2 * (a2 - 1) + 1;
        const double weight = n_dot_l / (spread * spread) * std::sqrt(1 - double{l->y} * l->y);
        r += light->r * weight;
        g += light->g * weight;
        b += light->b * weight;
        total += weight;
    }
    return {static_cast<float>(r / total), static_cast<float>(g / total), static_cast<float>(b / total)};
}

void draw_balls(Frame& frame, const LightProbe& probe, Color color, std::vector<Light> lights) {
    const View view = frame.view({.eye = {0, 0, 14}, .fov = degrees(28)}, {.lights = std::move(lights)});
    const ToneMapping mapping = {frame.options().floats ? ToneCurve::none : ToneCurve::pbr_neutral};
    view.fill(tone_mapped(probe.sky(), mapping));
    const Mesh ball = sphere(24, 12);
    for (const float metalness : {0.f, 0.5f, 1.f}) {
        for (const float roughness : {0.f, 0.2f, 0.4f, 0.6f, 0.8f, 1.f}) {
            view.draw(ball, tone_mapped(Pbr{color, metalness, roughness, probe}, mapping),
                      {.model = translate({11 * (roughness - 0.5f), 4.4f * (metalness - 0.5f), 0})});
        }
    }
}

}  // namespace

TEST_CASE("a light probe's blur is the integral over every pixel, sun and all") {
    Random random(5);
    float worst = 0, sum = 0;
    int count = 0;
    for (const float roughness : {0.25f, 0.3f, 0.5f, 0.7f, 1.f}) {  // two of these lie between levels
        for (int i = 0; i < 8; ++i) {
            const Vec3 normal = normalize(i < 2 ? Vec3{0, i == 0 ? 1.f : -1.f, 0} : random.vec3(1));
            const Color truth = blurred_by_brute_force(normal, roughness);
            const float error = distance(hard_probe().sample(normal * 3, roughness), truth) / length(rgb(truth));
            worst = std::max(worst, error);
            sum += error;
            ++count;
        }
    }
    CHECK(sum / static_cast<float>(count) < 0.005f);
    CHECK(worst < 0.02f);
}

TEST_CASE("a light probe is the right way round, and has no seams") {
    Random random(6);
    for (int i = 0; i < 20; ++i) {
        const int x = random.whole(0, 300), y = random.coin() ? random.whole(0, 100) : random.whole(125, 255);
        const Vec3 d = direction_of_pixel(x, y);
        CHECK(distance(hard_probe().sample(d, 0), hard_sky().at(x, y)) < 0.005f);
        const Vec3 turned = transform_direction(rotate(degrees(70), {0, 1, 0}), d);
        CHECK(distance(hard_probe().turned(degrees(30)).turned(degrees(40)).sample(turned, 0), hard_sky().at(x, y)) <
              0.005f);

        Frame frame(1, 1, {.floats = true});
        frame.view({.eye = {}, .target = d, .up = {d.y, d.z, -d.x}, .fov = degrees(0.1f)}).fill(hard_probe().sky());
        CHECK(distance(frame.layer().at({0, 0}), hard_sky().at(x, y)) < 0.005f);

        // Below the horizon, the two sides of x = 0 are at opposite ends of a level's edge.
        const float z = random.between(-2, 2), roughness = random.between(0, 1);
        CHECK(distance(hard_probe().sample({1e-6f, -1, z}, roughness),
                       hard_probe().sample({-1e-6f, -1, z}, roughness)) < 0.002f);
    }
}

TEST_CASE("a white furnace: white balls of every roughness and metalness vanish in an even light") {
    // A byte of 188 is half of white's light.
    const LightProbe even = decode_light_probe("P5 1 1 255 \xbc", "gray.pgm");
    Frame frame(120, 64, {.floats = true});
    draw_balls(frame, even, white, {});
    const RgbaFloatImage picture = frame.layer().float_image();
    CHECK(count_if(picture.pixels(), [](Color pixel) { return !(distance(pixel, gray(0.5029f)) < 0.0005f); }) == 0);
    CHECK(count_if(frame.depths(), [](float depth) { return depth < 1; }) > 3000);

    // A black metal is no more than its grazing light, and occlusion takes all.
    const View view = frame.view({}, {.lights = {}});
    const auto seen = [&](const Pbr& material) {
        return read_at(view, quad(), 60, 32, [&](const Fragment& f) { return material(f); }).r;
    };
    CHECK(seen({gray(0), 1, 0, even}) < 0.001f);
    CHECK(seen({.probe = even, .occlusion = 0}) < 0.001f);
    CHECK(std::abs(seen({gray(0), 0, 0, even}) - 0.04f * 0.5029f) < 0.0005f);
}

TEST_CASE("a light probe takes light as it is from a float file, and nothing that is not light") {
    RgbaFloatImage picture(2, 1, Color{8, -3, std::nanf("")});
    CHECK(distance(decode_light_probe(pfm_bytes(picture), "a.pfm").sample({1, 2, 3}, 0.6f), Color{8, 0, 0}) < 1e-3f);
    CHECK_ERROR(decode_light_probe("hello", "a.hdr"), "a.hdr: the file is not a Radiance");
    CHECK(std::isfinite(hard_probe().sample({0, 0, 0}, std::nanf("")).r));
}

TEST_CASE("golden: Pbr under the studio and a light") {
    const auto draw = [](Frame& frame) {
        draw_balls(frame, LightProbe::studio(), {0.9f, 0.4f, 0.15f},
                   {point_light(Vec3{6, -6, 6}, Color{0.1f, 0.2f, 0.5f})});
    };
    check_same_everywhere(96, 50, draw);
    Frame frame(192, 100, {.srgb = true});
    draw(frame);
    check_golden("pbr-balls", frame.image());
}

TEST_CASE("a light probe is blurred to the same bits by every instruction set") {
    Vec3s directions;
    Floats roughness;
    Random random(7);
    for (int lane = 0; lane < packet_size; ++lane) {
        directions.set(lane, random.vec3(1));
        roughness.set(lane, random.between(0, 1));
    }
    const Colors first = hard_probe().sample(directions, roughness);
    on_each_isa([&](const doctest::String& isa) {
        const Colors again = LightProbe(hard_sky()).sample(directions, roughness);
        CHECK_MESSAGE(all((again.r == first.r) & (again.g == first.g) & (again.b == first.b)), isa);
    });
}

}  // namespace multum::test
