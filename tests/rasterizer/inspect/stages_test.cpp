// A student's stages in the pipeline's place: right ones, written another way, and the usual mistakes.

#include "support/canvas.hpp"

namespace multum::test {
namespace {

float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// The near and far planes alone, in floats.
template <bool moves_weights>
std::vector<ClipVertex> plain_clip(const std::array<ClipVertex, 3>& triangle) {
    std::vector<ClipVertex> polygon(triangle.begin(), triangle.end());
    for (const float sign : {1.f, -1.f}) {
        std::vector<ClipVertex> kept;
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const ClipVertex a = polygon[i], b = polygon[(i + 1) % polygon.size()];
            const float room_a = a.position.w + sign * a.position.z, room_b = b.position.w + sign * b.position.z;
            const float t = room_a / (room_a - room_b);
            if (room_a >= 0) kept.push_back(a);
            if ((room_a >= 0) != (room_b >= 0))
                kept.push_back(
                    {lerp(a.position, b.position, t), moves_weights ? lerp(a.weights, b.weights, t) : a.weights});
        }
        polygon = kept;
    }
    return polygon;
}

/// Edges count as inside, so its fill rule is not ours.
bool closed_coverage(const std::array<Vec2, 3>& c, Vec2 p) {
    return cross(c[1] - c[0], p - c[0]) >= 0 && cross(c[2] - c[1], p - c[1]) >= 0 && cross(c[0] - c[2], p - c[2]) >= 0;
}

template <bool in_perspective>
Vec3 by_areas(const std::array<ScreenCorner, 3>& c, Vec2 p) {
    Vec3 weights = {cross(c[1].place - p, c[2].place - p), cross(c[2].place - p, c[0].place - p),
                    cross(c[0].place - p, c[1].place - p)};
    if (in_perspective) weights = weights / Vec3{c[0].w, c[1].w, c[2].w};
    return weights / (weights.x + weights.y + weights.z);
}

const Stages right_stages = {
    .clip = plain_clip<true>,
    .coverage = closed_coverage,
    .interpolation = by_areas<true>,
    .depth_test = [](float depth, float stored) { return !(stored <= depth); },
    .blend = [](Color source, Color destination) { return with_alpha(lerp(destination, source, source.a), 1); }};

void draw_scene(Frame& frame, const Stages& stages) {
    const Texture texture(32, 32, [](Vec2 uv) { return Color{uv.x, uv.y, 0.5f}; }, {.wrap = Wrap::mirror});
    const View view = frame.view({.eye = {0.3f, 1, 4}, .far_plane = 12});
    const DrawOptions floor = {.model = translate({0, -1, 0}) * rotate(degrees(-90), {1, 0, 0}) * scale(20),
                               .blend = Blend::over,
                               .stages = stages};
    view.draw(sphere(10, 6), Phong{.color = texture, .opacity = 0.7f},
              {.cull = Cull::back, .blend = Blend::over, .stages = stages});
    view.draw(quad({8, 8}), Unlit{texture}, floor);
}

Image picture_with(const Stages& stages) {
    Frame frame(48, 36);
    draw_scene(frame, stages);
    return frame.image();
}

std::optional<Departure> departure_of(const Stages& stages) {
    return Frame(48, 36).first_departure([&](Frame& frame) { draw_scene(frame, stages); });
}

int pixels_unlike_ours(const Image& image) {
    const Image ours = picture_with({});
    int count = 0;
    for (std::size_t i = 0; i < ours.pixels().size(); ++i) {
        if (distance(to_color(image.pixels()[i]), to_color(ours.pixels()[i])) > 2.5f / 255) ++count;
    }
    return count;
}

}  // namespace

TEST_CASE("right stages, written another way, draw our picture and report nothing") {
    const std::optional<Departure> departure = departure_of(right_stages);
    CHECK_MESSAGE(!departure, describe(departure.value_or(Departure{})));
    CHECK(pixels_unlike_ours(picture_with(right_stages)) <= 2);  // a center may fall right on an edge
}

TEST_CASE("a wrong stage changes a stock material's picture, and is named") {
    const std::tuple<Stages, Stage, const char*> mistakes[] = {
        {{.clip = plain_clip<false>}, Stage::clip, "gives this pixel the weights"},
        {{.clip = [](const std::array<ClipVertex, 3>& t) { return std::vector<ClipVertex>(t.begin(), t.end()); }},
         Stage::clip,
         "a polygon of 3 corners"},
        {{.coverage =
              [](const std::array<Vec2, 3>& c, Vec2 p) {
                  return closed_coverage(c, p - Vec2{0.5f, 0.5f});
              }},
         Stage::coverage,
         "where ours puts it"},
        {{.interpolation = by_areas<false>}, Stage::interpolation, "where ours weighs them"},
        {{.depth_test = [](float depth, float stored) { return depth > stored; }}, Stage::depth_test, "it fails depth"},
        {{.blend = [](Color source, Color destination) { return lerp(source, destination, source.a); }},
         Stage::blend,
         "the draw's blend gives"}};
    for (const auto& [stages, stage, words] : mistakes) {
        const std::optional<Departure> departure = departure_of(stages);
        REQUIRE(departure.has_value());
        const std::string text = describe(*departure);
        INFO(text);
        CHECK(departure->stage == stage);
        CHECK(text.find(words) != std::string::npos);
        CHECK(pixels_unlike_ours(picture_with(stages)) > 20);
    }
}

TEST_CASE("a departure gives the first pixel that is wrong") {
    Frame frame(8, 8);
    const auto departure = frame.first_departure([](Frame& into) {
        const View view = into.view(pixel_camera(into));
        view.draw(rectangle(0, 0, 1, 1), Unlit{});
        const auto blind_spot = [](const std::array<Vec2, 3>& c, Vec2 p) {
            return p != Vec2{2.5f, 1.5f} && closed_coverage(c, p);
        };
        view.draw(rectangle(0, 0, 8, 8), Unlit{}, {.stages = {.coverage = blind_spot}});
    });
    REQUIRE(departure.has_value());
    CHECK(describe(*departure).starts_with("at pixel (2, 1), in primitive 1 of draw 1, your coverage departs"));
}

}  // namespace multum::test
