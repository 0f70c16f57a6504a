#pragma once

#include <string>
#include <vector>

#include "drive/vehicle.hpp"
#include "framework/arguments.hpp"

namespace multum::demos::drive {

/// Where the gun turns, and where the rider's eye is, in the vehicle's space.
inline constexpr Vec3 gun_pivot = {-0.45f, 2.45f, 0.1f}, rider_eye = {0.1f, 2.85f, -0.25f};
inline constexpr float gun_length = 1.5f;

/// What the vehicle looks like: a pickup with a gun on its cab.
class Truck {
public:
    /// Reads --vehicle, which takes the place of all of it, and --vehicle-turn.
    Truck(const Arguments& arguments, std::vector<std::string>& warnings);

    /// The gun points along `aim`, which is in the world's space.
    void draw(const View& view, const Vehicle& vehicle, Vec3 aim) const;
    /// What the sun sees of it.
    [[nodiscard]] ShadowMap shadow_map(const Vehicle& vehicle, Vec3 aim) const;

private:
    std::vector<Surface> body_, wheel_, gun_;
};

/// A shell that points along +z, with its tip at the origin, or the model that --shell names.
[[nodiscard]] std::vector<Surface> shell_from(const Arguments& arguments, std::vector<std::string>& warnings);

}  // namespace multum::demos::drive
