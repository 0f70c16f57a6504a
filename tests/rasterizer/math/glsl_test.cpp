// GLSL's maths: values worked on paper, the same bits in both widths, and a program's own functions first.

#include "multum/glsl.hpp"

#include <bit>
#include <sstream>

#include "multum/noise.hpp"
#include "multum/vec4s.hpp"
#include "support/checks.hpp"
#include "support/random.hpp"

using namespace multum;

namespace {

constexpr Vec3 p = {1, -2, 3};
constexpr Color glass = {0.5f, 0.25f, 1, 0.5f};

template <class T>
bool same_bits(T a, T b) {
    using Words = std::array<std::uint32_t, sizeof(T) / 4>;
    return std::bit_cast<Words>(a) == std::bit_cast<Words>(b);
}

// Each is written as a program might have, and gives an answer that the library's would not.
// clang-format off
template <class T> T sign(T /*x*/) { return T{7}; }
template <class T> T faceforward(const T& /*n*/, const T& /*i*/, const T& /*reference*/) { return T{7}; }
float mod(float /*x*/, float /*y*/) { return 7; }
Vec4 operator+(Vec4 /*v*/, float /*s*/) { return {7}; }
Vec4 operator-(float /*s*/, std::same_as<Vec4> auto /*v*/) { return {7}; }
Vec2 refract(Vec2 /*incoming*/, Vec2 /*normal*/, float /*eta*/) { return {7}; }
Vec2s mix(const Vec2s& /*a*/, const Vec2s& /*b*/, const Floats& /*t*/) { return Vec2{7}; }
Mat4 operator/(const Mat4& /*m*/, float /*s*/) { return scale(7); }
bool operator<(Vec2 /*v*/, float /*s*/) { return true; }
// clang-format on

template <class A, class B>
concept CanAdd = requires(A a, B b) {
    a + b;
};

}  // namespace

TEST_CASE("a program's own functions and operators win, whatever conversions they need") {
    CHECK(sign(p) == Vec3{7});
    CHECK(sign(-2) == 7);
    CHECK(faceforward(p, p, p) == Vec3{7});
    CHECK(mod(5, 2.0) == 7);
    CHECK(Vec4{} + 1 == Vec4{7});
    CHECK(1 - Vec4{} == Vec4{7});
    CHECK(refract(Vec2{}, Vec2{}, 1.5) == Vec2{7});
    CHECK(mix(Vec2{}, Vec2{}, Floats(0))[0] == Vec2{7});
    CHECK(mix(Vec2s(Vec2{}), Vec2{}, 0)[0] == Vec2{7});
    CHECK(Mat4{} / 2 == scale(7));
    CHECK((Vec2{} < 1));
    static_assert(!CanAdd<Vec2, Vec3> && !CanAdd<Rgba8, Rgba8> && !CanAdd<Angle, float> && CanAdd<Vec2, int>);
}

TEST_CASE("numbers of any type stand for each component") {
    static_assert(p * 0.5 + 0.5f == Vec3{1, -0.5f, 2});
    CHECK(1 - p == Vec3{0, 3, -2});
    CHECK(6u / p == Vec3{6, -3, 2});
    Vec3 v = p;
    v += 1;
    v -= 0.5;
    CHECK(v == Vec3{1.5f, -1.5f, 3.5f});
    CHECK(clamp(p, 0, 2) == Vec3{1, 0, 2});
    CHECK(max(p, {0, 1, 4}) == Vec3{1, 1, 4});
    CHECK(min(2, Vec4{1, 2, 3, 4}) == Vec4{1, 2, 2, 2});
    CHECK(step(1, p) == Vec3{1, 0, 1});
    CHECK(smoothstep(0, 4, p) == Vec3{0.15625f, 0, 0.84375f});  // 3/16 - 2/64, and 27/16 - 54/64
    CHECK(mix(p, Vec3{3, 2, 1}, Vec3{0, 0.25f, 1}) == Vec3{1, -1, 1});
    CHECK(multum::mod(p, 2.5f) == Vec3{1, 0.5f, 0.5f});
    CHECK(multum::sign(Vec3{-3, 0, 0.1f}) == Vec3{-1, 0, 1});
    CHECK(pow(p, 2) == Vec3{1, 4, 9});
    CHECK(inversesqrt(Vec2{4, 16}) == Vec2{0.5f, 0.25f});
    CHECK(Vec4{mix(1, 3, 0.25), step(2, 1), multum::mod(-1, 3), multum::sign(-4)} == Vec4{1.5f, 0, 2, -1});
}

TEST_CASE("rounding is that of <cmath>") {
    for (const float x : {-2.5f, -0.5f, -0.25f, -0.f, 0.f, 0.49999997f, 0.5f, 1.5f, 2.75f, 8388609.f, -1e30f}) {
        const Vec2 v = {x, x};
        CHECK(same_bits(Vec4{round(v).x, ceil(v).x, trunc(v).x, floor(v).x},
                        Vec4{std::round(x), std::ceil(x), std::trunc(x), std::floor(x)}));
    }
}

TEST_CASE("a color keeps its alpha, but for a mix of two") {
    CHECK(1 - glass == Color{0.5f, 0.75f, 0, 0.5f});
    CHECK(glass * p == Color{0.5f, -0.5f, 3, 0.5f});
    CHECK(p + glass == Color{1.5f, -1.75f, 4, 0.5f});
    CHECK(glass / Color{2, 1, 4, 0.25f} == Color{0.25f, 0.25f, 0.25f, 0.5f});
    CHECK(pow(glass, 2) == Color{0.25f, 0.0625f, 1, 0.5f});
    CHECK(mix(glass, gray(1), 0.5f) == Color{0.75f, 0.625f, 1, 0.75f});
    CHECK(mix(0, glass, 0.5f) == Color{0.25f, 0.125f, 0.5f, 0.5f});
    CHECK(dot(glass, p) == 3);
    Color tinted = glass;
    tinted *= p;
    CHECK(tinted == glass * p);
    CHECK(to_color(to_vec4(glass)) == glass);
}

TEST_CASE("refraction follows Snell's law, and stops at the critical angle") {
    // The sine is 0.8 going in, so 0.6 coming out.
    CHECK(test::distance(refract(Vec3{0.8f, -0.6f, 0}, {0, 1, 0}, 0.75f), {0.6f, -0.8f, 0}) < 1e-6f);
    CHECK(refract(Vec3{0.8f, -0.6f, 0}, {0, 1, 0}, 1.5f) == Vec3{});
    CHECK(reflect(Vec2{3, -4}, Vec2{0, 1}) == Vec2{3, 4});
    CHECK(multum::faceforward(p, Vec3{0, 0, 1}, p) == -p);
    CHECK(multum::faceforward(p, Vec3{0, 1, 0}, p) == p);
    CHECK(distance(p, {3, 1, 9}) == 7);
    CHECK(normalize(Vec4{1, -1, 1, 1}) == Vec4{0.5f, -0.5f, 0.5f, 0.5f});
}

TEST_CASE("indexing, braces, printing, and a uv with a number") {
    Vec3 v = p;
    v[2] = glass[3];
    CHECK(to_vec4(v, p[1]) == Vec4{1, -2, 0.5f, -2});
    CHECK(to_vec3(p.xz(), 5) == Vec3{1, 3, 5});
    CHECK_ERROR(p[3], "index 3 is past the ends of a vector, color or matrix: it must be from 0 to 2");
    CHECK_ERROR(Mat4{}[-1], "index -1");

    CHECK(length({2, 3, 6}) == 7);
    CHECK(noise({0.5f, 2.25f, 3}) == noise(Vec3{0.5f, 2.25f, 3}));
    CHECK(transform_point(translate(p), {1, 1, 1}) == Vec3{2, -1, 4});

    std::ostringstream out;
    multum::operator<< <>(out, glass);
    CHECK(out.str() == "(0.5, 0.25, 1, 0.5)");

    const Uv uv = 1 - (Uv({0.25f, 1}, {1, 2}, {3, 4}) * 2 - 1);
    CHECK(uv.value == Vec2{1.5f, 0});
    CHECK(uv.dy == Vec2{-6, -8});
}

TEST_CASE("sums and multiples of matrices") {
    Mat4 blended = translate({4, 0, 0}) * 0.25f + 0.75f * translate({0, 4, 0});
    CHECK(blended == translate({1, 3, 0}));
    CHECK(blended[3][1] == 3);
    CHECK(Vec4{1, 1, 1, 1} * blended == Vec4{1, 1, 1, 5});
    blended -= Mat4{};
    CHECK(blended == Mat4{{{}, {}, {}, {1, 3, 0, 0}}});
    // A lens's is the product of its x and y scales, 1/2 and 1, and of -2 far near / (far - near).
    CHECK(determinant(perspective(degrees(90), 2, 1, 3) * translate(p) * rotate(degrees(40), p)) ==
          doctest::Approx(-1.5));
}

TEST_CASE("each function gives the same bits in both widths, in any mix of them") {
    using std::ceil, std::round, std::trunc;  // C's would answer a float with a double
    test::Random random(5);
    Floats xs;
    Vec3s vs;
    Colors cs;
    for (int lane = 0; lane < packet_size; ++lane) {
        xs.set(lane, lane < 9 ? static_cast<float>(lane - 4) / 2 : random.between(-2, 2));
        vs.set(lane, normalize(random.vec3(1)));
        cs.set(lane, random.color());
    }
    const auto check = [&](const auto& formula) {
        const auto wide = formula(xs, vs, cs);
        int differing = 0;
        for (int lane = 0; lane < packet_size; ++lane)
            differing += same_bits(wide[lane], formula(xs[lane], vs[lane], cs[lane])) ? 0 : 1;
        CHECK(differing == 0);
    };
#define IN_BOTH_WIDTHS(expression)                                                                             \
    check([]([[maybe_unused]] const auto& x, [[maybe_unused]] const auto& v, [[maybe_unused]] const auto& c) { \
        return expression;                                                                                     \
    })
    IN_BOTH_WIDTHS((1 - v) * 0.5 + x);
    IN_BOTH_WIDTHS(x / p - x);
    IN_BOTH_WIDTHS(glass * v + x);
    IN_BOTH_WIDTHS(p * c / glass);
    IN_BOTH_WIDTHS(max(glass, c));
    IN_BOTH_WIDTHS(multum::mix(glass, gray(1), x));
    IN_BOTH_WIDTHS(multum::mix(v, c, 0.3f));
    IN_BOTH_WIDTHS(pow(c, 1 / 2.2));
    IN_BOTH_WIDTHS(round(x) + ceil(x) * trunc(x) + multum::sign(x) + step(0.5f, x) + multum::mod(x, 0.7f));
    IN_BOTH_WIDTHS(sin(v) + cos(v) * tan(v) + asin(v) - acos(v) + atan(v) * atan(v, x));
    IN_BOTH_WIDTHS(exp(v) + exp2(v) * log(abs(v)) + log2(sqrt(abs(v))) + inversesqrt(fract(v) + 1));
    IN_BOTH_WIDTHS(smoothstep(-1, 2, v) + clamp(p, v, 2));
    IN_BOTH_WIDTHS(multum::refract(v, Vec3{0, 1, 0}, 1.3f));
    IN_BOTH_WIDTHS(multum::refract(Vec3{0, 1, 0}, v, x));
    IN_BOTH_WIDTHS(multum::faceforward(v, p, v) * distance(p, v));
    IN_BOTH_WIDTHS(to_vec3(reflect(v.xy(), v.xz()), x));
    IN_BOTH_WIDTHS(normalize(abs(perspective(degrees(50), 1, 1, 9) * to_vec4(v, x)) - 1));
}
