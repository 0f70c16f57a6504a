#pragma once

#include "multum/pbr.hpp"
#include "multum/texture.hpp"

// multum.hpp does not include this header.
namespace multum {

namespace detail {
struct Probe;
}

/// The light that comes from every direction, blurred beforehand for every roughness: `Pbr{.probe = probe}`.
/// Making one takes about a tenth of a second. It never changes, so copies share their texels and threads may share it.
class LightProbe {
public:
    /// From a latitude-longitude picture of linear light, of any size. Direction d is at u = atan2(d.z, d.x) / 2 pi +
    /// 1/2, and +y is the top row. What is negative or NaN counts as 0.
    explicit LightProbe(const RgbaFloatImage& panorama);

    /// From `function(direction)`, a `Color`, in 1024 x 512 directions of length 1.
    template <class Function>
    requires std::is_invocable_r_v<Color, const Function&, Vec3>
    explicit LightProbe(const Function& function)
        : LightProbe(detail::painted(1024, 512, [&](Vec2 uv) { return function(direction_at(uv)); })) {}

    /// A photographer's gray room with soft white lamps, under which a matte surface shows about its own color.
    [[nodiscard]] static LightProbe studio();

    /// The same texels, turned about +y as `rotate` would turn a mesh.
    [[nodiscard]] LightProbe turned(Angle angle) const;

    /// The mean light around `direction`, weighed as a surface of that roughness would if it were seen head on.
    /// At 0 that is the picture itself, and at 1 what a matte white surface that faces that way scatters.
    [[nodiscard]] Color sample(Vec3 direction, float roughness) const;
    [[nodiscard]] Colors sample(const Vec3s& direction, const Floats& roughness) const;

    /// The picture at its full size, along `eye_ray`: `view.fill(tone_mapped(probe.sky()))`.
    [[nodiscard]] Map<Color> sky() const;

    operator std::shared_ptr<const detail::Surroundings>() const;

private:
    [[nodiscard]] static Vec3 direction_at(Vec2 uv);

    detail::Handle<detail::Probe> probe_;
};

/// From a Radiance (.hdr) or PFM file, or from any other image, which is taken to be sRGB.
[[nodiscard]] LightProbe load_light_probe(const Path& path);

/// The same for a file's bytes that are already in memory. Errors call them `name`.
[[nodiscard]] LightProbe decode_light_probe(std::string_view bytes, std::string_view name);

}  // namespace multum
