#include "multum/multum.hpp"
#include "shading/recorder.hpp"
#include "textures.hpp"

namespace multum::test {
namespace {

Lookup lookup_at(const Texture& texture, Uv uv) {
    Visit visit;
    detail::Recorder recorder;
    recorder.visit = &visit;
    const detail::Recorder::Scope listening(&recorder);
    const Color color = texture.sample(uv);
    REQUIRE(visit.lookups.size() == 1);
    CHECK(visit.lookups[0].result == color);
    CHECK(recorder.first_level == visit.lookups[0].level);
    return visit.lookups[0];
}

/// Over many random look-ups.
std::optional<Stage> departing_stage(const TextureOptions& options) {
    Random random(7);
    const Texture texture(random.image(32, 16), options);
    detail::Recorder recorder;
    recorder.auditing = true;
    const detail::Recorder::Scope listening(&recorder);
    for (int round = 0; round < 400; ++round) static_cast<void>(texture.sample(random_uv(random)));
    return recorder.departure ? std::optional(recorder.departure->stage) : std::nullopt;
}

Color bilinear(const Texture& texture, Vec2 uv, int level, float half_texel) {
    const float x = uv.x * static_cast<float>(texture.width(level)) - half_texel;
    const float y = uv.y * static_cast<float>(texture.height(level)) - half_texel;
    const int i = static_cast<int>(std::floor(x)), j = static_cast<int>(std::floor(y));
    const auto row = [&](int at) {
        return lerp(texture.texel(i, at, level), texture.texel(i + 1, at, level), exact::fract(x));
    };
    return lerp(row(j), row(j + 1), exact::fract(y));
}

enum class Bug { none, no_half_texel, swapped_weights, nearest_level };

template <Bug bug>
Color trilinear(const Texture& texture, const Uv& uv, float level) {
    const int fine = static_cast<int>(level), coarse = std::min(fine + 1, texture.level_count() - 1);
    const float half_texel = bug == Bug::no_half_texel ? 0 : 0.5f;
    float t = exact::fract(level);
    if (bug == Bug::swapped_weights) t = 1 - t;
    if (bug == Bug::nearest_level) t = std::round(t);
    return lerp(bilinear(texture, uv.value, fine, half_texel), bilinear(texture, uv.value, coarse, half_texel), t);
}

/// With a `step` of 0, it takes one texel in four. It rounds down, which ours does not.
template <int step>
Image halve(const Image& level) {
    Image next(std::max(level.width() / 2, 1), std::max(level.height() / 2, 1));
    for (int y = 0; y < next.height(); ++y) {
        for (int x = 0; x < next.width(); ++x) {
            Color sum = gray(-1.5f / 255);
            for (int i = 0; i < 4; ++i)
                sum += to_color(level.at(2 * x + i % 2 * step, std::min(2 * y + i / 2 * step, level.height() - 1)));
            next.at(x, y) = to_rgba8(sum / 4);
        }
    }
    return next;
}

TEST_CASE("a watched trilinear look-up lists eight texels and seven lerps") {
    // The same look-up as in filters_test.cpp, at level 1/4: 2^(1/4) texels a pixel.
    const Lookup lookup = lookup_at(Texture(gray_image({{0, 8}, {16, 72}})), Uv({0.625f, 0.625f}, {0.5946f, 0}, {}));
    CHECK((lookup.filter == "trilinear" && lookup.width == 2 && std::abs(lookup.level - 0.25f) < 0.001f));
    REQUIRE((lookup.texels.size() == 8 && lookup.lerps.size() == 7));

    const TexelRead& top_right = lookup.texels[3];
    CHECK((top_right.level == 0 && top_right.x == 1 && top_right.y == 1 && has_gray(top_right.color, 8)));
    CHECK(std::abs(top_right.weight - 0.75f * 9 / 16) < 0.001f);

    const float results[] = {58, 6, 19, 24, 24, 24, 20.25f};
    for (int i = 0; i < 7; ++i) CHECK(has_gray(lookup.lerps[i].result, results[i]));
    CHECK(lookup.lerps[1].name == "fine level, high row");
    CHECK((lookup.lerps[6].name == "between levels" && lookup.lerps[6].result == lookup.result));

    const Lookup magnified = lookup_at(level_gauge(), Uv({}, {1.f / 1024, 0}, {}));
    CHECK((magnified.level == -2 && magnified.texels.size() == 8 && magnified.lerps.size() == 7));
}

TEST_CASE("under every filter, the recorded texels and weights add up to the color that is drawn") {
    Random random(8);
    Image image = random.image(21, 16);
    // Away from black and white, so that bicubic's overshoot is not cut off.
    for (Rgba8& pixel : image.pixels()) pixel = to_rgba8(to_color(pixel) * 0.5f + gray(0.25f));
    for (const Filter filter : all_filters) {
        for (const Wrap wrap : {Wrap::repeat, Wrap::mirror, Wrap::border}) {
            const Texture texture(
                image,
                {.filter = filter, .wrap = wrap, .border = wrap == Wrap::border ? gray(0.5f) : Color{0, 0, 0, 0}});
            for (int round = 0; round < 4; ++round) {
                const Uv uv = random_uv(random) * 0.6f;
                const Lookup lookup = lookup_at(texture, uv);
                Vec3 sum;
                float weights = 0;
                for (const TexelRead& read : lookup.texels) {
                    const Color texel = texture.texel(read.x, read.y, read.level);
                    if (texel != read.color) FAIL("a recorded texel is not where it is said to be");
                    sum += rgb(texel) * read.weight;
                    weights += read.weight;
                }
                INFO(lookup.filter, ", wrap ", static_cast<int>(wrap));
                CHECK(lookup.result == texture.sample(uv));
                CHECK(std::abs(weights - 1) < 1e-4f);
                CHECK(distance(sum, rgb(lookup.result)) < 0.001f);
            }
        }
    }
}

TEST_CASE("materials obey a student's stages, in both widths") {
    const auto shown = [](const Texture& texture) {
        CHECK_FALSE(Map<Color>(texture).self_contained());
        Frame stock(8, 8), scalar(8, 8);
        stock.view().fill(Unlit{texture});
        scalar.view().fill([&](const Fragment& f) { return texture.sample(f.uv()); });
        CHECK(stock.image() == scalar.image());
        return stock.image().at(3, 3).r;
    };
    // Eight pixels across 256 texels is level 5.
    CHECK(shown(level_gauge({.stages = {.level = [](Vec2 dx, Vec2) { return dx.x / 16; }}})) == 40);
    const Texture own =
        level_gauge().with_filter([](const Texture& t, const Uv& uv, float level) { return t.sample(uv, level + 1); });
    CHECK(shown(own) == 120);
    const auto brighter = [](const Image& level) {
        return Image(level.width() / 2, level.height() / 2, Rgba8{static_cast<std::uint8_t>(level.at(0, 0).r + 3)});
    };
    CHECK(shown(Texture(Image(256, 256), {.stages = {.downsample = brighter}})) == 15);
    CHECK(Map<Color>(own.with_filter(Filter::ewa)).self_contained());
}

TEST_CASE("an audit accepts every level formula that OpenGL allows, and no other") {
    using exact::abs, exact::log2, exact::max;
    const auto departs = [](float (*level)(Vec2, Vec2)) {
        return departing_stage({.stages = {.level = level}}) == Stage::level;
    };
    CHECK_FALSE(departs([](Vec2 dx, Vec2 dy) { return max(log2(max(length(dx), length(dy))), 0); }));
    CHECK_FALSE(
        departs([](Vec2 dx, Vec2 dy) { return log2(max(max(abs(dx.x), abs(dy.x)), max(abs(dx.y), abs(dy.y)))); }));
    CHECK_FALSE(departs([](Vec2 dx, Vec2 dy) { return log2(max(abs(dx.x), abs(dy.x)) + max(abs(dx.y), abs(dy.y))); }));
    CHECK(departs([](Vec2 dx, Vec2 dy) { return exact::log(max(length(dx), length(dy))); }));
    CHECK(departs([](Vec2 dx, Vec2) { return log2(length(dx)); }));
    CHECK(departs([](Vec2 dx, Vec2 dy) { return log2(max(dot(dx, dx), dot(dy, dy))); }));
}

TEST_CASE("an audit accepts float lerps and rounding down, and finds the usual bugs") {
    CHECK_FALSE(departing_stage({.stages = {.downsample = halve<1>, .filter = trilinear<Bug::none>}}).has_value());
    CHECK((departing_stage({.stages = {.downsample = halve<0>}}) == Stage::downsample));
    for (const FilterFunction filter :
         {trilinear<Bug::no_half_texel>, trilinear<Bug::swapped_weights>, trilinear<Bug::nearest_level>})
        CHECK((departing_stage({.stages = {.filter = filter}}) == Stage::filter));
    CHECK_FALSE(departing_stage({.filter = Filter::bilinear_mip, .stages = {.filter = trilinear<Bug::nearest_level>}})
                    .has_value());
}

}  // namespace
}  // namespace multum::test
