// The tiled pipeline's short cuts. The reference pipeline takes none of them, so it has the right answers.

#include "support/canvas.hpp"
#include "support/everywhere.hpp"
#include "support/random.hpp"

namespace multum::test {
namespace {

/// A color that tells the triangles apart, and shows their depth and their weights.
Colors signature(const Fragments& f) {
    Floats number = 0;
    for (int lane = 0; lane < f.size(); ++lane) number.set(lane, static_cast<float>(f.primitive()[lane] % 251) / 250);
    return {number, f.depth(), f.barycentric().y};
}

}  // namespace

TEST_CASE("tiny triangles: on pixel centers, across tiles, and cut by the view") {
    Random random(14);
    std::vector<Vec3> corners;
    for (int i = 0; i < 3000; ++i) {
        // On a grid of half pixels, many edges run right through a center, and many depths tie.
        const auto step = [&](int low, int high) { return static_cast<float>(random.whole(low, high)) / 2; };
        const Vec2 place = {step(110, 146), step(110, 146)};
        const int reach = i % 50 == 0 ? 30 : 5;
        for (int k = 0; k < 3; ++k)
            corners.push_back({place.x + step(-reach, reach), place.y + step(-reach, reach), 0.25f + step(0, 4) / 4});
    }
    for (const std::optional<Rect> scissor : {std::optional<Rect>(), std::optional(Rect{62, 59, 3, 9})}) {
        check_same_everywhere(70, 70, [&](Frame& frame) {
            frame.view(pixel_camera(frame), {.scissor = scissor}).draw(triangles(corners), wide(signature));
        });
    }
}

TEST_CASE("a triangle that covers a tile hides only what is wholly behind it") {
    Random random(15);
    for (int round = 0; round < 4; ++round) {
        std::vector<Vec3> corners;
        for (int i = 0; i < 12; ++i) {
            const float reach = i % 2 == 0 ? 500 : 40, depth = random.between(0.3f, 0.7f), tilt = i % 3 == 0 ? 0 : 0.3f;
            for (int k = 0; k < 3; ++k) {
                const Vec2 place = Vec2{70, 70} + random.vec2(reach);
                corners.push_back(
                    {place.x, place.y, i % 6 == 0 ? 0.5f : depth + random.between(-tilt, tilt)});  // some tie
            }
        }
        check_same_everywhere(
            140, 140, [&](Frame& frame) { frame.view(pixel_camera(frame)).draw(triangles(corners), wide(signature)); });
    }
}

TEST_CASE("a plain shader gets each texture's own colors, however many it reads or makes") {
    Random random(16);
    std::vector<Texture> textures;
    textures.reserve(9);
    for (int i = 0; i < 9; ++i)
        textures.emplace_back(random.image(5, 7),
                              TextureOptions{.filter = i % 2 == 0 ? Filter::trilinear : Filter::ewa});
    const auto shader = [&](const Fragment& f) {
        // One that is made for a single pixel may lie where the last one did.
        const int x = static_cast<int>(f.pixel().x);
        const Texture fleeting(Image(1, 1, {static_cast<std::uint8_t>(x * 9), 0, 0}));
        Color sum = x % 3 == 0 ? fleeting.sample(f.uv()) : gray(0);
        for (int i = x % 4; i < 9; i += 2) sum += textures[i].sample(i == 4 ? f.uv() * 2 : f.uv()) * 0.15f;
        return sum + textures[0].with_filter(Filter::nearest).sample(f.uv()) * 0.1f;
    };
    check_same_everywhere(24, 8, [&](Frame& frame) { frame.view({.eye = {1, 0, 1}}).draw(quad(), shader); });
}

}  // namespace multum::test
