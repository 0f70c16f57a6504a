// The exams of steps 1 to 3. Each mistake is made by misusing the textbook's compiled function, so that no solution
// stands here.

#include <algorithm>
#include <array>

#include "course_exam.hpp"

namespace multum::textbook::course {
namespace {

using Polygon = std::vector<Vertex>;

/// The same place always gets the same attributes, and no two of them are alike.
Attributes attributes_at(Vec3 p) {
    return {p, {p.y + 1, p.z, 2}, {p.x / 2, p.z + 1}, {0.25f, p.y / 8, p.z / 4, p.x / 8}};
}

std::string text_of(const Attributes& a) {
    return text("position ", a.position, ", normal ", a.normal, ", uv ", a.uv, " and color ", a.color);
}

std::vector<double> followed_by(std::vector<double> numbers, const Attributes& a) {
    const Vec3 n = normalize(a.normal);  // its length is of no account
    numbers.insert(numbers.end(), {a.position.x, a.position.y, a.position.z, n.x, n.y, n.z, a.uv.x, a.uv.y, a.color.r,
                                   a.color.g, a.color.b, a.color.a});
    return numbers;
}

Vec4 place_of(const Vertex& v) { return {float(v.x), float(v.y), float(v.z), float(v.w)}; }
Vertex vertex_at(Vec4 p) { return {p.x, p.y, p.z, p.w, attributes_at(p.xyz())}; }

Mat4 without_translation(Mat4 m) {
    m.column[3] = {};
    return m;
}

Vertex divided(Vertex v, bool keeps_w) { return {v.x / v.w, v.y / v.w, v.z / v.w, keeps_w ? v.w : 1, v.attributes}; }

/// The textbook's corner, after `change(corner)`.
template <class Change>
Corner changed_corner(const Vertex& vertex, Vec2 size, Change change) {
    Corner corner = to_screen(vertex, size);
    change(corner);
    return corner;
}

/// Any vertex may come first, and one may be repeated. Fewer than three are as good as none.
Answer answer_of(const Polygon& given) {
    Polygon polygon;
    std::string shown;
    for (std::size_t i = 0; i < given.size(); ++i) {
        const Vec4 step = place_of(given[i]) - place_of(given[(i + 1) % given.size()]);
        if (!(dot(step, step) < 1e-8f)) polygon.push_back(given[i]);
        shown += text(i == 0 ? "" : ", ", place_of(given[i]), " with uv ", given[i].attributes.uv);
    }
    if (polygon.size() < 3) polygon.clear();

    const auto key = [](const Vertex& v) { return v.x + 1.618 * v.y + 2.718 * v.z; };
    const auto before = [&](const Vertex& a, const Vertex& b) { return key(a) < key(b); };
    std::rotate(polygon.begin(), std::min_element(polygon.begin(), polygon.end(), before), polygon.end());
    std::vector<double> numbers = {double(polygon.size())};
    for (const Vertex& v : polygon) {
        numbers.insert(numbers.end(), {v.x, v.y, v.z, v.w});
        numbers = followed_by(numbers, v.attributes);
    }
    return {numbers, given.empty() ? "no vertices" : shown};
}

bool has(const Polygon& polygon, const Vertex& v) {
    return std::any_of(polygon.begin(), polygon.end(), [&](const Vertex& own) { return place_of(own) == place_of(v); });
}

/// The textbook's polygon, with `change(v, a, b)` in place of each vertex v that it made on an edge from a to b.
template <class Change>
Polygon changed_crossings(const Polygon& polygon, Vec4 plane, Change change) {
    Polygon result;
    for (const Vertex& v : clip_to_plane(polygon, plane)) {
        Polygon instead = {v};
        for (std::size_t i = 0; i < polygon.size() && !has(polygon, v); ++i) {
            const Vertex &a = polygon[i], &b = polygon[(i + 1) % polygon.size()];
            if (has(clip_to_plane({a, b}, plane), v)) instead = change(v, a, b);
        }
        result.insert(result.end(), instead.begin(), instead.end());
    }
    return result;
}

Polygon with_attributes(Vertex v, const Attributes& attributes) {
    v.attributes = attributes;
    return {v};
}

enum class Fit { right, outside_the_frame, too_small, too_large };

/// How one side of a box lies. It may be up to two pixels further `out`, which is -1 or 1, than it need be.
double fit_of(int side, float furthest_corner, int out, float frame) {
    const float need = clamp(std::round(furthest_corner), 0, frame), spare = (float(side) - need) * float(out);
    if (side < 0 || float(side) > frame) return double(Fit::outside_the_frame);
    return double(spare < 0 ? Fit::too_small : spare > 2 ? Fit::too_large : Fit::right);
}

/// Any corner may come first, and an empty box is as good as no triangle.
Answer answer_of(const std::optional<Triangle>& t, Vec2 size) {
    if (!t) return {{0}, "nothing"};
    const std::string shown = text("corners ", t->a.pixel, ", ", t->b.pixel, " and ", t->c.pixel, " at depths ",
                                   Vec3{t->a.depth, t->b.depth, t->c.depth}, ", with left ", t->left, ", top ", t->top,
                                   ", right ", t->right, " and bottom ", t->bottom);
    if (t->left >= t->right || t->top >= t->bottom) return {{0}, shown};

    const auto [left, right] = std::minmax({t->a.pixel.x, t->b.pixel.x, t->c.pixel.x});
    const auto [top, bottom] = std::minmax({t->a.pixel.y, t->b.pixel.y, t->c.pixel.y});
    std::vector<double> numbers = {fit_of(t->left, left, -1, size.x), fit_of(t->top, top, -1, size.y),
                                   fit_of(t->right, right, 1, size.x), fit_of(t->bottom, bottom, 1, size.y)};
    std::array corners = {t->a, t->b, t->c};
    const auto nearer = [](const Corner& a, const Corner& b) { return a.depth < b.depth; };
    std::rotate(corners.begin(), std::min_element(corners.begin(), corners.end(), nearer), corners.end());
    for (const Corner& c : corners) {
        numbers.insert(numbers.end(), {c.pixel.x, c.pixel.y, c.depth, c.inverse_w});
        numbers = followed_by(numbers, c.attributes);
    }
    return {numbers, shown};
}

/// The textbook's triangle, after `change(triangle)`.
template <class Change>
std::optional<Triangle> changed(std::optional<Triangle> triangle, Change change) {
    if (triangle) change(*triangle);
    return triangle;
}

/// Where the corners must be put in order, two of them trade all but their pixels first.
template <int First, int Second>
std::optional<Triangle> swapping_pixels(Corner a, Corner b, Corner c, Cull cull, Vec2 size) {
    std::array corners = {a, b, c};
    if (edge(a.pixel, b.pixel, c.pixel) < 0) {
        std::swap(corners[First], corners[Second]);
        std::swap(corners[First].pixel, corners[Second].pixel);
    }
    return set_up(corners[0], corners[1], corners[2], cull, size);
}

}  // namespace

Exam transform_exam() {
    using M = const Mat4&;
    struct Matrices {
        const char* text;
        Mat4 clip, world;
    };
    const Mat4 lens = perspective(degrees(90), 2, 1, 3), turn = rotate(degrees(90), {0, 0, 1});
    const Matrices all[] = {
        {"clip_from_model = translate({1, 2, 3}) and the identity for the others", translate({1, 2, 3}), {}},
        {"world_from_model = translate({4, 5, 6}) and the identity for the others", {}, translate({4, 5, 6})},
        {"clip_from_model = perspective(degrees(90), 2, 1, 3) and the identity for the others", lens, {}},
        {"world_from_model = rotate(degrees(90), {0, 0, 1}) * scale({1, 2, 4}), its normal_matrix, and the identity "
         "for clip_from_model",
         {},
         turn * scale({1, 2, 4})}};

    Exam exam = {.tolerance = 1e-4};
    for (const Matrices& m : all) {
        for (const Vec3 p : {Vec3{1, 2, -2}, Vec3{3, 0.5f, -1.5f}}) {
            const auto ask = [=](const Rasterizer& r) -> Answer {
                const Vertex v = r.transform(attributes_at(p), m.clip, m.world, normal_matrix(m.world));
                return {followed_by({v.x, v.y, v.z, v.w}, v.attributes),
                        text(place_of(v), " with ", text_of(v.attributes))};
            };
            exam.questions.push_back({text(text_of(attributes_at(p)), ", with ", m.text), ask});
        }
    }
    exam.mistakes = {
        {"the position is given a w of 0, as a direction is, where a point needs 1",
         {.transform = [](Attributes a, M c, M w, M n) { return transform(a, without_translation(c), w, n); }}},
        {"clip_from_model is applied to the world position, where it needs the mesh's own",
         {.transform = [](Attributes a, M c, M w, M n) { return transform(a, c * w, w, n); }}},
        {"the position among the attributes is left in the mesh's space",
         {.transform = [](Attributes a, M c, M, M n) { return transform(a, c, {}, n); }}},
        {"the position among the attributes is transformed as a direction, which translation does not move",
         {.transform = [](Attributes a, M c, M w, M n) { return transform(a, c, without_translation(w), n); }}},
        {"the normal is left in the mesh's space",
         {.transform = [](Attributes a, M c, M w, M) { return transform(a, c, w, {}); }}},
        {"the normal is transformed by world_from_model, where it needs normal_from_model",
         {.transform = [](Attributes a, M c, M w, M) { return transform(a, c, w, w); }}},
        {"the division by w is done here, where it must wait until after clipping",
         {.transform = [](Attributes a, M c, M w, M n) { return divided(transform(a, c, w, n), true); }}},
        {"the division by w is done here, where it must wait until after clipping",
         {.transform = [](Attributes a, M c, M w, M n) { return divided(transform(a, c, w, n), false); }}},
        {"uv and the color are not passed on", {.transform = [](Attributes a, M c, M w, M n) {
             return transform({a.position, a.normal}, c, w, n);
         }}}};
    return exam;
}

Exam to_screen_exam() {
    using V = const Vertex&;
    Exam exam = {.tolerance = 2e-4};
    for (const Vec2 size : {Vec2{64, 48}, Vec2{101, 75}}) {
        // Thirds and fifths of a step of the grid are far from a half, so no right answer is snapped the other way.
        for (const Vec4 p :
             {Vec4{0, 0, 0, 1}, {1, 0, -1, 1}, {0, 1, 1, 1}, {1, -0.5f, 1, 2}, {1, 2, -1, 3}, {-7, -1, 4, 5}}) {
            const auto ask = [=](const Rasterizer& r) -> Answer {
                const Corner c = r.to_screen(vertex_at(p), size);
                return {followed_by({c.pixel.x, c.pixel.y, c.depth, c.inverse_w}, c.attributes),
                        text("pixel ", c.pixel, ", depth ", c.depth, ", inverse_w ", c.inverse_w, " and uv ",
                             c.attributes.uv)};
            };
            exam.questions.push_back(
                {text("the vertex ", p, " with uv ", vertex_at(p).attributes.uv, ", and size ", size), ask});
        }
    }
    exam.mistakes = {
        {"y is not flipped: it runs up in clip space, and down on the screen",
         {.to_screen =
              [](V v, Vec2 s) {
                  return to_screen({v.x, -v.y, v.z, v.w, v.attributes}, s);
              }}},
        {"x, y and z are not divided by w",
         {.to_screen =
              [](V v, Vec2 s) {
                  return to_screen({v.x * v.w, v.y * v.w, v.z * v.w, v.w, v.attributes}, s);
              }}},
        {"z is not divided by w",
         {.to_screen =
              [](V v, Vec2 s) {
                  return to_screen({v.x, v.y, v.z * v.w, v.w, v.attributes}, s);
              }}},
        {"the frame is taken to be a pixel smaller than it is: its right side is at size.x, not size.x - 1",
         {.to_screen =
              [](V v, Vec2 s) {
                  return to_screen(v, s - Vec2{1, 1});
              }}},
        {"the pixel is not snapped",
         {.to_screen = [](V v, Vec2 s) { return changed_corner(v, s * 1024, [](Corner& c) { c.pixel /= 1024; }); }}},
        {"depth is left running from -1 to 1",
         {.to_screen = [](V v, Vec2 s) { return changed_corner(v, s, [](Corner& c) { c.depth = 2 * c.depth - 1; }); }}},
        {"inverse_w is w, where it should be 1 / w",
         {.to_screen = [](V v, Vec2 s) { return changed_corner(v, s, [&](Corner& c) { c.inverse_w = float(v.w); }); }}},
        {"the attributes are not passed on", {.to_screen = [](V v, Vec2 s) {
             return to_screen({v.x, v.y, v.z, v.w}, s);
         }}}};
    return exam;
}

Exam clip_exam() {
    using P = const Polygon&;
    using V = const Vertex&;
    Exam exam = {.tolerance = 1e-4};
    const auto add = [&](const std::vector<Vec4>& places, Vec4 plane) {
        Polygon polygon;
        for (const Vec4 place : places) polygon.push_back(vertex_at(place));
        exam.questions.push_back({text("the plane ", plane, " and a polygon of ", answer_of(polygon).text),
                                  [=](const Rasterizer& r) { return answer_of(r.clip_to_plane(polygon, plane)); }});
    };
    // Each vertex in turn is in front of the near plane, behind it, and on it.
    for (const float c : {0.f, -4.f, -1.f}) {
        for (const float b : {0.f, -4.f, -1.f}) {
            for (const float a : {0.f, -4.f, -1.f}) add({{0, 0, a, 1}, {4, 0, b, 1}, {0, 8, c, 1}}, {0, 0, 1, 1});
        }
    }
    for (const Vec4 plane : {Vec4{0, 0, 1, 1}, {0, 0, -1, 1}, {1, 0, 0, 1.5f}, {0, -1, 0, 2}})
        add({{-1, -1, -5, -1}, {3, -1, 1, 3}, {3, 9, 7, 5}, {-1, 9, 1, 1}}, plane);
    add({}, {0, 0, 1, 1});

    exam.mistakes = {
        {"the wrong side of the plane is kept",
         {.clip_to_plane = [](P p, Vec4 plane) { return clip_to_plane(p, -plane); }}},
        {"no vertex is made where an edge crosses the plane",
         {.clip_to_plane = [](P p,
                              Vec4 plane) { return changed_crossings(p, plane, [](V, V, V) { return Polygon{}; }); }}},
        {"the edge from the last vertex back to the first is missed",
         {.clip_to_plane =
              [](P p, Vec4 plane) {
                  return changed_crossings(p, plane,
                                           [&](V v, V a, V) { return &a == &p.back() ? Polygon{} : Polygon{v}; });
              }}},
        {"a vertex is made where an edge leaves the kept side, but not where one comes back",
         {.clip_to_plane =
              [](P p, Vec4 plane) {
                  return changed_crossings(p, plane, [&](V v, V a, V) {
                      return clip_to_plane({a}, plane).empty() ? Polygon{} : Polygon{v};
                  });
              }}},
        {"t is measured from the wrong end of the edge",
         {.clip_to_plane =
              [](P p, Vec4 plane) {
                  return changed_crossings(p, plane, [](V v, V a, V b) {
                      return Polygon{vertex_at(place_of(a) + place_of(b) - place_of(v))};
                  });
              }}},
        {"a new vertex copies one end's attributes, where it needs a mix of both",
         {.clip_to_plane =
              [](P p, Vec4 plane) {
                  return changed_crossings(p, plane, [](V v, V a, V) { return with_attributes(v, a.attributes); });
              }}},
        {"a new vertex is given no attributes",
         {.clip_to_plane =
              [](P p, Vec4 plane) {
                  return changed_crossings(p, plane, [](V v, V, V) { return with_attributes(v, {}); });
              }}},
        {"the vertices come out in reverse order, which turns the polygon's back to the camera",
         {.clip_to_plane = [](P p, Vec4 plane) {
             return clip_to_plane({p.rbegin(), p.rend()}, plane);
         }}}};
    return exam;
}

Exam set_up_exam() {
    constexpr Vec2 size = {16, 12};
    constexpr Vec2 shapes[][3] = {{{4, 3}, {9, 3}, {4, 7}},
                                  {{5.25f, 3.75f}, {11.75f, 5.25f}, {4.25f, 8.75f}},
                                  {{-5, -4}, {30, 2}, {3, 25}},
                                  {{20, 2}, {30, 2}, {20, 9}},
                                  {{1, 1}, {3, 2}, {7, 4}}};
    Exam exam;
    for (const Cull cull : {Cull::none, Cull::back, Cull::front}) {
        for (const auto& shape : shapes) {
            for (const int second : {1, 2}) {
                const auto corner = [](Vec2 p, float depth) {
                    return Corner{p, depth, 1 / depth, attributes_at({p.x, p.y, depth})};
                };
                const Triangle t = {corner(shape[0], 0.25f), corner(shape[second], 0.5f),
                                    corner(shape[3 - second], 0.75f)};
                const char* name = cull == Cull::none ? "none" : cull == Cull::back ? "back" : "front";
                exam.questions.push_back(
                    {text(t, " at depths (0.25, 0.5, 0.75), Cull::", name, " and size ", size),
                     [=](const Rasterizer& r) { return answer_of(r.set_up(t.a, t.b, t.c, cull, size), size); }});
            }
        }
    }
    using C = Corner;
    constexpr const char* torn = "two corners' pixels are swapped, but not the rest of them";
    exam.mistakes = {
        {"front and back are swapped: y runs down, so `edge` is negative for a counter-clockwise triangle",
         {.set_up = [](C a, C b, C c, Cull k, Vec2 s) { return set_up(a, c, b, k, s); }}},
        {"nothing is culled", {.set_up = [](C a, C b, C c, Cull, Vec2 s) { return set_up(a, b, c, Cull::none, s); }}},
        {"counter-clockwise corners are not put in clockwise order",
         {.set_up = [](C a, C b, C c, Cull k,
                       Vec2 s) { return changed(set_up(a, b, c, k, s), [&](Triangle& t) { t.b = b, t.c = c; }); }}},
        {"the corners come out counter-clockwise: y runs down, so `edge` is positive for clockwise ones",
         {.set_up = [](C a, C b, C c, Cull k,
                       Vec2 s) { return changed(set_up(a, b, c, k, s), [](Triangle& t) { std::swap(t.b, t.c); }); }}},
        {torn, {.set_up = swapping_pixels<0, 1>}},
        {torn, {.set_up = swapping_pixels<0, 2>}},
        {torn, {.set_up = swapping_pixels<1, 2>}},
        {"the box is not limited to the frame",
         {.set_up =
              [](C a, C b, C c, Cull k, Vec2 s) {
                  return changed(set_up(a, b, c, k, s * 100), [&](Triangle& t) {
                      if (a.pixel.x < 0) t.left = t.top = -1;
                  });
              }}},
        {"right and bottom are rounded down, which loses the last column and row",
         {.set_up =
              [](C a, C b, C c, Cull k, Vec2 s) {
                  return changed(set_up(a, b, c, k, s), [&](Triangle& t) {
                      if (fract(a.pixel.x) > 0) --t.right, --t.bottom;
                  });
              }}},
        {"right and bottom stop a pixel short of the frame's sides: they are one past the last pixel, so may equal its "
         "size",
         {.set_up = [](C a, C b, C c, Cull k, Vec2 s) {
             return set_up(a, b, c, k, s - Vec2{1, 1});
         }}}};
    return exam;
}

}  // namespace multum::textbook::course
