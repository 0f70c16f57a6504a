#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "multum/color.hpp"
#include "multum/matrix.hpp"
#include "multum/vector.hpp"

// Packets hold one value for each of 64 pixels, and are what wide shaders compute with. Each operation does to every
// lane exactly what its twin in exact.hpp, vector.hpp or color.hpp does to one value, bit for bit. It is one call into
// the library, which was compiled for the CPU at hand, so a wide shader is fast whatever flags it is built with.
//
// A plain value converts to a packet that holds it in every lane. A packet made with no value is left unset.
namespace multum {

inline constexpr int packet_size = 64;

/// One `bool` for each lane. Combine masks with `&`, `|` and `!`; `select` stands for `if`.
struct Mask {
    std::uint64_t bits = 0;

    [[nodiscard]] constexpr bool operator[](int lane) const { return (bits >> lane & 1) != 0; }

    explicit operator bool() const = delete;  // for if and ?: write select(mask, a, b); for && and || write & and |

    friend constexpr Mask operator&(Mask a, Mask b) { return {a.bits & b.bits}; }
    friend constexpr Mask operator|(Mask a, Mask b) { return {a.bits | b.bits}; }
    friend constexpr Mask operator!(Mask a) { return {~a.bits}; }
    /// For skipping work that no lane needs. A lane's result must not depend on these, or it will depend on its
    /// neighbors in the packet, which differ from one pipeline and thread count to the next.
    friend constexpr bool any(Mask a) { return a.bits != 0; }
    friend constexpr bool all(Mask a) { return ~a.bits == 0; }
};

struct Floats {
    alignas(64) float lanes[packet_size];

    Floats() = default;
    Floats(float value);
    // Were this the default one, GCC 12 would misalign the temporary in `a = a + b`, and a vector store would crash.
    Floats(const Floats& other) { std::memcpy(lanes, other.lanes, sizeof lanes); }
    Floats& operator=(const Floats&) = default;

    [[nodiscard]] float operator[](int lane) const { return lanes[lane]; }
    void set(int lane, float value) { lanes[lane] = value; }
};

struct Vec2s {
    Floats x, y;

    Vec2s() = default;
    Vec2s(Vec2 value);
    Vec2s(const Floats& xs, const Floats& ys);

    [[nodiscard]] Vec2 operator[](int lane) const { return {x[lane], y[lane]}; }
    void set(int lane, Vec2 value) {
        x.set(lane, value.x);
        y.set(lane, value.y);
    }
};

struct Vec3s {
    Floats x, y, z;

    Vec3s() = default;
    Vec3s(Vec3 value);
    Vec3s(const Floats& xs, const Floats& ys, const Floats& zs);

    [[nodiscard]] Vec2s xy() const { return {x, y}; }
    [[nodiscard]] Vec2s xz() const { return {x, z}; }

    [[nodiscard]] Vec3 operator[](int lane) const { return {x[lane], y[lane], z[lane]}; }
    void set(int lane, Vec3 value) {
        x.set(lane, value.x);
        y.set(lane, value.y);
        z.set(lane, value.z);
    }
};

struct Colors {
    Floats r, g, b, a;

    Colors() = default;
    Colors(Color value);
    Colors(const Floats& reds, const Floats& greens, const Floats& blues, const Floats& alphas = 1);

    [[nodiscard]] Color operator[](int lane) const { return {r[lane], g[lane], b[lane], a[lane]}; }
    void set(int lane, Color value) {
        r.set(lane, value.r);
        g.set(lane, value.g);
        b.set(lane, value.b);
        a.set(lane, value.a);
    }
};

Floats operator-(const Floats& a);
Floats operator+(const Floats& a, const Floats& b);
Floats operator-(const Floats& a, const Floats& b);
Floats operator*(const Floats& a, const Floats& b);
Floats operator/(const Floats& a, const Floats& b);

Mask operator<(const Floats& a, const Floats& b);
Mask operator<=(const Floats& a, const Floats& b);
Mask operator>(const Floats& a, const Floats& b);
Mask operator>=(const Floats& a, const Floats& b);
Mask operator==(const Floats& a, const Floats& b);
Mask operator!=(const Floats& a, const Floats& b);

/// `mask ? yes : no`, lane by lane.
Floats select(Mask mask, const Floats& yes, const Floats& no);
Vec2s select(Mask mask, const Vec2s& yes, const Vec2s& no);
Vec3s select(Mask mask, const Vec3s& yes, const Vec3s& no);
Colors select(Mask mask, const Colors& yes, const Colors& no);

Floats min(const Floats& a, const Floats& b);
Floats max(const Floats& a, const Floats& b);
Floats clamp(const Floats& x, const Floats& low, const Floats& high);
Floats lerp(const Floats& a, const Floats& b, const Floats& t);
Floats smoothstep(const Floats& low, const Floats& high, const Floats& x);
Floats abs(const Floats& x);
Floats sqrt(const Floats& x);
Floats floor(const Floats& x);
Floats fract(const Floats& x);
Floats sin(const Floats& x);
Floats cos(const Floats& x);
Floats tan(const Floats& x);
Floats atan2(const Floats& y, const Floats& x);
Floats asin(const Floats& x);
Floats acos(const Floats& x);
Floats log2(const Floats& x);
Floats log(const Floats& x);
Floats exp2(const Floats& x);
Floats exp(const Floats& x);
Floats pow(const Floats& x, const Floats& y);

Vec2s operator-(const Vec2s& a);
Vec2s operator+(const Vec2s& a, const Vec2s& b);
Vec2s operator-(const Vec2s& a, const Vec2s& b);
Vec2s operator*(const Vec2s& a, const Vec2s& b);
Vec2s operator/(const Vec2s& a, const Vec2s& b);
Vec2s operator*(const Vec2s& a, const Floats& s);
Vec2s operator*(const Floats& s, const Vec2s& a);
Vec2s operator/(const Vec2s& a, const Floats& s);
Floats dot(const Vec2s& a, const Vec2s& b);
Floats length(const Vec2s& a);
Vec2s normalize(const Vec2s& a);
Vec2s lerp(const Vec2s& a, const Vec2s& b, const Floats& t);

Vec3s operator-(const Vec3s& a);
Vec3s operator+(const Vec3s& a, const Vec3s& b);
Vec3s operator-(const Vec3s& a, const Vec3s& b);
Vec3s operator*(const Vec3s& a, const Vec3s& b);
Vec3s operator/(const Vec3s& a, const Vec3s& b);
Vec3s operator*(const Vec3s& a, const Floats& s);
Vec3s operator*(const Floats& s, const Vec3s& a);
Vec3s operator/(const Vec3s& a, const Floats& s);
Floats dot(const Vec3s& a, const Vec3s& b);
Floats length(const Vec3s& a);
Vec3s normalize(const Vec3s& a);
Vec3s lerp(const Vec3s& a, const Vec3s& b, const Floats& t);
Vec3s cross(const Vec3s& a, const Vec3s& b);
Vec3s reflect(const Vec3s& incoming, const Vec3s& normal);
Vec3s transform_direction(const Mat4& m, const Vec3s& d);
Vec3s transform_point(const Mat4& m, const Vec3s& p);

Colors operator+(const Colors& p, const Colors& q);
Colors operator-(const Colors& p, const Colors& q);
Colors operator*(const Colors& p, const Colors& q);
Colors operator*(const Colors& c, const Floats& s);
Colors operator*(const Floats& s, const Colors& c);
Colors operator/(const Colors& c, const Floats& s);
Colors lerp(const Colors& p, const Colors& q, const Floats& t);
Colors gray(const Floats& level);
Colors to_color(const Vec3s& rgb, const Floats& alpha = 1);
Vec3s rgb(const Colors& c);
Colors with_alpha(const Colors& c, const Floats& alpha);

namespace detail {

// clang-format off
template <class T> struct PacketOf;
template <> struct PacketOf<float> { using type = Floats; };
template <> struct PacketOf<Vec2> { using type = Vec2s; };
template <> struct PacketOf<Vec3> { using type = Vec3s; };
template <> struct PacketOf<Color> { using type = Colors; };
// clang-format on

/// `values *= factor`, without a packet of the factor and another of the product.
void scale_in_place(Floats& values, float factor);

template <class T>
concept AnyPacket =
    std::is_same_v<T, Floats> || std::is_same_v<T, Vec2s> || std::is_same_v<T, Vec3s> || std::is_same_v<T, Colors>;

}  // namespace detail

// clang-format off
template <detail::AnyPacket A, class B> A& operator+=(A& a, const B& b) { return a = a + b; }
template <detail::AnyPacket A, class B> A& operator-=(A& a, const B& b) { return a = a - b; }
template <detail::AnyPacket A, class B> A& operator*=(A& a, const B& b) { return a = a * b; }
template <detail::AnyPacket A, class B> A& operator/=(A& a, const B& b) { return a = a / b; }
// clang-format on

/// The packet of `float`, `Vec2`, `Vec3` or `Color`.
template <class T>
using Packet = typename detail::PacketOf<T>::type;

}  // namespace multum
