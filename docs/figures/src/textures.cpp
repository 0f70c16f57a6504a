// The figures of docs/textures.md.

#include "figure.hpp"
#include "multum/multum.hpp"

namespace multum::figures {
namespace {

Image picture_of(int width, int height, const Shader& shader, const FrameOptions& frame_options = {},
                 const DrawOptions& options = {.depth_test = Compare::always}) {
    Frame frame(width, height, frame_options);
    frame.view().fill(shader, options);
    return frame.image();
}

/// A floor that runs to the horizon, with its pixels doubled.
Image floor_of(const Texture& texture) {
    Frame frame(100, 64, {.background = {0.6f, 0.75f, 0.9f}});
    const Camera camera = {.eye = {0, -0.5f, 1}, .target = {0.7f, 2, 0.2f}, .up = {0, 0, 1}, .far_plane = 400};
    frame.view(camera).draw(quad({100, 100}), Unlit{texture}, {.model = scale({100, 100, 1})});
    return enlarged(frame.image(), 2);
}

Image checker() { return test_image(TestImage::checker, 128); }

/// An arrow of 8x8 texels that points up and to the right.
Image arrow() {
    Image image(8, 8, {250, 215, 120});
    for (int i = 1; i < 7; ++i) image.at(i, 7 - i) = {190, 40, 40};
    for (int i = 3; i < 7; ++i) image.at(i, 1) = image.at(6, 7 - i) = {30, 60, 150};
    return image;
}

Image close_up(const Texture& texture) { return picture_of(128, 128, Unlit{texture}); }

/// Thin leaves on white, about a third of the picture.
Image bush() {
    const auto leaves = [](Vec2 uv) {
        const float density = 0.55f - 1.6f * length(uv - Vec2{0.5f, 0.5f});
        const bool leaf = noise(Vec3{uv.x * 40, uv.y * 40, 0.5f}) > 0.12f + exact::max(-density - 0.1f, 0) * 9;
        return leaf ? Color{0.25f, 0.4f + 0.4f * uv.y, 0.15f} : gray(1);
    };
    return Texture(128, 128, leaves).image();
}

bool is_white(Rgba8 p) { return p.r + p.g + p.b > 600; }

Image cut_out(const Texture& texture, int side, const DrawOptions& options) {
    return enlarged(picture_of(side, side, Unlit{texture}, {.background = {0.1f, 0.1f, 0.2f}}, options), 128 / side);
}

Image filters() {
    const Texture texture(checker());
    std::vector<Panel> panels;
    for (const Filter filter : all_filters) panels.push_back({name_of(filter), floor_of(texture.with_filter(filter))});
    return strip(panels);
}

Image magnification() {
    std::vector<Panel> panels;
    for (const Filter filter : {Filter::nearest, Filter::bilinear, Filter::bicubic, Filter::ewa})
        panels.push_back({name_of(filter), close_up(Texture(arrow(), {.magnification = filter}))});
    return strip(panels);
}

Image anisotropy() {
    std::vector<Panel> panels;
    for (const int most : {1, 2, 4, 16}) {
        const Texture texture(checker(), {.filter = Filter::anisotropic, .max_anisotropy = most});
        panels.push_back({"max_anisotropy = " + std::to_string(most), floor_of(texture)});
    }
    return strip(panels);
}

Image level_options() {
    return strip({{"level_bias = -2", floor_of(Texture(checker(), {.level_bias = -2}))},
                  {"level_bias = 1", floor_of(Texture(checker(), {.level_bias = 1}))},
                  {"min_level = 3", floor_of(Texture(checker(), {.min_level = 3}))},
                  {"max_level = 2", floor_of(Texture(checker(), {.max_level = 2}))}});
}

Image explicit_levels() {
    const Texture texture(checker());
    const auto at_level = [&](float level) {
        return picture_of(128, 128, [&](const Fragment& f) { return texture.sample(f.uv(), level); });
    };
    const Texture streaked = texture.with_filter(Filter::anisotropic);
    const auto with_streak = [&](const Fragment& f) { return streaked.sample(Uv(f.uv().value, {0.1f, 0}, {})); };
    return strip({{"level 0", at_level(0)},
                  {"level 2", at_level(2)},
                  {"level 3.5", at_level(3.5f)},
                  {"dx = (0.1, 0)", picture_of(128, 128, with_streak)}});
}

Image wraps() {
    const auto around = [](const TextureOptions& options) {
        const Texture texture(arrow(), options);
        return picture_of(120, 120, [&](const Fragment& f) { return texture.sample(f.uv() * 3 - Vec2{1, 1}); });
    };
    return strip({{"repeat", around({.filter = Filter::nearest})},
                  {"clamp", around({.filter = Filter::nearest, .wrap = Wrap::clamp})},
                  {"mirror", around({.filter = Filter::nearest, .wrap = Wrap::mirror})},
                  {"border", around({.filter = Filter::nearest, .wrap = Wrap::border, .border = {0.2f, 0.5f, 0.4f}})}});
}

Image downsampling() {
    const Image rings = test_image(TestImage::zone_plate, 256);
    const Texture box(rings), lanczos(rings, {.downsampling = Downsampling::lanczos});
    return strip({{"box, level 1", box.image(1)},
                  {"lanczos, level 1", lanczos.image(1)},
                  {"box, level 2", enlarged(box.image(2), 2)},
                  {"lanczos, level 2", enlarged(lanczos.image(2), 2)}});
}

Image own_levels() {
    const Rgba8 colors[] = {{220, 50, 50}, {240, 150, 40}, {240, 220, 60}, {70, 170, 80}, {60, 110, 210}};
    std::vector<Image> levels;
    for (const Rgba8 color : colors) levels.emplace_back(64 >> levels.size(), 64 >> levels.size(), color);
    std::vector<Panel> panels;
    for (const Filter filter : {Filter::bilinear_mip, Filter::trilinear, Filter::anisotropic})
        panels.push_back({name_of(filter), floor_of(Texture(levels, {.filter = filter}))});
    return strip(panels);
}

Image srgb() {
    Image bars(128, 128);
    for (int y = 0; y < 128; ++y) {
        for (int x = 0; x < 128; x += 2) bars.at(x, y) = {255, 255, 255};
    }
    const auto halved = [&](bool is_srgb) { return enlarged(Texture(bars, {.srgb = is_srgb}).image(1), 2); };
    return strip({{"level 0", bars}, {"level 1", halved(false)}, {"level 1, srgb", halved(true)}});
}

Image color_key() {
    Image clear_white = bush();
    for (Rgba8& pixel : clear_white.pixels()) pixel.a = is_white(pixel) ? 0 : 255;
    const DrawOptions blended = {.blend = Blend::over, .depth_test = Compare::always};
    return strip({{"the image", bush()},
                  {"color_key", cut_out(Texture(bush(), {.color_key = is_white}), 64, blended)},
                  {"alpha_is_data", cut_out(Texture(clear_white, {.alpha_is_data = true}), 64, blended)}});
}

Image coverage() {
    DrawOptions tested = {.depth_test = Compare::always};
    tested.alpha_test = 0.5f;
    std::vector<Panel> panels;
    for (const bool keep : {false, true}) {
        const Texture texture(bush(),
                              {.color_key = is_white, .keep_coverage = keep ? tested.alpha_test : std::nullopt});
        for (const int side : {128, 64, 32, 16})
            panels.push_back(
                {std::to_string(side) + (keep ? " pixels, kept" : " pixels"), cut_out(texture, side, tested)});
    }
    return strip(panels);
}

Image stages() {
    const auto x_alone = [](Vec2 dx, Vec2 /*dy*/) { return exact::log2(length(dx)); };
    const auto natural_log = [](Vec2 dx, Vec2 dy) { return exact::log(exact::max(length(dx), length(dy))); };
    return strip({{"ours", floor_of(Texture(checker()))},
                  {"a level from dx alone", floor_of(Texture(checker(), {.stages = {.level = x_alone}}))},
                  {"a level by ln, not log2", floor_of(Texture(checker(), {.stages = {.level = natural_log}}))}});
}

const Figure texture_figures[] = {
    {"texture-filters", filters},
    {"texture-magnification", magnification},
    {"texture-anisotropy", anisotropy},
    {"texture-level-options", level_options},
    {"texture-explicit-levels", explicit_levels},
    {"texture-wraps", wraps},
    {"texture-downsampling", downsampling},
    {"texture-own-levels", own_levels},
    {"texture-srgb", srgb},
    {"texture-color-key", color_key},
    {"texture-coverage", coverage},
    {"texture-stages", stages},
};

}  // namespace
}  // namespace multum::figures
