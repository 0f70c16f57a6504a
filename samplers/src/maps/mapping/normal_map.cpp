#include "multum/normal_map.hpp"

#include "maps/mapping/mesh_tangents.hpp"
#include "math/finite.hpp"
#include "multum/error.hpp"
#include "shading/stock.hpp"

#define MULTUM_KERNELS "maps/mapping/tangent_space-inl.h"
#include "simd/each_target.hpp"

namespace multum {

Vec3 bumped(Vec3 normal, Vec3 gradient) { return detail::one_lane::bump(normal, gradient); }
Vec3s bumped(const Vec3s& normal, const Vec3s& gradient) { return MULTUM_DISPATCH(bump_packet)(normal, gradient); }

Vec3 from_tangent_space(const Fragment& f, const Uv& uv, Vec3 direction) {
    return detail::one_lane::to_world(direction, f.normal(), {f.position_dx(), uv.dx}, {f.position_dy(), uv.dy});
}

Vec3s from_tangent_space(const Fragments& f, const Uvs& uv, const Vec3s& direction) {
    return MULTUM_DISPATCH(packet_to_world)(f, uv, direction);
}

Vec3s detail::by_mesh_tangents(const Fragments& f, const Uvs& uv, const Vec3s& direction) {
    if (!f.has_tangents()) return from_tangent_space(f, uv, direction);
    const Vec3s turned = f.tangent() * direction.x + f.bitangent() * direction.y + f.normal() * direction.z;
    const Mask has_frame = dot(f.bitangent(), f.bitangent()) > 0.5f;
    return all(has_frame) ? turned : select(has_frame, turned, from_tangent_space(f, uv, direction));
}

Map<Vec3> normal_map(const Texture& texture, const NormalMapOptions& options) {
    if (texture.options().srgb) throw Error("a normal map holds directions, not colors: make its texture without srgb");
    if (!detail::is_finite(options.strength)) throw Error("a normal map's strength is NaN or infinite");

    const Vec3 reach = {options.strength, options.green_is_down ? -options.strength : options.strength, 1};
    const auto normals = [texture, reach, mapping = options.mapping](const Fragments& f) {
        const auto read = [&](const Uvs& uv) { return rgb(texture.sample(uv)) * (reach * 2) - reach; };
        if (!mapping) return detail::by_mesh_tangents(f, f.uv(), read(f.uv()));
        const Uvs uv = (*mapping)(f);
        return from_tangent_space(f, uv, read(uv));
    };
    return detail::stock(normals, texture);
}

Image normals_from_heights(const Image& heights, float depth) {
    if (!detail::is_finite(depth)) throw Error("the depth of a height map is NaN or infinite");
    const int width = heights.width(), height = heights.height();
    const auto height_at = [&](int x, int y) {
        const Rgba8 pixel = heights.at((x + width) % width, (y + height) % height);
        return static_cast<float>(pixel.r + pixel.g + pixel.b) / (3 * 255) * depth;
    };
    Image normals(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            // Rows run down the picture, and tangent space's y runs up it.
            const Vec3 gradient = {(height_at(x + 1, y) - height_at(x - 1, y)) / 2,
                                   (height_at(x, y - 1) - height_at(x, y + 1)) / 2, 0};
            normals.at(x, y) = to_rgba8(to_color(bumped(Vec3{0, 0, 1}, gradient) * 0.5f) + gray(0.5f));
        }
    }
    return normals;
}

}  // namespace multum
