#include "support/scenes.hpp"

namespace multum::bench {
namespace {

Shader material_for(const Scene& scene, const Texture& texture) {
    if (scene.g_buffer) {
        return wide([texture](const Fragments& f) {
            return std::array{texture.sample(f.uv()), to_color(f.normal()), to_color(f.position())};
        });
    }
    if (scene.lit) return Phong{.color = texture, .opacity = scene.opacity};
    return Unlit{texture, scene.opacity};
}

}  // namespace

Image picture_of(const RgbaFloatImage& color, const RgbaFloatImage& normal, const RgbaFloatImage& position) {
    Image image(color.width(), color.height());
    for (std::size_t i = 0; i < image.pixels().size(); ++i)
        image.pixels()[i] = to_rgba8(color.pixels()[i] * 0.7f + normal.pixels()[i] * 0.2f + position.pixels()[i] / 100);
    return image;
}

Player::Player(const Scene& scene, int threads)
    : scene_(scene),
      texture_(scene.picture, {.filter = scene.bilinear ? Filter::bilinear : Filter::trilinear, .wrap = scene.wrap}),
      material_(material_for(scene, texture_)),
      frame_(scene.width, scene.height,
             {.background = sky,
              .threads = threads,
              .samples = scene.samples,
              .floats = scene.g_buffer,
              .layers = scene.g_buffer ? 3 : 1,
              .stencil = scene.shadow_volumes.has_value()}) {
    if (!scene.skin.empty()) skin_.emplace(scene.skin, std::vector<Mat4>(scene.pose.size()));
}

void Player::draw(const Shader& shader) {
    const DrawOptions solid = {.cull = Cull::back}, translucent = {.blend = Blend::over, .depth_write = false};
    frame_.clear();
    const View view = frame_.view(scene_.camera, {.lights = {directional_light(toward_light)}});
    if (scene_.shadow_volumes) {
        using Operation = StencilRule::Operation;
        frame_.view(scene_.camera, {.lights = {}}).draw(scene_.mesh, shader, solid);
        view.draw(*scene_.shadow_volumes, Unlit{},
                  {.depth_write = false,
                   .color_mask = ColorMask::none,
                   .stencil = {.on_depth_fail = Operation::decrement_wrap},
                   .back_stencil = {{.on_depth_fail = Operation::increment_wrap}}});
        view.draw(
            scene_.mesh, shader,
            {.cull = Cull::back, .depth_test = Compare::equal, .depth_write = false, .stencil = {Compare::equal, 0}});
    } else if (skin_) {
        view.draw(scene_.mesh, deformed(shader, skin_->posed(scene_.pose)), solid);
    } else if (!scene_.instances.empty()) {
        view.draw_instances(scene_.mesh, scene_.instances, shader, solid);
    } else {
        view.draw(scene_.mesh, shader, scene_.opacity < 1 ? translucent : solid);
    }
    static_cast<void>(frame_.layer());
}

Image Player::image() const {
    if (!scene_.g_buffer) return frame_.image();
    return picture_of(frame_.layer(0).float_image(), frame_.layer(1).float_image(), frame_.layer(2).float_image());
}

}  // namespace multum::bench
