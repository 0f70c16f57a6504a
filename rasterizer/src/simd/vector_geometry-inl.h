// vector.hpp, matrix.hpp and color.hpp again, with a vector register for each component. The order of operations is
// theirs, so the bits are too. With one lane, these types are simply Vec2, Vec3, Vec4 and Color.

MULTUM_INLINE Float splat(float a) { return a; }

struct Float2 {
    Float x, y;
};

MULTUM_INLINE Float2 splat(Vec2 a) { return {a.x, a.y}; }
MULTUM_INLINE Float2 operator-(Float2 a) { return {-a.x, -a.y}; }
MULTUM_INLINE Float2 operator+(Float2 a, Float2 b) { return {a.x + b.x, a.y + b.y}; }
MULTUM_INLINE Float2 operator-(Float2 a, Float2 b) { return {a.x - b.x, a.y - b.y}; }
MULTUM_INLINE Float2 operator*(Float2 a, Float2 b) { return {a.x * b.x, a.y * b.y}; }
MULTUM_INLINE Float2 operator/(Float2 a, Float2 b) { return {a.x / b.x, a.y / b.y}; }
MULTUM_INLINE Float2 operator*(Float2 a, Float s) { return {a.x * s, a.y * s}; }
MULTUM_INLINE Float2 operator/(Float2 a, Float s) { return {a.x / s, a.y / s}; }
MULTUM_INLINE Float dot(Float2 a, Float2 b) { return a.x * b.x + a.y * b.y; }
MULTUM_INLINE Float length(Float2 a) { return sqrt(dot(a, a)); }
MULTUM_INLINE Float2 normalize(Float2 a) { return a * (1.f / sqrt(max(dot(a, a), least_squared_length))); }
MULTUM_INLINE Float2 lerp(Float2 a, Float2 b, Float t) { return a + (b - a) * t; }

struct Float3 {
    Float x, y, z;
};

MULTUM_INLINE Float3 splat(Vec3 a) { return {a.x, a.y, a.z}; }
MULTUM_INLINE Float3 operator-(Float3 a) { return {-a.x, -a.y, -a.z}; }
MULTUM_INLINE Float3 operator+(Float3 a, Float3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
MULTUM_INLINE Float3 operator-(Float3 a, Float3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
MULTUM_INLINE Float3 operator*(Float3 a, Float3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
MULTUM_INLINE Float3 operator/(Float3 a, Float3 b) { return {a.x / b.x, a.y / b.y, a.z / b.z}; }
MULTUM_INLINE Float3 operator*(Float3 a, Float s) { return {a.x * s, a.y * s, a.z * s}; }
MULTUM_INLINE Float3 operator/(Float3 a, Float s) { return {a.x / s, a.y / s, a.z / s}; }
MULTUM_INLINE Float dot(Float3 a, Float3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
MULTUM_INLINE Float length(Float3 a) { return sqrt(dot(a, a)); }
MULTUM_INLINE Float3 normalize(Float3 a) { return a * (1.f / sqrt(max(dot(a, a), least_squared_length))); }
MULTUM_INLINE Float3 lerp(Float3 a, Float3 b, Float t) { return a + (b - a) * t; }

struct Float4 {
    Float x, y, z, w;
};

MULTUM_INLINE Float4 splat(Vec4 a) { return {a.x, a.y, a.z, a.w}; }
MULTUM_INLINE Float4 operator+(Float4 a, Float4 b) { return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w}; }
MULTUM_INLINE Float4 operator-(Float4 a, Float4 b) { return {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w}; }
MULTUM_INLINE Float4 operator*(Float4 a, Float s) { return {a.x * s, a.y * s, a.z * s, a.w * s}; }
MULTUM_INLINE Float4 operator/(Float4 a, Float s) { return {a.x / s, a.y / s, a.z / s, a.w / s}; }
MULTUM_INLINE Float4 lerp(Float4 a, Float4 b, Float t) { return a + (b - a) * t; }

MULTUM_INLINE Float3 cross(Float3 a, Float3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

MULTUM_INLINE Float3 reflect(Float3 incoming, Float3 normal) {
    return incoming - normal * (2.f * dot(incoming, normal));
}

MULTUM_INLINE Float3 transform_direction(const Mat4& m, Float3 d) {
    return splat(m.column[0].xyz()) * d.x + splat(m.column[1].xyz()) * d.y + splat(m.column[2].xyz()) * d.z;
}

MULTUM_INLINE Float3 transform_point(const Mat4& m, Float3 p) {
    return transform_direction(m, p) + splat(m.column[3].xyz());
}

struct Rgba {
    Float r, g, b, a;
};

MULTUM_INLINE Rgba splat(Color c) { return {c.r, c.g, c.b, c.a}; }
MULTUM_INLINE Rgba to_color(Float3 rgb, Float alpha) { return {rgb.x, rgb.y, rgb.z, alpha}; }
MULTUM_INLINE Float3 rgb(Rgba c) { return {c.r, c.g, c.b}; }
MULTUM_INLINE Rgba operator+(Rgba p, Rgba q) { return to_color(rgb(p) + rgb(q), p.a); }
MULTUM_INLINE Rgba operator-(Rgba p, Rgba q) { return to_color(rgb(p) - rgb(q), p.a); }
MULTUM_INLINE Rgba operator*(Rgba p, Rgba q) { return to_color(rgb(p) * rgb(q), p.a * q.a); }
MULTUM_INLINE Rgba operator*(Rgba c, Float s) { return to_color(rgb(c) * s, c.a); }
MULTUM_INLINE Rgba operator/(Rgba c, Float s) { return to_color(rgb(c) / s, c.a); }
MULTUM_INLINE Rgba lerp(Rgba p, Rgba q, Float t) { return to_color(lerp(rgb(p), rgb(q), t), p.a + (q.a - p.a) * t); }
