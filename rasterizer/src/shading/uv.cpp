#include "multum/uv.hpp"

namespace multum {

Uvs::Uvs(const Vec2s& at, const Vec2s& per_pixel_right, const Vec2s& per_pixel_down)
    : value(at.x, at.y), dx(per_pixel_right.x, per_pixel_right.y), dy(per_pixel_down.x, per_pixel_down.y) {}

Uvs Uvs::moved_to(const Vec2s& at, const Vec2s& per_pixel_right, const Vec2s& per_pixel_down) const {
    Uvs moved(at, per_pixel_right, per_pixel_down);
    moved.size = size;
    return moved;
}

Uvs operator+(const Uvs& uv, const Vec2s& offset) { return uv.moved_to(uv.value + offset, uv.dx, uv.dy); }
Uvs operator+(const Vec2s& offset, const Uvs& uv) { return uv + offset; }
Uvs operator-(const Uvs& uv, const Vec2s& offset) { return uv.moved_to(uv.value - offset, uv.dx, uv.dy); }
Uvs operator*(const Uvs& uv, const Vec2s& by) { return uv.moved_to(uv.value * by, uv.dx * by, uv.dy * by); }
Uvs operator*(const Vec2s& by, const Uvs& uv) { return uv * by; }
Uvs operator*(const Uvs& uv, const Floats& by) { return uv.moved_to(uv.value * by, uv.dx * by, uv.dy * by); }
Uvs operator*(const Floats& by, const Uvs& uv) { return uv * by; }
Uvs operator/(const Uvs& uv, const Vec2s& by) { return uv.moved_to(uv.value / by, uv.dx / by, uv.dy / by); }
Uvs operator/(const Uvs& uv, const Floats& by) { return uv.moved_to(uv.value / by, uv.dx / by, uv.dy / by); }
Uvs operator+(const Uvs& a, const Uvs& b) { return a.moved_to(a.value + b.value, a.dx + b.dx, a.dy + b.dy); }

Uvs select(Mask mask, const Uvs& yes, const Uvs& no) {
    return yes.moved_to(select(mask, yes.value, no.value), select(mask, yes.dx, no.dx), select(mask, yes.dy, no.dy));
}

}  // namespace multum
