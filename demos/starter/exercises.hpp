#pragma once

// What each exercise asks for. Write your answers in exercises.cpp, and leave this file as it is.
//
// Vec2, Vec3 and Color have the usual arithmetic, and lerp. Vectors also have dot, length and normalize, and Vec3 has
// cross and reflect: see multum/vector.hpp and multum/color.hpp. Plain numbers have min, max, clamp, lerp and fract.
// Your functions are called from several threads, so keep no state in them.

#include <algorithm>
#include <array>
#include <cmath>
#include <multum/stages.hpp>
#include <multum/texture.hpp>

using namespace multum;

/// Exercise "coverage": whether the triangle covers `sample`.
///
/// All are in pixels. x runs right and y runs down, and the corners go clockwise on the screen. A sample that is
/// exactly on an edge must belong to just one of the two triangles that share the edge. Which one is up to you.
/// The two run along that edge in opposite directions, so its direction can decide. Remember level edges.
bool covers(const std::array<Vec2, 3>& corners, Vec2 sample);

/// Exercise "perspective": the weights, which sum to 1, by which the three corners' uv are mixed at `pixel`.
///
/// Each corner has a `place` on the screen, in pixels, and `w`, its distance along the view. uv does not change evenly
/// across the screen, but uv / w and 1 / w do. `pixel` may be slightly outside the triangle.
Vec3 perspective_weights(const std::array<ScreenCorner, 3>& corners, Vec2 pixel);

/// Exercise "pyramid": the MIP level after `level`, which is opaque.
///
/// Its sides are half as long, rounded down, but at least 1. Each pixel is the mean of the area of `level` that it
/// covers. Begin with sides that are powers of two. For the last marks take odd ones too: 5 pixels become 2, and each
/// covers two and a half. `level.at(x, y)` is an Rgba8, whose r, g, b and a are from 0 to 255; `to_color` and
/// `to_rgba8` convert it to floats and back.
Image next_level(const Image& level);

/// Exercise "trilinear", first half: the MIP level to read, with its fraction.
///
/// One pixel to the right moves `dx` texels across level 0, and one pixel down moves `dy`. Level n suits a pixel whose
/// longer step is 2^n texels. The library limits your answer to the levels that exist.
float mip_level(Vec2 dx, Vec2 dy);

/// Exercise "trilinear", second half: the color at `uv.value`, from four texels in each of the levels around `level`.
///
/// `level` is from 0 to `texture.level_count() - 1`. Level n has `texture.width(n)` by `texture.height(n)` texels, and
/// texel i of them is centered at (i + 0.5) / width. Read them with `texture.texel(x, y, n)`, which takes any x and y
/// and repeats the texture for you, but throws if there is no level n. x grows with u and y with v, so nothing needs
/// flipping. You do not need `uv.dx` or `uv.dy`. Do not call `texture.sample`.
Color trilinear(const Texture& texture, const Uv& uv, float level);

/// Exercise "phong": the color of a point on a surface, under one white light.
///
/// `position`, `eye` and `light` are places, and `normal` (N) has length 1. With unit vectors L toward the light and V
/// toward the eye, and R the mirror image of L about N:
///
///     surface * (0.2 + 0.8 max(N.L, 0)), plus gray(0.3 max(R.V, 0)^32) where N.L > 0
Color phong(Color surface, Vec3 position, Vec3 normal, Vec3 eye, Vec3 light);
