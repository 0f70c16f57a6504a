// Your rasterizer. Write each function that has a "TODO": the comment above it says what it must do, and README.md how
// to check it. textbook.hpp has the types. multum's scripts/handout made this file from rasterizer/textbook/.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <optional>
#include <utility>

#include "textbook.hpp"

#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-parameter"  // until you use them
#endif
// NOLINTBEGIN(misc-unused-parameters, performance-unnecessary-value-param)

namespace multum::textbook::student {

// ---- 1. Transform

/// Takes a vertex of the mesh to clip space, for the screen, and its position and normal to world space, for lighting.
/// `b_from_a` is the matrix that takes a point from space a to space b. Normals need a matrix of their own.
Vertex transform(Attributes attributes, const Mat4& clip_from_model, const Mat4& world_from_model,
                 const Mat4& normal_from_model) {
    // TODO: step 1
    return {0, 0, 0, 1, attributes};
}

/// To the nearest 1/256 of a pixel. On this grid, `edge` below makes no rounding error.
float snap(float pixels) { return std::floor(pixels * 256 + 0.5f) / 256; }

/// Divides by w, which makes far things small, and stretches the result over a frame of `size` pixels: x = -w is its
/// left side, y = w its top, and z = -w is depth 0. The pixel is snapped. Only clipped vertices get here, so w > 0.
Corner to_screen(const Vertex& vertex, Vec2 size) {
    // TODO: step 1
    return {size / 2, 0, 1, vertex.attributes};
}

// ---- 2. Clip

/// Positive on the side of `plane` that is kept, 0 on it, and negative on the side that is cut away.
double signed_distance(Vec4 plane, const Vertex& v) {
    return plane.x * v.x + plane.y * v.y + plane.z * v.z + plane.w * v.w;
}

Attributes mix(const Attributes& a, const Attributes& b, float t) {
    return {lerp(a.position, b.position, t), lerp(a.normal, b.normal, t), lerp(a.uv, b.uv, t),
            lerp(a.color, b.color, t)};
}

/// The vertex that is a fraction `t` of the way from `a` to `b`. Until the division by w, everything mixes evenly.
Vertex mix(const Vertex& a, const Vertex& b, double t) {
    return {lerp(a.x, b.x, t), lerp(a.y, b.y, t), lerp(a.z, b.z, t), lerp(a.w, b.w, t),
            mix(a.attributes, b.attributes, float(t))};
}

/// The part of a convex polygon whose signed distance from `plane` is 0 or more, with its vertices in the same order.
/// The polygon may be empty, and so may the result. A crossing is measured from the end that is kept, so that a
/// neighbor, which runs the same edge backward, gets the same point (Sutherland and Hodgman, 1974).
std::vector<Vertex> clip_to_plane(const std::vector<Vertex>& polygon, Vec4 plane) {
    // TODO: step 2
    return polygon;
}

/// Cuts away what is nearer than the near plane or beyond the far one. The sides are cut only to keep the numbers
/// small, so that is done 1024 pixels outside the frame, at the "guard band", which few triangles reach.
std::vector<Vertex> clip(std::vector<Vertex> polygon, Vec2 size) {
    const Vec2 band = (size + Vec2{2048, 2048}) / size;
    const Vec4 planes[] = {{0, 0, 1, 1},      {0, 0, -1, 1},        // -w <= z <= w
                           {1, 0, 0, band.x}, {-1, 0, 0, band.x},   // left and right
                           {0, 1, 0, band.y}, {0, -1, 0, band.y}};  // bottom and top
    for (const Vec4 plane : planes) polygon = clip_to_plane(polygon, plane);
    return polygon;
}

// ---- 3. Set up

/// The edge function (Pineda, 1988): twice the area of the triangle (from, to, p). It is positive if those three run
/// clockwise on the screen, and negative if they run the other way. A double holds these products exactly.
double edge(Vec2 from, Vec2 to, Vec2 p) {
    const Vec2 along = to - from, out = p - from;
    return double(along.x) * out.y - double(along.y) * out.x;
}

/// Nothing, if the triangle has no area or is culled. Otherwise its corners in clockwise order, and a close box round
/// the pixels that it covers. The corners may lie outside the frame, which is `size` pixels, but the box must not.
std::optional<Triangle> set_up(Corner a, Corner b, Corner c, Cull cull, Vec2 size) {
    // TODO: step 3
    return std::nullopt;
}

// ---- 4. Cover

/// Whether `p` is on the inner side of one edge of a clockwise triangle. A point exactly on the edge counts only if
/// that is a top edge (level, with the triangle below it) or a left one. So of two neighbors, just one takes it.
bool inside_edge(Vec2 from, Vec2 to, Vec2 p) {
    // TODO: step 4
    return true;
}

/// Whether the triangle covers the point `p`, which is the center of a pixel.
bool covers(const Triangle& triangle, Vec2 p) {
    // TODO: step 4
    return true;
}

// ---- 5. Test depth

/// The weights, as x, y and z, by which a, b and c mix to give `p` on the screen. They sum to 1. Outside the triangle,
/// one or two are negative.
Vec3 barycentric(const Triangle& triangle, Vec2 p) {
    // TODO: step 5
    return Vec3{1, 1, 1} / 3;
}

/// Whether a fragment at `depth` is strictly nearer than `stored`, the z-buffer's value at its pixel. If it is, and
/// `write` is true, it takes that value's place.
bool depth_test(float depth, float& stored, bool write) {
    // TODO: step 5
    return true;
}

// ---- 6. Interpolate

/// From a point's weights on the screen to its weights on the triangle in space, which also sum to 1. They differ
/// because the far part of a triangle takes less of the screen than the near part (Heckbert and Moreton, 1991).
Vec3 perspective_correct(const Triangle& triangle, Vec3 on_screen) {
    // TODO: step 6
    return on_screen;
}

/// The derivative of uv along the screen's x or y, at a point whose screen weights are `on_screen` and whose
/// perspective-correct uv is `uv`. `step` is what one pixel in that direction adds to those weights.
Vec2 uv_derivative(const Triangle& triangle, Vec3 on_screen, Vec3 step, Vec2 uv) {
    // TODO: step 6
    return {};
}

/// All that a shader is told about the point `p`, whose screen weights are `on_screen`.
Fragment interpolate(const Triangle& triangle, Vec2 p, Vec3 on_screen) {
    const Vec3 weights = perspective_correct(triangle, on_screen);
    const Attributes &a = triangle.a.attributes, &b = triangle.b.attributes, &c = triangle.c.attributes;
    Fragment fragment;
    fragment.position = a.position * weights.x + b.position * weights.y + c.position * weights.z;
    fragment.normal = a.normal * weights.x + b.normal * weights.y + c.normal * weights.z;
    fragment.uv = a.uv * weights.x + b.uv * weights.y + c.uv * weights.z;
    fragment.color = a.color * weights.x + b.color * weights.y + c.color * weights.z;
    fragment.color.a = dot(Vec3{a.color.a, b.color.a, c.color.a}, weights);  // a Color's + and * leave alpha alone

    fragment.uv_dx = uv_derivative(triangle, on_screen, barycentric(triangle, p + Vec2{1, 0}) - on_screen, fragment.uv);
    fragment.uv_dy = uv_derivative(triangle, on_screen, barycentric(triangle, p + Vec2{0, 1}) - on_screen, fragment.uv);
    return fragment;
}

// ---- 10. Blend. Before it comes the shader, which may use sections 7 to 9.

/// `source` laid over `destination`. The source hides a share of it, its alpha, and the rest shows through. The
/// result's alpha is the share that the two hide together. Every channel of both is from 0 to 1.
Color blend(Color source, Color destination) {
    // TODO: step 10
    return source;
}

// ---- All together

/// Takes each pixel of the triangle's box through the stages from 4 on.
void rasterize(Framebuffer& frame, const Triangle& triangle, const Shader& shader, const Options& options) {
    for (int y = triangle.top; y < triangle.bottom; ++y) {
        for (int x = triangle.left; x < triangle.right; ++x) {
            const Vec2 center = {float(x) + 0.5f, float(y) + 0.5f};
            if (!covers(triangle, center)) continue;

            // Depth has been divided by w already, so unlike the attributes it changes evenly across the screen.
            const Vec3 on_screen = barycentric(triangle, center);
            const float depth = dot(on_screen, {triangle.a.depth, triangle.b.depth, triangle.c.depth});
            if (!depth_test(depth, frame.depth.at(y * frame.color.width() + x), options.write_depth)) continue;

            const Color lit = shader(interpolate(triangle, center, on_screen));
            const Color color = {clamp(lit.r, 0, 1), clamp(lit.g, 0, 1), clamp(lit.b, 0, 1), clamp(lit.a, 0, 1)};
            Rgba8& stored = frame.color.at(x, y);
            stored = to_rgba8(options.blend ? blend(color, to_color(stored)) : color);
        }
    }
}

/// Takes each triangle of the mesh through stages 1 to 3, and hands what is left of it to `rasterize`.
void draw(Framebuffer& frame, const Mesh& mesh, const Mat4& clip_from_world, const Shader& shader,
          const Options& options) {
    const Vec2 size = {float(frame.color.width()), float(frame.color.height())};
    const Mat4 clip_from_model = clip_from_world * options.world_from_model;
    const Mat4 normal_from_model = normal_matrix(options.world_from_model);

    for (std::size_t i = 0; i < mesh.triangle_count(); ++i) {
        std::vector<Vertex> polygon;
        for (const std::uint32_t index : mesh.indices().subspan(3 * i, 3)) {
            Attributes attributes = {mesh.positions()[index], mesh.normals()[index]};
            if (!mesh.uvs().empty()) attributes.uv = mesh.uvs()[index];
            if (!mesh.colors().empty()) attributes.color = mesh.colors()[index];
            polygon.push_back(transform(attributes, clip_from_model, options.world_from_model, normal_from_model));
        }

        std::vector<Corner> corners;
        for (const Vertex& vertex : clip(polygon, size)) corners.push_back(to_screen(vertex, size));

        // Clipping may have added corners. The polygon is convex, so a fan of triangles from its first corner fills it.
        for (std::size_t k = 2; k < corners.size(); ++k) {
            const std::optional<Triangle> triangle = set_up(corners[0], corners[k - 1], corners[k], options.cull, size);
            if (triangle) rasterize(frame, *triangle, shader, options);
        }
    }
}

// ---- 7. The pyramid

Vec2 size_of(const Image& image) { return {float(image.width()), float(image.height())}; }

/// How much of the stretch from `i` to `i + 1` lies between `from` and `to`.
float overlap(int i, float from, float to) { return max(min(i + 1, to) - max(i, from), 0); }

/// The image with half the sides, rounded down, but at least 1. In all four channels, each new texel is the mean of the
/// area that it covers. That is 2x2 old texels if the sides are even. If 5 become 2, each covers two and a half.
Image next_level(const Image& level) {
    // TODO: step 7
    return {max(level.width() / 2, 1), max(level.height() / 2, 1)};
}

/// Colors are multiplied by their alpha first, so that a texel that cannot be seen adds no color to any mean.
Texture mipmapped(Image image, Wrap wrap_u, Wrap wrap_v) {
    for (Rgba8& pixel : image.pixels()) pixel = to_rgba8(to_color(pixel) * to_color(pixel).a);
    std::vector<Image> levels = {image};
    for (int side = max(image.width(), image.height()); side > 1; side /= 2)
        levels.push_back(next_level(levels.back()));
    return {levels, wrap_u, wrap_v};
}

// ---- 8. Sample

/// Which of a row's `count` texels stands at `i`, which may be any whole number. For a row of 3:
///
///     i        -4 -3 -2 -1   0  1  2   3  4  5  6
///     repeat    2  0  1  2   0  1  2   0  1  2  0
///     clamp     0  0  0  0   0  1  2   2  2  2  2
///     mirror    2  2  1  0   0  1  2   2  1  0  0
int wrap(int i, int count, Wrap mode) {
    // TODO: step 8
    return clamp(i, 0, count - 1);
}

/// One texel of one level, for any x and y. y grows upward, as v does, while an image's rows run down.
Color texel(const Texture& texture, int level, int x, int y) {
    const Image& image = texture.levels.at(level);
    const int column = wrap(x, image.width(), texture.wrap_u), row = wrap(y, image.height(), texture.wrap_v);
    return to_color(image.at(column, image.height() - 1 - row));
}

/// The level, with its fraction, at which the longer of a pixel's two steps is one texel. Level 0 is `size` texels.
/// The answer need not be a level that exists.
float level_of_detail(Vec2 size, Vec2 uv_dx, Vec2 uv_dy) {
    // TODO: step 8
    return 0;
}

/// The square between four texel centers, from (x, y) to (x + 1, y + 1), and how far across and up it a point lies.
struct Cell {
    int x = 0, y = 0;
    float across = 0, up = 0;
};

/// The cell of `level` that holds `uv`. Texel i of n is centered at (i + 0.5) / n.
Cell cell_around(const Image& level, Vec2 uv) {
    // TODO: step 8
    return {};
}

/// The color at `uv`, from the four nearest texels in each of the two levels around `level`, which is from 0 to the
/// last. That is eight taps and seven lerps.
Color trilinear(const Texture& texture, Vec2 uv, float level) {
    // TODO: step 8
    return texel(texture, 0, 0, 0);
}

/// Chooses the level, filters, and undoes the multiplication by alpha.
Color sample(const Texture& texture, const Fragment& fragment) {
    const float level = level_of_detail(size_of(texture.levels.at(0)), fragment.uv_dx, fragment.uv_dy);
    const Vec2 uv = {clamp(fragment.uv.x, -1e5f, 1e5f), clamp(fragment.uv.y, -1e5f, 1e5f)};  // so that no int overflows
    const Color color = trilinear(texture, uv, clamp(level, 0, int(texture.levels.size()) - 1));
    return color.a > 0 ? color / color.a : color;
}

// ---- 9. Light

/// Phong's model (1975), for one white light. The three vectors point away from the surface, and may have any length.
/// The ambient and diffuse terms take the surface's color, and the highlight does not. A surface that faces away from
/// the light has the ambient term alone. Alpha is the surface's, and nothing is clamped.
Color phong(Color surface, Vec3 normal, Vec3 to_light, Vec3 to_eye, const Material& material) {
    // TODO: step 9
    return surface;
}

}  // namespace multum::textbook::student

// NOLINTEND(misc-unused-parameters, performance-unnecessary-value-param)
