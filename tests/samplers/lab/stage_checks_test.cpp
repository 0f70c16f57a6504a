#include "multum/stage_checks.hpp"

#include "support/checks.hpp"

using namespace multum;

namespace {

using Triangle = std::array<Vec2, 3>;

void check_passes(const std::optional<CheckFailure>& failure) {
    CHECK_MESSAGE(!failure, describe(failure.value_or(CheckFailure{})));
}

void check_fails(const std::optional<CheckFailure>& failure, const std::string& words) {
    const std::string text = failure ? describe(*failure) : "(it passed)";
    CHECK_MESSAGE(text.find(words) != std::string::npos, "wanted '", words, "' of ", text);
}

/// It must fail, and name just that cause, or none.
void check_blames(const std::optional<CheckFailure>& failure, const std::string& words) {
    REQUIRE(failure);
    const std::string& cause = failure->likely_cause;
    const bool named = cause.find(words) != std::string::npos && cause.find("; and ") == std::string::npos;
    CHECK_MESSAGE((words.empty() ? cause.empty() : named), "wanted '", words, "' of ", describe(*failure));
}

float edge(Vec2 a, Vec2 b, Vec2 p) { return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x); }

/// `owns(way)` says whether an edge that runs that way has the samples on it.
bool covers_by(bool (*owns)(Vec2 way), const Triangle& t, Vec2 p) {
    const auto inside = [&](Vec2 a, Vec2 b) { return edge(a, b, p) > 0 || (edge(a, b, p) == 0 && owns(b - a)); };
    return inside(t[0], t[1]) && inside(t[1], t[2]) && inside(t[2], t[0]);
}

bool top_left(Vec2 way) { return way.y < 0 || (way.y == 0 && way.x > 0); }
bool bottom_right(Vec2 way) { return top_left(-way); }
bool bottom_left(Vec2 way) { return top_left({-way.x, way.y}); }
bool left_top(Vec2 way) { return top_left({way.y, way.x}); }
bool slanted(Vec2 way) { return dot(way, {1, 3.14159f}) > 0; }
bool forgets_level_edges(Vec2 way) { return way.y < 0; }
bool always(Vec2 /*way*/) { return true; }
bool never(Vec2 /*way*/) { return false; }

template <bool (*Owns)(Vec2)>
bool covers(const Triangle& t, Vec2 p) {
    return covers_by(Owns, t, p);
}

/// A scan-line rule, with no edge functions: count the edges to the right of the sample.
bool by_crossings(const Triangle& t, Vec2 p) {
    bool inside = false;
    for (int i = 0; i < 3; ++i) {
        const auto [top, bottom] = std::minmax(t[i], t[(i + 1) % 3], [](Vec2 a, Vec2 b) { return a.y < b.y; });
        if (p.y < top.y || p.y >= bottom.y) continue;
        inside ^= p.x < top.x + (bottom.x - top.x) * (p.y - top.y) / (bottom.y - top.y);
    }
    return inside;
}

using Corners = std::array<ScreenCorner, 3>;

Vec3 areas(const Corners& c, Vec2 p) {
    return {edge(c[1].place, c[2].place, p), edge(c[2].place, c[0].place, p), edge(c[0].place, c[1].place, p)};
}
Vec3 w_of(const Corners& c) { return {c[0].w, c[1].w, c[2].w}; }
Vec3 shares(Vec3 v) { return v / (v.x + v.y + v.z); }

float mu(Vec2 dx, Vec2 dy) { return std::max(std::abs(dx.x), std::abs(dy.x)); }
float mv(Vec2 dx, Vec2 dy) { return std::max(std::abs(dx.y), std::abs(dy.y)); }
float longer(Vec2 dx, Vec2 dy) { return std::max(length(dx), length(dy)); }

enum class Bug {
    none,
    nearest_level,
    swapped_levels,
    no_half_texel,
    first_size,
    swapped_fractions,
    truncates,
    reads_past_last
};

/// As a sum of eight weighed texels, where ours is seven lerps.
template <Bug With>
Color trilinear(const Texture& texture, const Uv& uv, float level) {
    if (With == Bug::nearest_level) level = std::round(level);
    Color sum = {0, 0, 0, 1};
    for (int i = 0; i < 8; ++i) {
        const int right = i & 1, up = i >> 1 & 1, coarser = i >> 2;
        const int n =
            std::min(static_cast<int>(level) + coarser, texture.level_count() - (With == Bug::reads_past_last ? 0 : 1));
        const int sized = With == Bug::first_size ? 0 : n;
        const Vec2 size = {static_cast<float>(texture.width(sized)), static_cast<float>(texture.height(sized))};
        const Vec2 at = uv.value * size - (With == Bug::no_half_texel ? Vec2{} : Vec2{0.5f, 0.5f});
        const auto whole = [](float x) { return static_cast<int>(With == Bug::truncates ? x : std::floor(x)); };
        const auto weight = [](float x, int far) { return far == 1 ? exact::fract(x) : 1 - exact::fract(x); };
        const Vec2 weighed = With == Bug::swapped_fractions ? Vec2{at.y, at.x} : at;
        sum += texture.texel(whole(at.x) + right, whole(at.y) + up, n) * weight(weighed.x, right) *
               weight(weighed.y, up) * weight(level, With == Bug::swapped_levels ? 1 - coarser : coarser);
    }
    return sum;
}

/// The mean of four, rounded down. Of a step of 0, it is one pixel alone.
template <int Step>
Image halved(const Image& image) {
    Image half(std::max(image.width() / 2, 1), std::max(image.height() / 2, 1));
    for (int i = 0; i < half.width() * half.height(); ++i) {
        int r = 0, g = 0, b = 0;
        for (int k = 0; k < 4; ++k) {
            const Rgba8 p = image.at(std::min(i % half.width() * 2 + k % 2 * Step, image.width() - 1),
                                     std::min(i / half.width() * 2 + k / 2 * Step, image.height() - 1));
            r += p.r;
            g += p.g;
            b += p.b;
        }
        const auto mean = [](int sum) { return static_cast<std::uint8_t>(sum / 4); };
        half.pixels()[i] = {mean(r), mean(g), mean(b)};
    }
    return half;
}

using ClipTriangle = std::array<ClipVertex, 3>;
using Polygon = std::vector<ClipVertex>;

/// The part where dot(plane, position) >= 0. New corners' weights go `weight_share` as far as they should.
Polygon cut(const Polygon& polygon, Vec4 plane, float weight_share = 1) {
    Polygon kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const ClipVertex &from = polygon[(i + polygon.size() - 1) % polygon.size()], &to = polygon[i];
        const float before = dot(plane, from.position), after = dot(plane, to.position);
        if (before * after < 0) {
            const float t = before / (before - after);
            kept.push_back({lerp(from.position, to.position, t), lerp(from.weights, to.weights, t * weight_share)});
        }
        if (after >= 0) kept.push_back(to);
    }
    return kept;
}

constexpr Vec4 near_plane = {0, 0, 1, 1}, far_plane = {0, 0, -1, 1};
Polygon whole(const ClipTriangle& t) { return {t.begin(), t.end()}; }
Polygon clipped(const ClipTriangle& t) { return cut(cut(whole(t), near_plane), far_plane); }

template <int Guard>
Polygon clipped_all_round(const ClipTriangle& t) {
    Polygon polygon = whole(t);
    for (const Vec4 side : {Vec4{1, 0, 0, Guard}, Vec4{-1, 0, 0, Guard}, Vec4{0, 1, 0, Guard}, Vec4{0, -1, 0, Guard}})
        polygon = cut(polygon, side);
    return cut(cut(polygon, far_plane), near_plane);
}

/// A program's own functions of the same names, which must be the ones that are called.
namespace own {
int check_clip(decltype(Stages::clip) /*clip*/) { return 1; }
int check_top_left_rule(const auto& /*coverage*/) { return 2; }
}  // namespace own

}  // namespace

TEST_CASE("the clip check accepts a polygon from any corner, clipped at the sides or not") {
    check_passes(check_clip(clipped));
    check_passes(check_clip(clipped_all_round<1>));
    check_passes(check_clip(clipped_all_round<2>));
    check_passes(check_clip([](const ClipTriangle& t) {
        Polygon polygon = clipped(t);
        if (!polygon.empty()) polygon.push_back(polygon.front());
        return polygon;
    }));
    CHECK_ERROR(check_clip(nullptr), "check_clip was given a null function");

    using own::check_clip, own::check_top_left_rule, multum::check_clip, multum::check_top_left_rule;
    CHECK(check_clip([](const ClipTriangle& t) { return whole(t); }) == 1);
    CHECK(check_top_left_rule(by_crossings) == 2);
}

TEST_CASE("the clip check fails the usual bugs, and names them") {
    check_fails(check_clip(whole), "the corner (-0.5, -0.5, -2, 1) is before the near plane");
    check_fails(check_clip(whole), "near plane, z = -w; and it does not clip at the far plane");
    check_blames(check_clip([](const ClipTriangle& t) { return cut(whole(t), near_plane); }), "at the far plane");
    check_blames(check_clip([](const ClipTriangle& t) { return cut(clipped(t), {0, 0, 1, 0}); }), "Direct3D");
    check_blames(check_clip([](const ClipTriangle& t) { return cut(cut(whole(t), near_plane, 0), far_plane, 0); }),
                 "not lerped");
    check_blames(check_clip([](const ClipTriangle& t) { return clipped({t[0], t[2], t[1]}); }), "other way round");
    check_blames(check_clip([](const ClipTriangle& /*t*/) { return Polygon{}; }), "");
    check_blames(check_clip([](const ClipTriangle& t) {
                     Polygon polygon = clipped(t);
                     if (polygon.size() > 4) polygon.pop_back();
                     return polygon;
                 }),
                 "");
    check_fails(check_clip([](const ClipTriangle& t) {
                    Polygon polygon = clipped(t);
                    if (polygon.size() == 4) std::swap(polygon[2], polygon[3]);
                    return polygon;
                }),
                "do not go round");
}

TEST_CASE("a teacher may require the top-left rule") {
    check_passes(check_top_left_rule(covers<top_left>));
    check_passes(check_top_left_rule(by_crossings));
    check_blames(check_top_left_rule(covers<bottom_right>), "bottom-right");
    check_blames(check_top_left_rule(covers<bottom_left>), "bottom-left");
    check_blames(check_top_left_rule(covers<slanted>), "");
    check_blames(check_top_left_rule(covers<always>), "no consistent fill rule");
}

TEST_CASE("the coverage check looks off the pixels' centers, at tiny triangles, and past the ends of edges") {
    check_blames(check_coverage([](const Triangle& t, Vec2 p) {
                     return covers<top_left>(t, {std::floor(p.x) + 0.5f, std::floor(p.y) + 0.5f});
                 }),
                 "MSAA");
    check_blames(
        check_coverage([](const Triangle& t, Vec2 p) { return edge(t[0], t[1], t[2]) > 1 && covers<top_left>(t, p); }),
        "");
    check_blames(check_coverage([](const Triangle& t, Vec2 p) {
                     return covers<top_left>(t, p) || (p.y == t[0].y && p.y == t[1].y && t[1].x > t[0].x);
                 }),
                 "");
    check_blames(check_coverage([](const Triangle& /*t*/, Vec2 /*p*/) { return false; }), "");
    // A margin leaves cracks whatever the fill rule is.
    check_blames(check_coverage([](const Triangle& t, Vec2 p) {
                     const auto inside = [&](int i, int j) { return edge(t[i], t[j], p) > length(t[j] - t[i]) / 256; };
                     return inside(0, 1) && inside(1, 2) && inside(2, 0);
                 }),
                 "");
}

TEST_CASE("the interpolation check looks outside the triangle") {
    static constexpr auto unsigned_areas = [](const Corners& c, Vec2 p) {
        const Vec3 a = areas(c, p);
        return Vec3{std::abs(a.x), std::abs(a.y), std::abs(a.z)};
    };
    check_blames(check_interpolation([](const Corners& c, Vec2 p) { return shares(unsigned_areas(c, p) / w_of(c)); }),
                 "lost their signs");
    check_fails(check_interpolation([](const Corners& c, Vec2 p) { return shares(unsigned_areas(c, p)); }),
                "no account of w; and the areas have lost their signs");
    check_blames(check_interpolation([](const Corners& c, Vec2 p) {
                     const Vec3 a = shares(areas(c, p));
                     return shares(Vec3{max(a.x, 0), max(a.y, 0), max(a.z, 0)} / w_of(c));
                 }),
                 "clamped");
    check_blames(check_interpolation([](const Corners& c, Vec2 p) { return shares(areas(c, p) / w_of(c) / w_of(c)); }),
                 "");
}

TEST_CASE("the level check names no cause that would give other answers") {
    check_blames(check_level([](Vec2 dx, Vec2 dy) { return std::log2((length(dx) + length(dy)) / 2); }), "the mean");
    check_blames(check_level([](Vec2 dx, Vec2 dy) { return std::log2(length(dx) * length(dy)) / 2; }), "");
    check_blames(check_level([](Vec2 dx, Vec2 dy) { return std::log2((mu(dx, dy) + mv(dx, dy)) / 2); }), "");
    check_blames(check_level([](Vec2 /*dx*/, Vec2 dy) { return std::log2(length(dy)); }), "y derivative");
    check_blames(check_level([](Vec2 dx, Vec2 dy) { return std::floor(std::log2(longer(dx, dy))); }), "rounded down");
    check_blames(check_level([](Vec2 dx, Vec2 dy) { return std::min(std::log2(longer(dx, dy)), 8.f); }), "");
    check_blames(check_level([](Vec2 dx, Vec2 dy) { return std::round(2 * std::log2(longer(dx, dy))) / 2; }), "");
}

TEST_CASE("the texture checks try other sizes, and guess no cause from one answer") {
    check_blames(check_trilinear(trilinear<Bug::truncates>), "a cast to int");
    check_blames(check_trilinear(trilinear<Bug::reads_past_last>), "after the last");
    check_blames(check_trilinear([](const Texture& t, const Uv& uv, float level) {
                     return uv.value.x > 1 ? Color{} : t.sample(uv.value, level);
                 }),
                 "");
    check_blames(check_trilinear([](const Texture& t, const Uv& uv, float level) {
                     return t.sample(uv.value, std::min(level, 4.f));
                 }),
                 "");

    check_blames(check_downsampling([](const Image& image) {
                     Image next = halved<1>(image);
                     next.at(0, 0) = image.at(0, 0);
                     return next;
                 }),
                 "");
    check_blames(check_downsampling([](const Image& image) {
                     Image next = halved<1>(image);
                     for (Rgba8& pixel : next.pixels()) pixel.a = 63;
                     return next;
                 }),
                 "");
    check_blames(check_downsampling(
                     [](const Image& image) {
                         Image next = Texture(image).image(1);
                         if (image.width() == 3) next.at(0, 0).r ^= 128;
                         return next;
                     },
                     ImageSides::any),
                 "");
}

TEST_CASE("the coverage check accepts any consistent fill rule, and no crack or double hit") {
    for (const auto rule :
         {covers<top_left>, covers<bottom_right>, covers<bottom_left>, covers<left_top>, covers<slanted>, by_crossings})
        check_passes(check_coverage(rule));

    // The first shared sample is on the square's diagonal, between its top triangle and its left one.
    check_fails(check_coverage(covers<never>),
                "Given the sample (1.5, 1.5) and the triangle {(4.5, 4.5), (0.5, 0.5), (8.5, 0.5)} and the triangle "
                "{(4.5, 4.5), (0.5, 8.5), (0.5, 0.5)}, it gives the sample to none of them, which leaves a crack");
    check_fails(check_coverage(covers<always>), "to 2 of them, which is a double hit");
    check_fails(check_coverage(covers<forgets_level_edges>), "crack");
    check_fails(check_coverage([](const Triangle& t, Vec2 p) {
                    return covers<top_left>({t[2], t[1], t[0]}, p);
                }),
                "wrong sign");
    check_fails(check_coverage([](const Triangle& t, Vec2 p) {
                    return covers<top_left>(t, p - Vec2{0.5f, 0.5f});
                }),
                "but the sample is");
}

TEST_CASE("the interpolation check accepts perspective-correct weights alone") {
    check_passes(check_interpolation([](const Corners& c, Vec2 p) { return shares(areas(c, p) / w_of(c)); }));
    check_passes(check_interpolation([](const Corners& c, Vec2 p) {
        // Olano and Greer's way, in homogeneous coordinates.
        const auto lifted = [&](int i) { return Vec3{c[i].place.x, c[i].place.y, 1} * c[i].w; };
        const auto facing = [&](int i, int j) { return dot(cross(lifted(i), lifted(j)), {p.x, p.y, 1}); };
        return shares({facing(1, 2), facing(2, 0), facing(0, 1)});
    }));

    // (2, 3) is 1/8 of the way along x and 3/8 along y.
    const auto affine = check_interpolation([](const Corners& c, Vec2 p) { return shares(areas(c, p)); });
    check_fails(affine, "the pixel (2, 3) and the corners (0, 0) with w 1, (16, 0) with w 2 and (0, 8) with w 4");
    check_fails(affine, "it answers (0.5, 0.125, 0.375)");
    check_fails(affine, "affine");
    check_fails(check_interpolation([](const Corners& c, Vec2 p) { return shares(areas(c, p) * w_of(c)); }),
                "multiplied");
    check_fails(check_interpolation([](const Corners& c, Vec2 p) { return shares(areas(c, p)) / w_of(c); }),
                "their sum");
    check_fails(check_interpolation([](const Corners& /*c*/, Vec2 /*p*/) { return shares({}); }), "nan");
}

TEST_CASE("the level check accepts every formula that OpenGL allows") {
    check_passes(check_level([](Vec2 dx, Vec2 dy) { return std::log2(longer(dx, dy)); }));
    check_passes(check_level([](Vec2 dx, Vec2 dy) { return std::log2(std::max(mu(dx, dy), mv(dx, dy))); }));
    check_passes(check_level([](Vec2 dx, Vec2 dy) { return std::log2(mu(dx, dy) + mv(dx, dy)); }));
    check_passes(check_level([](Vec2 dx, Vec2 dy) { return std::log2(std::hypot(mu(dx, dy), mv(dx, dy))); }));
    check_passes(check_level([](Vec2 dx, Vec2 dy) {
        return std::log2(std::max({dot(dx, dx), dot(dy, dy), 1.f})) / 2;
    }));
    check_passes(check_level([](Vec2 dx, Vec2 dy) {
        // As hardware does it: the float's exponent, and its mantissa as a straight line.
        int exponent = 0;
        const float mantissa = std::frexp(longer(dx, dy), &exponent);
        return static_cast<float>(exponent) + 2 * mantissa - 2;
    }));
}

TEST_CASE("the level check fails the usual bugs, and names them") {
    const auto natural = check_level([](Vec2 dx, Vec2 dy) { return std::log(longer(dx, dy)); });
    check_fails(natural, "Given dx (16, 0) and dy (0, 16), it answers 2.77");
    check_fails(natural, "OpenGL allows from 4 to 5. Likely cause: the logarithm is ln");
    check_fails(check_level([](Vec2 dx, Vec2 dy) { return std::log(mu(dx, dy) + mv(dx, dy)); }), "is ln");

    const auto x_alone = check_level([](Vec2 dx, Vec2 /*dy*/) { return std::log2(length(dx)); });
    check_fails(x_alone, "Given dx (0.5, 0) and dy (0, 16), it answers -1");
    check_fails(x_alone, "x derivative alone");
    check_fails(check_level([](Vec2 dx, Vec2 dy) { return std::log2(mu(dx, dy)); }), "only one of u and v");
    check_fails(check_level([](Vec2 dx, Vec2 dy) { return std::round(std::log2(longer(dx, dy))); }), "nearest level");
    check_fails(check_level([](Vec2 dx, Vec2 dy) { return 2 * std::log2(longer(dx, dy)); }), "squared");
    check_fails(check_level([](Vec2 dx, Vec2 dy) { return std::log2(std::min(length(dx), length(dy))); }), "shorter");
    check_fails(check_level([](Vec2 dx, Vec2 dy) { return std::log2(std::max({dx.x, dx.y, dy.x, dy.y})); }), "Given");
    check_fails(check_level([](Vec2 dx, Vec2 /*dy*/) { return std::sqrt(-length(dx)); }), "nan");
}

TEST_CASE("the trilinear check accepts float weights, and names the usual bugs") {
    check_passes(check_trilinear(trilinear<Bug::none>));
    check_fails(check_trilinear(trilinear<Bug::nearest_level>), "level 0.25, it answers");
    check_fails(check_trilinear(trilinear<Bug::nearest_level>), "nearest level only");
    check_fails(check_trilinear(trilinear<Bug::swapped_levels>), "levels are swapped");
    check_fails(check_trilinear(trilinear<Bug::no_half_texel>), "uv (0.34375, 0.6875) and level 0, it answers");
    check_fails(check_trilinear(trilinear<Bug::no_half_texel>), "half texel is missing");
    check_fails(check_trilinear(trilinear<Bug::first_size>), "the size of level 0");
    check_fails(check_trilinear(trilinear<Bug::swapped_fractions>), "x and y are swapped");
    check_fails(check_trilinear(trilinear<Bug::truncates>), "uv (0.01, 0.02)");
    check_fails(check_trilinear(trilinear<Bug::reads_past_last>), "level 4, it throws: ");
}

TEST_CASE("the downsampling check allows either rounding, and asks for odd sides only if told to") {
    check_passes(check_downsampling(halved<1>));
    check_fails(check_downsampling(halved<1>, ImageSides::any), "Given the 3x1 image");
    check_fails(check_downsampling(halved<1>, ImageSides::any), "an odd side");
    check_fails(check_downsampling(halved<0>), "copies one pixel");
    check_fails(check_downsampling([](const Image& image) { return image; }), "2x2, but the next level is 1x1");
    CHECK_ERROR(check_downsampling(nullptr), "check_downsampling was given a null function");
}
