// The mappings, each with its derivatives.

#include "math/elementary-inl.h"

/// A value with its changes for one pixel to the right and one down.
struct Moving {
    Float value, dx, dy;
};

struct Moving3 {
    Float3 value, dx, dy;

    MULTUM_INLINE Moving x() const { return {value.x, dx.x, dy.x}; }
    MULTUM_INLINE Moving y() const { return {value.y, dx.y, dy.y}; }
    MULTUM_INLINE Moving z() const { return {value.z, dx.z, dy.z}; }
};

struct MovingUv {
    Moving u, v;
};

/// Brings what runs from -span / 2 to span / 2 to run from 0 to 1.
MULTUM_INLINE Moving to_unit_range(const Moving& t, float span) {
    return {t.value * (1 / span) + 0.5f, t.dx * (1 / span), t.dy * (1 / span)};
}

/// atan2 jumps by a whole turn along a seam, but its derivative, (x dy - y dx) / (x^2 + y^2), does not.
MULTUM_INLINE Moving angle_of(const Moving& y, const Moving& x) {
    const Float per_square = 1.f / max(x.value * x.value + y.value * y.value, 1e-30f);
    return {atan2(y.value, x.value), (x.value * y.dx - y.value * x.dx) * per_square,
            (x.value * y.dy - y.value * x.dy) * per_square};
}

MULTUM_INLINE Moving distance_from_y_axis(const Moving3& p) {
    const Float distance = sqrt(max(p.value.x * p.value.x + p.value.z * p.value.z, 1e-30f));
    const Float x = p.value.x / distance, z = p.value.z / distance;
    return {distance, x * p.dx.x + z * p.dx.z, x * p.dy.x + z * p.dy.z};
}

/// A coordinate in clip space, divided by w with the quotient rule.
MULTUM_INLINE Moving projected(const Moving& t, const Moving& w) {
    const Bool ahead = w.value > 0.f;
    const Float per_w = select(ahead, 1.f / w.value, Float(0.f)), quotient = t.value * per_w;
    return {select(ahead, quotient, Float(-3.f)), (t.dx - quotient * w.dx) * per_w, (t.dy - quotient * w.dy) * per_w};
}

MULTUM_INLINE MovingUv map_point(const Mapping& mapping, const Moving3& world) {
    const Mat4& m = mapping.from_world;
    const Moving3 p = {transform_point(m, world.value), transform_direction(m, world.dx),
                       transform_direction(m, world.dy)};

    if (mapping.kind == Mapping::Kind::planar) return {to_unit_range(p.x(), 2), to_unit_range(p.y(), 2)};
    if (mapping.kind == Mapping::Kind::projective) {
        const Float3 row = splat(Vec3{m.column[0].w, m.column[1].w, m.column[2].w});
        const Moving w = {dot(row, world.value) + m.column[3].w, dot(row, world.dx), dot(row, world.dy)};
        return {to_unit_range(projected(p.x(), w), 2), to_unit_range(projected(p.y(), w), 2)};
    }
    const Moving longitude = to_unit_range(angle_of(p.x(), p.z()), 2 * pi);
    if (mapping.kind == Mapping::Kind::cylindrical) return {longitude, to_unit_range(p.y(), 2)};
    return {longitude, to_unit_range(angle_of(p.y(), distance_from_y_axis(p)), pi)};
}

inline void map_packet(const Mapping& mapping, const Vec3s& points, const Vec3s& dx, const Vec3s& dy, Uvs& uv) {
    for (int lane = 0; lane < packet_size; lane += lanes) {
        const auto [u, v] = map_point(mapping, {load(points, lane), load(dx, lane), load(dy, lane)});
        store(uv.value, lane, {u.value, v.value});
        store(uv.dx, lane, {u.dx, v.dx});
        store(uv.dy, lane, {u.dy, v.dy});
    }
}

/// r = d - 2 (d.n) n, and its derivatives by the product rule (Igehy, "Tracing Ray Differentials", 1999).
MULTUM_INLINE Moving3 mirrored(const Moving3& d, const Moving3& n) {
    const Float along = dot(d.value, n.value);
    const auto slope = [&](Float3 dd, Float3 dn) MULTUM_LAMBDA {
        return dd - (dn * along + n.value * (dot(dd, n.value) + dot(d.value, dn))) * 2.f;
    };
    return {reflect(d.value, n.value), slope(d.dx, n.dx), slope(d.dy, n.dy)};
}

inline void mirror_packet(const Fragments& f, Uvws& rays) {
    const Vec3s &p = f.position(), &p_dx = f.position_dx(), &p_dy = f.position_dy();
    const Vec3s &n = f.normal(), &n_dx = f.normal_dx(), &n_dy = f.normal_dy();
    const Float3 eye = splat(f.eye());
    for (int lane = 0; lane < packet_size; lane += lanes) {
        const Moving3 ray = mirrored({load(p, lane) - eye, load(p_dx, lane), load(p_dy, lane)},
                                     {load(n, lane), load(n_dx, lane), load(n_dy, lane)});
        store(rays.value, lane, ray.value);
        store(rays.dx, lane, ray.dx);
        store(rays.dy, lane, ray.dy);
    }
}
