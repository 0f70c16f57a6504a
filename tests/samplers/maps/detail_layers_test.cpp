#include <limits>

#include "multum/multum.hpp"
#include "support/checks.hpp"
#include "support/everywhere.hpp"
#include "support/random.hpp"
#include "support/statistics.hpp"

using namespace multum;

namespace {

/// Its left texel is `left`, and its mean is 100.
Texture two_tone(int left) {
    const auto texel = [](int level) { return to_rgba8(gray(static_cast<float>(level) / 255)); };
    const Rgba8 texels[] = {texel(left), texel(200 - left)};
    return Texture(Image(2, 1, texels), {.filter = Filter::nearest});
}

/// Over a base of 100, it gives `level` wherever it lies alone, since every uv lands on its left texel.
DetailLayer layer_of(int level) { return {.texture = two_tone(level), .repeats = {0.25f, 0.25f}, .hex_tiling = {}}; }

/// The red of a base of 100, at a point of `height` on ground that is tilted by `slope`, seen from 10 away.
int shaded(const std::vector<DetailLayer>& layers, const DetailOptions& options = {}, float height = 0,
           double slope = 0) {
    Frame frame(1, 1, {.threads = 1});
    const Mat4 model = translate({0, height, 0}) * rotate(degrees(slope - 90), {1, 0, 0});
    frame.view({.eye = {0, height + 6, 8}, .target = {0, height, 0}})
        .draw(quad(), Unlit{with_detail(gray(100.f / 255), layers, options)}, {.model = model});
    return frame.image().at(0, 0).r;
}

Image filled(const Map<Color>& map, int side) {
    Frame frame(side, side);
    frame.view().fill(Unlit{map});
    return frame.image();
}

}  // namespace

TEST_CASE("a layer multiplies the base by its texel over its mean, and later layers lie over earlier ones") {
    CHECK(shaded({}) == 100);
    CHECK(shaded({layer_of(140)}) == 140);
    CHECK(shaded({layer_of(140)}, {.strength = 0.25f}) == 110);
    CHECK(shaded({layer_of(140), layer_of(20)}) == 20);

    const DetailOptions masked = {.mask = Color{0.25f, 0.5f, 0.75f, 0.1f}};
    DetailLayer top = layer_of(20);
    // 140 + share * (20 - 140)
    for (const auto& [channel, level] : {std::pair{MaskChannel::red, 110}, std::pair{MaskChannel::green, 80},
                                         std::pair{MaskChannel::blue, 50}, std::pair{MaskChannel::alpha, 128}}) {
        top.mask = channel;
        CHECK(shaded({layer_of(140), top}, masked) == level);
    }
    CHECK(shaded({{.texture = Texture(Image(2, 2, Rgba8{0, 0, 0}))}}) == 100);
    CHECK(shaded({{.texture = Texture(Image(2, 2, Rgba8{9, 9, 9, 0}))}}) == 100);
}

TEST_CASE("slope, height and distance say how much of a layer shows") {
    // A quarter of the way up a smooth step is 3/16 - 2/64 = 5/32, and 100 + 5/32 * 64 = 110.
    DetailLayer layer = layer_of(164);
    layer.height = {.low = 5, .high = 20, .blur = 4};
    for (const auto& [height, level] :
         {std::pair{2.f, 100}, {4.f, 110}, {5.f, 132}, {12.f, 164}, {21.f, 110}, {23.f, 100}})
        CHECK(shaded({layer}, {}, height) == level);

    layer.slope_degrees = {.low = 30, .blur = 20};
    for (const auto& [slope, level] : {std::pair{10, 100}, {25, 110}, {45, 164}})
        CHECK(shaded({layer}, {}, 12, slope) == level);
    CHECK(shaded({layer}, {}, 5, 30) == 116);  // a half of a half

    layer.slope_degrees = {.high = 30};
    CHECK(shaded({layer}, {}, 12, 29) == 164);
    CHECK(shaded({layer}, {}, 12, 31) == 100);

    CHECK(shaded({layer_of(164)}, {.fade_start = 11, .fade_end = 20}) == 164);
    CHECK(shaded({layer_of(164)}, {.fade_start = 7, .fade_end = 11}) == 110);
}

TEST_CASE("far pixels look up neither the mask nor the layers") {
    int lookups = 0;
    const Map<Color> counting = wide([&](const Fragments&) {
        ++lookups;
        return Colors(gray(1));
    });
    DetailLayer layer = layer_of(164);
    layer.mask = MaskChannel::red;
    CHECK(shaded({layer}, {.mask = counting, .fade_start = 5, .fade_end = 9}) == 100);
    CHECK(lookups == 0);
    CHECK(shaded({layer, layer}, {.mask = counting, .fade_start = 15, .fade_end = 19}) == 164);
    CHECK(lookups == 1);
}

TEST_CASE("detail keeps the base's brightness to 1%, at every level") {
    Image dark = test::Random(1).image(32, 32);
    for (Rgba8& texel : dark.pixels())
        texel = {std::uint8_t(20 + texel.r / 8), std::uint8_t(40 + texel.g / 4), texel.b};
    for (const bool srgb : {false, true}) {
        for (const float repeats : {4.f, 16.f, 200.f}) {
            const DetailLayer layer = {.texture = Texture(dark, {.srgb = srgb}), .repeats = {repeats, repeats}};
            const double brightness = test::mean_brightness(filled(with_detail(gray(0.3f), {layer}), 128));
            CHECK(std::abs(brightness / (0.3 * 255) - 1) < 0.01);
        }
    }
}

TEST_CASE("hex-tiling takes away the repeat, and keeps the mean and most of the contrast") {
    const Texture texture(test::Random(2).image(16, 16), {.filter = Filter::nearest});
    const auto tiled = [](const auto& source) {
        return filled(wide([=](const Fragments& f) { return source.sample(f.uv() * 8); }), 128);
    };
    const Image plain = tiled(texture), hexagons = tiled(HexTiling(texture));
    for (const auto& [dx, dy] : {std::pair{16, 0}, std::pair{0, 16}}) {
        CHECK(test::autocorrelation(plain, dx, dy) > 0.999);
        CHECK(std::abs(test::autocorrelation(hexagons, dx, dy)) < 0.1);
    }
    CHECK(std::abs(test::mean_brightness(hexagons) / test::mean_brightness(plain) - 1) < 0.01);

    // Blending by plain barycentric weights would leave half the variance.
    const auto variance = [](const Image& image) {
        double sum = 0;
        for (const Rgba8 pixel : image.pixels()) sum += (pixel.g - 127.5) * (pixel.g - 127.5);
        return sum;
    };
    CHECK(variance(hexagons) > 0.8 * variance(plain));
    CHECK(tiled(HexTiling(texture, {.seed = 1})) != hexagons);
}

TEST_CASE("hex-tiling has no seam, and turns the derivatives with the texture") {
    // This texture changes by at most pi for a unit of uv, and the weights by about 30.
    const Texture smooth(32, 32, [](Vec2 uv) { return gray(0.5f + 0.5f * exact::sin(2 * pi * uv.x)); });
    const HexTiling tiling(smooth);
    float before = tiling.sample(Uv({-1, -0.7f}, {}, {})).r, largest_step = 0;
    for (int i = 1; i < 3000; ++i) {
        const float now = tiling.sample(Uv(Vec2{-1, -0.7f} + Vec2{8e-4f, 6e-4f} * static_cast<float>(i), {}, {})).r;
        largest_step = std::max(largest_step, std::abs(now - std::exchange(before, now)));
    }
    CHECK(largest_step < 0.04f);

    // Stripes one texel wide. A long step along them crosses none, but once it is turned by 11 degrees or more it
    // crosses at least three, and they blur to gray.
    const Texture stripes(64, 1, [](Vec2 uv) { return gray(exact::floor(exact::fract(uv.x * 32) * 2)); });
    const Uv along({0, 0}, {0, 0.25f}, {});
    CHECK(std::abs(HexTiling(stripes).sample(along).r - 0.5f) < 0.01f);
    CHECK(HexTiling(stripes, {.rotation = degrees(0)}).sample(along) ==
          HexTiling(stripes, {.rotation = degrees(0)}).sample(Uv({0, 0}, {}, {})));
}

TEST_CASE("hex-tiling gives one pixel the same bits as a packet, whatever its uv") {
    test::Random random(3);
    const HexTiling tiling(Texture(random.image(9, 5, true)), {.spacing = 0.3f});
    Uvs uvs(Vec2{}, Vec2{}, Vec2{});
    for (int lane = 0; lane < packet_size; ++lane)
        uvs.set(lane, {random.vec2(50), random.vec2(0.2f), random.vec2(0.2f)});
    uvs.value.set(1, {std::numeric_limits<float>::quiet_NaN(), 1e30f});
    uvs.value.set(2, {-std::numeric_limits<float>::infinity(), 0});
    const Colors colors = tiling.sample(uvs);
    for (int lane = 0; lane < packet_size; ++lane) CHECK(colors[lane] == tiling.sample(uvs[lane]));
}

TEST_CASE("layers give the same bytes however much work a packet skips") {
    test::Random random(4);
    const Map<Color> map = with_detail(
        Texture(random.image(4, 4)),
        {{.texture = Texture(random.image(8, 8)), .repeats = {3, 2}},
         {.texture = Texture(random.image(5, 7, true)), .mask = MaskChannel::green, .height = {0, 0.6f, 0.1f}},
         {.texture = Texture(random.image(8, 8)), .slope_degrees = {.low = 110, .blur = 9}, .hex_tiling = {}}},
        {.mask = Texture(random.image(3, 3)), .fade_start = 2.1f, .fade_end = 2.4f});
    test::check_same_everywhere(61, 47, [&](Frame& frame) { frame.view().draw(sphere(12, 8), Unlit{map}); });
}

TEST_CASE("a watched pixel records the look-ups of the base and of each hexagon") {
    const Map<Color> map = with_detail(two_tone(0), {{.texture = Texture(test::Random(5).image(8, 8))}});
    std::size_t fewest = 9, most = 0;
    for (int x = 0; x < 100; ++x) {
        Frame frame(100, 1, {.threads = 1});
        frame.watch(x, 0);
        frame.view().draw(quad(), Unlit{map}, {.model = rotate(degrees(0.3), {0, 0, 1}) * scale(200)});
        const std::vector<Lookup> lookups = frame.history().visits.at(0).lookups;
        CHECK(lookups.at(0).width == 2);
        CHECK(lookups.back().width == 8);
        fewest = std::min(fewest, lookups.size());
        most = std::max(most, lookups.size());
    }
    CHECK(fewest == 2);
    CHECK(most >= 3);
}

TEST_CASE("layers and hex-tiling refuse settings that make no sense") {
    CHECK_ERROR(with_detail(1, {{}, {.height = {3, 2}}}), "the height band of layer 1 runs from 3 to 2");
    CHECK_ERROR(with_detail(1, {{.slope_degrees = {.blur = -1}}}), "the slope band of layer 0");
    CHECK_ERROR(with_detail(1, {}, {.fade_start = 5}), "set both distances or neither");
    CHECK_ERROR(with_detail(1, {}, {.fade_start = 5, .fade_end = 4}), "the nearer first");
    CHECK_ERROR(with_detail(1, {}, {.strength = -1}), "strength is -1");
    CHECK_ERROR(HexTiling(Texture(Image(1, 1), {.wrap = Wrap::clamp})), "repeat or mirror");
    CHECK_ERROR(HexTiling(two_tone(0), {.spacing = 0}), "spacing is 0");
    CHECK_ERROR(HexTiling(two_tone(0), {.rotation = degrees(200)}), "rotation is 200");
}
