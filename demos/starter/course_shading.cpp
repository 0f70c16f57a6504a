// The exams of steps 7 to 10. Each mistake is made by misusing the textbook's compiled function, so that no solution
// stands here.

#include <multum/error.hpp>

#include "course_exam.hpp"

namespace multum::textbook::course {
namespace {

/// `texel(x, y)` at each pixel.
template <class Texel>
Image image_of(int width, int height, Texel texel) {
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) image.at(x, y) = texel(x, y);
    }
    return image;
}

/// No two neighbors are alike in any channel.
Image speckled(int width, int height) {
    return image_of(width, height, [](int x, int y) {
        const auto channel = [&](int c) {
            return std::uint8_t((x * x * 7 + x * 5 + y * 11 + x * y * 3 + c * (7 + 4 * x + 2 * y)) % 26 * 10);
        };
        return Rgba8{channel(0), channel(1), channel(2), channel(3)};
    });
}

Answer answer_of(const Image& image) {
    Answer answer = {{image.width() * 10., image.height() * 10.},
                     text("a ", image.width(), 'x', image.height(), " image of")};
    for (const Rgba8 p : image.pixels()) {
        answer.numbers.insert(answer.numbers.end(), {double(p.r), double(p.g), double(p.b), double(p.a)});
        answer.text += text(" (", +p.r, ", ", +p.g, ", ", +p.b, ", ", +p.a, ')');
    }
    return answer;
}

/// The textbook's next level, after `change(texel, x, y)` on each of its texels.
template <class Change>
Image changed_level(const Image& level, Change change) {
    const Image next = next_level(level);
    return image_of(next.width(), next.height(), [&](int x, int y) {
        Rgba8 texel = next.at(x, y);
        change(texel, x, y);
        return texel;
    });
}

Exam pyramid_exam(std::initializer_list<std::pair<int, int>> sizes) {
    Exam exam = {.tolerance = 1};  // a mean may be rounded either way
    for (const auto& [width, height] : sizes) {
        const Image level = speckled(width, height);
        exam.questions.push_back({answer_of(level).text + ", row after row",
                                  [=](const Rasterizer& r) { return answer_of(r.next_level(level)); }});
    }
    using I = const Image&;
    constexpr const char* no_alpha = "alpha is not averaged: a Color's + and * leave it alone";
    exam.mistakes = {
        {"one old texel is copied, where a mean is needed",
         {.next_level = [](I l) { return changed_level(l, [&](Rgba8& t, int x, int y) { t = l.at(2 * x, 2 * y); }); }}},
        {"alpha is not averaged, or its sum starts at 1: Color{} is opaque, and a Color's + and * leave alpha alone",
         {.next_level = [](I l) { return changed_level(l, [](Rgba8& t, int, int) { t.a = 255; }); }}},
        {no_alpha, {.next_level = [](I l) { return changed_level(l, [](Rgba8& t, int, int) { t.a = 0; }); }}},
        {no_alpha,
         {.next_level =
              [](I l) { return changed_level(l, [&](Rgba8& t, int x, int y) { t.a = l.at(2 * x, 2 * y).a; }); }}},
        {"a side of 1 is not handled: it stays 1, and has no second texel to read",
         {.next_level =
              [](I l) {
                  if (l.width() == 1 || l.height() == 1) throw Error("a side of 1");
                  return next_level(l);
              }}},
        {"the last column or row of an odd side is left out", {.next_level = [](I l) {
             return next_level(image_of(max(l.width() / 2 * 2, 1), max(l.height() / 2 * 2, 1),
                                        [&](int x, int y) { return l.at(x, y); }));
         }}}};
    return exam;
}

Answer answer_of(Color c) { return {{c.r, c.g, c.b, c.a}, text(c)}; }

/// The textbook's color in one level, at a point in texels from the center of the first.
Color at_texels(const Texture& texture, int level, Vec2 p) {
    return trilinear(texture, (p + Vec2{0.5f, 0.5f}) / size_of(texture.levels[level]), float(level));
}

/// The textbook's mix of two levels, each of which is read by `read(level, p)`.
template <class Read>
Color each_level(const Texture& texture, Vec2 uv, float level, Read read) {
    const auto in = [&](float n) { return read(int(n), uv * size_of(texture.levels[int(n)]) - Vec2{0.5f, 0.5f}); };
    return lerp(in(std::floor(level)), in(std::ceil(level)), fract(level));
}

/// Before the first texel's center, it carries on the slope that comes after.
Color extrapolated(const Texture& texture, int level, Vec2 p) {
    if (p.x < 0) return lerp(extrapolated(texture, level, {-p.x, p.y}), extrapolated(texture, level, {0, p.y}), 2);
    if (p.y < 0) return lerp(extrapolated(texture, level, {p.x, -p.y}), extrapolated(texture, level, {p.x, 0}), 2);
    return at_texels(texture, level, p);
}

// One term of the textbook's sum.
Color diffuse_term(Color s, Vec3 n, Vec3 l, const Material& m) { return phong(s, n, l, n, {{}, m.diffuse, {}, 1}); }
Color highlight(Vec3 n, Vec3 l, Vec3 v, const Material& m) { return phong({}, n, l, v, m); }

}  // namespace

Exam even_pyramid_exam() { return pyramid_exam({{2, 2}, {4, 2}, {2, 4}, {2, 1}, {1, 4}, {6, 4}}); }
Exam odd_pyramid_exam() { return pyramid_exam({{3, 2}, {2, 3}, {5, 2}, {5, 1}, {1, 7}, {5, 5}, {7, 3}}); }

Exam wrap_exam() {
    Exam exam;
    for (const Wrap mode : {Wrap::repeat, Wrap::clamp, Wrap::mirror}) {
        for (const int count : {3, 4, 1}) {
            for (const int i : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, -1, -2, -3, -4, -5, -6, -7, -8, -9, 1000, -1000}) {
                const auto ask = [=](const Rasterizer& r) -> Answer {
                    const int index = r.wrap(i, count, mode);
                    return {{double(index)}, text(index)};
                };
                const char* name = mode == Wrap::repeat ? "repeat" : mode == Wrap::clamp ? "clamp" : "mirror";
                exam.questions.push_back({text("i ", i, ", count ", count, " and Wrap::", name), ask});
            }
        }
    }
    constexpr const char* negative = "in C++, % of a negative number is negative";
    exam.mistakes = {
        {negative, {.wrap = [](int i, int n, Wrap m) { return m == Wrap::repeat ? i % n : wrap(i, n, m); }}},
        {negative,
         {.wrap =
              [](int i, int n, Wrap m) {
                  return m == Wrap::clamp || i >= 0 ? wrap(i, n, m) : i % (m == Wrap::mirror ? 2 * n : n);
              }}},
        {"in C++, % of a negative number is negative, and adding count once beforehand is not always enough",
         {.wrap = [](int i, int n, Wrap m) { return m == Wrap::repeat ? (i + n) % n : wrap(i, n, m); }}},
        {"a negative i is made positive, which mirrors a texture that should repeat",
         {.wrap = [](int i, int n, Wrap m) { return wrap(m == Wrap::repeat ? std::abs(i) : i, n, m); }}},
        {"the mirror stands on texel 0, where it belongs between texels -1 and 0",
         {.wrap = [](int i, int n, Wrap m) { return wrap(m == Wrap::mirror ? std::abs(i) : i, n, m); }}},
        {"it clamps to count, where the last texel is count - 1",
         {.wrap = [](int i, int n, Wrap m) { return wrap(i, m == Wrap::clamp ? n + 1 : n, m); }}},
        {"mirror repeats",
         {.wrap = [](int i, int n, Wrap m) { return wrap(i, n, m == Wrap::mirror ? Wrap::repeat : m); }}}};
    return exam;
}

Exam level_exam() {
    constexpr Vec2 steps[][2] = {
        {{0.25f, 0}, {0, 0.25f}},      {{0.5f, 0}, {0, 0.125f}},   {{0.125f, 0}, {0, -0.5f}},  {{0, 0.375f}, {0.1f, 0}},
        {{0.3f, -0.4f}, {0.1f, 0.1f}}, {{0, 0.1f}, {-0.6f, 0.8f}}, {{0.001f, 0}, {0, 0.001f}}, {{0, 0}, {0, 0}}};
    Exam exam = {.tolerance = 0.01};
    for (const Vec2 size : {Vec2{16, 16}, Vec2{64, 8}}) {
        for (const auto& step : steps) {
            const auto ask = [size, dx = step[0], dy = step[1]](const Rasterizer& r) -> Answer {
                const float level = r.level_of_detail(size, dx, dy);
                return {{max(level, 0)}, text(level)};  // all levels up to 0 come to the same
            };
            exam.questions.push_back({text("size ", size, ", uv_dx ", step[0], " and uv_dy ", step[1]), ask});
        }
    }
    using V = Vec2;
    exam.mistakes = {
        {"the logarithm is std::log, where it should be std::log2",
         {.level_of_detail = [](V s, V x, V y) { return level_of_detail(s, x, y) * std::log(2.f); }}},
        {"no logarithm is taken",
         {.level_of_detail = [](V s, V x, V y) { return std::exp2(level_of_detail(s, x, y)); }}},
        {"the length is squared, which doubles the level",
         {.level_of_detail = [](V s, V x, V y) { return level_of_detail(s, x, y) * 2; }}},
        {"the level is never above 0, as when the steps are left in uv and not multiplied by size",
         {.level_of_detail = [](V, V, V) { return 0.f; }}},
        {"v is multiplied by the width, where it needs the height",
         {.level_of_detail =
              [](V s, V x, V y) {
                  return level_of_detail({s.x, s.x}, x, y);
              }}},
        {"uv_dy is left out", {.level_of_detail = [](V s, V x, V) { return level_of_detail(s, x, x); }}},
        {"the shorter step is taken, where the longer is needed",
         {.level_of_detail = [](V s, V x, V y) { return min(level_of_detail(s, x, x), level_of_detail(s, y, y)); }}},
        {"only u is taken from uv_dx, and only v from uv_dy: a step may run in any direction across the texture",
         {.level_of_detail =
              [](V s, V x, V y) {
                  return level_of_detail(s, {x.x, 0}, {0, y.y});
              }}},
        {"the level's fraction is dropped",
         {.level_of_detail = [](V s, V x, V y) { return std::floor(level_of_detail(s, x, y)); }}}};
    return exam;
}

Exam trilinear_exam() {
    // It clamps, as `wrap` does before it is written.
    const Texture texture = mipmapped(speckled(8, 4), Wrap::clamp, Wrap::clamp);
    Exam exam = {.tolerance = 1e-3};
    for (const float level : {0.f, 1.f, 0.25f, 1.75f, 2.5f, 3.f}) {
        for (const Vec2 uv : {Vec2{0.3125f, 0.375f},
                              {0.34375f, 0.375f},
                              {0.3125f, 0.5625f},
                              {0.6f, 0.7f},
                              {0.03125f, 0.1f},
                              {0.97f, 0.95f}}) {
            exam.questions.push_back({text("an 8x4 texture that clamps, uv ", uv, " and level ", level),
                                      [=](const Rasterizer& r) { return answer_of(r.trilinear(texture, uv, level)); }});
        }
    }
    using T = const Texture&;
    exam.mistakes = {
        {"only the finer level is read",
         {.trilinear = [](T t, Vec2 uv, float l) { return trilinear(t, uv, std::floor(l)); }}},
        {"only the nearest level is read",
         {.trilinear = [](T t, Vec2 uv, float l) { return trilinear(t, uv, std::round(l)); }}},
        {"the two levels' weights are swapped",
         {.trilinear =
              [](T t, Vec2 uv, float l) {
                  return trilinear(t, uv, min(std::floor(l) + 1 - fract(l), t.levels.size() - 1));
              }}},
        {"at the last level it reads one more, which does not exist",
         {.trilinear =
              [](T t, Vec2 uv, float l) {
                  if (l + 1 >= float(t.levels.size())) throw Error("no such level");
                  return trilinear(t, uv, l);
              }}},
        {"v is flipped, which `texel` has done already",
         {.trilinear =
              [](T t, Vec2 uv, float l) {
                  return trilinear(t, {uv.x, 1 - uv.y}, l);
              }}},
        {"half a texel is not subtracted: texel i is centered at i + 0.5",
         {.trilinear =
              [](T t, Vec2 uv, float l) {
                  return each_level(t, uv, l, [&](int n, Vec2 p) { return at_texels(t, n, p + Vec2{0.5f, 0.5f}); });
              }}},
        {"int() rounds toward 0, so before the first texel's center it needs std::floor",
         {.trilinear =
              [](T t, Vec2 uv, float l) {
                  return each_level(t, uv, l, [&](int n, Vec2 p) { return extrapolated(t, n, p); });
              }}},
        {"across and up are swapped",
         {.trilinear =
              [](T t, Vec2 uv, float l) {
                  return each_level(t, uv, l, [&](int n, Vec2 p) {
                      return at_texels(t, n, {std::floor(p.x) + fract(p.y), std::floor(p.y) + fract(p.x)});
                  });
              }}},
        {"the coarser level is read with the finer one's cell", {.trilinear = [](T t, Vec2 uv, float l) {
             const Vec2 fine = uv * size_of(t.levels[int(l)]) - Vec2{0.5f, 0.5f};
             return each_level(t, uv, l, [&](int n, Vec2) { return at_texels(t, n, fine); });
         }}}};
    return exam;
}

Exam phong_exam(bool unit_vectors) {
    constexpr Color surface = {0.75f, 0.5f, 0.25f, 0.5f};
    constexpr Material material = {{0.1f, 0.2f, 0.15f}, {0.5f, 0.4f, 0.6f}, {0.3f, 0.25f, 0.2f}, 4};
    const Vec3 lengths = unit_vectors ? Vec3{1, 1, 1} : Vec3{2, 5, 0.5f};
    Exam exam = {.tolerance = 1e-3};
    for (const Vec3 normal : {Vec3{0, 0, 1}, Vec3{0, 0.28f, 0.96f}}) {
        for (const Vec3 light : {Vec3{0, 0, 1}, {0.6f, 0, 0.8f}, {0.96f, 0, 0.28f}, {0.96f, 0, -0.28f}, {0, 0, -1}}) {
            for (const Vec3 eye : {Vec3{0, 0, 1}, {-0.8f, 0, 0.6f}, {0.8f, 0, 0.6f}}) {
                const Vec3 n = normal * lengths.x, l = light * lengths.y, v = eye * lengths.z;
                exam.questions.push_back(
                    {text("surface ", surface, ", normal ", n, ", to_light ", l, ", to_eye ", v, ", ambient ",
                          rgb(material.ambient), ", diffuse ", rgb(material.diffuse), ", specular ",
                          rgb(material.specular), " and shininess 4"),
                     [=](const Rasterizer& r) { return answer_of(r.phong(surface, n, l, v, material)); }});
            }
        }
    }
    using M = const Material&;
    using V = Vec3;
    exam.mistakes = {
        {"the ambient term is missing",
         {.phong = [](Color s, V n, V l, V v, M m) { return phong(s, n, l, v, m) - s * m.ambient; }}},
        {"the ambient term does not take the surface's color",
         {.phong = [](Color s, V n, V l, V v, M m) { return phong(s, n, l, v, m) - s * m.ambient + m.ambient; }}},
        {"a negative N.L is not raised to 0",
         {.phong = [](Color s, V n, V l, V v, M m) { return phong(s, n, l, v, m) - diffuse_term(s, -n, l, m); }}},
        {"the highlight shows where the surface faces away from the light",
         {.phong = [](Color s, V n, V l, V v, M m) { return phong(s, n, l, v, m) + highlight(-n, l, v, m); }}},
        {"a negative R.V is not raised to 0 before the power is taken",
         {.phong = [](Color s, V n, V l, V v, M m) { return phong(s, n, l, v, m) + highlight(n, l, -v, m); }}},
        {"R or V points the wrong way: R is 2 (N.L) N - L, and V points to the eye",
         {.phong = [](Color s, V n, V l, V v, M m) { return phong(s, n, l, -v, m); }}},
        {"the highlight takes the surface's color",
         {.phong =
              [](Color s, V n, V l, V v, M m) {
                  return phong(s, n, l, v, {m.ambient, m.diffuse, m.specular * s, m.shininess});
              }}},
        {"the highlight is Blinn's, from N.H, where Phong's is from R.V",
         {.phong =
              [](Color s, V n, V l, V v, M m) {
                  const Color matte = phong(s, n, l, v, m) - highlight(n, l, v, m);
                  return dot(n, l) > 0 ? matte + highlight(n, n, normalize(l) + normalize(v), m) : matte;
              }}},
        {"alpha is 1, where it should be the surface's",
         {.phong = [](Color s, V n, V l, V v, M m) { return with_alpha(phong(s, n, l, v, m), 1); }}}};
    return exam;
}

Exam blend_exam() {
    Exam exam = {.tolerance = 1e-4};
    for (const float behind : {1.f, 0.5f, 0.f}) {
        for (const float alpha : {1.f, 0.f, 0.25f, 0.75f}) {
            const Color source = {1, 0.5f, 0, alpha}, destination = {0, 0.25f, 1, behind};
            exam.questions.push_back({text("source ", source, " and destination ", destination),
                                      [=](const Rasterizer& r) { return answer_of(r.blend(source, destination)); }});
        }
    }
    using C = Color;
    exam.mistakes = {{"source and destination are swapped", {.blend = [](C s, C d) { return blend(d, s); }}},
                     {"the two colors' weights are swapped",
                      {.blend = [](C s, C d) { return with_alpha(lerp(s, d, s.a), blend(s, d).a); }}},
                     {"the source's color is not multiplied by its alpha",
                      {.blend = [](C s, C d) { return blend(s, d) + s * (1 - s.a); }}},
                     {"the destination is not dimmed", {.blend = [](C s, C d) { return blend(s, d) + d * s.a; }}},
                     {"alpha is just the source's: a Color's + and * leave it alone",
                      {.blend = [](C s, C d) { return with_alpha(blend(s, d), s.a); }}},
                     {"alpha is just the destination's, where the source adds to it",
                      {.blend = [](C s, C d) { return with_alpha(blend(s, d), d.a); }}},
                     {"alpha is always 1, which is right only over an opaque destination",
                      {.blend = [](C s, C d) { return with_alpha(blend(s, d), 1); }}},
                     {"alpha is mixed as the colors are, which makes an opaque picture see-through",
                      {.blend = [](C s, C d) { return lerp(d, s, s.a); }}}};
    return exam;
}

}  // namespace multum::textbook::course
