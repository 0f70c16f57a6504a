// How far uv strays on long, thin triangles, against an answer that is worked out here in doubles.

#include <array>
#include <multum/textbook.hpp>

#include "multum/multum.hpp"
#include "support/checks.hpp"
#include "support/random.hpp"

using namespace multum;

namespace {

constexpr int side = 512;
/// x and y as they are, and w from z. Corners on the grid of 1/256 pixel, with w a power of two, arrive unrounded.
constexpr Mat4 projection = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0, -1}, {0, 0, 0, 0}}};

struct Sliver {
    std::array<Vec2, 3> pixel;
    std::array<float, 3> w;

    /// The corners' uv are (0, 0), (1, 0) and (0, 1), so uv is the weights of the second and the third.
    [[nodiscard]] Mesh mesh() const {
        MeshData data = {.uvs = {{0, 0}, {1, 0}, {0, 1}}};
        for (int i = 0; i < 3; ++i)
            data.positions.push_back(Vec3{pixel[i].x * 2 / side - 1, 1 - pixel[i].y * 2 / side, -1} * w[i]);
        return Mesh(data);
    }

    [[nodiscard]] double error_of(Vec2 uv, Vec2 center) const {
        std::array<double, 3> share{};
        for (int i = 0; i < 3; ++i) {
            const Vec2 p = pixel[(i + 1) % 3] - center, q = pixel[(i + 2) % 3] - center;
            share[i] = (double{p.x} * q.y - double{p.y} * q.x) / w[i];
        }
        const double sum = share[0] + share[1] + share[2];
        return std::max(abs(uv.x - share[1] / sum), abs(uv.y - share[2] / sum));
    }
};

/// From near one corner of the frame to near the opposite one, and `ratio` times as long as it is wide.
Sliver random_sliver(test::Random& random, float ratio) {
    const Vec2 from = Vec2{60, 60} + random.vec2(50), to = Vec2{side - 60, side - 60} + random.vec2(50);
    const Vec2 across = Vec2{to.y - from.y, from.x - to.x} / ratio;
    Sliver sliver = {{from, to, lerp(from, to, random.between(0.2f, 0.8f)) + across}, {}};
    for (Vec2& p : sliver.pixel) p = Vec2{std::round(p.x * 256), std::round(p.y * 256)} / 256;
    for (float& w : sliver.w) w = static_cast<float>(1 << random.whole(0, 2));
    return sliver;
}

}  // namespace

TEST_CASE("on a sliver, the tiled pipeline's uv strays in step with length over width, and the textbook's does not") {
    Frame frame(side, side, {.threads = 1});
    const View view = frame.view({.eye = {0, 0, 0}, .target = {0, 0, -1}, .projection = projection});
    for (const float ratio : {10.f, 100.f, 1000.f, 10000.f}) {
        CAPTURE(ratio);
        test::Random random(1);
        double tiled = 0, plain = 0;
        for (int i = 0; i < 10; ++i) {
            const Sliver sliver = random_sliver(random, ratio);
            const auto measure = [&](const Fragment& f) {
                tiled = std::max(tiled, sliver.error_of(f.uv().value, f.pixel()));
                return Color{};
            };
            view.draw(sliver.mesh(), measure, {.depth_test = Compare::always});

            // The textbook tells a shader no pixel, but the position gives it away.
            const auto measure_textbook = [&](const textbook::Fragment& f) {
                const Vec2 at = Vec2{1 - f.position.x / f.position.z, 1 + f.position.y / f.position.z} * (side / 2.f);
                plain = std::max(plain, sliver.error_of(f.uv, {std::floor(at.x) + 0.5f, std::floor(at.y) + 0.5f}));
                return Color{};
            };
            textbook::Framebuffer picture(side, side);
            textbook::draw(picture, sliver.mesh(), projection, measure_textbook);
        }
        INFO("the largest errors are ", tiled, " and ", plain);
        CHECK(plain > 0);
        CHECK(plain < 3e-7);
        CHECK(tiled < 4e-7 * ratio);
    }
}
