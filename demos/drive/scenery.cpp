#include "drive/scenery.hpp"

#include <utility>

#include "drive/landscape.hpp"
#include "drive/pictures.hpp"
#include "framework/art.hpp"

namespace multum::demos::drive {
namespace {

constexpr float gantry_at = 0, gantry_reach = road_reach + 1.2f, rib_spacing = 6;

/// Rows of 0xAA and 0x55 in turn: every other pixel.
constexpr Stipple half_tone = [] {
    Stipple rows = {};
    for (std::size_t y = 0; y < rows.size(); ++y) rows[y] = y % 2 == 0 ? 0xAAAAAAAA : 0x55555555;
    return rows;
}();

Mesh with_repeats(const Mesh& mesh, Vec2 repeats) {
    MeshData data = mesh.data();
    for (Vec2& uv : data.uvs) uv = uv * repeats;
    return Mesh(std::move(data));
}

/// Broad patches of vertex color hide the repeats of the grass.
Mesh make_ground() {
    MeshData ground = parametric_surface(20, 20, [](Vec2 uv) {
                          return Vec3{2 * uv.x - 1, 0, 1 - 2 * uv.y} * world_reach;
                      }).data();
    for (const Vec3 p : ground.positions) {
        const float lushness = 0.5f + noise(p / 31 + Vec3{0, 3.5f, 0});
        ground.colors.push_back(lerp(Color{1, 0.97f, 0.88f}, Color{0.76f, 0.88f, 0.9f}, exact::clamp(lushness, 0, 1)));
    }
    return with_repeats(Mesh(std::move(ground)), {13, 13});
}

/// The wall that `index` quarter turns clockwise bring from the north. It faces inward.
Surface make_wall(const Image& picture, int index) {
    // A picture that is much narrower than the wall is mirrored along it, and not stretched.
    const float natural_width =
        wall_height * static_cast<float>(picture.width()) / static_cast<float>(picture.height());
    const float repeats = exact::max(exact::floor(2 * world_reach / natural_width + 0.5f), 1);
    const Mat4 place = rotate(degrees(-90 * index), {0, 1, 0}) * translate({0, wall_height / 2, -world_reach}) *
                       scale({world_reach, wall_height / 2, 1});
    return {.mesh = transformed(quad({repeats, 1}), place),
            .texture = Texture(picture, {.filter = Filter::trilinear, .wrap = {Wrap::mirror, Wrap::clamp}})};
}

/// The ribs of both tunnels, and the gantry over the starting line. Their feet are added to `posts`.
Mesh make_frames(const Track& track, std::vector<Vec3>& posts) {
    const Mesh rib = parametric_surface(20, 6, [](Vec2 uv) {
        const Angle over = degrees(180 * uv.x), around = degrees(360 * uv.y);
        return Vec3{cos(over), sin(over), 0} * (Tunnel::radius + 0.2f * cos(around)) + Vec3{0, 0, 0.2f * sin(around)};
    });
    const Mesh leg = transformed(cylinder(10), translate({0, 4, 0}) * scale({0.25f, 4, 0.25f}));

    std::vector<Mesh> parts;
    for (const Tunnel& tunnel : {stippled_tunnel, glass_tunnel}) {
        for (int i = 0; i <= static_cast<int>((tunnel.to - tunnel.from) / rib_spacing); ++i) {
            const Mat4 place = track.frame_at(tunnel.from + rib_spacing * static_cast<float>(i));
            parts.push_back(transformed(rib, place));
            for (const float x : {-Tunnel::radius, Tunnel::radius})
                posts.push_back(transform_point(place, Vec3{x, 0, 0}));
        }
    }
    for (const float x : {-gantry_reach, gantry_reach}) {
        posts.push_back(transform_point(track.frame_at(gantry_at), Vec3{x, 0, 0}));
        parts.push_back(transformed(leg, translate(posts.back())));
    }
    return joined(parts);
}

Mesh make_banner(const Track& track) {
    const Mat4 place = track.frame_at(gantry_at) * translate({0, 7.1f, 0}) * scale({gantry_reach, 0.7f, 1});
    return transformed(quad({9.5f, 1}), place);
}

Color chequer_at(Vec2 uv) { return gray((uv.x < 0.5f) == (uv.y < 0.5f) ? 0.95f : 0.1f); }

}  // namespace

Scenery::Scenery(const Track& track, const Arguments& arguments)
    : ground_(make_ground()),
      road_(track.ribbon(0, track.lap(), exact::floor(track.lap() / (2 * road_reach)))),
      line_(with_repeats(track.ribbon(gantry_at - 0.7f, gantry_at + 0.7f, 1), {8, 1})),
      frames_(make_frames(track, posts_)),
      banner_(make_banner(track)),
      net_(track.vault(stippled_tunnel.from, stippled_tunnel.to, Tunnel::radius)),
      glass_(track.vault(glass_tunnel.from, glass_tunnel.to, Tunnel::radius)),
      grass_(image_or(arguments, "--grass", paint_grass)),
      // The road is always seen at a slant, where trilinear filtering would smear its lines.
      asphalt_(image_or(arguments, "--road", paint_road),
               {.filter = Filter::anisotropic, .wrap = {Wrap::clamp, Wrap::repeat}, .max_anisotropy = 4}),
      chequer_(64, 64, chequer_at) {
    for (const Image& picture : landscapes_from(arguments)) {
        walls_.push_back(make_wall(picture, static_cast<int>(walls_.size())));
    }
}

void Scenery::draw_opaque(const View& view, bool offset_road) const {
    // The road lies in the ground's own plane, and the starting line in the road's. Depth offsets say which is on top.
    const float lift = offset_road ? -1.f : 0.f;
    view.draw(ground_, Unlit{grass_});
    view.draw(road_, Unlit{asphalt_}, {.depth_offset = {lift, lift}});
    view.draw(line_, Unlit{chequer_}, {.depth_offset = {2 * lift, 2 * lift}});

    // A landscape has its light painted in, so it replaces the lit color. From outside, a wall is not drawn.
    for (const Surface& wall : walls_) {
        view.draw(wall.mesh, Gouraud{.color = wall.texture.value(), .texturing = Texturing::replace},
                  {.cull = Cull::back});
    }
    view.draw(frames_, Phong{.color = gray(0.92f), .ambient = gray(0.35f)});
    view.draw(banner_, Unlit{chequer_});

    // A stipple is see-through without blending, so it may be drawn in any order. But two layers look like one.
    view.draw(net_, Unlit{Color{1, 0.62f, 0.1f}}, {.stipple = half_tone});
}

void Scenery::draw_shadows(const View& view) const {
    DrawOptions flattened = shadow_decal;
    flattened.model = shadow_on_ground;
    view.draw(banner_, Unlit{shadow_color}, flattened);
    flattened.cull = Cull::back;  // or both sides of a tube would darken the same pixels
    view.draw(frames_, Unlit{shadow_color}, flattened);
}

void Scenery::draw_glass(const View& view) const {
    const Gouraud glass = {.color = Color{0.3f, 0.75f, 1}, .ambient = gray(0.6f), .specular = gray(1), .opacity = 0.3f};
    // Blending needs far before near, and of a tube's two sides, the one that faces away is the farther.
    for (const Cull cull : {Cull::front, Cull::back}) {
        view.draw(glass_, glass, {.cull = cull, .blend = Blend::over, .depth_write = false});
    }
}

}  // namespace multum::demos::drive
