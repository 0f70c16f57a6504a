#include "support/random_scene.hpp"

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

}  // namespace multum::test
