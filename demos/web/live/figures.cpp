#include "web/live/figures.hpp"

#include <algorithm>
#include <cmath>

#include "multum/json.hpp"

namespace multum::demos::live {
namespace {

constexpr Color ink = {0.1f, 0.12f, 0.16f}, paper = {0.96f, 0.95f, 0.9f};

std::string rounded(float number) { return Json(std::round(number * 100) / 100).text(); }

const Texture& checks() {
    static const Texture texture(256, 256, [](Vec2 uv) {
        const bool is_dark = (static_cast<int>(uv.x * 8) + static_cast<int>(uv.y * 8)) % 2 == 0;
        return is_dark ? Color{0.12f, 0.3f, 0.55f} : paper;
    });
    return texture;
}

/// The checks, with a hue for each level.
const Texture& dyed_checks() {
    static const Texture texture = [] {
        constexpr Color dyes[] = {{1, 0.25f, 0.2f}, {1, 0.6f, 0.15f}, {1, 0.95f, 0.2f}, {0.3f, 0.9f, 0.3f},
                                  {0.2f, 0.9f, 1},  {0.3f, 0.45f, 1}, {0.75f, 0.35f, 1}};
        std::vector<Image> levels;
        for (int i = 0; i < checks().level_count(); ++i) {
            for (Rgba8& texel : levels.emplace_back(checks().image(i)).pixels())
                texel = to_rgba8(dyes[i % 7] * (0.35f + 0.65f * to_color(texel).g));
        }
        return Texture(levels);
    }();
    return texture;
}

/// The left half of the frame, or the right.
Rect half_of(const Frame& frame, int side) {
    return {side * (frame.width() / 2), 0, std::max(frame.width() / 2, 1), frame.height()};
}

}  // namespace

std::string coverage(Frame& frame, const Arguments& sliders) {
    const int rows = sliders.integer("rows", 4, 64).value_or(9), columns = rows * 16 / 9;
    const float shift = sliders.number("shift", 0, 1).value_or(0), turn = sliders.number("turn", 0, 90).value_or(0);

    // One unit is one of the large pixels, and the square's corners start on their centers.
    const float half_side = std::floor(static_cast<float>(rows) / 3.5f);
    const Vec3 middle = {columns % 2 == 0 ? 0.5f : 0, rows % 2 == 0 ? 0.5f : 0, 0};
    const Mat4 model = translate(middle + Vec3{shift, 0, 0}) * rotate(degrees(turn), {0, 0, 1}) * scale(half_side);
    const Vec2 half_size = Vec2{static_cast<float>(columns), static_cast<float>(rows)} / 2;
    const Camera camera = {.projection = orthographic(-half_size.x, half_size.x, -half_size.y, half_size.y, 1, 5)};

    constexpr Color colors[] = {{0.4f, 0.75f, 0.5f}, {0.95f, 0.6f, 0.25f}};
    Frame coarse(columns, rows, {.background = paper, .threads = 1});
    coarse.view(camera).draw(quad(), [&](const Fragment& f) { return colors[f.primitive()]; }, {.model = model});

    const View view = frame.view(camera);
    const FrameLayer<Color> pixels = coarse.layer();
    view.fill([&](const Fragment& f) {
        const Vec2 place = Vec2{f.uv().value.x, 1 - f.uv().value.y} * half_size * 2;
        const Vec2 from_center = {exact::fract(place.x) - 0.5f, exact::fract(place.y) - 0.5f};
        const bool is_rule = std::max(std::abs(from_center.x), std::abs(from_center.y)) > 0.48f;
        const float dot = exact::smoothstep(0.09f, 0.06f, length(from_center));
        return lerp(pixels.at(place), ink, is_rule ? 0.2f : dot);
    });
    view.draw(quad(), Unlit{ink}, {.model = model, .wireframe = true, .line_width = 2});

    const auto count = [&](Color color) {
        return std::count(coarse.image().pixels().begin(), coarse.image().pixels().end(), to_rgba8(color));
    };
    return "Orange has " + std::to_string(count(colors[1])) + " pixels and green " + std::to_string(count(colors[0])) +
           ". Each triangle's area is " + rounded(2 * half_side * half_side) + ".";
}

std::string perspective(Frame& frame, const Arguments& sliders) {
    const Angle tilt = degrees(sliders.number("tilt", 0, 80).value_or(60));
    const int cuts = sliders.integer("cuts", 1, 16).value_or(1);
    const Mesh square = parametric_surface(cuts, cuts, [](Vec2 uv) { return Vec3{2 * uv.x - 1, 2 * uv.y - 1, 0}; });
    const Mat4 model = rotate(-tilt, {1, 0, 0});
    constexpr float distance = 2.4f;
    for (const int side : {0, 1}) {
        const View view = frame.view({.eye = {0, 0, distance}, .fov = degrees(80)}, {.rect = half_of(frame, side)});
        view.draw(square, Unlit{checks()}, {.model = model, .perspective_correct = side == 1});
        view.draw(square, Unlit{Color{1, 0.45f, 0.1f}},
                  {.model = model, .depth_test = Compare::always, .wireframe = true});
    }
    return "On the left uv is mixed on the screen, and on the right it is corrected. The far side's w is " +
           rounded((distance + sin(tilt)) / (distance - sin(tilt))) + " times the near side's.";
}

std::string level(Frame& frame, const Arguments& sliders) {
    const float repeats = exact::exp2(sliders.number("away", -2, 6).value_or(1));
    const Mat4 model = rotate(degrees(-sliders.number("tilt", 0, 85).value_or(55)), {1, 0, 0});
    const auto draw = [&](Frame& into, Rect rect, const Texture& texture) {
        into.view({.eye = {0, 0, 2}, .fov = degrees(70)}, {.rect = rect})
            .draw(quad({repeats, repeats}), Unlit{texture}, {.model = model});
    };
    const Rect left = half_of(frame, 0);
    draw(frame, left, checks());
    draw(frame, half_of(frame, 1), dyed_checks());

    Frame middle(1, 1, {.threads = 1});
    const Rect around = {-left.width / 2, -left.height / 2, left.width, left.height};
    const PixelHistory history = middle.trace(0, 0, [&](Frame& into) { draw(into, around, checks()); });
    if (history.visits.empty() || history.visits[0].lookups.empty()) return "";
    const Lookup& lookup = history.visits[0].lookups[0];
    return "In the middle, a pixel is " + rounded(length(lookup.dx) * 256) + " by " + rounded(length(lookup.dy) * 256) +
           " texels, which gives level " + rounded(lookup.level) +
           ". On the right, level 0 is red, then come orange, yellow, green, cyan, blue and violet.";
}

std::string filters(Frame& frame, const Arguments& sliders) {
    const Vec3 eye = {0, sliders.number("height", 0.1f, 4).value_or(1), -sliders.number("walk", 0, 1).value_or(0)};
    const Camera camera = {.eye = eye, .target = eye + Vec3{0.15f, -0.3f, -1}, .far_plane = 1000};
    const Mat4 model = rotate(degrees(-90), {1, 0, 0}) * scale(400);
    for (const int side : {0, 1}) {
        const Filter filter = sliders.choice(side == 0 ? "left" : "right", filter_names).value_or(Filter::trilinear);
        Rect half = half_of(frame, side);
        half.x += side;  // a line of the background parts the two
        frame.view(camera, {.scissor = half})
            .draw(quad({200, 200}), Unlit{checks().with_filter(filter)}, {.model = model});
    }
    return "Walk slowly, and watch the distance: too little filtering sparkles, and too much blurs.";
}

}  // namespace multum::demos::live
