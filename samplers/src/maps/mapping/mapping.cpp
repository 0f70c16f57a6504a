#include "multum/mapping.hpp"

#include "shading/stock.hpp"

#define MULTUM_KERNELS "maps/mapping/mapping-inl.h"
#include "simd/each_target.hpp"

namespace multum {
namespace {

Uvs map_all(const Mapping& mapping, const Vec3s& points, const Vec3s& dx, const Vec3s& dy, int size) {
    Uvs uv;
    MULTUM_DISPATCH(map_packet)(mapping, points, dx, dy, uv);
    uv.size = size;
    return uv;
}

}  // namespace

Uvw eye_ray(const Fragment& f) { return {f.position() - f.eye(), f.position_dx(), f.position_dy()}; }

Uvws eye_ray(const Fragments& f) { return {f.position() - f.eye(), f.position_dx(), f.position_dy(), f.size()}; }

Uvw mirror_ray(const Fragment& f) {
    const Uvw in = eye_ray(f);
    const auto out = detail::one_lane::mirrored({in.value, in.dx, in.dy}, {f.normal(), f.normal_dx(), f.normal_dy()});
    return {out.value, out.dx, out.dy};
}

Uvws mirror_ray(const Fragments& f) {
    Uvws rays;
    MULTUM_DISPATCH(mirror_packet)(f, rays);
    rays.size = f.size();
    return rays;
}

Uv Mapping::operator()(const Uvw& point) const {
    const auto [u, v] = detail::one_lane::map_point(*this, {point.value, point.dx, point.dy});
    return {{u.value, v.value}, {u.dx, v.dx}, {u.dy, v.dy}};
}

Uvs Mapping::operator()(const Uvws& points) const {
    return map_all(*this, points.value, points.dx, points.dy, points.size);
}

Uv Mapping::operator()(const Fragment& f) const { return (*this)(Uvw{f.position(), f.position_dx(), f.position_dy()}); }

Uvs Mapping::operator()(const Fragments& f) const {
    return map_all(*this, f.position(), f.position_dx(), f.position_dy(), f.size());
}

Mapping planar_mapping(const Mat4& model) { return {Mapping::Kind::planar, inverse(model)}; }
Mapping cylindrical_mapping(const Mat4& model) { return {Mapping::Kind::cylindrical, inverse(model)}; }
Mapping spherical_mapping(const Mat4& model) { return {Mapping::Kind::spherical, inverse(model)}; }

Mapping projective_mapping(const Camera& camera, float aspect) {
    return {Mapping::Kind::projective, camera.clip_from_view(aspect) * camera.view_from_world()};
}

Map<Color> mapped(const Texture& texture, const Mapping& mapping) {
    const auto sample = [texture, mapping](const Fragments& f) {
        const Uvs uv = mapping(f);
        if (mapping.kind != Mapping::Kind::projective) return texture.sample(uv);
        const Mask in_beam = max(abs(uv.value.x - 0.5f), abs(uv.value.y - 0.5f)) <= 0.5f;
        return select(in_beam, texture.sample(uv), Color{0, 0, 0, 0});
    };
    return detail::stock(sample, texture);
}

}  // namespace multum
