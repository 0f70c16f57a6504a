#include "viewdep/truck.hpp"

#include "multum/shapes.hpp"
#include "viewdep/livery.hpp"

namespace multum::demos::viewdep {
namespace {

constexpr Color red = {0.8f, 0.13f, 0.1f}, cream = {0.95f, 0.93f, 0.87f}, navy = {0.08f, 0.16f, 0.3f};
constexpr Color rubber = gray(0.1f), plastic = gray(0.18f), steel = {0.7f, 0.72f, 0.76f};
constexpr Color amber = {1, 0.62f, 0.1f}, lamp = {1, 0.98f, 0.88f};

/// The truck's parts, by their finish.
struct Parts {
    std::vector<Mesh> glossy, matte;
};

Mesh block(Vec3 low, Vec3 high, Color color) {
    return painted(transformed(cube(), translate((low + high) / 2) * scale((high - low) / 2)), color);
}

/// A ball whose eighths have been pulled apart, into the corners of a box.
Mesh rounded(Vec3 low, Vec3 high, float radius, Color color) {
    const auto side = [](float x) { return x > 0.01f ? 1.f : x < -0.01f ? -1.f : 0.f; };
    const Vec3 inner = (high - low) / 2 - Vec3{radius, radius, radius};
    MeshData data = sphere(20, 10).data();
    for (Vec3& p : data.positions) p = (low + high) / 2 + inner * Vec3{side(p.x), side(p.y), side(p.z)} + p * radius;
    return painted(Mesh(data), color);
}

Mesh rod(Vec3 from, Vec3 to, float radius, Color color) {
    const Vec3 axis = to - from, side = normalize(cross(axis, {0.3f, 0.5f, 0.7f})) * radius;
    const auto column = [](Vec3 v, float w) { return Vec4{v.x, v.y, v.z, w}; };
    const Mat4 frame = {
        {column(side, 0), column(axis / 2, 0), column(cross(side, normalize(axis)), 0), column((from + to) / 2, 1)}};
    return painted(transformed(cylinder(radius > 0.1f ? 24 : 8), frame), color);
}

/// Dark, and brighter toward the top, as if it mirrored the sky.
Mesh glass(Vec3 low, Vec3 high) {
    MeshData data = block(low, high, {}).data();
    for (std::size_t i = 0; i < data.positions.size(); ++i) {
        const float height = (data.positions[i].y - low.y) / (high.y - low.y);
        data.colors[i] = lerp(Color{0.04f, 0.08f, 0.13f}, Color{0.36f, 0.54f, 0.68f}, height);
    }
    return Mesh(data);
}

// The truck is symmetrical, so each function below adds either what lies on its middle or what is on its +x side.

void add_wheel(Parts& side, float z) {
    constexpr float radius = 0.5f;
    const Mat4 on_axle = translate({0.99f, radius, z}) * rotate(degrees(90), {0, 0, 1});
    side.matte.push_back(painted(transformed(torus(0.24f, 32, 12), on_axle * scale({radius, 0.75f, radius})), rubber));
    side.glossy.push_back(rod({0.85f, radius, z}, {1.1f, radius, z}, 0.3f, steel));
    side.glossy.push_back(rod({1.1f, radius, z}, {1.17f, radius, z}, 0.105f, red));
    for (int i = 0; i < 8; ++i) {
        const Vec3 hole = {1.1f, radius + 0.2f * sin(degrees(45 * i)), z + 0.2f * cos(degrees(45 * i))};
        side.matte.push_back(rod(hole, hole + Vec3{0.005f, 0, 0}, 0.04f, rubber));
    }
    // The mudguard: the top half of a flat ring.
    const auto arch = [&](Vec2 uv) {
        const Angle along = degrees(180 * uv.x), round = degrees(-360 * uv.y);
        const float reach = 0.59f + 0.045f * cos(round);
        return Vec3{0.95f + 0.25f * exact::clamp(2 * sin(round), -1, 1), radius + reach * sin(along),
                    z + reach * cos(along)};
    };
    side.matte.push_back(painted(parametric_surface(16, 12, arch), plastic));
}

void add_cab(Parts& middle, Parts& side) {
    middle.glossy.insert(middle.glossy.end(),
                         {rounded({-1.12f, 0.95f, 1.2f}, {1.12f, 2.68f, 2.98f}, 0.2f, red),
                          rounded({-1.12f, 0.6f, 2.6f}, {1.12f, 1.3f, 2.98f}, 0.1f, red),
                          rounded({-0.98f, 2.3f, 1.22f}, {0.98f, 3.04f, 2.5f}, 0.34f, cream),  // the wind deflector
                          rounded({-1.18f, 0.4f, 2.68f}, {1.18f, 0.72f, 3.1f}, 0.09f, steel),  // the bumper
                          rounded({-1, 2.46f, 2.8f}, {1, 2.55f, 3.1f}, 0.04f, navy),           // the visor
                          glass({-0.92f, 1.76f, 2.9f}, {0.92f, 2.42f, 2.995f})});
    middle.matte.insert(middle.matte.end(), {block({-0.96f, 1.72f, 2.88f}, {0.96f, 2.46f, 2.985f}, rubber),
                                             block({-0.56f, 0.82f, 2.9f}, {0.56f, 1.54f, 2.99f}, rubber),
                                             block({-0.27f, 0.49f, 3}, {0.27f, 0.63f, 3.11f}, {0.98f, 0.8f, 0.2f}),
                                             rod({-0.7f, 1.76f, 3.01f}, {-0.2f, 1.98f, 3.01f}, 0.014f, rubber),
                                             rod({0.1f, 1.76f, 3.01f}, {0.6f, 1.98f, 3.01f}, 0.014f, rubber)});
    for (const float y : {0.9f, 1.04f, 1.18f, 1.32f, 1.46f})
        middle.glossy.push_back(rod({-0.54f, y, 2.99f}, {0.54f, y, 2.99f}, 0.03f, steel));

    side.glossy.insert(side.glossy.end(), {glass({1, 1.8f, 1.78f}, {1.135f, 2.4f, 2.7f}),
                                           rod({0.82f, 0.98f, 2.9f}, {0.82f, 0.98f, 3}, 0.165f, steel),
                                           rod({0.82f, 0.98f, 2.9f}, {0.82f, 0.98f, 3.015f}, 0.13f, lamp),
                                           rounded({0.68f, 1.22f, 2.9f}, {0.97f, 1.33f, 3}, 0.03f, amber),
                                           rounded({0.5f, 2.62f, 2.66f}, {0.68f, 2.73f, 2.8f}, 0.04f, amber),
                                           block({1, 1.4f, 1.36f}, {1.124f, 1.52f, 2.8f}, cream),
                                           block({1, 1.6f, 1.78f}, {1.15f, 1.65f, 2}, steel),  // the door's handle
                                           rod({0.98f, 0.9f, 1.1f}, {0.98f, 3, 1.1f}, 0.07f, steel)});  // the exhaust
    side.matte.insert(side.matte.end(), {block({1, 1.76f, 1.74f}, {1.126f, 2.44f, 2.74f}, rubber),
                                         block({1, 1.14f, 1.66f}, {1.126f, 2.46f, 1.68f}, red * 0.4f),
                                         rounded({1.1f, 1.86f, 2.76f}, {1.26f, 2.3f, 2.88f}, 0.04f, plastic)});
}

void add_body(Parts& middle, Parts& side) {
    constexpr float back = -3.05f, front = 1, bottom = 1.12f, top = 3.14f;
    middle.matte.push_back(block({-1.18f, bottom, back}, {1.18f, top, front}, cream));
    for (int i = 0; i <= 8; ++i) {
        const float z = exact::lerp(back + 0.04f, front - 0.04f, static_cast<float>(i) / 8);
        middle.glossy.push_back(block({-1.18f, top - 0.02f, z - 0.035f}, {1.18f, top + 0.02f, z + 0.035f}, steel));
    }
    for (const float y : {bottom, top}) {
        for (const float z : {back, front}) middle.glossy.push_back(rod({-1.18f, y, z}, {1.18f, y, z}, 0.05f, steel));
        side.glossy.push_back(rod({1.17f, y, back}, {1.17f, y, front}, 0.05f, steel));
    }
    for (const float z : {back, front}) side.glossy.push_back(rod({1.17f, bottom, z}, {1.17f, top, z}, 0.05f, steel));

    // A door, with its locking bar, hinges and warning stripes.
    side.matte.push_back(block({0.015f, 1.2f, back - 0.02f}, {1.1f, 3.06f, back}, navy * 1.5f));
    side.glossy.push_back(rod({0.24f, 1.16f, back - 0.05f}, {0.24f, 3.1f, back - 0.05f}, 0.025f, steel));
    side.glossy.push_back(rod({0.24f, 1.75f, back - 0.05f}, {0.6f, 1.75f, back - 0.05f}, 0.025f, steel));
    for (const float y : {1.6f, 2.2f, 2.8f})
        side.glossy.push_back(block({0.84f, y, back - 0.04f}, {1.16f, y + 0.08f, back}, steel));
    for (int i = 0; i < 5; ++i) {
        const float x = 0.04f + 0.21f * static_cast<float>(i);
        side.matte.push_back(block({x, 1.24f, back - 0.03f}, {x + 0.21f, 1.42f, back}, i % 2 == 0 ? amber : red));
    }
}

void add_chassis(Parts& middle, Parts& side) {
    middle.matte.push_back(block({-0.8f, 0.42f, -2.95f}, {0.8f, 1.12f, 2.7f}, gray(0.07f)));
    middle.matte.push_back(block({-1.12f, 0.72f, -3.03f}, {1.12f, 0.98f, -2.9f}, plastic));
    middle.glossy.push_back(rod({-1.1f, 0.5f, -3}, {1.1f, 0.5f, -3}, 0.07f, steel));
    side.glossy.insert(side.glossy.end(), {rod({0.88f, 0.7f, 0.1f}, {0.88f, 0.7f, 1.25f}, 0.29f, steel),  // a tank
                                           rounded({0.7f, 0.45f, -0.5f}, {1.16f, 1, 0}, 0.04f, navy),
                                           block({0.78f, 0.77f, -3.06f}, {1.06f, 0.93f, -3}, {1, 0.12f, 0.1f}),
                                           block({0.6f, 0.77f, -3.06f}, {0.75f, 0.93f, -3}, amber)});
    for (const float z : {0.3f, 1.f})
        side.matte.push_back(rod({0.88f, 0.7f, z}, {0.88f, 0.7f, z + 0.06f}, 0.3f, rubber));
    for (const float z : {2.f, -1.17f, -2.33f}) add_wheel(side, z);
}

Mesh whole(std::vector<Mesh> middle, const std::vector<Mesh>& side) {
    const Mesh one_side = joined(side);
    middle.insert(middle.end(), {one_side, transformed(one_side, scale({-1, 1, 1}))});
    return joined(middle);
}

/// Turned and not mirrored, so that both sides read from left to right.
Mesh side_panels() {
    const Mat4 panel = translate({0, 2.13f, 1.185f}) * scale({2, 1, 1});
    const Mat4 to_middle = translate({0, 0, -1.025f});
    return joined({transformed(quad(), to_middle * rotate(degrees(90), {0, 1, 0}) * panel),
                   transformed(quad(), to_middle * rotate(degrees(-90), {0, 1, 0}) * panel)});
}

}  // namespace

std::vector<Surface> make_truck(int texels) {
    Parts middle, side;
    add_cab(middle, side);
    add_body(middle, side);
    add_chassis(middle, side);
    return {{whole(middle.glossy, side.glossy), {.specular = gray(0.35f), .shininess = 40}},
            {whole(middle.matte, side.matte), {.specular = gray(0.05f), .shininess = 8}},
            {side_panels(), {.specular = gray(0.05f), .shininess = 8}, paint_livery(texels)}};
}

}  // namespace multum::demos::viewdep
