#include "multum/tone_mapping.hpp"

#include <limits>

#include "support/checks.hpp"
#include "support/everywhere.hpp"
#include "support/random.hpp"

using namespace multum;
using test::distance;

TEST_CASE("tone curves give what their equations give") {
    CHECK(tone_map(Color{0.25f, 3, -1, 7}, {ToneCurve::clamp, 2}) == Color{0.5f, 1, 0, 7});
    CHECK(tone_map(Color{0.5f, 1.5f, 0}, {ToneCurve::reinhard, 2}) == Color{0.5f, 0.75f, 0});

    // Each row of both ACES matrices adds up to 1, so gray 0.6 meets the curve at 1: 1.024488 / 1.654761.
    CHECK(distance(tone_map(gray(0.6f)), gray(0.61912f)) < 2e-5f);
    // Red 0.6 becomes (0.59719, 0.076, 0.0284), which the curve takes to (0.4380, 0.0273, 0.0056).
    // The second matrix makes that (0.6880, -0.0145, 0.0026).
    CHECK(distance(tone_map(Color{0.6f, 0, 0}), Color{0.6880f, 0, 0.0026f}) < 1e-4f);

    const ToneMapping neutral = {ToneCurve::pbr_neutral};
    // The curve's promise: a base color, plus the 4% that its surface reflects, comes out as itself.
    CHECK(distance(tone_map(Color{0.74f, 0.34f, 0.09f}, neutral), Color{0.7f, 0.3f, 0.05f}) < 1e-6f);
    // Near black, x becomes 6.25 x^2.
    CHECK(distance(tone_map(gray(0.04f), neutral), gray(0.01f)) < 1e-6f);
    // A peak of 2 bends to 1 - 0.24^2 / 1.48 = 0.961081, and is 1 - 1 / (0.15 * 1.038919 + 1) = 0.134827 white.
    CHECK(distance(tone_map(Color{2, 1, 0}, neutral), Color{0.961081f, 0.545330f, 0.129579f}) < 1e-5f);
}

TEST_CASE("a tone mapped image has the right byte on both sides of every step") {
    RgbaFloatImage light(64, 255), encoded = light;
    for (int y = 0; y < 255; ++y) {
        for (int x = 0; x < 64; ++x) {
            const float off = static_cast<float>(x - 32), step = static_cast<float>(y) + 0.5f;
            light.at(x, y) = decode_srgb(Color{step + off * 1e-5f, step + off * 3e-4f, step + off * 0.01f} / 255);
            encoded.at(x, y) = encode_srgb(light.at(x, y));
        }
    }
    test::on_each_isa([&](const doctest::String& isa) {
        CHECK_MESSAGE(tone_map_to_srgb(light, {ToneCurve::clamp}) == Image(encoded), isa);
    });
}

TEST_CASE("a color, a packet and an image are tone mapped alike, whatever they hold") {
    using Limits = std::numeric_limits<float>;
    RgbaFloatImage light = test::Random(1).float_image(19, 7, -0.2f, 2);
    light.at(0, 0) = gray(Limits::quiet_NaN());
    light.at(1, 0) = gray(Limits::infinity());
    light.at(2, 0) = {-Limits::infinity(), Limits::max(), 0.52f, 0.4f};
    Colors packet;
    for (int lane = 0; lane < packet_size; ++lane) packet.set(lane, light.pixels()[lane]);

    for (const ToneCurve curve : {ToneCurve::clamp, ToneCurve::reinhard, ToneCurve::aces, ToneCurve::pbr_neutral}) {
        const ToneMapping mapping = {curve, 1.3f};
        RgbaFloatImage mapped = light, encoded = light;
        for (Color& pixel : mapped.pixels()) pixel = tone_map(pixel, mapping);
        for (Color& pixel : encoded.pixels()) pixel = encode_srgb(tone_map(pixel, mapping));
        CHECK(mapped.at(0, 0) == gray(0));
        CHECK(distance(mapped.at(1, 0), gray(1)) < 1e-6f);

        test::on_each_isa([&](const doctest::String& isa) {
            CHECK_MESSAGE(tone_map_to_srgb(light, mapping) == Image(encoded), isa);
            const Colors wide = tone_map(packet, mapping);
            RgbaFloatImage by_lanes = mapped;
            for (int lane = 0; lane < packet_size; ++lane) by_lanes.pixels()[lane] = wide[lane];
            CHECK_MESSAGE(by_lanes == mapped, isa);
        });
    }
    CHECK_ERROR(tone_map_to_srgb(light, {.exposure = -2}), "the exposure is -2");
}
