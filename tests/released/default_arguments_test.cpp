// What each argument of version 1.0 stands for when it is left out.

#include <multum/multum.hpp>
#include <multum/window.hpp>

#include "support/checks.hpp"

namespace multum::test {
namespace {

bool same_mesh(const Mesh& a, const Mesh& b) {
    const MeshData first = a.data(), second = b.data();
    return first.positions == second.positions && first.uvs == second.uvs && first.indices == second.indices;
}

bool is_white(const Map<Color>& map) { return map.constant() != nullptr && *map.constant() == gray(1); }

}  // namespace

TEST_CASE("released: default arguments of shapes, cameras and lights") {
    CHECK(same_mesh(quad(), quad({1, 1})));
    CHECK(same_mesh(sphere(), sphere(64, 32)));
    CHECK(same_mesh(cylinder(), cylinder(64, 1, Ends::closed)));
    CHECK(same_mesh(torus(), torus(0.3f, 64, 32)));
    CHECK(same_mesh(bicubic_patch({}), bicubic_patch({}, 32)));
    CHECK(same_mesh(grid_lines(), grid_lines(10)));
    const Image heights(2, 2, Rgba8{90, 90, 90});
    CHECK(same_mesh(height_field(heights), height_field(heights, 1)));

    const Bounds box = {{-1, -1, -1}, {1, 1, 1}};
    const Vec3 place = {1, 2, 3};
    CHECK(Camera::framing(box).eye == Camera::framing(box, 1, {2, 1, 3}, degrees(45)).eye);
    CHECK(Arcball().camera().eye == Arcball(box).camera().eye);
    CHECK(billboard(place, {}) == billboard(place, {}, {0, 1, 0}));
    CHECK(axial_billboard(place, {}) == axial_billboard(place, {}, {0, 1, 0}));
    CHECK(projective_mapping({}).from_world == projective_mapping({}, 1).from_world);

    CHECK((is_white(directional_light(place).color) && is_white(point_light(place).color) &&
           is_white(headlight().color)));
    CHECK(point_light(place).attenuation == Vec3{1, 0, 0});
}

TEST_CASE("released: default arguments of colors, textures and noise") {
    const Vec3 p = {0.3f, 1.7f, 2.2f};
    CHECK((to_color(p).a == 1 && to_color(Vec3s(p))[0].a == 1 && Colors(0, 0, 0)[0].a == 1));
    CHECK(test_image(TestImage::checker).width() == 512);

    const Texture texture(4, 2, [](Vec2 uv) { return Color{uv.x, uv.y, 0}; });
    CHECK((texture.width() == 4 && texture.height() == 2 && texture.image() == texture.image(0)));
    CHECK(texture.texel(1, 0) == texture.texel(1, 0, 0));

    CHECK((fbm(p) == fbm(p, 0) && fbm(Vec3s(p))[0] == fbm(p, 0)));
    CHECK((turbulence(p) == turbulence(p, 0) && turbulence(Vec3s(p))[0] == turbulence(p, 0)));
    const float value = fbm_with_gradient(p, 0).value;
    CHECK((fbm_with_gradient(p).value == value && fbm_with_gradient(Vec3s(p)).value[0] == value));
}

TEST_CASE("released: default arguments of frames and input") {
    Frame frame(1, 1);
    const View view = frame.view();
    view.clear_depth(0);
    view.fill(Unlit{});  // neither tests depth nor writes it
    CHECK((frame.image().at(0, 0) == Rgba8{255, 255, 255} && frame.depth(0, 0) == 0));
    view.clear_depth();
    CHECK(frame.depth(0, 0) == 1);
    view.clear_depth(0);
    view.clear(gray(0));
    CHECK(frame.depth(0, 0) == 1);
    CHECK(texture_of(frame).options().wrap.u == Wrap::clamp);

    Input input;
    input.advance({4, 3});
    CHECK(input.scale() == 1);
    CHECK_ERROR(Script("multum-script 2"), "script: line 1");
}

}  // namespace multum::test
