#include "multum/html.hpp"

#include <doctest/doctest.h>

#include <limits>

#include "multum/multum.hpp"

namespace multum::test {
namespace {

std::size_t times_found(const std::string& text, const std::string& piece) {
    std::size_t count = 0;
    for (std::size_t at = text.find(piece); at != std::string::npos; at = text.find(piece, at + 1)) ++count;
    return count;
}

/// Of pixel (5, 3), in a frame of 8x8 that a square just fills.
PixelHistory history_of_square(const Shader& shader, const Mat4& model = {}) {
    Frame frame(8, 8);
    frame.watch(5, 3);
    frame.view({.orthographic_height = 2}).draw(quad(), shader, {.model = model});
    return frame.history();
}

}  // namespace

TEST_CASE("a visit has its triangle's corners, whose mix is its own uv and place, clipped or not") {
    for (const Mat4& model : {Mat4{}, rotate(degrees(60), {1, 0, 0}) * scale(20)}) {
        const Visit visit = history_of_square(Unlit{}, model).visits.at(0);
        REQUIRE(visit.corners.size() == 3);
        const Visit::Corner &a = visit.corners[0], &b = visit.corners[1], &c = visit.corners[2];
        const auto area = [](Vec2 p, Vec2 q, Vec2 r) { return (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x); };
        const Vec2 p = {5.5f, 3.5f};
        const Vec3 mix = Vec3{area(p, b.place, c.place), area(a.place, p, c.place), area(a.place, b.place, p)} /
                         area(a.place, b.place, c.place);
        CHECK(length(a.uv * mix.x + b.uv * mix.y + c.uv * mix.z - visit.uv) < 1e-4f);
        CHECK(length(a.barycentric * mix.x + b.barycentric * mix.y + c.barycentric * mix.z - visit.barycentric) <
              1e-4f);
    }
}

TEST_CASE("a history's picture has each texel's weight, and outlives its texture") {
    // Across a cell by 3/4 and down by 1/4, at level 1/4: level 0 gives the weights (3, 9, 1, 3) / 16 * 3/4.
    const PixelHistory history = [] {
        const Texture texture(Image(2, 2, Rgba8{10, 20, 30}));
        return history_of_square([&](const Fragment&) { return texture.sample(Vec2{0.625f, 0.625f}, 0.25f); });
    }();
    const std::string html = to_html(history);
    CHECK(times_found(html, "class='read'") == 8);
    CHECK(times_found(html, "<b>7 lerps</b>") == 1);
    CHECK(times_found(html, ">42%<") == 2);  // on its level, and at the top of the tree
    CHECK(times_found(html, ">5%<") == 2);
}

TEST_CASE("whatever a shader does, the picture has no markup of its own and no shape that is not a number") {
    const Texture texture(Image(16, 4));
    for (const float wild :
         {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity(), -3e38f, 0.f}) {
        const std::string html = to_html(history_of_square([&](const Fragment& f) {
                                             f.note("<script>'", 1.f);
                                             return texture.sample(Uv({0.5f, 0.5f}, {wild, 0}, {1, wild})) +
                                                    texture.sample(Vec2{wild, 0}, wild) * wild;
                                         }),
                                         Image(1, 1));
        CHECK(times_found(html, "<script") == 0);
        CHECK(times_found(html, "&#60;script&#62;&#39;") == 2);
        for (std::size_t at = html.find("<svg"); at != std::string::npos; at = html.find("<svg", at + 1)) {
            const std::string picture = html.substr(at, html.find("</svg>", at) - at);
            for (const char* slip : {"nan,", "nan ", "nan'", "inf,", "inf ", "inf'"})
                CHECK(times_found(picture, slip) == 0);
        }
    }
}

TEST_CASE("a data URL is a PNG in base 64") {
    // A PNG starts with 89 50 4E 47 0D 0A, and ends with AE 42 60 82.
    for (const int width : {1, 2, 3, 4, 5}) {
        const Image image(width, 1, Rgba8{1, 2, 3});
        const std::string url = data_url(image);
        const std::size_t bytes = png_bytes(image).size();
        CHECK(url.starts_with("data:image/png;base64,iVBORw0K"));
        CHECK(url.ends_with(bytes % 3 == 0 ? "QmCC" : bytes % 3 == 1 ? "rkJggg==" : "YII="));
    }
}

}  // namespace multum::test
