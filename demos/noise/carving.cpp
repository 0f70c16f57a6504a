#include "noise/carving.hpp"

namespace multum::demos {
namespace {

Hit hit_at(const Carving& carving, const Vec3s& position, const Vec3s& normal, const Floats& pixel, Vec3 eye) {
    const Mat4 unturn = transpose(carving.pose);
    return {{transform_direction(unturn, position), carving.fade_octaves ? pixel : 0, carving.octaves},
            transform_direction(unturn, normal),
            transform_direction(unturn, eye),
            transform_direction(unturn, Gallery::sun)};
}

Vec3 around_y(float turns) { return {exact::sin(2 * pi * turns), 0, exact::cos(2 * pi * turns)}; }

/// A profile, swept round the y axis: up the outside, over the lip and a little way down the inside.
Vec3 vase(Vec2 uv) {
    const float t = exact::min(uv.y / 0.9f, 1), inside = exact::max(uv.y - 0.9f, 0) / 0.1f;
    const float outside = (0.47f + 0.2f * exact::sin(6.9f * t - 1.1f) - 0.1f * t) * exact::smoothstep(0, 0.02f, t);
    const float y = 1.8f * exact::max(t, 0.02f) + 0.07f * exact::sin(pi * inside) - 0.3f * inside * inside;
    return around_y(uv.x) * (outside * (1 - inside)) + Vec3{0, y, 0};
}

/// The points where x^16 + y^16 + z^16 = 1: a cube with rounded edges.
Mesh block() {
    const Mesh front = parametric_surface(20, 20, [](Vec2 uv) {
        const auto crowd_edges = [](float t) { return 0.4f * (2 * t - 1) - 0.6f * exact::cos(pi * t); };
        const Vec3 p = {crowd_edges(uv.x), crowd_edges(uv.y), 1};
        return p * exact::pow(exact::pow(p.x, 16) + exact::pow(p.y, 16) + 1, -1 / 16.f);
    });
    std::vector<Mesh> faces;
    for (const int angle : {0, 90, 180, 270}) faces.push_back(transformed(front, rotate(degrees(angle), {0, 1, 0})));
    for (const int angle : {90, 270}) faces.push_back(transformed(front, rotate(degrees(angle), {1, 0, 0})));
    return joined(faces);
}

/// A tube round a curve that winds twice round the y axis while it rises and falls three times.
Vec3 trefoil(Vec2 uv) {
    const Vec3 out = around_y(2 * uv.x), coil = around_y(3 * uv.x), ring = around_y(uv.y);
    const Vec3 from_core = out * coil.z + Vec3{0, coil.x, 0};
    const Vec3 ahead = cross(Vec3{0, 1, 0}, out) * (2 * (2 + coil.z)) + (Vec3{0, coil.z, 0} - out * coil.x) * 3;
    return out * 2 + from_core + (from_core * ring.z + cross(from_core, normalize(ahead)) * ring.x) * 0.72f;
}

}  // namespace

Colors light_hit(const Hit& hit, const Vec3s& normal, const Substance& substance) {
    const Vec3s to_eye = normalize(hit.eye - hit.probe.point);
    const Floats facing = dot(normal, hit.sun);
    const Floats light = 0.36f + 0.1f * facing + 0.6f * max(facing, 0);
    const Floats mirrored = clamp(dot(reflect(-hit.sun, normal), to_eye), 0, 1);
    // A polished surface mirrors the sky where it is seen edge on.
    const Floats rim = pow(clamp(1 - dot(normal, to_eye), 0, 1), 4);
    const Floats shine = select(facing > 0, 0.85f * pow(mirrored, 64) + 0.15f * pow(mirrored, 6), 0) + 0.35f * rim;
    return substance.color * light + gray(substance.gloss * shine) + substance.glow;
}

Shader carved(const Carving& carving, const Carver& carver) {
    return wide(
        [=](const Fragments& f) { return carver(hit_at(carving, f.position(), f.normal(), footprint(f), f.eye())); });
}

void draw_faked_ball(const View& view, const Carving& carving, const Carver& carver) {
    // A point is in shadow if its line to the sun passes within 1 of the ball's center.
    Gallery::draw_floor(view, wide([](const Fragments& f) {
                            return gray(smoothstep(0.97f, 1.03f, length(cross(f.position(), Gallery::sun))));
                        }));

    view.fill(wide([&](const Fragments& f) -> MaybeColors {
        // Along the pixel's ray, `nearest` is closest to the center, and Pythagoras gives the way back to the surface.
        const Vec3s far_away = f.position() - f.eye(), ray = normalize(far_away);
        const Floats to_nearest = dot(ray, -f.eye());
        const Vec3s nearest = f.eye() + ray * to_nearest;
        const Floats squared_half_chord = 1 - dot(nearest, nearest);
        const Mask on_ball = squared_half_chord > 0;
        if (!any(on_ball)) return {Color{}, on_ball};

        // On this ball, a point is its own normal, and the half chord is the cosine at which the ray meets it.
        const Floats half_chord = sqrt(max(squared_half_chord, 1e-6f));
        const Vec3s point = nearest - ray * half_chord;
        const Floats pixel = footprint(f) / length(far_away) * (to_nearest - half_chord) / half_chord;
        return {carver(hit_at(carving, point, point, pixel, f.eye())), on_ball};
    }));
}

std::vector<Exhibit> five_blanks() {
    return {{"vase", fitted(parametric_surface(48, 50, vase)), degrees(6), Cull::back},
            {"block", fitted(block()), degrees(14), Cull::back},
            {"ring", torus(0.36f), degrees(34), Cull::back},
            {"ball", sphere(), degrees(10), Cull::back},
            {"knot", fitted(parametric_surface(128, 20, trefoil)), degrees(52), Cull::back}};
}

}  // namespace multum::demos
