#include "walker/figure.hpp"

#include <utility>

#include "framework/art.hpp"

namespace multum::demos::walker {
namespace {

Skeleton make_skeleton() {
    std::vector<Joint> joints = {{"pelvis"},
                                 {"waist", "pelvis", translate({0, 0.17f, 0}) * rotate(degrees(3), {1, 0, 0})},
                                 {"neck", "waist", translate({0, 0.41f, 0})}};
    for (const auto& [name, x] : {std::pair{"left ", 1.f}, std::pair{"right ", -1.f}}) {
        const std::string side = name;
        const Mat4 clear_of_the_hips = rotate(degrees(6), {0, 0, x});
        joints.insert(joints.end(),
                      {{side + "hip", "pelvis", translate({0.092f * x, 0, 0})},
                       {side + "knee", side + "hip", translate({0, -0.44f, 0})},
                       {side + "ankle", side + "knee", translate({0, -0.43f, 0})},
                       {side + "shoulder", "waist", translate({0.195f * x, 0.32f, 0}) * clear_of_the_hips},
                       {side + "elbow", side + "shoulder", translate({0, -0.29f, 0})},
                       {side + "wrist", side + "elbow", translate({0, -0.26f, 0})}});
    }
    return Skeleton(std::move(joints));
}

/// What a lathe makes from y = `bottom` to `top`: evenly spaced `radii` with a spline through them, and rounded ends.
Mesh turned(float bottom, float top, const std::vector<float>& radii, Vec3 stretch = {1, 1, 1}) {
    std::vector<Keyframe<float>> keys;
    keys.reserve(radii.size());
    for (const float radius : radii) keys.push_back({static_cast<float>(keys.size()), radius});
    const Spline<float> profile(keys);

    return parametric_surface(28, 24, [&](Vec2 uv) {
        // Half a circle from pole to pole, swollen toward a rectangle so that only the ends curve in.
        const Angle around = degrees(360 * uv.x - 180), up = degrees(180 * uv.y);
        const float along = (1 - cos(up)) / 2, swollen = sin(up) * 1.25f / (sin(up) + 0.25f);
        const float radius = profile.value(along * keys.back().time) * swollen;
        return Vec3{radius * sin(around), exact::lerp(bottom, top, along), radius * cos(around)} * stretch;
    });
}

/// A rounded wedge, cut flat along the sole.
Mesh foot() {
    const Mesh lying = transformed(turned(heel.z - 0.012f, toe.z + 0.012f, {0.04f, 0.05f, 0.044f, 0.03f}),
                                   rotate(degrees(90), {1, 0, 0}));
    MeshData data = lying.data();
    for (Vec3& p : data.positions) {
        p.x *= 0.95f + 2 * p.z;
        p.y = heel.y + exact::max(p.y + 0.016f, 0);
    }
    return Mesh(std::move(data));
}

/// A part, the joint that it moves with, and the radius of the ball in that joint.
struct Carving {
    const char *name, *joint;
    Mesh mesh;
    float ball;
};

std::vector<Carving> carvings() {
    return {
        {"pelvis", "pelvis", turned(-0.03f, 0.15f, {0.15f, 0.158f, 0.125f}, {1, 1, 0.7f}), 0},
        {"chest", "waist", turned(0.025f, 0.385f, {0.115f, 0.132f, 0.165f, 0.178f, 0.15f}, {1, 1, 0.68f}), 0.082f},
        {"head", "neck", turned(0.035f, 0.275f, {0.045f, 0.076f, 0.092f, 0.092f, 0.06f}, {0.92f, 1, 1.08f}), 0.046f},
        {"thigh", "hip", turned(-0.415f, -0.035f, {0.052f, 0.062f, 0.077f, 0.078f}), 0.066f},
        {"shin", "knee", turned(-0.41f, -0.025f, {0.034f, 0.039f, 0.058f, 0.052f}), 0.048f},
        {"foot", "ankle", foot(), 0.034f},
        {"arm", "shoulder", turned(-0.272f, -0.025f, {0.036f, 0.045f, 0.05f}), 0.052f},
        {"forearm", "elbow", turned(-0.247f, -0.018f, {0.026f, 0.034f, 0.042f, 0.038f}), 0.034f},
        {"hand", "wrist", turned(-0.17f, -0.012f, {0.024f, 0.043f, 0.044f, 0.028f}, {0.5f, 1, 1}), 0.024f}};
}

/// The surface of a peg cut at a slant from a log, so that it closes on itself in u and crosses the rings in arches.
Image paint_wood() {
    return paint_with(
        256, 256, wide([](const Fragments& f) {
            const Floats around = f.uv().value.x * (2 * pi), along = f.uv().value.y;
            const Vec3s p = {cos(around), along * 0.9f, sin(around)};
            const Floats from_pith = length(Vec2s{p.x + 1.9f + along * 1.1f, p.z + 0.7f});
            const Floats ring = fract(from_pith * 4.2f + fbm(p * 1.4f) * 0.9f);
            const Floats late_wood = smoothstep(0.35f, 0.9f, ring) * (1 - smoothstep(0.9f, 1, ring));
            const Floats pores = noise(p * Vec3s(Vec3{16, 5, 16}));
            return lerp(Color{0.93f, 0.75f, 0.52f}, Color{0.66f, 0.42f, 0.22f}, late_wood * 0.75f + pores * 0.2f);
        }));
}

}  // namespace

Figure::Figure(const Arguments& arguments) : skeleton_(make_skeleton()) {
    const Texture wood(image_or(arguments, "TEXTURE", paint_wood));
    const Mesh ball = sphere(20, 12);
    for (const Carving& carving : carvings()) {
        for (const auto& [side, color] :
             {std::pair{"", Color{0.45f, 0.3f, 0.18f}}, {"left ", left_color}, {"right ", right_color}}) {
            const std::string name = side + std::string(carving.joint);
            for (std::size_t joint = 0; joint < skeleton_.joints().size(); ++joint) {
                if (skeleton_.joints()[joint].name != name) continue;
                parts_.push_back({carving.name, joint, {{carving.mesh, {.specular = gray(0.16f)}, wood}}});
                if (carving.ball == 0) continue;
                parts_.push_back({"", joint, {{transformed(ball, scale(carving.ball)), {.color = color}}}});
            }
        }
    }
    for (const std::string& choice : arguments.all("--part")) replace_part(choice);
}

void Figure::replace_part(const std::string& choice) {
    std::string names;
    for (const Carving& carving : carvings()) {
        const std::string prefix = carving.name + std::string("=");
        names.append(names.empty() ? "" : ", ").append(carving.name);
        if (!choice.starts_with(prefix) || choice == prefix) continue;

        const auto surfaces = load_fitted(choice.substr(prefix.size()), carving.mesh.bounds(), warnings_);
        for (Part& part : parts_) {
            if (part.name == carving.name) part.surfaces = surfaces;
        }
        return;
    }
    throw Error("--part is '" + choice + "': it must be NAME=MODEL, where NAME is one of " + names);
}

void Figure::draw(const View& view, const std::vector<Mat4>& pose, const DrawOptions& options) const {
    for (const Part& part : parts_) {
        DrawOptions placed = options;
        placed.model = pose[part.joint];
        draw_surfaces(view, part.surfaces, {}, placed);
    }
}

void Figure::draw_bones(const View& view, const std::vector<Mat4>& pose) const {
    MeshData bones = {.topology = Topology::lines};
    for (const Joint& joint : skeleton_.joints()) {
        if (joint.parent.empty()) continue;
        bones.positions.push_back(transform_point(pose[skeleton_.index_of(joint.name)], Vec3{}));
        bones.positions.push_back(transform_point(pose[skeleton_.index_of(joint.parent)], Vec3{}));
    }
    const float width = exact::max(static_cast<float>(view.rect().height) / 240, 1);
    view.draw(Mesh(bones), Unlit{gray(0.05f)}, {.depth_test = Compare::always, .line_width = width});
    bones.topology = Topology::points;
    view.draw(Mesh(bones), Unlit{gray(1)}, {.depth_test = Compare::always, .point_size = 2.3f * width});
}

}  // namespace multum::demos::walker
