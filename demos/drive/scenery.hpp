#pragma once

#include <vector>

#include "drive/track.hpp"
#include "framework/arguments.hpp"

namespace multum::demos::drive {

/// A stretch of road under a see-through roof.
struct Tunnel {
    static constexpr float radius = 7.5f;
    float from = 0, to = 0;
};
inline constexpr Tunnel stippled_tunnel = {150, 174}, glass_tunnel = {38, 62};

/// For shadows: blended onto the ground, and offset farther than the road and its markings are.
inline constexpr DrawOptions shadow_decal = {.blend = Blend::over, .depth_write = false, .depth_offset = {-3, -3}};

/// All that never moves: the ground, the road, the walls and the tunnels.
class Scenery {
public:
    /// Reads WALL, --grass and --road.
    Scenery(const Track& track, const Arguments& arguments);

    /// Where the ribs and the gantry stand.
    [[nodiscard]] const std::vector<Vec3>& posts() const { return posts_; }

    /// Without `offset_road`, the road and the ground fight over each pixel.
    void draw_opaque(const View& view, bool offset_road) const;
    void draw_shadows(const View& view) const;
    /// Blends, and so must follow whatever is behind it.
    void draw_glass(const View& view) const;

private:
    std::vector<Vec3> posts_;
    Mesh ground_, road_, line_, frames_, banner_, net_, glass_;
    Texture grass_, asphalt_, chequer_;
    std::vector<Surface> walls_;
};

}  // namespace multum::demos::drive
