#pragma once

#include <array>

#include "multum/camera.hpp"
#include "multum/uv.hpp"

namespace multum {

/// Where a rectangle's bottom left, bottom right, top right and top left corners are in a picture, as the picture's uv.
using PictureCorners = std::array<Vec2, 4>;

/// What a camera does to a plane: straight lines stay straight, but parallel ones may meet. This one takes the unit
/// square to four corners, so `picture.sample(homography(f.uv()))` straightens a picture that was taken at an angle.
class Homography {
public:
    /// Leaves every point where it is.
    Homography() = default;
    /// Takes (0, 0), (1, 0), (1, 1) and (0, 1) to the corners. Throws unless they go in order round a convex shape.
    explicit Homography(const PictureCorners& corners);

    [[nodiscard]] Vec2 operator()(Vec2 point) const;
    /// These carry the derivatives along.
    [[nodiscard]] Uv operator()(const Uv& uv) const;
    [[nodiscard]] Uvs operator()(const Uvs& uv) const;

    /// The 3x3 matrix: (u, v) goes to (x / z, y / z) of `columns[0] * u + columns[1] * v + columns[2]`.
    [[nodiscard]] const std::array<Vec3, 3>& columns() const { return columns_; }

private:
    std::array<Vec3, 3> columns_ = {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}};
};

/// A rectangle in the world. Its point (u, v) is `corner + across * u + up * v`, and it faces `cross(across, up)`.
struct Facade {
    Vec3 corner = {-1, -1, 0};
    Vec3 across = {2, 0, 0};
    Vec3 up = {0, 2, 0};

    [[nodiscard]] Vec3 center() const { return corner + (across + up) / 2; }
    [[nodiscard]] Vec3 normal() const { return normalize(cross(normalize(across), normalize(up))); }
    /// How far round to the right `eye` stands, about `up`: 0 in front of the center, negative on the left.
    [[nodiscard]] Angle angle_to(Vec3 eye) const;
};

/// Where `camera` sees the facade's corners, in a picture whose width over height is `aspect`.
/// Throws if one is behind the camera.
[[nodiscard]] PictureCorners corners_in_picture(const Facade& facade, const Camera& camera, float aspect);

/// The other way round: a camera that sees the facade at exactly these corners, for pictures of this `aspect` alone.
/// It takes the picture to be uncropped. One that was taken head-on does not tell its lens, which is then taken to be
/// 45 degrees. Throws unless the corners go counter-clockwise round a convex shape.
[[nodiscard]] Camera camera_from_corners(const Facade& facade, const PictureCorners& corners, float aspect);

}  // namespace multum
