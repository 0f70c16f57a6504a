#pragma once

// A whole rasterizer, written to be read. This file has the things that it works on. Then come
//
//     pipeline.cpp   from a mesh to pixels: transform, clip, set up, cover, test depth, interpolate, blend
//     texture.cpp    the MIP pyramid and trilinear filtering
//     lighting.cpp   Phong's model
//
// In the course, those three are joined as rasterizer.cpp. Their sections have the numbers of docs/tour.md's chapters.

#include <functional>
#include <multum/image.hpp>
#include <multum/matrix.hpp>
#include <multum/mesh.hpp>
#include <vector>

namespace multum::textbook {

// ---- What each stage hands to the next

/// What a mesh says about a point of its surface.
struct Attributes {
    Vec3 position = {};
    Vec3 normal = {};  // of any length
    Vec2 uv = {};      // (0, 0) is the bottom left of a texture, and (1, 1) its top right
    Color color = gray(1);
};

/// A point in clip space. It is in view if x, y and z all lie from -w to w.
/// These are doubles because clipping may find a point near the eye as the small difference of two that are far away.
struct Vertex {
    double x = 0, y = 0, z = 0, w = 1;
    Attributes attributes = {};  // in world space
};

/// A vertex on the screen.
struct Corner {
    Vec2 pixel = {};  // from the frame's top left, with y running down
    float depth = 0;  // from 0 at the near plane to 1 at the far one
    float inverse_w = 1;
    Attributes attributes = {};
};

/// A triangle that is ready to be filled.
struct Triangle {
    Corner a = {}, b = {}, c = {};                 // clockwise on the screen
    int left = 0, top = 0, right = 0, bottom = 0;  // it covers no pixel but those with left <= x < right, and so on
};

/// One triangle's part in one pixel: its attributes at the pixel's center.
struct Fragment : Attributes {
    Vec2 uv_dx = {}, uv_dy = {};  // how fast uv changes for each pixel to the right, and for each pixel down
};

// ---- Drawing

/// A picture and its z-buffer.
struct Framebuffer {
    Framebuffer(int width, int height, Color background = {})
        : color(width, height, to_rgba8(background)), depth(color.pixels().size(), 1) {}

    Image color;
    std::vector<float> depth;  // of the nearest surface so far at each pixel, row after row
};

/// Any function that gives a fragment its color.
using Shader = std::function<Color(const Fragment&)>;

/// Which triangles to drop. The front is the side from which the corners are seen to run counter-clockwise.
enum class Cull { none, back, front };

struct Options {
    Mat4 world_from_model = {};
    Cull cull = Cull::none;
    bool blend = false;  // lay each color over the picture by its alpha, and do not just store it
    bool write_depth = true;
};

/// Draws the triangles of `mesh`. `clip_from_world` is the camera: `perspective(...) * look_at(...)`.
void draw(Framebuffer& frame, const Mesh& mesh, const Mat4& clip_from_world, const Shader& shader,
          const Options& options = {});

// ---- For shaders

/// What lies outside uv's range of 0 to 1.
enum class Wrap { repeat, clamp, mirror };

/// Made by `mipmapped`.
struct Texture {
    std::vector<Image> levels = {};  // from full size down to 1x1, with each color multiplied by its alpha
    Wrap wrap_u = Wrap::repeat, wrap_v = Wrap::repeat;
};

Texture mipmapped(Image image, Wrap wrap_u = Wrap::repeat, Wrap wrap_v = Wrap::repeat);

/// The color of the patch of `texture` that lies under the fragment's pixel.
Color sample(const Texture& texture, const Fragment& fragment);

/// How much light a surface gives back, in each of Phong's three ways.
struct Material {
    Color ambient = gray(0.2f), diffuse = gray(0.8f), specular = gray(0.3f);
    float shininess = 32;
};

Color phong(Color surface, Vec3 normal, Vec3 to_light, Vec3 to_eye, const Material& material = {});

}  // namespace multum::textbook
