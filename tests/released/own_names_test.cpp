// A program for version 1.0 that includes every header of that version, says `using namespace multum`, and has written
// for itself what 1.0 lacked. It must still compile, and still call its own.

#include <doctest/doctest.h>

#include <multum/angle.hpp>
#include <multum/arcball.hpp>
#include <multum/billboard.hpp>
#include <multum/camera.hpp>
#include <multum/color.hpp>
#include <multum/comparison.hpp>
#include <multum/cube_map.hpp>
#include <multum/detail_layers.hpp>
#include <multum/draw_options.hpp>
#include <multum/error.hpp>
#include <multum/exact.hpp>
#include <multum/file.hpp>
#include <multum/filter_lab.hpp>
#include <multum/fog.hpp>
#include <multum/fragment.hpp>
#include <multum/frame.hpp>
#include <multum/frame_texture.hpp>
#include <multum/guides.hpp>
#include <multum/hex_tiling.hpp>
#include <multum/history.hpp>
#include <multum/homography.hpp>
#include <multum/image.hpp>
#include <multum/input.hpp>
#include <multum/light.hpp>
#include <multum/map.hpp>
#include <multum/mapping.hpp>
#include <multum/materials.hpp>
#include <multum/matrix.hpp>
#include <multum/mesh.hpp>
#include <multum/model.hpp>
#include <multum/multum.hpp>
#include <multum/noise.hpp>
#include <multum/normal_map.hpp>
#include <multum/number.hpp>
#include <multum/packet.hpp>
#include <multum/path.hpp>
#include <multum/report.hpp>
#include <multum/script.hpp>
#include <multum/shader.hpp>
#include <multum/shadow_map.hpp>
#include <multum/shapes.hpp>
#include <multum/skeleton.hpp>
#include <multum/spline.hpp>
#include <multum/stage_checks.hpp>
#include <multum/stages.hpp>
#include <multum/surface.hpp>
#include <multum/texture.hpp>
#include <multum/uv.hpp>
#include <multum/uvw.hpp>
#include <multum/vector.hpp>
#include <multum/view_dependent.hpp>
#include <multum/window.hpp>

using namespace multum;

namespace {

/// What each function below returns, and none of the library's would.
struct Own {};

// clang-format off
struct Mat2 {}; struct Mat3 {}; struct Quat {}; struct Quaternion {}; struct Transform {}; struct Ray {};
struct Plane {}; struct Frustum {}; struct FloatImage {}; struct HdrImage {}; struct FloatTexture {};
struct Texture3D {}; struct Volume {}; struct GBuffer {}; struct Layer {}; struct Format {}; struct Stencil {};
struct StencilOp {}; struct ToneMap {}; struct Instance {}; struct Skin {}; struct Bone {}; struct Morph {};
struct Font {}; struct Text {}; struct Json {}; struct Material {}; struct Scene {}; struct Option {};

Own refract(Vec3, Vec3, float) { return {}; }
Own refract(const Vec3s&, const Vec3s&, const Floats&) { return {}; }
Own mix(float, float, float) { return {}; }
Own mix(const Vec3&, const Vec3&, float) { return {}; }
Own mix(Color, Color, float) { return {}; }
Own step(float, float) { return {}; }
Own sign(float) { return {}; }
Own saturate(float) { return {}; }
Own distance(Vec3, Vec3) { return {}; }
Own min(Vec3, Vec3) { return {}; }
Own max(Vec3, Vec3) { return {}; }
Own clamp(Color, float, float) { return {}; }
Own abs(Vec3) { return {}; }
Own floor(Vec2) { return {}; }
Own pow(Vec3, float) { return {}; }
Own length(Vec4) { return {}; }
Own luminance(Color) { return {}; }
Own to_vec4(Vec3, float) { return {}; }
Own determinant(const Mat4&) { return {}; }
Own slerp(Quat, Quat, float) { return {}; }
Own blur(const Image&, float) { return {}; }
Own tone_map(Color) { return {}; }
Own tone_map(const Frame&) { return {}; }
Own draw_text(Frame&, const std::string&, Vec2) { return {}; }
Own check_writable(const std::string&) { return {}; }

Own operator+(Vec3, float) { return {}; }
Own operator-(float, Vec3) { return {}; }
Own operator+(Color, float) { return {}; }
Own operator/(Color, Color) { return {}; }
Own operator*(const Mat4&, float) { return {}; }
Own operator+(const Mat4&, const Mat4&) { return {}; }
Own operator*(const Mat3&, Vec3) { return {}; }
Own operator+(const Vec3s&, const Floats&) { return {}; }
// clang-format on

template <class... Results>
constexpr bool all_own(const Results&... /*results*/) {
    return (std::is_same_v<Results, Own> && ...);
}

template <class... T>
constexpr bool are_own_types = (std::is_empty_v<T> && ...);

}  // namespace

TEST_CASE("released: a program's own names win over any that the library has gained") {
    CHECK(are_own_types<Mat2, Mat3, Quat, Quaternion, Transform, Ray, Plane, Frustum, FloatImage, HdrImage,
                        FloatTexture, Texture3D, Volume, GBuffer, Layer, Format, Stencil, StencilOp, ToneMap, Instance,
                        Skin, Bone, Morph, Font, Text, Json, Material, Scene, Option>);
    const Vec3 v;
    const Color c;
    const Mat4 m;
    const Vec3s vs = v;
    Frame frame(1, 1);
    CHECK(all_own(refract(v, v, 1.5f), refract(vs, vs, Floats(1)), mix(0.f, 1.f, 0.5f), mix(v, v, 0.5f),
                  mix(c, c, 0.5f)));
    CHECK(all_own(step(0.f, 1.f), sign(1.f), saturate(1.f), distance(v, v), min(v, v), max(v, v), clamp(c, 0.f, 1.f)));
    CHECK(all_own(abs(v), floor(Vec2{}), pow(v, 2.f), length(Vec4{}), luminance(c), to_vec4(v, 1.f), determinant(m)));
    CHECK(all_own(slerp(Quat{}, Quat{}, 0.5f), blur(frame.image(), 2.f), tone_map(c), tone_map(frame)));
    CHECK(all_own(v + 1.f, 1.f - v, c + 1.f, c / gray(2), m * 2.f, m + Mat4{}, Mat3{} * v, vs + Floats(1)));

    // Even where an argument has to be converted, which a template that takes any type would not need.
    CHECK(all_own(refract(v, v, 1.5), refract(vs, vs, 1.5f), mix(0, 1, 0.5), mix(v, v, 0.5), step(0, 1.f), sign(2)));
    CHECK(
        all_own(max(v, {}), clamp(c, 0, 1), pow(v, 2), to_vec4(v, 1), blur(frame.image(), 2), v + 1, m * 2, vs + 1.f));
    CHECK(all_own(draw_text(frame, "text", {1, 2}), check_writable("name")));
}
