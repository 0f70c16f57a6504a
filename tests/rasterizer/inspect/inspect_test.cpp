// Asking why: a pixel's history, reports on draws, and the debug views.

#include <thread>

#include "support/canvas.hpp"
#include "support/random.hpp"
#include "support/random_scene.hpp"

namespace multum::test {
namespace {

DrawReport report_on(const Mesh& mesh, const Shader& shader, const DrawOptions& options, const Camera& camera = {}) {
    Frame frame(16, 16);
    frame.start_reports();
    frame.view(camera).draw(mesh, shader, options);
    return frame.reports().at(0);
}

bool says(const std::string& text, const std::string& words) { return text.find(words) != std::string::npos; }

}  // namespace

TEST_CASE("a report names an opacity with no blend, and colors from 0 to 255") {
    const auto report = [](const Shader& shader, const DrawOptions& options = {}) {
        return describe(report_on(quad(), shader, options));
    };
    CHECK(says(report(Phong{.opacity = 0.5f}), "the draw has no blend"));
    CHECK(says(report(Phong{Color{255, 128, 0}}), "divide any that run to 255 by 255"));
    for (const std::string& fine :
         {report(Phong{.opacity = 0.5f}, {.blend = Blend::over}), report(Phong{.specular = 2}),
          report(Unlit{.opacity = 0.7f}, {.alpha_test = 0.5f})}) {
        CHECK_MESSAGE(!says(fine, "The shader's"), fine);
    }
}

TEST_CASE("on random scenes, a history ends in the frame's pixel, and watching changes nothing") {
    int visits = 0, trilinear_lookups = 0;
    for (int seed = 0; seed < 100; ++seed) {
        INFO("seed ", seed);
        Random random(seed);
        Frame frame(40, 30, random_frame_options(seed)), unwatched(40, 30, random_frame_options(seed));
        const int x = random.whole(10, 29), y = random.whole(8, 21);
        frame.watch(x, y);
        draw_random_scene(frame, seed);
        draw_random_scene(unwatched, seed);
        const PixelHistory history = frame.history();
        CHECK(history.last_color == unwatched.image().at(x, y));
        CHECK((frame.image() == unwatched.image()));

        Rgba8 color = history.first_color;
        for (const Visit& visit : history.visits) {
            ++visits;
            if (visit.sample == 0) CHECK(std::exchange(color, visit.after) == visit.before);
            for (const Lookup& lookup : visit.lookups) {
                float sum = 0;
                for (const TexelRead& texel : lookup.texels) sum += texel.weight;
                CHECK(std::abs(sum - 1) < 1e-5f);
                if (lookup.filter != "trilinear") continue;
                ++trilinear_lookups;
                CHECK(lookup.texels.size() == 8);
                CHECK(lookup.lerps.size() == 7);
            }
        }
    }
    CHECK(visits > 100);
    CHECK(trilinear_lookups > 3);
}

TEST_CASE("a history tells each triangle's fate") {
    in_both_pipelines([](const FrameOptions& options) {
        Frame frame(4, 4, options);
        const View view = frame.view(pixel_camera(frame));
        frame.watch(3, 1);
        view.draw(rectangle(0, 0, 4, 4, 0), Unlit{green});
        frame.clear(blue);
        view.draw(rectangle(0, 0, 4, 4), Unlit{red, 0.2f}, {.blend = Blend::over});
        view.draw(rectangle(0, 0, 1, 1), Unlit{});
        view.draw(rectangle(0, 0, 4, 4, 0.75f), Unlit{});
        view.draw(rectangle(0, 0, 4, 4, 0), [](const Fragment&) { return std::optional<Color>(); });
        view.draw(rectangle(0, 0, 4, 4, 0), Unlit{white, 0}, {.alpha_test = 0.5f});
        view.draw(rectangle(0, 0, 4, 4, 0), Unlit{}, {.stipple = Stipple{}});
        const PixelHistory history = frame.history();

        using Outcome = Visit::Outcome;
        std::vector<std::pair<int, Outcome>> fates;
        fates.reserve(history.visits.size());
        for (const Visit& visit : history.visits) fates.emplace_back(visit.draw, visit.outcome);
        REQUIRE((fates == decltype(fates){{1, Outcome::drawn},
                                          {3, Outcome::failed_depth_test},
                                          {4, Outcome::discarded},
                                          {5, Outcome::failed_alpha_test},
                                          {6, Outcome::stippled_out}}));

        // (3.5, 1.5) is uv (7/8, 5/8), in the triangle with corners (0, 0), (1, 0) and (1, 1).
        const Visit& glass = history.visits[0];
        CHECK(glass.primitive == 0);
        CHECK(distance(glass.barycentric, {0.125f, 0.25f, 0.625f}) < 1e-6f);
        CHECK(distance(glass.uv_dy, {0, -0.25f}) < 1e-6f);
        CHECK(glass.after == Rgba8{51, 0, 204, 255});
        CHECK(says(describe(history), "[0 0 255 255] becomes [51 0 204 255]"));
        CHECK(says(describe(history), "depth 0.75 against 0.5 by less: fails"));
        CHECK(says(to_json(history),
                   R"("outcome": "failed_depth_test", "front_facing": true, "barycentric": [0.125, 0.25, 0.625])"));
        CHECK_ERROR(frame.history(), "call watch");
    });
}

TEST_CASE("the watched pixel is shaded on the calling thread, with its notes and its Phong terms") {
    Frame frame(301, 201, {.threads = 3});
    frame.watch(150, 100);
    std::vector<std::thread::id> watched_on;
    frame.view({}, {.lights = {directional_light({0, 3, 4})}})
        .draw(quad(), wide([&](const Fragments& f) {
                  if (f.watched()) watched_on.push_back(std::this_thread::get_id());
                  f.note("a \"pair\"\n", Vec2s(f.pixel().x, INFINITY));
                  return Phong{.color = Color{1, 0.5f, 0}, .shininess = 2}(f);
              }));
    const PixelHistory history = frame.history();
    CHECK((watched_on == std::vector{std::this_thread::get_id()}));
    CHECK(says(to_json(history), R"({"name": "a \u0022pair\u0022\u000a", "values": [150.5, null]})"));

    // N and V are +z, so N.L and R.V are both 4/5.
    const Lighting lighting = history.visits.at(0).lighting.value();
    CHECK(lighting.lights.at(0).facing == doctest::Approx(0.8));
    CHECK(lighting.lights.at(0).highlight == doctest::Approx(0.64));
    CHECK(distance(lighting.diffuse, {0.64f, 0.32f, 0}) < 1e-5f);
    CHECK(distance(lighting.ambient + lighting.diffuse + lighting.specular + lighting.emissive,
                   *history.visits[0].shaded) < 1e-6f);
}

TEST_CASE("a report says why no triangle was drawn") {
    const auto why = [](const DrawOptions& options) { return describe(report_on(cube(), Unlit{}, options)); };
    CHECK(says(why({.model = translate({0, 0, 9})}), "all 12 triangles are behind the camera"));
    CHECK(says(why({.model = translate({0, 0, 2.95f}) * scale(0.01f)}), "are nearer than the near plane"));
    CHECK(says(why({.model = translate({0, 0, -200})}), "are beyond the far plane"));
    CHECK(says(why({.model = translate({9, 0, 0})}), "are outside the view"));
    CHECK(says(why({.model = scale(1e-3f)}), "are too small"));
    CHECK(says(why({.model = scale(0)}), "are without area"));
    CHECK(says(why({.model = scale(5), .cull = Cull::back}), "2 behind the camera"));
    CHECK(says(describe(report_on(quad(), Unlit{}, {.cull = Cull::front})), "all 2 triangles are culled"));
    CHECK(says(describe(report_on(sphere(), Unlit{}, {}, {.target = {0, 0, 9}})), "all 3,968 triangles are behind"));
    CHECK(says(describe(report_on(Mesh(MeshData{}), Unlit{}, {})), "has no triangles"));
    CHECK(says(describe(report_on(
                   quad(), Shader(Unlit{}).with_vertex_shader([](const Vertex&) { return Vec4{INFINITY}; }), {})),
               "NaN or infinity"));
}

TEST_CASE("a report says why no pixel shows") {
    const auto why = [](const Shader& shader, const DrawOptions& options) {
        return describe(report_on(quad(), shader, options));
    };
    CHECK(says(why(Unlit{}, {.depth_test = Compare::greater}), "every pixel failed the depth test"));
    CHECK(says(why(Unlit{white, 0.1f}, {.alpha_test = 0.5f}), "every pixel failed the alpha test"));
    CHECK(says(why(Unlit{}, {.stipple = Stipple{}}), "stipple"));
    CHECK(says(why([](const Fragment&) { return std::optional<Color>(); }, {}), "discarded"));
    CHECK(says(why(Unlit{gray(std::nanf(""))}, {}), "gave NaN"));
    CHECK(says(why(Unlit{Color{}}, {}), "kept the color already there"));

    Frame frame(8, 8);
    frame.start_reports();
    for (int i = 0; i < 2; ++i) frame.view(pixel_camera(frame)).draw(rectangle(-2000, 0, 5, 3), Unlit{});
    const std::vector<DrawReport> reports = frame.reports();
    CHECK(reports.at(0).clipped == 2);
    CHECK(reports.at(0).drawn == 15);
    CHECK(count_of(frame, {255, 255, 255, 255}) == 15);
    CHECK(describe(reports.at(1)) == "every pixel failed at equal depth: use less-equal or an offset");
}

TEST_CASE("each debug view shows its quantity, with any shader") {
    in_both_pipelines([](const FrameOptions& options) {
        const Texture texture(Image(16, 16, {9, 9, 9, 255}));
        const auto shown = [&](DebugView debug_view, const Shader& shader) {
            Frame frame(4, 4, options);
            frame.show(debug_view);
            frame.clear(white);
            const View view = frame.view({.near_plane = 2, .far_plane = 6, .orthographic_height = 2});
            view.draw(quad(), shader);
            view.draw(quad(), shader, {.model = translate({0, 0, -1})});
            return frame.image().at(2, 3);
        };
        // The quad is a quarter of the way to the far plane. 16 texels on 4 pixels is level 2.
        CHECK(std::abs(shown(DebugView::depth, Phong{}).r - 127.5f) < 1);
        CHECK(shown(DebugView::normals, Unlit{}) == Rgba8{128, 128, 255, 255});
        CHECK(shown(DebugView::uv, Gouraud{}) == to_rgba8({0.625f, 0.125f, 0}));
        CHECK(shown(DebugView::mip_level, Phong{texture}) == Rgba8{255, 255, 0, 255});
        CHECK(shown(DebugView::mip_level, [&](const Fragment& f) { return texture.sample(f.uv() / 4); }) ==
              Rgba8{255, 0, 0, 255});
        CHECK(shown(DebugView::mip_level, Phong{}) == Rgba8{102, 102, 102, 255});
        CHECK(shown(DebugView::overdraw, Phong{}) == Rgba8{128, 64, 32, 255});
        CHECK(shown(DebugView::nan, Unlit{Color{1, std::nanf(""), 0}}) == Rgba8{255, 0, 255, 255});
        CHECK(shown(DebugView::nan, Unlit{}) == Rgba8{128, 128, 128, 255});

        Frame frame(5, 5, options);
        frame.show(DebugView::wireframe);
        frame.view(pixel_camera(frame))
            .draw(triangles({{0.5f, 0.5f, 0}, {0.5f, 4.5f, 0}, {4.5f, 0.5f, 0}}), Unlit{red});
        CHECK(as_text(frame) == rows({"####.", "#..#.", "#.#..", "##...", "#...."}));
    });
}

}  // namespace multum::test
