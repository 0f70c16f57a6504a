// The tiled pipeline's limits: how long draws wait, and what happens when its numbers run out.

#include <limits>

#include "pipeline/tiled/batch.hpp"
#include "shading/stock.hpp"
#include "support/canvas.hpp"

namespace multum::test {
namespace {

/// How many draws wait in the queue before it is drawn unasked, if `draw_one` makes each.
template <class DrawOne>
int draws_that_wait(const DrawOne& draw_one) {
    Frame frame(1, 1, {.threads = 1});
    const View view = frame.view();
    bool has_run = false;
    view.fill(detail::stock([&](const Fragments&) { return has_run = true, Colors(red); }), {.blend = Blend::add});
    int draws = 1;
    for (; !has_run && draws < 20'000; ++draws) draw_one(view);
    return draws;
}

}  // namespace

TEST_CASE("the queue holds 8,192 draws, however large the meshes and textures that they share") {
    const Shader large = Unlit{Texture(Image(4096, 2048))};
    const Mesh mesh = quad();
    CHECK(draws_that_wait([&](const View& view) { view.draw(mesh, large); }) == 8192);
}

TEST_CASE("the queue keeps 32 MB of what was made for one draw, and no more") {
    // Each of these is between 4 and 8 MB, so the limit comes with the fifth to the ninth draw, counting the first.
    const Image picture(1024, 1024);
    const MeshData cloud = {.positions = std::vector<Vec3>(150'000, {0, 0, 9}), .topology = Topology::points};
    const Mesh kept(MeshData{.positions = std::vector<Vec3>(300'000), .indices = {0, 0, 0}});
    const Frame depths(1024, 1024);
    const View from_light = Frame(1024, 1024).view();
    const auto shadowed = [&] { return ShadowMap(depths, from_light).masking(); };

    for (const int draws : {
             draws_that_wait([&](const View& view) { view.draw(quad(), Unlit{Texture(picture)}); }),
             draws_that_wait([&](const View& view) { view.draw(Mesh(cloud), Unlit{}); }),
             draws_that_wait([&](const View& view) { view.draw(kept, Gouraud{}); }),
             draws_that_wait([&](const View& view) { view.draw(quad(), Phong{.emissive = shadowed()}); }),
         }) {
        CHECK_MESSAGE((draws >= 5 && draws <= 9), draws);
    }
}

TEST_CASE("a queued draw lets go of its vertex shader") {
    Frame frame(1, 1);
    const auto captured = std::make_shared<int>();
    frame.view().draw(quad(), Shader(Unlit{}).with_vertex_shader([captured](const Vertex&) { return Vec4{}; }));
    CHECK(captured.use_count() == 1);
}

TEST_CASE("when triangle ids wrap round, what earlier tiles left is not taken for this one's") {
    using namespace detail;
    const Frame sized(4, 1);
    Target target(4, 1, {});
    const auto view = std::make_shared<const ViewState>(pixel_camera(sized), ViewOptions{}, target.box(), 1);
    const auto memory = std::make_unique<TileMemory>();
    const auto paint = [&](const Mesh& mesh, Color color) {
        const Draw draw(view, mesh, Unlit{color}, {});
        Bins bins(target);
        set_up_primitives(draw, 0, 0, draw.primitive_count, bins);
        memory->triangles.clear();
        for (const ScreenTriangle& triangle : bins.triangles) memory->triangles.push_back(&triangle);
        draw_tile({target, target.box(), {&draw, 1}, Clear{target.box(), Color{}, 1}, *memory});
    };

    paint(rectangle(0, 0, 4, 1), red);  // leaves ids 1 and 2 in every pixel
    memory->first_id = std::numeric_limits<std::int32_t>::max() - 1;
    paint(rectangle(1, 0, 3, 1), green);
    CHECK(memory->first_id == 3);
    const std::vector<Rgba8> expected = {{}, to_rgba8(green), to_rgba8(green), {}};
    CHECK((target.image() == Image(4, 1, expected)));
}

}  // namespace multum::test
