// A history, the MIP view and an audit see every look-up, however the shader makes it.

#include "support/canvas.hpp"
#include "support/random.hpp"

namespace multum::test {
namespace {

Visit visit_of(const Shader& shader) {
    Frame frame(8, 8);
    frame.watch(3, 4);
    frame.view().fill(shader);
    return frame.history().visits.at(0);
}

/// Each reads level 1 of a texture of 16x16, once.
std::vector<Shader> ways_to_read(const Texture& texture) {
    constexpr Vec2 dx = {0.125f, 0}, dy = {};
    return {[=](const Fragment& f) { return texture.sample(Uv(f.uv().value, dx, dy)); },
            [=](const Fragment& f) { return texture.sample(f.uv().value, 1); },
            [=](const Fragment& f) { return Unlit{texture}(f); },
            wide([=](const Fragments& f) { return texture.sample(Uvs(f.uv().value, dx, dy)); }),
            wide([=](const Fragments& f) { return texture.sample(f.uv().value, 1); }),
            Unlit{mapped(texture, projective_mapping({}, 1))}};
}

}  // namespace

TEST_CASE("a look-up is seen whether its uv was rebuilt, mapped or given a level") {
    const Texture texture(Random(1).image(16, 16));
    for (const Shader& shader : ways_to_read(texture)) {
        const Visit visit = visit_of(shader);
        REQUIRE(visit.lookups.size() == 1);
        CHECK(visit.lookups[0].texels.size() == 8);
        CHECK(visit.lookups[0].result == visit.shaded);

        Frame frame(8, 8);
        frame.show(DebugView::mip_level);
        frame.view().fill(shader);
        CHECK(distance(to_color(frame.image().at(3, 4)), Color{1, 0.5f, 0}) < 0.01f);
    }

    const Texture wrong = texture.with_filter([](const Texture&, const Uv&, float) { return white; });
    for (const Shader& shader : ways_to_read(wrong)) {
        const auto departure = Frame(8, 8).first_departure([&](Frame& frame) { frame.view().fill(shader); });
        CHECK((departure && departure->stage == Stage::filter));
    }
}

TEST_CASE("a call of texel is a look-up") {
    const Texture texture(Random(1).image(4, 4));
    const Visit visit = visit_of([&](const Fragment&) { return texture.texel(-1, 0, 1); });
    REQUIRE((visit.lookups.size() == 1 && visit.lookups[0].texels.size() == 1));
    const TexelRead& read = visit.lookups[0].texels[0];
    CHECK((visit.lookups[0].filter == "texel" && read.level == 1 && read.x == 1 && read.y == 0));
    CHECK(read.color == texture.texel(1, 0, 1));
}

TEST_CASE("a student's filter shows its texels, with the weights that it gave them") {
    const auto filter = [](const Texture& texture, const Uv&, float) {
        const Color first = texture.texel(2, 3);
        // The second read is half way between texels (0, 0) and (1, 0).
        return lerp(first, texture.sample(Vec2{0.25f, 0.125f}, 0), 0.25f);
    };
    const Visit visit =
        visit_of(Unlit{Texture(Random(1).image(4, 4), {.filter = Filter::bilinear, .stages = {.filter = filter}})});
    REQUIRE(visit.lookups.size() == 1);
    const std::vector<TexelRead>& texels = visit.lookups[0].texels;
    REQUIRE(texels.size() == 5);
    CHECK((texels[0].x == 2 && texels[0].y == 3));
    const float weights[] = {0.75f, 0.125f, 0.125f, 0, 0};
    for (int i = 0; i < 5; ++i) CHECK(abs(texels[i].weight - weights[i]) < 1e-5f);
}

TEST_CASE("what a watched shader draws into another frame is not in its history") {
    const Texture texture(Image(2, 2));
    const Visit visit = visit_of([&](const Fragment&) {
        Frame other(2, 2);
        other.view().fill(Unlit{texture});
        return to_color(other.image().at(0, 0));
    });
    CHECK(visit.lookups.empty());
}

}  // namespace multum::test
