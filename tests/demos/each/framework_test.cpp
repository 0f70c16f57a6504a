#include "framework/rehearsal.hpp"
#include "framework/widgets.hpp"
#include "support/checks.hpp"

using namespace multum;
using namespace multum::demos;

namespace {

/// Has one of each thing that ImGui does for a demo, and notes where they are and what reached it.
struct Probe final : Demo {
    Vec2 slider_left, slider_right, dragged;
    float level = 0, wheel = 0;
    bool chosen = false;
    Texture quarters = Texture(2, 2,
                               [](Vec2 uv) {
                                   return Color{uv.x > 0.5f ? 1.f : 0.f, uv.y > 0.5f ? 1.f : 0.f, 1};
                               },
                               {.filter = Filter::nearest});

    void update(float /*dt*/, const Input& input) override {
        dragged += input.drag(Key::mouse_left);
        wheel += input.wheel();
        if (input.pressed(Key::space)) play({0.5f});
    }
    void draw(Frame& frame) const override { frame.clear(gray(0)); }

    void panel() override {
        ImGui::SliderFloat("##level", &level, 0, 1);
        const ImVec2 low = ImGui::GetItemRectMin(), high = ImGui::GetItemRectMax();
        slider_left = {low.x + 10, low.y + 5};
        slider_right = {high.x + 60, high.y + 5};
    }

    void overlay() override {
        ImDrawList& list = *ImGui::GetBackgroundDrawList();
        list.AddImage(imgui_texture(quarters), {300, 10}, {320, 30});
        list.PushClipRect({300, 40}, {310, 45});
        list.AddRectFilled({290, 35}, {330, 60}, IM_COL32(200, 100, 0, 51));
        list.PopClipRect();
    }

    void fill_menu(Controls& menu) override { menu.check_box("Choose", chosen); }
};

Rehearsal probe(bool show_ui) {
    return Rehearsal({.name = "probe"}, std::make_unique<Probe>(), {.width = 1000, .height = 560, .show_ui = show_ui});
}

std::string in_pixels(Vec2 p) {
    return std::to_string(static_cast<int>(p.x)) + "px " + std::to_string(static_cast<int>(p.y)) + "px ";
}

}  // namespace

TEST_CASE("ImGui's triangles are textured, blended and clipped, from the first frame on") {
    Rehearsal shown = probe(true), hidden = probe(false);
    shown.step();
    hidden.step();
    CHECK(hidden.image() == Image(1000, 560));

    const Image& image = shown.image();
    CHECK(image.at(300, 10) == Rgba8{0, 255, 255});
    CHECK(image.at(319, 29) == Rgba8{255, 0, 255});
    CHECK(image.at(320, 29) == Rgba8{});
    CHECK(image.at(300, 40) == Rgba8{40, 20, 0});  // a fifth of (200, 100, 0)
    CHECK(image.at(309, 44) == Rgba8{40, 20, 0});
    CHECK((image.at(299, 40) == Rgba8{} && image.at(310, 44) == Rgba8{} && image.at(309, 45) == Rgba8{}));

    CHECK(image.at(14, 60) != Rgba8{});
    shown.play("0 key f1");
    CHECK(shown.image().at(14, 60) == Rgba8{});
}

TEST_CASE("on a high-DPI display, ImGui keeps its size in points") {
    Host host({.name = "probe"}, std::make_unique<Probe>(), true);
    Input input;
    input.advance({800, 600}, 2);
    host.update(0.1f, input);
    Frame frame(800, 600);
    host.draw_overlay(frame);
    CHECK(frame.image().at(639, 59) == Rgba8{255, 0, 255});
    CHECK(frame.image().at(619, 89) == Rgba8{40, 20, 0});
    CHECK(frame.image().at(620, 89) == Rgba8{});
}

TEST_CASE("a script works the panel and the menus, shown or not, and the demo gets the rest") {
    for (const bool show_ui : {false, true}) {
        Rehearsal rehearsal = probe(show_ui);
        const Probe& demo = rehearsal.demo<Probe>();
        rehearsal.step(2);

        rehearsal.play("0 drag left " + in_pixels(demo.slider_left) + in_pixels(demo.slider_right) + "0.1");
        rehearsal.play("0 move 20px 60px\n0.1 wheel 2");
        CHECK(demo.level == 1);
        CHECK((demo.dragged == Vec2{} && demo.wheel == 0));

        // A drag that begins outside the panel stays the demo's as it crosses it.
        rehearsal.play("0 move 350px 250px\n0.1 wheel 2\n0.2 drag left 350px 250px 30px 50px 0.1");
        CHECK(test::distance(demo.dragged, {-320, -200}) < 1e-3f);
        CHECK(demo.wheel == 2);

        rehearsal.play("0 click right 250px 200px\n0.2 click left 275px 216px\n0.3 key space");
        CHECK(demo.chosen);
        CHECK(rehearsal.demo().sounds() == std::vector<Sound>{{0.5f}});
    }
}

TEST_CASE("every demo's tour runs, changes the picture, and draws the same when drawn again") {
    for (const DemoInfo& info : all_demos()) {
        CAPTURE(info.name);
        CHECK((!info.summary.empty() && !info.keys.empty()));
        const Script tour(info.tour);
        Rehearsal rehearsal(info, {.width = 61, .height = 47});
        rehearsal.start(tour);
        rehearsal.step();
        const Image first = rehearsal.image();
        bool changed = false;
        for (int step = 0; step < tour.last_step(); step += steps_per_second) {
            rehearsal.step(steps_per_second);
            const Image drawn = rehearsal.image();
            CHECK(drawn == rehearsal.image());
            changed = changed || drawn != first;
        }
        CHECK(changed);

        Rehearsal speck(info, {.width = 1, .height = 1, .show_ui = true});
        speck.step(2);
        CHECK(speck.image().width() == 1);
    }
}
