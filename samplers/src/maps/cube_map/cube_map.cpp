#include "multum/cube_map.hpp"

#include <string>

#include "maps/cube_map/atlas.hpp"
#include "multum/error.hpp"
#include "shading/recorder.hpp"
#include "shading/stock.hpp"

#define MULTUM_KERNELS "maps/cube_map/locate-inl.h"
#include "simd/each_target.hpp"

namespace multum {
namespace {

using detail::CubeAtlas;

/// The atlas has every level in one picture, so its own look-ups cannot tell which this is.
void offer_level(float level) {
    if (detail::Recorder* recorder = detail::Recorder::current()) recorder->offer_level(level);
}

Color sample_one(const CubeAtlas& atlas, Vec3 direction, float level) {
    offer_level(level);
    const auto read = [&](Vec2 place) { return atlas.texture.sample(Uv(place, {}, {})); };
    const auto taps = detail::one_lane::locate(atlas.layout, direction, level);
    const Color fine = read(taps.fine);
    return taps.toward_coarse > 0
               ? detail::one_lane::mix_levels(fine, read(taps.coarse), taps.toward_coarse, atlas.by_alpha())
               : fine;
}

Colors sample_all(const CubeAtlas& atlas, const Vec3s& directions, const Floats& levels, int size) {
    offer_level(levels[0]);
    Uvs fine, coarse;
    fine.size = coarse.size = size;
    Floats toward_coarse;
    const bool needs_coarse =
        MULTUM_DISPATCH(locate_packet)(atlas.layout, directions, levels, fine, coarse, toward_coarse);
    Colors colors = atlas.texture.sample(fine);
    if (needs_coarse)
        MULTUM_DISPATCH(mix_packets)(colors, atlas.texture.sample(coarse), toward_coarse, atlas.by_alpha());
    return colors;
}

}  // namespace

CubeMap::CubeMap(const std::array<Image, 6>& faces, const CubeMapOptions& options)
    : CubeMap(std::span(&faces, 1), options) {}

CubeMap::CubeMap(std::span<const std::array<Image, 6>> levels, const CubeMapOptions& options)
    : atlas_(detail::build_atlas(levels, options)) {}

CubeMap::CubeMap(std::span<const std::array<RgbaFloatImage, 6>> levels, const CubeMapOptions& options)
    : atlas_(detail::build_atlas(levels, options)) {}

CubeMap CubeMap::painted(int side, Color (*call)(const void*, Vec3), const void* function,
                         const CubeMapOptions& options) {
    if (side < 1 || side > max_cube_map_side) {
        throw Error("a cube map's side is " + std::to_string(side) + ": it must be from 1 to " +
                    std::to_string(max_cube_map_side));
    }
    const auto floats = [&](int face) {
        RgbaFloatImage image(side, side);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                image.at(x, y) = call(function, normalize(detail::texel_direction(face, x, y, side)));
        }
        return image;
    };
    const auto of_faces = [&](const auto& face) {
        return CubeMap(std::array{face(0), face(1), face(2), face(3), face(4), face(5)}, options);
    };
    return options.floats ? of_faces(floats) : of_faces([&](int face) { return Image(floats(face)); });
}

Color CubeMap::sample(const Uvw& d) const {
    return sample_one(*atlas_, d.value, detail::one_lane::level_of_detail(atlas_->layout, d.value, d.dx, d.dy));
}

Colors CubeMap::sample(const Uvws& d) const {
    return sample_all(*atlas_, d.value, MULTUM_DISPATCH(levels_of_detail)(atlas_->layout, d), d.size);
}

Color CubeMap::sample(Vec3 direction, float level) const { return sample_one(*atlas_, direction, level); }

Colors CubeMap::sample(const Vec3s& direction, const Floats& level) const {
    return sample_all(*atlas_, direction, level, packet_size);
}

Map<Color> CubeMap::sky() const {
    return detail::stock([map = *this](const Fragments& f) { return map.sample(eye_ray(f)); });
}

Map<Color> CubeMap::reflection() const {
    return detail::stock([map = *this](const Fragments& f) { return map.sample(mirror_ray(f)); });
}

int CubeMap::side() const { return static_cast<int>(atlas_->layout.side[0]); }
int CubeMap::level_count() const { return atlas_->layout.level_count; }

}  // namespace multum
