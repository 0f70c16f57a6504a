// The exams of steps 4 to 6. Each mistake is made by misusing the textbook's compiled function, so that no solution
// stands here.

#include <algorithm>

#include "course_exam.hpp"

namespace multum::textbook::course {
namespace {

Triangle triangle_of(Vec2 a, Vec2 b, Vec2 c) { return {{a}, {b}, {c}}; }

/// What the textbook says of the mirror image. Each of `flip`'s x and y is 1 or -1.
bool covers_mirrored(const Triangle& t, Vec2 p, Vec2 flip) {
    const Vec2 a = t.a.pixel * flip, b = t.b.pixel * flip, c = t.c.pixel * flip;
    return covers(flip.x == flip.y ? triangle_of(a, b, c) : triangle_of(a, c, b), p * flip);
}

float least_weight(const Triangle& t, Vec2 p) {
    const Vec3 weights = barycentric(t, p);
    return std::min({weights.x, weights.y, weights.z});
}

float twice_area(const Triangle& t) { return float(edge(t.a.pixel, t.b.pixel, t.c.pixel)); }

Vec3 inverse_ws(const Triangle& t) { return {t.a.inverse_w, t.b.inverse_w, t.c.inverse_w}; }

Triangle with_inverse_ws(Triangle t, Vec3 inverse_w) {
    t.a.inverse_w = inverse_w.x;
    t.b.inverse_w = inverse_w.y;
    t.c.inverse_w = inverse_w.z;
    return t;
}

Answer answer_of(Vec3 v) { return {{v.x, v.y, v.z}, text(v)}; }

constexpr Vec3 all_inverse_ws[] = {{1, 1, 1}, {0.5f, 0.5f, 0.5f}, {1, 0.5f, 0.5f}, {0.25f, 1, 0.5f}, {2, 1, 4}};
constexpr Vec3 all_weights[] = {{0.5f, 0.5f, 0}, {0.5f, 0.25f, 0.25f}, {0, 0, 1}, {0.125f, 0.25f, 0.625f}};

}  // namespace

Exam covers_exam() {
    // Between them, these have a top, a bottom, two upright and four slanting edges, all through pixel centers.
    const Triangle triangles[] = {
        triangle_of({0.5f, 0.5f}, {4.5f, 0.5f}, {0.5f, 4.5f}), triangle_of({4.5f, 0.5f}, {4.5f, 4.5f}, {0.5f, 4.5f}),
        triangle_of({2.5f, 4.5f}, {0.5f, 0.5f}, {4.5f, 2.5f}),
        triangle_of({1.5f - 1 / 256.f, 0.5f}, {3.5f, 3.5f + 1 / 256.f}, {1.5f, 2.5f + 1 / 256.f})};
    Exam exam;
    for (const bool on_an_edge : {false, true}) {
        for (const Triangle& t : triangles) {
            for (const float y : {1.5f, 2.5f, 3.5f, 0.5f, 4.5f, 5.5f}) {
                for (const float x : {1.5f, 2.5f, 3.5f, 0.5f, 4.5f, 5.5f}) {
                    if ((least_weight(t, {x, y}) == 0) != on_an_edge) continue;
                    const auto ask = [=](const Rasterizer& r) -> Answer {
                        Triangle boxed = t;
                        boxed.right = boxed.bottom = 6;
                        const bool covered = r.covers(boxed, {x, y});
                        return {{double(covered)}, text(covered)};
                    };
                    exam.questions.push_back(
                        {text(t, ", and p ", Vec2{x, y}, on_an_edge ? ", which is on an edge" : ""), ask});
                }
            }
        }
    }
    using T = const Triangle&;
    exam.mistakes = {{"nothing is ever covered, as when the sign is reversed: `edge` is positive on the inner side",
                      {.covers = [](T, Vec2) { return false; }}},
                     {"a point on an edge always counts, so two neighbors both draw it",
                      {.covers = [](T t, Vec2 p) { return least_weight(t, p) >= 0; }}},
                     {"a point on an edge never counts, which leaves cracks between neighbors",
                      {.covers = [](T t, Vec2 p) { return least_weight(t, p) > 0; }}},
                     {"bottom and right edges count, in place of top and left ones",
                      {.covers =
                           [](T t, Vec2 p) {
                               return covers_mirrored(t, p, {-1, -1});
                           }}},
                     {"bottom edges count, in place of top ones: going clockwise, a top edge runs to the right",
                      {.covers =
                           [](T t, Vec2 p) {
                               return covers_mirrored(t, p, {1, -1});
                           }}},
                     {"right edges count, in place of left ones: y runs down, so along a left edge it gets smaller",
                      {.covers =
                           [](T t, Vec2 p) {
                               return covers_mirrored(t, p, {-1, 1});
                           }}},
                     {"no level edge counts, where a top one should",
                      {.covers =
                           [](T t, Vec2 p) {
                               return covers(t, p) && covers_mirrored(t, p, {1, -1});
                           }}},
                     {"every level edge counts, where only a top one should", {.covers = [](T t, Vec2 p) {
                          return covers(t, p) || covers_mirrored(t, p, {1, -1});
                      }}}};
    return exam;
}

Exam barycentric_exam() {
    Exam exam = {.tolerance = 1e-4};
    for (const Triangle& t : {triangle_of({0, 0}, {8, 0}, {0, 4}), triangle_of({7, 2}, {3, 9.5f}, {1.25f, 1})}) {
        for (const Vec2 p : {t.a.pixel, t.b.pixel, t.c.pixel, Vec2{2, 1.5f}, Vec2{3.5f, 1.5f}, Vec2{8.5f, 4.5f}}) {
            exam.questions.push_back(
                {text(t, ", and p ", p), [=](const Rasterizer& r) { return answer_of(r.barycentric(t, p)); }});
        }
    }
    using T = const Triangle&;
    constexpr const char* misplaced =
        "the weights belong to other corners: a corner's weight comes from the edge opposite it";
    exam.mistakes = {
        {misplaced,
         {.barycentric =
              [](T t, Vec2 p) {
                  return barycentric({t.c, t.a, t.b}, p);
              }}},
        {misplaced,
         {.barycentric =
              [](T t, Vec2 p) {
                  return barycentric({t.b, t.c, t.a}, p);
              }}},
        {misplaced,
         {.barycentric =
              [](T t, Vec2 p) {
                  return barycentric({t.a, t.c, t.b}, p);
              }}},
        {misplaced,
         {.barycentric =
              [](T t, Vec2 p) {
                  return barycentric({t.c, t.b, t.a}, p);
              }}},
        {"the parts are not divided by the whole",
         {.barycentric = [](T t, Vec2 p) { return barycentric(t, p) * twice_area(t); }}},
        {"the whole is halved and the parts are not: `edge` gives twice the area of each",
         {.barycentric = [](T t, Vec2 p) { return barycentric(t, p) * 2; }}},
        {"the parts and the whole run in opposite directions",
         {.barycentric = [](T t, Vec2 p) { return -barycentric(t, p); }}},
        {"the areas have lost their signs, which a point outside the triangle needs", {.barycentric = [](T t, Vec2 p) {
             const Vec3 weights = barycentric(t, p);
             return Vec3{abs(weights.x), abs(weights.y), abs(weights.z)};
         }}}};
    return exam;
}

Exam depth_exam() {
    Exam exam;
    for (const bool write : {true, false}) {
        for (const float depth : {0.25f, 0.75f, 0.5f, 0.499999f}) {
            const auto ask = [=](const Rasterizer& r) -> Answer {
                float stored = 0.5f;
                const bool passes = r.depth_test(depth, stored, write);
                return {{double(passes), stored}, text(passes, " and leaves stored at ", stored)};
            };
            exam.questions.push_back({text("depth ", depth, ", stored 0.5 and write ", write), ask});
        }
    }
    exam.mistakes = {
        {"the farther fragment wins: depth is 0 at the near plane",
         {.depth_test =
              [](float d, float& s, bool w) {
                  s = -s;
                  const bool passes = depth_test(-d, s, w);
                  s = -s;
                  return passes;
              }}},
        {"a fragment at the same depth passes",
         {.depth_test = [](float d, float& s, bool w) { return d == s || depth_test(d, s, w); }}},
        {"the depth is never stored", {.depth_test = [](float d, float& s, bool) { return depth_test(d, s, false); }}},
        {"the depth is stored even when `write` is false",
         {.depth_test = [](float d, float& s, bool) { return depth_test(d, s, true); }}},
        {"a fragment passes only when `write` is true",
         {.depth_test = [](float d, float& s, bool w) { return w && depth_test(d, s, w); }}},
        {"the depth is stored even when the test fails", {.depth_test = [](float d, float& s, bool w) {
             const bool passes = depth_test(d, s, w);
             if (w) s = d;
             return passes;
         }}}};
    return exam;
}

Exam perspective_exam() {
    Exam exam = {.tolerance = 1e-4};
    for (const Vec3 inverse_w : all_inverse_ws) {
        for (const Vec3 weights : all_weights) {
            const Triangle t = with_inverse_ws(triangle_of({0, 0}, {8, 0}, {0, 4}), inverse_w);
            exam.questions.push_back(
                {text("corners whose inverse_w are ", inverse_w, ", and on_screen ", weights),
                 [=](const Rasterizer& r) { return answer_of(r.perspective_correct(t, weights)); }});
        }
    }
    using T = const Triangle&;
    exam.mistakes = {
        {"the screen's weights are passed on unchanged", {.perspective_correct = [](T, Vec3 s) { return s; }}},
        {"the weights are multiplied by w, where they need 1 / w, which is what inverse_w holds",
         {.perspective_correct =
              [](T t, Vec3 s) {
                  return perspective_correct(with_inverse_ws(t, Vec3{1, 1, 1} / inverse_ws(t)), s);
              }}},
        {"the weights are not divided by their sum",
         {.perspective_correct = [](T t, Vec3 s) { return perspective_correct(t, s) * dot(s, inverse_ws(t)); }}},
        {"the weights are brought to a length of 1, where they need a sum of 1",
         {.perspective_correct = [](T t, Vec3 s) { return normalize(perspective_correct(t, s)); }}}};
    return exam;
}

Exam derivative_exam() {
    // A pixel is so small a step here that the difference to the next one, which is what a GPU takes, passes too.
    Exam exam = {.tolerance = 5e-5};
    Triangle flat = triangle_of({0, 0}, {1000, 0}, {0, 1000});
    flat.a.attributes.uv = {1, 0}, flat.b.attributes.uv = {2, 0}, flat.c.attributes.uv = {0.5f, 1};
    for (const Vec3 inverse_w : all_inverse_ws) {
        for (const Vec3 weights : all_weights) {
            for (const Vec3 step : {Vec3{-0.001f, 0.001f, 0}, Vec3{-0.001f, 0, 0.001f}}) {
                const Triangle t = with_inverse_ws(flat, inverse_w);
                const Vec3 share = perspective_correct(t, weights);
                const Vec2 uv = {dot(share, {1, 2, 0.5f}), share.z};
                const auto ask = [=](const Rasterizer& r) -> Answer {
                    const Vec2 slope = r.uv_derivative(t, weights, step, uv);
                    return {{slope.x, slope.y}, text(slope)};
                };
                exam.questions.push_back(
                    {text("corners whose uv are (1, 0), (2, 0) and (0.5, 1) and whose inverse_w are ", inverse_w,
                          ", on_screen ", weights, ", step ", step, " and uv ", uv),
                     ask});
            }
        }
    }
    using T = const Triangle&;
    exam.mistakes = {{"w is left out, so this is how uv would change with no perspective",
                      {.uv_derivative =
                           [](T t, Vec3 s, Vec3 d, Vec2 uv) {
                               return uv_derivative(with_inverse_ws(t, {1, 1, 1}), s, d, uv);
                           }}},
                     {"the quotient rule's second term is missing: uv is not subtracted from each corner's",
                      {.uv_derivative = [](T t, Vec3 s, Vec3 d, Vec2) { return uv_derivative(t, s, d, {}); }}},
                     {"the sum is not divided by the point's own 1 / w",
                      {.uv_derivative = [](T t, Vec3 s, Vec3 d,
                                           Vec2 uv) { return uv_derivative(t, s, d, uv) * dot(s, inverse_ws(t)); }}},
                     {"the sign is reversed",
                      {.uv_derivative = [](T t, Vec3 s, Vec3 d, Vec2 uv) { return -uv_derivative(t, s, d, uv); }}}};
    return exam;
}

}  // namespace multum::textbook::course
