#include "support/random_scene.hpp"

#include "multum/deform.hpp"
#include "support/random.hpp"

namespace multum::test {
namespace {

template <class Enum>
Enum any_up_to(Random& random, Enum last) {
    return static_cast<Enum>(random.whole(0, static_cast<int>(last)));
}

bool one_in(Random& random, int n) { return random.whole(1, n) == 1; }

/// Triangles of every size, from less than a pixel to far outside the view and behind the eye.
Mesh random_soup(Random& random) {
    MeshData mesh;
    mesh.topology = one_in(random, 5) ? any_up_to(random, Topology::points) : Topology::triangles;
    const bool has_colors = random.coin(), has_uvs = !one_in(random, 6);
    for (int i = random.whole(1, 20) * 2; i > 0; --i) {
        const Vec3 center = random.vec3(1.5f);
        const float reach = one_in(random, 25) ? 300 : exact::exp2(random.between(-6, 1.5f));
        for (int corner = 0; corner < 3; ++corner) {
            mesh.positions.push_back(center + random.vec3(reach));
            mesh.normals.push_back(random.vec3(1));
            if (has_uvs) mesh.uvs.push_back(random.vec2(2));
            if (has_colors) mesh.colors.push_back(random.color());
        }
    }
    return Mesh(std::move(mesh));
}

Mesh random_mesh(Random& random) {
    switch (random.whole(0, 5)) {
        case 0: return sphere(40, 30);
        case 1: return cube();
        default: return random_soup(random);
    }
}

Texture random_texture(Random& random) {
    const int width = random.whole(1, 40), height = random.whole(1, 40);
    const bool translucent = random.coin();
    const Image image = random.image(width, height, translucent);
    TextureOptions options;
    options.filter = any_up_to(random, Filter::trilinear);
    options.wrap = {any_up_to(random, Wrap::mirror), any_up_to(random, Wrap::mirror)};
    options.srgb = one_in(random, 4);
    return Texture(image, options);
}

struct Ripple {
    Vec2 uv;
    float height;
};

/// `newer` allows what version 1.0 lacked.
Shader random_shader(Random& random, const View& view, bool newer) {
    const auto with_choices = [&](auto material) {
        if (newer && random.coin()) material.highlight = Phong::Highlight::blinn;
        material.two_sided = newer && random.coin();
        return material;
    };
    const Texture texture = random_texture(random);
    switch (random.whole(0, 8)) {
        case 0: return Unlit{texture, random.between(0, 1)};
        case 1: return with_choices(Gouraud{.color = texture, .texturing = any_up_to(random, Texturing::decal)});
        case 2: return Phong{.color = random.color(), .specular = texture, .shininess = random.between(1, 60)};
        case 3:
            return [texture](const Fragment& f) -> std::optional<Color> {
                if (exact::sin(9 * f.position().x) > 0.3f) return std::nullopt;
                return texture.sample(f.uv() * 3) * (f.front_facing() ? 1 : f.depth());
            };
        case 4:
            return wide([texture](const Fragments& f) {
                const Vec3s slopes = f.position_dx() * 20 + f.position_dy() * 9 + f.normal_dx() - f.normal_dy() * 3;
                return lerp(texture.sample(f.uv()), to_color(slopes + f.barycentric()), fract(f.pixel().x / 7));
            });
        case 5:
            return Shader(wide([texture](const Fragments& f) {
                       return texture.sample(f.varying_uv(&Ripple::uv)) * f.varying(&Ripple::height);
                   }))
                .with_vertex_shader([matrix = view.clip_from_world()](const Vertex& v) {
                    const float height = exact::cos(5 * v.position.x);
                    const Vec4 moved = {v.position.x, v.position.y + height / 4, v.position.z, 1};
                    return ShadedVertex{matrix * moved, Ripple{v.uv * 2, 1 + height / 2}};
                });
        default: return with_choices(Phong{texture});
    }
}

DrawOptions random_options(Random& random) {
    const auto rule = [&] {
        constexpr auto last = Blend::Factor::source_alpha_saturate;
        return Blend::Rule{any_up_to(random, last), any_up_to(random, last), any_up_to(random, Blend::Equation::max)};
    };
    DrawOptions options;
    if (random.coin()) {
        options.model = translate(random.vec3(1));
        const Angle angle = degrees(random.between(0, 360));
        options.model = options.model * rotate(angle, random.vec3(1));
        options.model = options.model * scale(random.vec3(1.5f));
    }
    options.cull = any_up_to(random, Cull::front);
    if (one_in(random, 4)) options.blend = Blend::over;
    if (one_in(random, 8)) options.blend = {rule(), rule(), random.color()};
    if (one_in(random, 4)) options.depth_test = any_up_to(random, Compare::always);
    options.depth_write = !one_in(random, 4);
    if (one_in(random, 5)) options.depth_offset = {random.between(-3, 3), random.between(-50, 50)};
    if (one_in(random, 8)) options.color_mask = {random.coin(), random.coin(), random.coin(), random.coin()};
    if (one_in(random, 15)) options.color_mask = ColorMask::none;
    if (one_in(random, 8)) options.alpha_test = random.between(0, 1);
    options.alpha_to_coverage = one_in(random, 8);
    if (one_in(random, 8)) {
        for (std::uint32_t& row : options.stipple.emplace()) row = random.bits();
    }
    options.wireframe = one_in(random, 10);
    options.line_width = options.point_size = random.between(0.5f, 4);
    options.perspective_correct = !one_in(random, 10);
    return options;
}

View random_view(Random& random, Frame& frame, bool whole_frame, bool newer) {
    const auto some_rect = [&] {
        return Rect{random.whole(-20, frame.width() / 2), random.whole(-20, frame.height() / 2),
                    random.whole(1, frame.width()), random.whole(1, frame.height())};
    };
    Camera camera = {.eye = random.vec3(1) + Vec3{0, 0, 2.2f},
                     .fov = degrees(random.between(30, 100)),
                     .near_plane = random.between(0.05f, 1),
                     .far_plane = random.between(3, 30)};
    if (one_in(random, 6)) camera.orthographic_height = 4;

    ViewOptions options;
    if (!whole_frame) options.rect = some_rect();
    if (!whole_frame && random.coin()) options.scissor = some_rect();
    if (random.coin()) {
        const Vec3 place = random.vec3(3);
        options.lights.push_back(point_light(place, random.color(), {0.5f, 0.1f, 0.05f}));
        if (newer && random.coin()) options.lights.back().range = random.between(1, 6);
        if (newer && random.coin()) options.lights.back().cone = {-place, degrees(10), degrees(random.between(10, 90))};
    }
    if (one_in(random, 4))
        options.fog = {random.color(), any_up_to(random, Fog::Kind::exponential_squared), 1, 6, 0.2f};
    return frame.view(camera, options);
}

StencilRule random_stencil_rule(Random& random) {
    const auto operation = [&] { return any_up_to(random, StencilRule::Operation::decrement_wrap); };
    const auto mask = [&] { return one_in(random, 3) ? random.whole(0, 255) : 255; };
    return {random.coin() ? Compare::always : any_up_to(random, Compare::always),
            random.whole(0, 2),
            operation(),
            operation(),
            operation(),
            mask(),
            mask()};
}

Deformation random_deformation(Random& random, const Mesh& mesh) {
    switch (random.whole(0, 3)) {
        case 0:
            return deform([](Vertex v) {
                v.position.y += exact::sin(3 * v.position.x + static_cast<float>(v.instance)) / 4;
                v.color.g = static_cast<float>(v.index % 3) / 2;
                return v;
            });
        case 1:
            return deform(wide([](Vertices v) {
                v.position += v.normal * (cos(v.instance.floats() + v.position.y) / 3);
                v.uv = v.uv * 2;
                return v;
            }));
        case 2: {
            std::vector<JointWeights> weights(mesh.positions().size());
            for (JointWeights& w : weights)
                w = {{random.whole(0, 2), 1, 2, 0}, {1, random.between(0, 1), random.coin() ? 0.f : 2.f, 0}};
            const std::vector pose = {Mat4{}, translate(random.vec3(1)), scale(random.vec3(1.5f))};
            return Skin(weights, std::vector<Mat4>(3)).posed(pose);
        }
        default: {
            std::vector<MorphTarget> targets(2);
            for (std::size_t i = 0; i < mesh.positions().size(); ++i) {
                for (auto* offsets : {&targets[0].positions, &targets[0].normals, &targets[1].positions})
                    offsets->push_back(random.vec3(0.2f));
            }
            return Morph(std::move(targets)).weighted({random.between(-1, 1), random.between(0, 1)});
        }
    }
}

/// One that returns `layers` colors, or fewer, and may return a depth, discard, or read an earlier pass.
template <int layers>
Shader random_layered_shader(Random& random, const Frame& earlier) {
    const auto spread = [](const auto& first, const auto& other) {
        std::array<std::remove_cvref_t<decltype(first)>, layers> colors;
        for (int i = 0; i < layers; ++i) colors[i] = i == 0 ? first : other * static_cast<float>(i);
        return colors;
    };
    const FrameLayer<Color> picture = earlier.layer(random.whole(0, earlier.options().layers - 1));
    const FrameLayer<float> depth = earlier.depth_layer();
    switch (random.whole(0, 4)) {
        case 0:
            return [=](const Fragment& f) {
                const Color id = {static_cast<float>(f.instance()) / 4, static_cast<float>(f.primitive() % 5) / 4, 0,
                                  0.5f};
                return spread(picture.sample(f.uv()) * 3, id);
            };
        case 1:
            return [=](const Fragment& f) -> std::optional<ShadedWithDepth<std::array<Color, layers>>> {
                if (exact::sin(9 * f.position().x) > 0.5f) return std::nullopt;
                // The root is NaN where x is below 0.
                const Color color = {exact::sqrt(f.position().x), f.position().y, 1, 0.6f};
                return ShadedWithDepth{spread(color, picture.at(f.pixel())), f.depth() + f.normal().x / 16};
            };
        case 2:
            return wide([=](const Fragments& f) {
                return ShadedWithDepth{spread(to_color(f.normal(), 0.7f), picture.at(f.pixel() * 0.7f)),
                                       depth.sample(f.uv()) - fract(f.primitive().floats() / 8) / 4};
            });
        case 3:
            return wide([=](const Fragments& f) {
                return MaybeShaded{spread(picture.sample(f.uv()), gray(depth.at(f.pixel()) / f.instance().floats())),
                                   f.barycentric().x < 0.7f};
            });
        default: return Unlit{picture};
    }
}

}  // namespace

FrameOptions random_frame_options(int seed) {
    return {.background = Random(seed).color(), .srgb = seed % 5 == 4, .samples = seed % 3 == 2 ? 4 : 1};
}

void draw_random_scene(Frame& frame, int seed) {
    Random random(seed + 1000);
    const bool newer = seed >= 100;  // goldens and digests hold the scenes below this to their bytes
    for (int v = 0, views = random.whole(1, 3); v < views; ++v) {
        const View view = random_view(random, frame, v == 0, newer);
        if (v > 0 && random.coin()) view.clear(random.color());
        if (v > 0 && random.coin()) view.clear_depth(random.between(0.8f, 1));
        for (int draws = random.whole(2, 5); draws > 0; --draws) {
            const Mesh mesh = random_mesh(random);
            const Shader shader = random_shader(random, view, newer);
            view.draw(mesh, shader, random_options(random));
        }
    }
}

FrameOptions random_real_time_options(int seed) {
    FrameOptions options = random_frame_options(seed);
    options.floats = seed % 2 == 1;
    options.layers = seed / 2 % max_frame_layers + 1;
    options.stencil = true;
    return options;
}

void draw_random_real_time_scene(Frame& frame, int seed) {
    constexpr Shader (*layered[])(Random&, const Frame&) = {random_layered_shader<1>, random_layered_shader<2>,
                                                            random_layered_shader<3>, random_layered_shader<4>};
    Random random(seed + 2000);
    Frame earlier(70, 20, random_real_time_options(seed / 2 + 3));
    draw_random_scene(earlier, 1);

    for (int v = 0; v < 2; ++v) {
        const View view = random_view(random, frame, v == 0, true);
        if (v > 0 && one_in(random, 4)) view.clear(random.color() * 2);
        if (random.coin()) view.clear_stencil(random.coin() ? 255 : 1);
        for (int draws = random.whole(4, 6); draws > 0; --draws) {
            const Mesh mesh = random_mesh(random);
            const int layers = one_in(random, 4) ? 1 : frame.options().layers;
            Shader shader = one_in(random, 3) ? random_shader(random, view, true)
                                              : layered[layers - 1](random, one_in(random, 4) ? frame : earlier);
            while (one_in(random, 3)) shader = deformed(shader, random_deformation(random, mesh));

            DrawOptions options = random.coin() ? random_options(random) : DrawOptions{};
            if (random.coin()) options.stencil = random_stencil_rule(random);
            if (one_in(random, 3)) options.back_stencil = random_stencil_rule(random);

            std::vector<Mat4> places(random.whole(0, 3));
            for (Mat4& place : places) {
                place = translate(random.vec3(1));
                place = place * scale(random.vec3(1));
            }
            places.empty() ? view.draw(mesh, shader, options) : view.draw_instances(mesh, places, shader, options);
        }
    }
}

}  // namespace multum::test
