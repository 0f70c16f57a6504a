// Maps and materials, called from a shader that works on one pixel at a time.

#include "support/canvas.hpp"
#include "support/random.hpp"

namespace multum::test {
namespace {

Image ball_in(const Shader& shader, Pipeline pipeline = Pipeline::tiled) {
    Frame frame(96, 70, {.threads = 1, .pipeline = pipeline});
    frame.view().draw(sphere(12, 8), shader);
    return frame.image();
}

}  // namespace

TEST_CASE("a wide map that a plain shader calls runs about once for each pixel") {
    int lanes = 0, pixels = 0;
    const Map<Color> map = wide([&](const Fragments& f) { return lanes += f.size(), to_color(f.normal()); });
    const Image image = ball_in([&](const Fragment& f) { return ++pixels, map(f) * 0.5f + map(f) * 0.5f; });
    CHECK(lanes < pixels + 10);
    CHECK((image == ball_in(Unlit{map})));
    CHECK((image == ball_in(map)));
}

TEST_CASE("a plain map runs only for the pixel that calls it") {
    int calls = 0, pixels = 0;
    const Map<Color> map = [&](const Fragment&) { return ++calls, red; };
    ball_in([&](const Fragment& f) { return f.pixel().x < 48 ? (++pixels, map(f)) : blue; });
    CHECK((calls == pixels && pixels > 500));
}

TEST_CASE("maps and materials that are made anew for each pixel are not taken for one another") {
    const Texture texture(Random(2).image(16, 16));
    const CubeMap sky(8, [](Vec3 d) { return to_color(d); });
    const auto plain = [&](const Fragment& f) {
        const float shade = fract(f.pixel().x / 7);
        const Map<Color> own = wide([shade](const Fragments&) { return Colors(gray(shade)); });
        return own(f) * Phong{.color = texture, .emissive = gray(shade)}(f) +
               sky.reflection()(f) * Unlit{gray(shade)}(f) + Phong{}(f)*0.25f;
    };
    const auto packed = wide([&](const Fragments& f) {
        const Colors shade = gray(fract(f.pixel().x / 7));
        const Map<Color> own = wide([&](const Fragments&) { return Colors(shade); });
        return shade * Phong{.color = texture, .emissive = own}(f) + sky.reflection()(f) * shade + Phong{}(f)*0.25f;
    });
    CHECK((ball_in(plain) == ball_in(packed)));
    CHECK((ball_in(plain, Pipeline::reference) == ball_in(packed)));
}

TEST_CASE("more maps than are remembered, calling one another, still give their own values") {
    std::vector<Map<float>> maps = {wide([](const Fragments& f) { return f.normal().x; })};
    for (int i = 0; i < 30; ++i) {
        const Map<float> plain = [before = maps.back()](const Fragment& f) { return before(f) * 0.9f + 0.05f; };
        maps.emplace_back(wide([plain](const Fragments& f) { return plain(f); }));
    }
    const auto expected = [](const Fragment& f) {
        float value = f.normal().x;
        for (int i = 0; i < 30; ++i) value = value * 0.9f + 0.05f;
        return gray(value);
    };
    CHECK((ball_in([&](const Fragment& f) { return gray(maps.back()(f)); }) == ball_in(expected)));
}

}  // namespace multum::test
