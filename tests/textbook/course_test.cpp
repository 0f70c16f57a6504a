// The course's checks, on what students write. The checks make their mistakes by misusing the textbook's functions, and
// these are written out as a student would write them, so each hint is reached by another route.

#include "course.hpp"

#include <algorithm>

#include "multum/comparison.hpp"
#include "support/checks.hpp"
#include "tests.hpp"

namespace multum::textbook::course {
namespace {

/// `cause` is a part of the hint that it must get, or empty if it must get none.
void check_caught(const char* test, const std::string& cause, const Rasterizer& rasterizer) {
    const auto failure = check(test, rasterizer);
    INFO(std::string(test), ", ", cause, ": ", failure ? describe(*failure) : "passed");
    CHECK((failure && failure->likely_cause.find(cause) != std::string::npos &&
           failure->likely_cause.empty() == cause.empty()));
}

void check_passes(const char* test, const Rasterizer& rasterizer) {
    const auto failure = check(test, rasterizer);
    CHECK_MESSAGE(!failure, std::string(test), ": ", failure ? describe(*failure) : "");
}

// Each function below is a right answer, written unlike the textbook's, until `slip` names something to get wrong.
// NOLINTBEGIN(bugprone-branch-clone)
std::string_view slip;

/// Checks that the function passes, and that each slip is caught and given that cause.
void check_slips(const char* test, const Rasterizer& rasterizer,
                 std::initializer_list<std::pair<const char*, const char*>> slips) {
    slip = "";
    check_passes(test, rasterizer);
    for (const auto& [name, cause] : slips) {
        slip = name;
        CAPTURE(slip);
        check_caught(test, cause, rasterizer);
    }
}

Vertex my_transform(Attributes a, const Mat4& clip_from_model, const Mat4& world, const Mat4& normals) {
    const Vec3 moved =
        slip == "direction" ? transform_direction(world, a.position) : transform_point(world, a.position);
    const Vec3 p = slip == "twice" ? moved : a.position;
    Vec4 clip = clip_from_model * Vec4{p.x, p.y, p.z, slip == "w of 0" ? 0.f : 1.f};
    if (slip == "divides") clip /= clip.w;
    if (slip == "transform_point") clip.w = 1;
    if (slip != "position") a.position = moved;
    if (slip != "normal")
        a.normal = normalize(transform_direction(slip == "normal matrix" ? world : normals, a.normal));
    return {clip.x, clip.y, clip.z, clip.w, slip == "drops uv" ? Attributes{a.position, a.normal} : a};
}

Corner my_to_screen(const Vertex& v, Vec2 size) {
    const double w = slip == "no divide" ? 1 : v.w, z = v.z / w;
    if (slip == "size - 1") size -= {1, 1};
    const auto snap = [](double x) {
        return float(slip == "no snap" ? x : slip == "whole pixels" ? std::round(x) : std::round(x * 256) / 256);
    };
    const double y = slip == "y up" ? 1 + v.y / w : 1 - v.y / w;
    return {{snap((v.x / w + 1) * size.x / 2), snap(y * size.y / 2)},
            float(slip == "depth" ? z : z / 2 + 0.5),
            float(slip == "w" ? v.w : 1 / v.w),
            slip == "drops" ? Attributes{} : v.attributes};
}

/// It starts from the last vertex, and repeats one that lies on the plane.
std::vector<Vertex> my_clip(const std::vector<Vertex>& polygon, Vec4 plane) {
    const auto distance = [&](const Vertex& v) {
        const float d = dot(plane, {float(v.x), float(v.y), float(v.z), slip == "no w" ? 1 : float(v.w)});
        return slip == "side" ? -d : d;
    };
    std::vector<Vertex> out;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vertex &a = i == 0 ? polygon.back() : polygon[i - 1], &b = polygon[i];
        const bool a_in = distance(a) >= 0, b_in = distance(b) >= 0;
        const bool skips = slip == "no crossing" || (slip == "last edge" && i == 0) || (slip == "leaving only" && b_in);
        if (a_in != b_in && !skips && !(slip == "t" && distance(a) * distance(b) == 0)) {
            const float t =
                slip == "t" ? distance(b) / (distance(b) - distance(a)) : distance(a) / (distance(a) - distance(b));
            const Attributes &p = a.attributes, &q = b.attributes;
            Vertex v = {lerp(a.x, b.x, t),
                        lerp(a.y, b.y, t),
                        lerp(a.z, b.z, t),
                        lerp(a.w, b.w, t),
                        {lerp(p.position, q.position, t), lerp(p.normal, q.normal, t), lerp(p.uv, q.uv, t),
                         lerp(p.color, q.color, t)}};
            if (slip == "copies") v.attributes = p;
            if (distance(a) * distance(b) != 0 || slip != "copies") out.push_back(v);
        }
        if (b_in) out.push_back(b);
    }
    return out;
}

/// It swaps another pair, has a looser box, and gives nothing for a triangle that is out of view.
std::optional<Triangle> my_set_up(Corner a, Corner b, Corner c, Cull cull, Vec2 size) {
    const double area = edge(a.pixel, b.pixel, c.pixel);
    const bool front = slip == "facing" ? area > 0 : area < 0;
    if (area == 0 && slip != "no area") return {};
    if (slip != "no culling" && ((front && cull == Cull::front) || (!front && cull == Cull::back))) return {};
    if (slip == "pixels only" && area < 0) std::swap(a.pixel, b.pixel);
    if (slip != "pixels only" && slip != "no swap" && (slip == "order" ? area > 0 : area < 0)) std::swap(a, b);

    const auto [left, right] = std::minmax({a.pixel.x, b.pixel.x, c.pixel.x});
    const auto [top, bottom] = std::minmax({a.pixel.y, b.pixel.y, c.pixel.y});
    const int more = slip == "truncates" ? 0 : 1, less = slip == "last pixel" ? 1 : 0;
    Triangle t = {a, b, c, int(left) - 1, int(top) - 1, int(right) + more, int(bottom) + more};
    if (slip == "unlimited") return t;
    t = {a, b, c, max(t.left, 0), max(t.top, 0), min(t.right, int(size.x) - less), min(t.bottom, int(size.y) - less)};
    return t.left < t.right ? std::optional(t) : std::nullopt;
}

bool my_covers(const Triangle& t, Vec2 p) {
    const auto inside = [&](Vec2 from, Vec2 to) {
        const Vec2 d = to - from;
        const float side = (d.x * (p.y - from.y) - d.y * (p.x - from.x)) * (slip == "sign" ? -1.f : 1.f);
        const bool top =
            d.y == 0 && (slip == "any level" || (slip != "no level" && (slip == "bottom" ? d.x < 0 : d.x > 0)));
        const bool owns = top || (slip == "right" ? d.y > 0 : d.y < 0);
        if (slip == "epsilon") return side > -0.05f;
        return slip == ">=" || (slip == "reversed" ? !owns : owns && slip != ">") ? side >= 0 : side > 0;
    };
    return inside(t.a.pixel, t.b.pixel) && inside(t.b.pixel, t.c.pixel) &&
           (slip == "two edges" || inside(t.c.pixel, t.a.pixel));
}

Vec3 my_barycentric(const Triangle& t, Vec2 p) {
    const auto area = [](Vec2 a, Vec2 b, Vec2 c) {
        const float twice = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        return (slip == "abs" ? abs(twice) : twice) / 2;
    };
    const Vec2 a = t.a.pixel, b = t.b.pixel, c = t.c.pixel;
    if (slip == "in order") return Vec3{area(a, b, p), area(b, c, p), area(c, a, p)} / area(a, b, c);
    const Vec3 parts = {area(p, b, c), area(a, p, c), area(a, b, p)};
    if (slip == "undivided") return parts * 2;
    return parts / (slip == "half" ? area(a, b, c) / 2 : slip == "sign" ? area(a, c, b) : area(a, b, c));
}

bool my_depth_test(float depth, float& stored, bool write) {
    const bool fails = slip == ">" ? depth <= stored : slip == "<=" ? depth > stored : depth >= stored;
    if (slip == "always stores" && write) stored = depth;
    if (fails || (slip == "needs write" && !write)) return false;
    if (slip != "never stores" && (write || slip == "ignores write")) stored = depth;
    return true;
}

Vec3 my_perspective(const Triangle& t, Vec3 s) {
    const Vec3 w = {1 / t.a.inverse_w, 1 / t.b.inverse_w, 1 / t.c.inverse_w}, q = slip == "w" ? s * w : s / w;
    return slip == "no sum" ? q : slip == "normalize" ? normalize(q) : q / dot(q, {1, 1, 1});
}

Vec2 mixed_uv(const Triangle& t, Vec3 by) {
    return t.a.attributes.uv * by.x + t.b.attributes.uv * by.y + t.c.attributes.uv * by.z;
}

Vec2 my_derivative(const Triangle& t, Vec3 s, Vec3 step, Vec2 uv) {
    if (slip == "affine") return mixed_uv(t, step);
    const Vec3 q = {t.a.inverse_w, t.b.inverse_w, t.c.inverse_w};
    const Vec2 top = mixed_uv(t, step * q) - (slip == "one term" ? Vec2{} : uv * dot(step, q));
    return slip == "undivided" ? top : top / dot(s, q);
}

/// In whole numbers, rounding down.
Image my_next_level(const Image& level) {
    const int w = level.width(), h = level.height(), least = slip == "side of 0" ? 0 : 1;
    Image next(max(w / 2, least), max(h / 2, least));
    const auto share = [](int i, int count, int j, int old) {
        if (slip == "2x2") return j / 2 == i ? 1 : 0;
        if (slip == "copies") return j == 2 * i ? 1 : 0;
        return max(min((i + 1) * old, (j + 1) * count) - max(i * old, j * count), 0);
    };
    for (int n = 0; n < next.width() * next.height(); ++n) {
        const int x = n % next.width(), y = n / next.width();
        for (const auto channel : {&Rgba8::r, &Rgba8::g, &Rgba8::b, &Rgba8::a}) {
            int sum = 0, total = 0;
            for (int k = 0; k < w * h; ++k) {
                const int weight = share(x, next.width(), k % w, w) * share(y, next.height(), k / w, h);
                sum += weight * (level.at(k % w, k / w).*channel);
                total += weight;
            }
            if (slip != "alpha" || channel != &Rgba8::a)
                next.at(x, y).*channel = std::uint8_t(slip == "sum" ? sum : sum / total);
        }
    }
    return next;
}

int my_wrap(int i, int count, Wrap mode) {
    if (mode == Wrap::clamp) return std::clamp(i, 0, slip == "clamp" ? count : count - 1);
    if (mode == Wrap::repeat && slip == "%") return i % count;
    if (mode == Wrap::repeat && slip == "abs") return std::abs(i) % count;
    if (mode == Wrap::mirror && slip == "mirror abs") i = std::abs(i);
    const int tile = int(std::floor(double(i) / count)), within = i - tile * count;
    return mode == Wrap::mirror && tile % 2 != 0 && slip != "no mirror" ? count - 1 - within : within;
}

float my_level(Vec2 size, Vec2 dx, Vec2 dy) {
    if (slip == "in uv") size = {1, 1};
    if (slip == "width") size.y = size.x;
    if (slip == "diagonal") dx.y = dy.x = 0;
    const float x = dot(dx * size, dx * size), y = dot(dy * size, dy * size);
    const float squared = slip == "min" ? min(x, y) : slip == "sum" ? x + y : max(x, y);
    return max((slip == "ln" ? std::log(squared) : std::log2(squared)) / (slip == "squared" ? 1.f : 2.f), 0);
}

/// By weights, and not by lerps.
Color my_trilinear(const Texture& texture, Vec2 uv, float level) {
    const int fine = int(level), last = int(texture.levels.size()) - 1;
    Vec4 sum;
    for (int tap = 0; tap < 8; ++tap) {
        const int right = tap & 1, above = tap >> 1 & 1, coarser = tap >> 2;
        const Image& image = texture.levels.at(slip == "past the last" ? fine + coarser : min(fine + coarser, last));
        const Vec2 p = uv * size_of(slip == "one cell" ? texture.levels[fine] : image) -
                       (slip == "half" ? Vec2{} : Vec2{0.5f, 0.5f});
        const Vec2 cell =
            slip == "int" ? Vec2{std::trunc(p.x), std::trunc(p.y)} : Vec2{std::floor(p.x), std::floor(p.y)};
        Vec3 t = {p.x - cell.x, p.y - cell.y,
                  slip == "one level"       ? 0
                  : slip == "level weights" ? 1 - fract(level)
                                            : fract(level)};
        if (slip == "axes") std::swap(t.x, t.y);
        const int x = clamp(int(cell.x) + right, 0, image.width() - 1),
                  y = clamp(int(cell.y) + above, 0, image.height() - 1);
        const Color c = to_color(image.at(x, slip == "flip" ? y : image.height() - 1 - y));
        sum += Vec4{c.r, c.g, c.b, c.a} * lerp(1 - t.x, t.x, right) * lerp(1 - t.y, t.y, above) *
               lerp(1 - t.z, t.z, coarser);
    }
    return to_color(sum.xyz(), slip == "alpha" ? 1 : sum.w);
}

Color my_phong(Color surface, Vec3 normal, Vec3 to_light, Vec3 to_eye, const Material& m) {
    const Vec3 n = slip.starts_with("normal") ? normal : normalize(normal), l = normalize(to_light),
               v = normalize(to_eye);
    const float cosine =
        slip == "blinn" ? dot(n, normalize(l + v)) : dot(reflect(slip.ends_with("reflect") ? l : -l, n), v);
    Vec3 sum = rgb(m.ambient) * (slip == "ambient" ? Vec3{1, 1, 1} : rgb(surface));
    if (dot(n, l) > 0 || slip == "negative") sum += rgb(m.diffuse * surface) * dot(n, l);
    if ((dot(n, l) > 0 || slip == "leak") && (cosine > 0 || slip == "pow"))
        sum += rgb(slip == "tinted" ? m.specular * surface : m.specular) * std::pow(cosine, m.shininess);
    return to_color(sum, slip == "alpha" ? 1 : surface.a);
}

Color my_blend(Color s, Color d) {
    if (slip == "operators") return s * s.a + d * (1 - s.a);
    if (slip == "lerp") return lerp(d, s, s.a);
    const Color mixed = slip == "premultiplied" ? s + d * (1 - s.a)
                        : slip == "swapped"     ? lerp(s, d, s.a)
                                                : lerp(d, s, s.a);
    return with_alpha(mixed, slip == "opaque" ? 1 : 1 - (1 - s.a) * (1 - d.a));
}
// NOLINTEND(bugprone-branch-clone)

}  // namespace

TEST_CASE("each of the course's tests passes with the textbook's body, and fails with the handout's") {
    int points = 0;
    for (const Test& test : course_tests) {
        CAPTURE(std::string(test.name));
        check_passes(test.name, {});
        CHECK(check(test.name, yours()));
        points += test.points;
    }
    CHECK(points == 100);
}

TEST_CASE("each step's picture is far from its aim in the handout") {
    for (int step = 1; step <= step_count; ++step) {
        CAPTURE(step);
        CHECK(!compare_images(picture(step, {}), picture(step, yours()), {.tolerance = 30, .share = 0.01}).matches);
    }
}

TEST_CASE("the course's checks pass right answers, catch usual mistakes, and give no wrong hint") {
    check_slips("1-transform", {.transform = my_transform},
                {{"w of 0", "w of 0"},
                 {"twice", "applied to the world position"},
                 {"position", "position among the attributes is left"},
                 {"direction", "as a direction"},
                 {"normal", "normal is left"},
                 {"normal matrix", "needs normal_from_model"},
                 {"divides", "division by w"},
                 {"drops uv", "not passed on"},
                 {"transform_point", ""}});
    check_slips("1-to_screen", {.to_screen = my_to_screen},
                {{"y up", "not flipped"},
                 {"no divide", "x, y and z are not divided"},
                 {"size - 1", "a pixel smaller"},
                 {"no snap", "not snapped"},
                 {"depth", "from -1 to 1"},
                 {"w", "inverse_w is w"},
                 {"drops", "not passed on"},
                 {"whole pixels", ""}});
    check_slips("2-clip_to_plane", {.clip_to_plane = my_clip},
                {{"side", "wrong side"},
                 {"no crossing", "no vertex is made"},
                 {"last edge", "last vertex"},
                 {"leaving only", "comes back"},
                 {"t", "wrong end"},
                 {"copies", "copies"},
                 {"no w", ""}});
    check_slips("3-set_up", {.set_up = my_set_up},
                {{"facing", "front and back"},
                 {"no culling", "nothing is culled"},
                 {"no swap", "not put in clockwise"},
                 {"order", "come out counter-clockwise"},
                 {"pixels only", "not the rest"},
                 {"unlimited", "not limited"},
                 {"truncates", "rounded down"},
                 {"last pixel", "a pixel short"},
                 {"no area", ""}});
    check_slips("4-covers", {.covers = my_covers},
                {{"sign", "sign is reversed"},
                 {">=", "always counts"},
                 {">", "never counts"},
                 {"reversed", "bottom and right"},
                 {"bottom", "bottom edges"},
                 {"right", "in place of left"},
                 {"no level", "no level edge"},
                 {"any level", "every level edge"},
                 {"epsilon", ""},
                 {"two edges", ""}});
    check_slips("5-barycentric", {.barycentric = my_barycentric},
                {{"in order", "other corners"},
                 {"undivided", "not divided"},
                 {"half", "halved"},
                 {"sign", "opposite directions"},
                 {"abs", "signs"}});
    check_slips("5-depth_test", {.depth_test = my_depth_test},
                {{">", "farther"},
                 {"<=", "same depth"},
                 {"never stores", "never stored"},
                 {"ignores write", "`write` is false"},
                 {"needs write", "passes only"},
                 {"always stores", "test fails"}});
    check_slips("6-perspective_correct", {.perspective_correct = my_perspective},
                {{"w", "multiplied by w"}, {"no sum", "by their sum"}, {"normalize", "length of 1"}});
    check_slips("6-uv_derivative", {.uv_derivative = my_derivative},
                {{"affine", "no perspective"}, {"one term", "second term"}, {"undivided", "not divided"}});
    check_slips("7-next_level", {.next_level = my_next_level},
                {{"copies", "copied"}, {"alpha", "alpha is not averaged"}, {"side of 0", "side of 1"}, {"sum", ""}});
    check_slips("7-next_level-odd", {.next_level = my_next_level}, {{"2x2", "last column"}});
    check_slips("8-wrap", {.wrap = my_wrap},
                {{"%", "negative number"},
                 {"abs", "made positive"},
                 {"mirror abs", "stands on texel 0"},
                 {"clamp", "count - 1"},
                 {"no mirror", "mirror repeats"}});
    check_slips("8-level_of_detail", {.level_of_detail = my_level},
                {{"ln", "std::log2"},
                 {"squared", "squared"},
                 {"in uv", "not multiplied by size"},
                 {"width", "the height"},
                 {"min", "shorter"},
                 {"diagonal", "any direction"},
                 {"sum", ""}});
    check_slips("8-trilinear", {.trilinear = my_trilinear},
                {{"one level", "only the finer"},
                 {"level weights", "weights are swapped"},
                 {"past the last", "does not exist"},
                 {"flip", "flipped"},
                 {"half", "half a texel"},
                 {"int", "std::floor"},
                 {"axes", "across and up"},
                 {"one cell", "finer one's cell"},
                 {"alpha", ""}});
    check_slips("9-phong", {.phong = my_phong},
                {{"normal", "not normalized"},
                 {"ambient", "ambient term does not"},
                 {"negative", "negative N.L"},
                 {"leak", "faces away"},
                 {"pow", "negative R.V"},
                 {"reflect", "wrong way"},
                 {"tinted", "highlight takes"},
                 {"blinn", "Blinn"},
                 {"alpha", "alpha is 1"},
                 {"normal and reflect", ""}});
    check_slips("10-blend", {.blend = my_blend},
                {{"operators", "just the source's"},
                 {"lerp", "mixed as the colors"},
                 {"premultiplied", "not multiplied"},
                 {"swapped", "weights are swapped"},
                 {"opaque", "always 1"}});
}

TEST_CASE("a check says so when the fault is in a member that it does not print") {
    const auto without_color = [](const Vertex& vertex, Vec2 size) {
        Corner corner = to_screen(vertex, size);
        corner.attributes.color = {};
        return corner;
    };
    CHECK(check("1-to_screen", {.to_screen = without_color}).value().how.find("not shown") != std::string::npos);
}

TEST_CASE("the course's checks allow what a contract leaves open") {
    slip = "2x2";
    check_passes("7-next_level", {.next_level = my_next_level});
    check_passes("6-uv_derivative", {.uv_derivative = [](const Triangle& t, Vec3 s, Vec3 step, Vec2 uv) {
                     return mixed_uv(t, perspective_correct(t, s + step)) - uv;
                 }});
}

}  // namespace multum::textbook::course
