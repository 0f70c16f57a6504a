// Each operation on packets against its twin on plain values, bit for bit, on every instruction set.

#include <bit>

#include "multum/uv.hpp"
#include "simd/isa.hpp"
#include "support/checks.hpp"
#include "support/random.hpp"

namespace multum::test {
namespace {

/// A NaN's sign and payload differ between CPUs, and nothing that the library offers can see them.
bool same(float a, float b) {
    return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b) || (a != a && b != b);
}
bool same(bool a, bool b) { return a == b; }
bool same(Vec2 a, Vec2 b) { return same(a.x, b.x) && same(a.y, b.y); }
bool same(Vec3 a, Vec3 b) { return same(a.x, b.x) && same(a.y, b.y) && same(a.z, b.z); }
bool same(Color p, Color q) { return same(rgb(p), rgb(q)) && same(p.a, q.a); }
bool same(const Uv& a, const Uv& b) { return same(a.value, b.value) && same(a.dx, b.dx) && same(a.dy, b.dy); }

Floats random_floats(Random& random) {
    const float special[] = {0,       -0.f, 1,      -1,       0.5f,      -0.5f,        2, 32, 1e-42f,
                             8388609, 3e9f, -3e38f, INFINITY, -INFINITY, std::nanf("")};
    Floats values;
    for (float& value : values.lanes)
        value = random.whole(0, 3) == 0 ? special[random.whole(0, 14)] : random.between(-6, 6);
    return values;
}

template <class F, class V2, class V3, class C, class U>
struct Operands {
    F a, b, t;
    V2 s, u;
    V3 v, w;
    C p, q;
    U uv;
};

using Packets = Operands<Floats, Vec2s, Vec3s, Colors, Uvs>;
using Values = Operands<float, Vec2, Vec3, Color, Uv>;

template <class Operation>
bool twins_agree(const Packets& in, const Operation& operation) {
    const auto result = operation(in);
    for (int i = 0; i < packet_size; ++i) {
        const Values one = {in.a[i], in.b[i], in.t[i], in.s[i], in.u[i], in.v[i], in.w[i], in.p[i], in.q[i], in.uv[i]};
        if (!same(result[i], operation(one))) return false;
    }
    return true;
}

using namespace exact;

template <class Value>
Value select(bool condition, const Value& yes, const Value& no) {
    return condition ? yes : no;
}

#define CHECK_TWINS(...) CHECK_MESSAGE(twins_agree(in, [](const auto& o) { return __VA_ARGS__; }), #__VA_ARGS__)

template <class Value, class Factor>
Value assigned(const Value& first, const Value& other, const Factor& factor) {
    Value value = first;
    value += other;
    value *= factor;
    value -= other;
    value *= other;
    return value /= factor;
}

void check_mixed_arithmetic(const Packets& in) {
    CHECK_TWINS(assigned(o.a, o.b, o.t));
    CHECK_TWINS(assigned(o.s, o.u, o.u));
    CHECK_TWINS(assigned(o.v, o.w, o.t));
    CHECK_TWINS(assigned(o.p, o.q, o.t));
    CHECK_TWINS(o.s + o.u * o.uv / o.s);
    CHECK_TWINS(pow(o.a, 0) + pow(o.b, 5));
    CHECK_TWINS(pow(o.a, 2.2f));
    // These find number.hpp's for plain values, and not exact.hpp's.
    CHECK_TWINS(multum::max(o.a, o.b) - multum::min(o.t, o.b) + multum::abs(o.a) * multum::fract(o.b));
    CHECK_TWINS(multum::lerp(0, o.a, multum::clamp(o.t, 0, 1)) + multum::smoothstep(o.a, 2, o.b));
}

void check_numbers(const Packets& in) {
    CHECK_TWINS(-o.a + o.b * o.t - 2 / o.b);
    CHECK_TWINS(o.a < o.b);
    CHECK_TWINS(o.a <= o.b);
    CHECK_TWINS(o.a > o.b);
    CHECK_TWINS(o.a >= o.b);
    CHECK_TWINS(o.a == o.b);
    CHECK_TWINS(o.a != o.b);
    CHECK_TWINS(select(o.t > 0, o.a, o.b));
    CHECK_TWINS(min(o.a, o.b));
    CHECK_TWINS(max(o.a, o.b));
    CHECK_TWINS(clamp(o.t, o.a, o.b));
    CHECK_TWINS(lerp(o.a, o.b, o.t));
    CHECK_TWINS(smoothstep(o.a, o.b, o.t));
    CHECK_TWINS(abs(o.a));
    CHECK_TWINS(sqrt(o.a));
    CHECK_TWINS(floor(o.a));
    CHECK_TWINS(fract(o.a));
    CHECK_TWINS(sin(o.a));
    CHECK_TWINS(cos(o.a));
    CHECK_TWINS(tan(o.a));
    CHECK_TWINS(atan2(o.a, o.b));
    CHECK_TWINS(asin(o.a / 5));
    CHECK_TWINS(acos(o.a / 5));
    CHECK_TWINS(log2(o.a));
    CHECK_TWINS(log(o.a));
    CHECK_TWINS(exp2(o.a * 30));
    CHECK_TWINS(exp(o.a));
    CHECK_TWINS(pow(o.a, o.b));
    CHECK_TWINS(pow(o.a, floor(o.b * 4)));
    CHECK_TWINS(pow(o.a / 6, 32));
}

const Mat4 matrix = translate({1, 2, 3}) * rotate(degrees(50), {3, 1, 2});

void check_vectors(const Packets& in) {
    CHECK_TWINS(-o.s + o.u * o.s - o.s / o.u + o.a * o.s * o.b / o.t);
    CHECK_TWINS(lerp(normalize(o.s), o.u, length(o.u) + dot(o.s, o.u)));
    CHECK_TWINS(select(o.t > 0, o.s, o.u));
    CHECK_TWINS(-o.v + o.w * o.v - o.v / o.w + o.a * o.v * o.b / o.t);
    CHECK_TWINS(lerp(normalize(o.v), o.w, length(o.w) + dot(o.v, o.w)));
    CHECK_TWINS(select(o.t > 0, cross(o.v, o.w), reflect(o.v, o.w)));
    CHECK_TWINS(transform_point(matrix, o.v) - transform_direction(matrix, o.w));
    CHECK_TWINS(o.p + o.q * o.p - o.a * o.q * o.b / o.t);
    CHECK_TWINS(select(o.a > 0, lerp(o.p, o.q, o.t), gray(o.b) * o.q));
    CHECK_TWINS(to_color(rgb(o.p), o.a) * with_alpha(o.q, o.b));
    CHECK_TWINS(select(o.t > 0, o.a * (o.uv + o.s) * o.u + o.uv, (o.uv - o.s) * o.b / o.t));
}

}  // namespace

TEST_CASE("packets compute what plain values do") {
    const detail::Isa usual = detail::active_isa();
    for (const detail::Isa isa : detail::available_isas()) {
        INFO(std::string(detail::name_of(isa)));
        detail::use_isa(isa);
        Random random(1);
        for (int round = 0; round < 12; ++round) {
            const auto f = [&] { return random_floats(random); };
            const Packets in = {f(),
                                f(),
                                f(),
                                {f(), f()},
                                {f(), f()},
                                {f(), f(), f()},
                                {f(), f(), f()},
                                {f(), f(), f(), f()},
                                {f(), f(), f(), f()},
                                {{f(), f()}, {f(), f()}, {f(), f()}}};
            check_numbers(in);
            check_vectors(in);
            check_mixed_arithmetic(in);
        }
    }
    detail::use_isa(usual);
}

/// Each call moves the stack on by a frame that holds no packet, and so is not aligned for one.
void double_from_depth(int depth, Floats& a) {
    static void (*const twice)(Floats&) = [](Floats& x) { x = x + x; };
    volatile char padding[16] = {};
    depth > padding[0] ? double_from_depth(depth - 1, a) : twice(a);
}

TEST_CASE("a packet can be assigned a result wherever the stack stands") {
    Floats a = 1;
    for (int depth = 0; depth < 8; ++depth) double_from_depth(depth, a);
    CHECK(all(a == 256));
}

TEST_CASE("the helpers for plain numbers keep their types, and live beside std's") {
    static_assert(std::is_same_v<decltype(multum::min(1, 2)), int> && multum::min(7, 2) == 2);
    static_assert(std::is_same_v<decltype(multum::max(0.5f, 0)), float> && multum::lerp(2, 4, 0.25f) == 2.5f);
    using namespace std;
    CHECK(max(3, 4) + clamp(1.5f, 0, 1) + abs(-0.5f) == 5.5f);
}

TEST_CASE("arithmetic on uv keeps its derivatives") {
    const Uv uv = (Uv({1, 2}, {3, 4}, {5, 6}) + Vec2{1, 1}) * Vec2{2, 10} / 2;
    CHECK(same(uv, Uv({2, 15}, {3, 20}, {5, 30})));
}

}  // namespace multum::test
