#include "multum/homography.hpp"

#include "math/finite.hpp"
#include "math/number_text.hpp"
#include "multum/error.hpp"

namespace multum {
namespace {

/// Positive if `b` is counter-clockwise from `a`.
float turn(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// 4 for a convex shape whose corners run counter-clockwise, and -4 for one whose corners run clockwise.
int left_turns_less_right(const PictureCorners& c) {
    int count = 0;
    for (std::size_t i = 0; i < 4; ++i) {
        const float bend = turn(c[(i + 1) % 4] - c[i], c[(i + 2) % 4] - c[(i + 1) % 4]);
        if (detail::is_finite(bend) && bend != 0) count += bend > 0 ? 1 : -1;
    }
    return count;
}

/// For a `Uv` or a packet of them.
template <class Coordinate>
Coordinate apply(const std::array<Vec3, 3>& columns, const Coordinate& uv) {
    using Pair = decltype(uv.value);
    const auto& [per_u, per_v, origin] = columns;
    const Pair x = Vec2{per_u.x, per_v.x}, y = Vec2{per_u.y, per_v.y}, z = Vec2{per_u.z, per_v.z};
    const auto shrink = 1.f / (dot(uv.value, z) + origin.z);
    const Pair at = Pair{dot(uv.value, x) + origin.x, dot(uv.value, y) + origin.y} * shrink;

    // The quotient rule: (p / q)' = (p' - (p / q) q') / q.
    const auto slope = [&](const Pair& step) {
        return (Pair{dot(step, x), dot(step, y)} - at * dot(step, z)) * shrink;
    };
    return uv.moved_to(at, slope(uv.dx), slope(uv.dy));
}

/// The facade in view space, but for its scale, if the lens was `fov`.
Facade unproject(const Homography& homography, Angle fov, float aspect) {
    const float reach = tan(fov / 2);
    const auto in_view = [&](Vec3 h) { return Vec3{(2 * h.x - h.z) * reach * aspect, (2 * h.y - h.z) * reach, -h.z}; };
    const auto& [per_u, per_v, origin] = homography.columns();
    return {in_view(origin), in_view(per_u), in_view(per_v)};
}

/// Only the right lens gives the facade its true shape: the angle between its sides, and their ratio.
Angle likeliest_lens(const Facade& facade, const Homography& homography, float aspect) {
    const auto shape = [](const Facade& f) {
        return Vec2{dot(normalize(f.across), normalize(f.up)), exact::log(length(f.across) / length(f.up))};
    };
    Angle best = degrees(45);
    float least_misfit = 1e30f;
    for (int tenths = 50; tenths <= 1300; ++tenths) {
        const Angle fov = degrees(tenths / 10.0);
        const Vec2 error = shape(unproject(homography, fov, aspect)) - shape(facade);
        // Head-on, every lens fits, so lean a little toward a usual one.
        const float oddness = exact::log(fov.in_degrees() / 45);
        const float misfit = dot(error, error) + 1e-5f * oddness * oddness;
        if (misfit < least_misfit) {
            least_misfit = misfit;
            best = fov;
        }
    }
    return best;
}

/// From (u, v, distance in front) to the space that the facade is in.
Mat4 frame_of(const Facade& f) {
    const auto column = [](Vec3 v, float w) { return Vec4{v.x, v.y, v.z, w}; };
    return {{column(f.across, 0), column(f.up, 0), column(f.normal(), 0), column(f.corner, 1)}};
}

}  // namespace

// Heckbert, "Fundamentals of Texture Mapping and Image Warping" (1989), square to quadrilateral.
Homography::Homography(const PictureCorners& corners) {
    if (const int turns = left_turns_less_right(corners); turns != 4 && turns != -4) {
        throw Error("the four corners must go in order round a convex shape, with no three in a line");
    }
    // In a parallelogram, opposite corners have the same sum. What they lack of that is the perspective.
    const auto& [a, b, c, d] = corners;
    const Vec2 skew = (a + c) - (b + d);
    const float per_u = turn(skew, d - c) / turn(b - c, d - c), per_v = turn(b - c, skew) / turn(b - c, d - c);
    const Vec2 across = b - a + b * per_u, up = d - a + d * per_v;
    columns_ = {Vec3{across.x, across.y, per_u}, Vec3{up.x, up.y, per_v}, Vec3{a.x, a.y, 1}};
}

Vec2 Homography::operator()(Vec2 point) const { return (*this)(Uv(point, {}, {})).value; }
Uv Homography::operator()(const Uv& uv) const { return apply(columns_, uv); }
Uvs Homography::operator()(const Uvs& uv) const { return apply(columns_, uv); }

Angle Facade::angle_to(Vec3 eye) const {
    const Vec3 to_eye = eye - center();
    return radians(exact::atan2(dot(to_eye, normalize(across)), dot(to_eye, normal())));
}

PictureCorners corners_in_picture(const Facade& facade, const Camera& camera, float aspect) {
    const Mat4 clip_from_facade = camera.clip_from_view(aspect) * camera.view_from_world() * frame_of(facade);
    const auto project = [&](float u, float v) {
        const Vec4 clip = clip_from_facade * Vec4{u, v, 0, 1};
        if (clip.w > 0) return Vec2{clip.x, clip.y} / (2 * clip.w) + Vec2{0.5f, 0.5f};
        throw Error("a corner of the facade is behind the camera at " + detail::to_text(camera.eye));
    };
    return {project(0, 0), project(1, 0), project(1, 1), project(0, 1)};
}

Camera camera_from_corners(const Facade& facade, const PictureCorners& corners, float aspect) {
    const Homography homography(corners);
    if (left_turns_less_right(corners) < 0) {
        throw Error("the corners run clockwise: give the bottom left, bottom right, top right and top left, in order");
    }
    if (!(length(facade.normal()) > 0.5f)) throw Error("the facade has no area");

    const Angle fov = likeliest_lens(facade, homography, aspect);
    const Facade seen = unproject(homography, fov, aspect);
    const float size = exact::sqrt(length(facade.across) / length(seen.across) * (length(facade.up) / length(seen.up)));
    const Facade in_view = {seen.corner * size, seen.across * size, seen.up * size};

    const Mat4 world_from_view = frame_of(facade) * inverse(frame_of(in_view));
    const float distance = length(in_view.center());
    Camera camera = {.eye = transform_point(world_from_view, Vec3{0, 0, 0}),
                     .target = transform_point(world_from_view, Vec3{0, 0, -distance}),
                     .up = transform_direction(world_from_view, Vec3{0, 1, 0}),
                     .fov = fov,
                     .near_plane = distance / 20,
                     .far_plane = distance * 100};
    // Corners that were picked by eye fit no true camera. The projection takes up the little shear that is left.
    camera.projection = camera.clip_from_view(aspect) * inverse(camera.view_from_world() * world_from_view);
    return camera;
}

}  // namespace multum
