#include "multum/light_probe.hpp"

#include <numbers>

#include "maps/probe/layout.hpp"
#include "maps/probe/patches.hpp"
#include "math/finite.hpp"
#include "multum/error.hpp"
#include "multum/file.hpp"
#include "multum/float_files.hpp"
#include "multum/uvw.hpp"
#include "shading/stock.hpp"
#include "shading/surroundings.hpp"

#define MULTUM_KERNELS "maps/probe/probe-inl.h"
#include "simd/each_target.hpp"

namespace multum {
namespace detail {
namespace {

constexpr float inverse_pi = std::numbers::inv_pi_v<float>;

Vec2s panorama_uv(const Vec3s& d) {
    return {atan2(d.z, d.x) * (inverse_pi / 2) + 0.5f, atan2(d.y, length(d.xz())) * inverse_pi + 0.5f};
}

Texture panorama_texture(RgbaFloatImage picture) {
    constexpr float brightest = 1e20f;  // it leaves room to be multiplied by a narrow lobe's weights
    const auto tame = [](float light) { return exact::clamp(light, 0, brightest); };
    for (Color& pixel : picture.pixels()) pixel = {tame(pixel.r), tame(pixel.g), tame(pixel.b), 1};
    return Texture(picture, {.wrap = {Wrap::repeat, Wrap::clamp}, .alpha_is_data = true});
}

/// Fills one level, 8 x 8 texels at a time, with `light_toward` their directions.
template <class Function>
void paint_level(RgbaFloatImage& atlas, const ProbeLayout& layout, int level, const Function& light_toward) {
    const int last = static_cast<int>(layout.steps[level]);
    const int left = static_cast<int>(layout.left[level]), bottom = static_cast<int>(layout.bottom[level]);
    for (int block_y = 0; block_y <= last; block_y += 8) {
        for (int block_x = 0; block_x <= last; block_x += 8) {
            const auto x = [&](int lane) { return std::min(block_x + lane % 8, last); };
            const auto y = [&](int lane) { return std::min(block_y + lane / 8, last); };
            Vec3s directions;
            for (int lane = 0; lane < packet_size; ++lane) {
                const Vec2 place = {static_cast<float>(2 * x(lane) - last), static_cast<float>(2 * y(lane) - last)};
                directions.set(lane, unfolded_direction(place / layout.steps[level]));
            }
            const Colors light = light_toward(directions);
            for (int lane = 0; lane < packet_size; ++lane)
                atlas.at(left + x(lane), layout.height - 1 - bottom - y(lane)) = light[lane];
        }
    }
}

Texture blur_for_each_roughness(const Texture& panorama, const ProbeLayout& layout) {
    RgbaFloatImage atlas(layout.width, layout.height);
    const float level_of_detail = exact::log2(static_cast<float>(panorama.width()) / (2 * layout.steps[0]));
    paint_level(atlas, layout, 0, [&](const Vec3s& d) { return panorama.sample(panorama_uv(d), level_of_detail); });

    const SkyPatches sky(panorama);
    for (int level = 1; level <= ProbeLayout::last_level; ++level) {
        const float roughness = static_cast<float>(level) / ProbeLayout::last_level, alpha = roughness * roughness;
        paint_level(atlas, layout, level, [&](const Vec3s& directions) {
            const Vec3 center = normalize(directions[27] + directions[36]);  // the block's two middle texels
            float radius = 0;
            for (int lane = 0; lane < packet_size; ++lane)
                radius = exact::max(radius, length(directions[lane] - center));
            return MULTUM_DISPATCH(blur)(directions, sky.around(center, radius, alpha), alpha * alpha);
        });
    }
    return Texture(atlas, {.filter = Filter::bilinear, .wrap = Wrap::clamp, .alpha_is_data = true, .mipmaps = false});
}

}  // namespace

struct Probe final : Surroundings {
    explicit Probe(const RgbaFloatImage& picture)
        : panorama(panorama_texture(picture)),
          layout(picture.width()),
          levels(blur_for_each_roughness(panorama, layout)) {}

    [[nodiscard]] Vec3s own(const Vec3s& direction) const {
        return probe_from_world == Mat4{} ? direction : transform_direction(probe_from_world, direction);
    }

    [[nodiscard]] Colors blurred(const Vec3s& direction, const Floats& roughness, int size) const override {
        Uvs smoother, rougher;
        smoother.size = rougher.size = size;
        Floats toward_rougher;
        const bool needs_rougher =
            MULTUM_DISPATCH(locate)(layout, own(direction), roughness, smoother, rougher, toward_rougher);
        const Colors light = levels.sample(smoother);
        return needs_rougher ? lerp(light, levels.sample(rougher), toward_rougher) : light;
    }

    Texture panorama;
    ProbeLayout layout;
    Texture levels;
    Mat4 probe_from_world = {};
};

}  // namespace detail

LightProbe::LightProbe(const RgbaFloatImage& panorama) : probe_(std::make_shared<const detail::Probe>(panorama)) {}

Vec3 LightProbe::direction_at(Vec2 uv) { return detail::panorama_direction(uv); }

LightProbe LightProbe::turned(Angle angle) const {
    if (!detail::is_finite(angle.in_degrees())) throw Error("cannot turn a light probe by NaN or an infinity");
    auto probe = std::make_shared<detail::Probe>(*probe_);
    probe->probe_from_world = probe->probe_from_world * rotate(-angle, {0, 1, 0});
    LightProbe result = *this;
    result.probe_ = std::shared_ptr<const detail::Probe>(std::move(probe));
    return result;
}

Color LightProbe::sample(Vec3 direction, float roughness) const { return probe_->blurred(direction, roughness, 1)[0]; }

Colors LightProbe::sample(const Vec3s& direction, const Floats& roughness) const {
    return probe_->blurred(direction, roughness, packet_size);
}

Map<Color> LightProbe::sky() const {
    return detail::stock([probe = probe_](const Fragments& f) {
        // The level goes by the angle that a pixel spans, since uv's own derivatives grow without limit at the poles.
        const Uvws ray = eye_ray(f);
        const Floats texels = length(cross(ray.value, ray.dx)) / dot(ray.value, ray.value) *
                              (static_cast<float>(probe->panorama.height()) * detail::inverse_pi);
        return probe->panorama.sample(detail::panorama_uv(probe->own(ray.value)), log2(texels));
    });
}

LightProbe::operator std::shared_ptr<const detail::Surroundings>() const { return probe_; }

LightProbe decode_light_probe(std::string_view bytes, std::string_view name) {
    RgbaFloatImage picture = decode_float_image(bytes, name);
    const bool holds_light = bytes.starts_with("#?") || bytes.starts_with("PF") || bytes.starts_with("Pf");
    if (!holds_light) {
        for (Color& pixel : picture.pixels()) pixel = decode_srgb(pixel);
    }
    return LightProbe(picture);
}

LightProbe load_light_probe(const Path& path) { return decode_light_probe(load_bytes(path), path.utf8()); }

}  // namespace multum
