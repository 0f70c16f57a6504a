#include "drive/truck.hpp"

#include <utility>

#include "framework/art.hpp"

namespace multum::demos::drive {
namespace {

constexpr Color paint = {0.92f, 0.2f, 0.12f}, cream = {0.97f, 0.95f, 0.88f}, glass = {0.12f, 0.24f, 0.36f};
constexpr Color rubber = gray(0.14f), steel = {0.62f, 0.65f, 0.7f}, gunmetal = {0.3f, 0.34f, 0.38f};
constexpr Color amber = {1, 0.72f, 0.15f};

/// A box whose top is drawn in from its sides, its front and its back.
Mesh block(Color color, Vec3 low, Vec3 high, float sides = 0, float front = 0, float back = 0) {
    MeshData box = transformed(cube(), translate((low + high) / 2) * scale((high - low) / 2)).data();
    const Vec3 center = (low + high) / 2;
    for (Vec3& p : box.positions) {
        if (p.y > center.y) p += {p.x > center.x ? -sides : sides, 0, p.z > center.z ? -front : back};
    }
    box.normals.clear();
    return painted(Mesh(std::move(box)), color);
}

Mesh rod(Color color, Vec3 from, Vec3 to, float radius, int slices = 10) {
    const Mat4 along_z = rotate(degrees(90), {1, 0, 0}) * scale({radius, length(to - from) / 2, radius});
    return painted(transformed(cylinder(slices), billboard((from + to) / 2, to) * along_z), color);
}

Mesh make_wheel() {
    std::vector<Mesh> parts = {rod(rubber, {-0.22f, 0, 0}, {0.22f, 0, 0}, wheel_radius - 0.03f, 20),
                               rod(cream, {-0.23f, 0, 0}, {0.23f, 0, 0}, 0.3f, 16),
                               rod(gunmetal, {-0.27f, 0, 0}, {0.27f, 0, 0}, 0.11f)};
    const Mesh tread = block(gray(0.2f), {-0.24f, 0.4f, -0.08f}, {0.24f, wheel_radius, 0.08f});
    for (int turn = 0; turn < 360; turn += 36) parts.push_back(transformed(tread, rotate(degrees(turn), {1, 0, 0})));
    return joined(parts);
}

Mesh make_body() {
    const Mesh left_side = joined({
        block(paint, {0.86f, 1.2f, -2.35f}, {1, 1.55f, -0.6f}),                    // side of the bed
        block(rubber, {0.9f, 1.08f, 0.75f}, {1.3f, 1.26f, 2.25f}, 0, 0.2f, 0.2f),  // mudguards
        block(rubber, {0.9f, 1.08f, -2.25f}, {1.3f, 1.26f, -0.75f}, 0, 0.2f, 0.2f),
        block(steel, {0.95f, 0.6f, -0.75f}, {1.2f, 0.68f, 0.75f}),  // running board
        block(cream, {0.12f, 1.49f, 1.1f}, {0.34f, 1.51f, 2.22f}),  // stripes
        block(cream, {0.12f, 2.2f, -0.5f}, {0.34f, 2.23f, 0.6f}),
        block(cream, {0.99f, 1.22f, -0.55f}, {1.01f, 1.4f, 0.8f}),
        block(amber, {0.72f, 0.98f, -2.39f}, {0.96f, 1.32f, -2.3f}),     // tail light
        block(rubber, {1, 1.55f, 0.78f}, {1.24f, 1.75f, 0.86f}),         // mirror
        rod(cream, {0.72f, 1.08f, 2.3f}, {0.72f, 1.08f, 2.4f}, 0.15f),   // headlight
        rod(paint, {0.93f, 1.48f, 1.03f}, {0.8f, 2.15f, 0.58f}, 0.06f),  // pillars
        rod(paint, {0.92f, 1.48f, -0.56f}, {0.8f, 2.15f, -0.48f}, 0.08f),
        rod(steel, {0.9f, 1.5f, -0.75f}, {0.78f, 2.25f, -0.72f}, 0.05f),  // roll bar
        rod(steel, {0.92f, 1.5f, -1.75f}, {0.78f, 2.25f, -0.72f}, 0.05f),
        rod(steel, {0, 2.25f, -0.72f}, {0.82f, 2.25f, -0.72f}, 0.05f),
    });
    return joined({
        left_side, transformed(left_side, scale({-1, 1, 1})),
        block(rubber, {-0.75f, 0.42f, -2.2f}, {0.75f, 0.7f, 2.2f}),  // chassis
        block(paint, {-1, 0.7f, -2.35f}, {1, 1.2f, 2.35f}),
        block(paint, {-1, 1.2f, 0.9f}, {1, 1.5f, 2.35f}, 0.1f, 0.12f),  // hood
        block(paint, {-1, 1.2f, -0.62f}, {1, 1.5f, 1}),                 // doors
        block(glass, {-0.95f, 1.5f, -0.6f}, {0.95f, 2.12f, 1.06f}, 0.13f, 0.46f, 0.08f),
        block(paint, {-0.88f, 2.12f, -0.58f}, {0.88f, 2.22f, 0.68f}, 0.06f, 0.08f, 0.06f),  // roof
        block(gunmetal, {-0.86f, 1.2f, -2.22f}, {0.86f, 1.23f, -0.62f}),                    // floor of the bed
        block(paint, {-0.86f, 1.2f, -2.35f}, {0.86f, 1.55f, -2.22f}),                       // tailgate
        block(cream, {-0.6f, 1.28f, -2.365f}, {0.6f, 1.42f, -2.3f}),
        block(rubber, {-0.5f, 0.88f, 2.3f}, {0.5f, 1.2f, 2.38f}),                  // grille
        block(steel, {-1.08f, 0.58f, 2.3f}, {1.08f, 0.82f, 2.55f}, 0.03f, 0.05f),  // bumpers
        block(steel, {-1.08f, 0.58f, -2.52f}, {1.08f, 0.8f, -2.3f}, 0.03f, 0, 0.05f),
        rod(gunmetal, gun_pivot - Vec3{0, 0.25f, 0}, gun_pivot, 0.12f),
        transformed(make_wheel(), translate({0.1f, 1.46f, -1.45f}) * rotate(degrees(90), {0, 0, 1})),  // the spare
    });
}

Mesh make_gun() {
    return joined({block(gunmetal, {-0.17f, -0.11f, -0.3f}, {0.17f, 0.13f, 0.55f}, 0.05f, 0.15f, 0.05f),
                   rod(steel, {}, {0, 0, gun_length}, 0.055f, 14),
                   block(amber, {-0.11f, -0.06f, gun_length - 0.2f}, {0.11f, 0.07f, gun_length})});
}

Mesh make_shell() {
    const Mesh fin = block(paint, {-0.02f, -0.34f, -1.3f}, {0.02f, 0.34f, -0.95f});
    return joined({painted(transformed(sphere(12, 10), translate({0, 0, -0.6f}) * scale({0.19f, 0.19f, 0.6f})), amber),
                   fin, transformed(fin, rotate(degrees(90), {0, 0, 1}))});
}

}  // namespace

Truck::Truck(const Arguments& arguments, std::vector<std::string>& warnings)
    : body_{{make_body()}}, wheel_{{make_wheel(), {.specular = gray(0.05f)}}}, gun_{{make_gun()}} {
    const auto file = arguments.text("--vehicle");
    const auto turn = arguments.number("--vehicle-turn", -360, 360);
    if (turn && !file) arguments.refuse("--vehicle-turn", "it needs a --vehicle to turn");
    if (!file) return;
    wheel_.clear();
    gun_.clear();
    body_ = load_fitted(*file, body_[0].mesh.bounds(), warnings);

    // Stand it on the ground, small enough for the rider to see over it.
    Bounds bounds = body_[0].mesh.bounds();
    for (const Surface& surface : body_) bounds = merge(bounds, surface.mesh.bounds());
    const float shrink = exact::min(gun_pivot.y / (bounds.high.y - bounds.low.y), 1);
    const Mat4 stood = rotate(degrees(turn.value_or(0)), {0, 1, 0}) * scale(shrink) * translate({0, -bounds.low.y, 0});
    for (Surface& surface : body_) surface.mesh = transformed(surface.mesh, stood);
}

void Truck::draw(const View& view, const Vehicle& vehicle, Vec3 aim) const {
    const Mat4 model = vehicle.model();
    draw_surfaces(view, body_, {}, {.model = model});

    for (const float z : {wheelbase / 2, -wheelbase / 2}) {
        const Mat4 turned = rotate(z > 0 ? vehicle.steer : Angle{}, {0, 1, 0}) * rotate(vehicle.rolled, {1, 0, 0});
        for (const float x : {1.05f, -1.05f}) {
            draw_surfaces(view, wheel_, {},
                          {.model = model * translate({x, wheel_radius, z}) * turned, .cull = Cull::back});
        }
    }
    const Vec3 pivot = transform_point(model, gun_pivot);
    draw_surfaces(view, gun_, {}, {.model = billboard(pivot, pivot + aim), .cull = Cull::back});
}

ShadowMap Truck::shadow_map(const Vehicle& vehicle, Vec3 aim) const {
    const Bounds around = {vehicle.position - Vec3{2.2f, 0, 2.2f}, vehicle.position + Vec3{2.2f, 2.6f, 2.2f}};
    Frame frame(160, 160, {.threads = 1});
    const View from_sun = frame.view(shadow_camera(directional_light(toward_sun), around));
    draw(from_sun, vehicle, aim);
    return {frame, from_sun};
}

std::vector<Surface> shell_from(const Arguments& arguments, std::vector<std::string>& warnings) {
    const Mesh shell = make_shell();
    if (const auto file = arguments.text("--shell")) return load_fitted(*file, shell.bounds(), warnings);
    return {Surface{shell}};
}

}  // namespace multum::demos::drive
