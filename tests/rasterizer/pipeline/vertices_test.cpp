// Deformations, skins, morphs and instances.

#include <limits>

#include "multum/deform.hpp"
#include "support/canvas.hpp"
#include "support/random.hpp"

namespace multum::test {
namespace {

const Mesh wedge({.positions = {{1, 0, 0}, {2, 0, 0}, {2, 1, 0}}, .normals = std::vector(3, Vec3{0, 1, 0})});

Image picture(const Mesh& mesh, const Shader& shader) {
    Frame frame(48, 48);
    frame.view().draw(mesh, shader, {.cull = Cull::back});
    return frame.image();
}

}  // namespace

TEST_CASE("a deformed draw is the draw of a mesh that was built that way, under every material") {
    const auto bend = [](auto v) {
        v.position.x = v.position.x * -0.5f + v.position.y * v.position.y;  // mirrored, so culling must follow
        v.normal.x = -v.normal.x;
        v.color.g = v.uv.x;
        v.uv = v.uv * 2.f;
        return v;
    };
    const Mesh ball = sphere(70, 40);  // more than one thread's share
    MeshData data = ball.data();
    for (std::size_t i = 0; i < data.positions.size(); ++i) {
        const Vertex v = bend(Vertex{data.positions[i], data.normals[i], data.uvs[i], white});
        data.positions[i] = v.position;
        data.normals[i] = v.normal;
        data.uvs[i] = v.uv;
        data.colors.push_back(v.color);
    }
    const Mesh bent(std::move(data));

    const Texture texture(Random(1).image(8, 8));
    for (const Deformation& deformation : {deform(bend), deform(wide(bend))}) {
        for (const Shader& material : std::vector<Shader>{Unlit{texture}, Gouraud{texture}, Phong{texture}})
            CHECK((picture(ball, deformed(material, deformation)) == picture(bent, material)));
        CHECK(deformed(ball, deformation).bounds() == bent.bounds());
    }
    CHECK((picture(ball, Phong{}) != picture(bent, Phong{})));
}

TEST_CASE("deformations apply in the order given, and before a vertex shader") {
    const Deformation shift = deform([](Vertex v) {
        v.position.x += 1;
        return v;
    });
    const Deformation twice = deform([](Vertex v) {
        v.position.x *= 2;
        return v;
    });
    CHECK(deformed(wedge, shift.then(twice)).positions()[0].x == 4);

    Frame frame(6, 1);
    const View view = frame.view(pixel_camera(frame));
    const auto project = [&](const Vertex& v) {
        return view.clip_from_world() * Vec4{v.position.x, v.position.y, v.position.z, 1};
    };
    view.draw(rectangle(0, 0, 1, 1), deformed(deformed(Unlit{red}, shift).with_vertex_shader(project), twice));
    CHECK(as_text(frame) == rows({"..rr.."}));
}

TEST_CASE("a skin moves each vertex by the weighted sum of its joints' motions, and turns its normal") {
    const Skeleton arm({{"shoulder"}, {"elbow", "shoulder", translate({1, 0, 0})}});
    const std::vector<JointWeights> weights = {{{0}, {1}}, {{0, 1, 99}, {1, 3, 0}}, {{1}, {5}}};
    const Mesh bent = deformed(wedge, Skin(weights, arm).posed(arm.pose({{"elbow", rotate(degrees(90), {0, 0, 1})}})));

    // The elbow alone would take (2, 0) to (1, 1), and (2, 1) to (0, 1). It takes the normal (0, 1) to (-1, 0).
    CHECK(distance(bent.positions()[0], {1, 0, 0}) < 1e-6f);
    CHECK(distance(bent.positions()[1], {2 * 0.25f + 0.75f, 0.75f, 0}) < 1e-6f);
    CHECK(distance(bent.positions()[2], {0, 1, 0}) < 1e-6f);
    CHECK(distance(bent.normals()[1], normalize(Vec3{-3, 1, 0})) < 1e-6f);
    CHECK(distance(bent.normals()[2], {-1, 0, 0}) < 1e-6f);
}

TEST_CASE("morph targets add their offsets by weight") {
    MeshData raised = wedge.data();
    raised.positions[2].y = 5;
    raised.normals[2] = {1, 0, 0};
    const Morph morph({MorphTarget::between(wedge, Mesh(raised)), {.positions = std::vector(3, Vec3{0, 0, 1})}});
    const Mesh mixed = deformed(wedge, morph.weighted({0.25f, -2}));
    CHECK(mixed.positions()[2] == Vec3{2, 2, -2});
    CHECK(mixed.normals()[2] == Vec3{0.25f, 0.75f, 0});
}

TEST_CASE("instances look as a loop of draws does, stretched and mirrored ones too") {
    const std::vector places = {translate({-1, 0, 0}) * rotate(degrees(40), {1, 2, 0}) * scale({0.2f, 0.9f, 0.5f}),
                                translate({1, 0, 0}) * scale({-0.5f, 0.5f, 0.3f})};
    const Mat4 model = rotate(degrees(20), {0, 0, 1});
    for (const Shader& shader : std::vector<Shader>{Phong{Texture(Random(1).image(4, 4))}, Gouraud{}}) {
        Frame together(96, 64), looped(96, 64);
        together.view().draw_instances(sphere(), places, shader, {.model = model, .cull = Cull::back});
        for (const Mat4& place : places)
            looped.view().draw(sphere(), shader, {.model = model * place, .cull = Cull::back});
        // The two round positions in another order, which may move a byte by one.
        float worst = 0;
        for (int i = 0; i < 96 * 64; ++i)
            worst =
                std::max(worst, distance(to_color(together.image().pixels()[i]), to_color(looped.image().pixels()[i])));
        CHECK(worst < 1.5f / 255);
        CHECK(count_of(together, {}) < 96 * 64 - 300);
    }
}

TEST_CASE("each pixel knows its instance and its primitive, across batches, and they count as one draw") {
    // 50,000 squares of 6 corners are two batches. Each covers one pixel, whose center is in its first triangle.
    constexpr int side = 250, count = 50'000;
    const Mesh square = rectangle(-0.25f, -0.25f, 1, 0.75f);
    const Deformation spread = deform([](Vertex v) {
        const int row = static_cast<int>(v.instance) / side, column = static_cast<int>(v.instance) % side;
        v.position = v.position + Vec3{static_cast<float>(column), static_cast<float>(row), 0};
        return v;
    });
    const Shader plain = [](const Fragment& f) {
        return Color{static_cast<float>(f.instance()), static_cast<float>(f.primitive()), 0};
    };
    const Shader packed =
        wide([](const Fragments& f) { return Colors(f.instance().floats(), f.primitive().floats(), 0); });
    for (const Shader& shader : {plain, packed}) {
        Frame frame(side, count / side, {.floats = true});
        frame.view(pixel_camera(frame)).draw_instances(square, count, deformed(shader, spread));
        const RgbaFloatImage ids = frame.layer().float_image();
        int wrong = 0;
        for (int i = 0; i < count; ++i) wrong += ids.pixels()[i] != Color{static_cast<float>(i), 0, 0} ? 1 : 0;
        CHECK(wrong == 0);
    }

    Frame frame(side, count / side);
    frame.watch(side - 1, count / side - 1);
    frame.start_reports();
    frame.view(pixel_camera(frame)).draw_instances(square, count, deformed(Unlit{}, spread));
    const Visit visit = frame.history().visits.at(0);
    CHECK((visit.draw == 0 && visit.instance == count - 1 && visit.primitive == 0));
    const std::vector<DrawReport> reports = frame.reports();
    CHECK((reports.size() == 1 && reports[0].primitives == 2 * std::size_t{count} && reports[0].drawn == count));
}

TEST_CASE("a table is picked from by primitive, even for a triangle that was clipped") {
    const std::vector table = {red, green};
    const Map<Color> by_primitive = wide([&](const Fragments& f) { return f.primitive().pick(table); });
    const auto check = [&](const FrameOptions& options) {
        Frame frame(2, 2, options);
        const View view = frame.view(pixel_camera(frame));
        view.draw(rectangle(-9000, -9000.5f, 9002, 9001.5f), [&](const Fragment& f) { return by_primitive(f); });
        CHECK(as_text(frame) == rows({"gr", "rr"}));
        CHECK_ERROR(view.draw(joined({rectangle(0, 0, 1, 1), rectangle(1, 1, 2, 2)}), by_primitive,
                              {.depth_test = Compare::always}),
                    "from a table of 2");
    };
    in_both_pipelines(check);
}

TEST_CASE("no instances, and an empty mesh, draw nothing") {
    Frame frame(4, 4);
    frame.view().draw_instances(sphere(), std::vector<Mat4>{}, Gouraud{});
    frame.view().draw_instances(Mesh({}), 5, Gouraud{});
    CHECK(count_of(frame, {}) == 16);
}

TEST_CASE("skins, morphs and instances that do not fit are refused by cause") {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    const std::vector<Mat4> one(1);
    const auto skin = [&](JointWeights weights) { return Skin(std::vector(3, weights), one); };
    CHECK_ERROR(skin({{1}}), "names joint 1, but there are 1");
    CHECK_ERROR(skin({{}, {0}}), "no weight above 0");
    CHECK_ERROR(skin({{}, {1, nan}}), "NaN");
    CHECK_ERROR(skin({}).posed(std::vector<Mat4>(2)), "2 matrices, but the skin has 1");
    CHECK_ERROR(picture(quad(), deformed(Phong{}, skin({}).posed(one))), "made for 3 vertices, but the mesh has 4");
    CHECK_ERROR(Morph({{std::vector<Vec3>(3)}, {std::vector<Vec3>(2)}}), "morph target 1 has 2 positions");
    CHECK_ERROR(Morph({{std::vector<Vec3>(3)}}).weighted({}), "0 weights for 1");
    CHECK_ERROR(MorphTarget::between(wedge, quad()), "3 vertices into one of 4");

    Frame frame(1, 1);
    const View view = frame.view();
    CHECK_ERROR(view.draw_instances(wedge, std::vector{Mat4{}, translate({nan, 0, 0})}, Unlit{}),
                "instance 1 holds a NaN");
    CHECK_ERROR(view.draw_instances(wedge, std::vector{view.clip_from_world()}, Unlit{}), "is a perspective");
    CHECK_ERROR(view.draw_instances(wedge, static_cast<std::size_t>(-1), Unlit{}), "negative");
}

}  // namespace multum::test
