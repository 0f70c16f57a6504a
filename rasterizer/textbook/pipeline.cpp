// From a mesh to pixels. There is a function for each stage, and `draw`, at the end, calls them in turn.

#include <cmath>
#include <optional>
#include <utility>

#include "textbook.hpp"

namespace multum::textbook {

// ---- 1. Transform

/// Takes a vertex of the mesh to clip space, for the screen, and its position and normal to world space, for lighting.
/// `b_from_a` is the matrix that takes a point from space a to space b. Normals need a matrix of their own.
Vertex transform(Attributes attributes, const Mat4& clip_from_model, const Mat4& world_from_model,
                 const Mat4& normal_from_model) {
    const Vec3 p = attributes.position;
    const Vec4 clip = clip_from_model * Vec4{p.x, p.y, p.z, 1};
    attributes.position = transform_point(world_from_model, p);
    attributes.normal = transform_direction(normal_from_model, attributes.normal);
    return {clip.x, clip.y, clip.z, clip.w, attributes};
}

/// To the nearest 1/256 of a pixel. On this grid, `edge` below makes no rounding error.
float snap(float pixels) { return std::floor(pixels * 256 + 0.5f) / 256; }

/// Divides by w, which makes far things small, and stretches the result over a frame of `size` pixels: x = -w is its
/// left side, y = w its top, and z = -w is depth 0. The pixel is snapped. Only clipped vertices get here, so w > 0.
Corner to_screen(const Vertex& vertex, Vec2 size) {
    const float inverse_w = 1 / float(vertex.w);
    const Vec3 device = Vec3{float(vertex.x), float(vertex.y), float(vertex.z)} * inverse_w;  // each from -1 to 1
    const Vec2 center = size / 2;
    const Vec2 pixel = center + Vec2{snap(device.x * center.x), snap(-device.y * center.y)};
    return {pixel, (device.z + 1) / 2, inverse_w, vertex.attributes};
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
    std::vector<Vertex> kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vertex &a = polygon[i], &b = polygon[(i + 1) % polygon.size()];
        const double at_a = signed_distance(plane, a), at_b = signed_distance(plane, b);
        if (at_a >= 0) kept.push_back(a);
        if (at_a > 0 && at_b < 0) kept.push_back(mix(a, b, at_a / (at_a - at_b)));
        if (at_a < 0 && at_b > 0) kept.push_back(mix(b, a, at_b / (at_b - at_a)));
    }
    return kept;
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
    const double area = edge(a.pixel, b.pixel, c.pixel);
    const bool is_front = area < 0;
    if (area == 0 || cull == (is_front ? Cull::front : Cull::back)) return std::nullopt;
    if (is_front) std::swap(b, c);

    const float left = clamp(min(a.pixel.x, min(b.pixel.x, c.pixel.x)), 0, size.x);
    const float top = clamp(min(a.pixel.y, min(b.pixel.y, c.pixel.y)), 0, size.y);
    const float right = clamp(max(a.pixel.x, max(b.pixel.x, c.pixel.x)), 0, size.x);
    const float bottom = clamp(max(a.pixel.y, max(b.pixel.y, c.pixel.y)), 0, size.y);
    return Triangle{a, b, c, int(left), int(top), int(std::ceil(right)), int(std::ceil(bottom))};
}

// ---- 4. Cover

/// Whether `p` is on the inner side of one edge of a clockwise triangle. A point exactly on the edge counts only if
/// that is a top edge (level, with the triangle below it) or a left one. So of two neighbors, just one takes it.
bool inside_edge(Vec2 from, Vec2 to, Vec2 p) {
    const double side = edge(from, to, p);
    if (side != 0) return side > 0;
    const bool is_top = to.y == from.y && to.x > from.x;  // going clockwise, a top edge runs to the right,
    const bool is_left = to.y < from.y;                   // and a left edge runs up
    return is_top || is_left;
}

/// Whether the triangle covers the point `p`, which is the center of a pixel.
bool covers(const Triangle& triangle, Vec2 p) {
    const Vec2 a = triangle.a.pixel, b = triangle.b.pixel, c = triangle.c.pixel;
    return inside_edge(a, b, p) && inside_edge(b, c, p) && inside_edge(c, a, p);
}

// ---- 5. Test depth

/// The weights, as x, y and z, by which a, b and c mix to give `p` on the screen. They sum to 1. Outside the triangle,
/// one or two are negative.
Vec3 barycentric(const Triangle& triangle, Vec2 p) {
    const Vec2 a = triangle.a.pixel, b = triangle.b.pixel, c = triangle.c.pixel;
    const double whole = edge(a, b, c);
    return {float(edge(b, c, p) / whole), float(edge(c, a, p) / whole), float(edge(a, b, p) / whole)};
}

/// Whether a fragment at `depth` is strictly nearer than `stored`, the z-buffer's value at its pixel. If it is, and
/// `write` is true, it takes that value's place.
bool depth_test(float depth, float& stored, bool write) {
    const bool is_nearer = depth < stored;
    if (is_nearer && write) stored = depth;
    return is_nearer;
}

// ---- 6. Interpolate

/// From a point's weights on the screen to its weights on the triangle in space, which also sum to 1. They differ
/// because the far part of a triangle takes less of the screen than the near part (Heckbert and Moreton, 1991).
Vec3 perspective_correct(const Triangle& triangle, Vec3 on_screen) {
    const Vec3 over_w = on_screen * Vec3{triangle.a.inverse_w, triangle.b.inverse_w, triangle.c.inverse_w};
    return over_w / (over_w.x + over_w.y + over_w.z);
}

/// The derivative of uv along the screen's x or y, at a point whose screen weights are `on_screen` and whose
/// perspective-correct uv is `uv`. `step` is what one pixel in that direction adds to those weights.
Vec2 uv_derivative(const Triangle& triangle, Vec3 on_screen, Vec3 step, Vec2 uv) {
    // uv is (uv / w) over (1 / w), and both change evenly across the screen, so this is the quotient rule.
    const Vec3 inverse_w = {triangle.a.inverse_w, triangle.b.inverse_w, triangle.c.inverse_w};
    const Vec3 pull = step * inverse_w / dot(on_screen, inverse_w);
    return (triangle.a.attributes.uv - uv) * pull.x + (triangle.b.attributes.uv - uv) * pull.y +
           (triangle.c.attributes.uv - uv) * pull.z;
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
    const Color color = source * source.a + destination * (1 - source.a);
    return with_alpha(color, source.a + destination.a * (1 - source.a));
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

}  // namespace multum::textbook
