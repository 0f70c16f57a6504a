#include "cli/run/run.hpp"
#include "cli/scene/knot.hpp"
#include "cli/scene/scene.hpp"
#include "cli/scene/textbook_scene.hpp"
#include "framework/widgets.hpp"

namespace multum::cli {
namespace {

constexpr demos::Named<Shading> lit_shadings[] = {{"gouraud", Shading::gouraud}, {"phong", Shading::phong}};

/// A scene under an arcball, with keys that change its look. The textbook has one filter, one shading and no lines.
class Viewer final : public demos::Demo {
public:
    Viewer(Scene scene, std::optional<TextbookScene> textbook)
        : scene_(std::move(scene)),
          textbook_(std::move(textbook)),
          own_surfaces_(scene_.surfaces),
          arcball_(scene_.framing.camera({}), scene_.framing.bounds()),
          guides_(scene_.framing.bounds(), scene_.settings.camera.up) {
        look_.filter = scene_.settings.surfaces.filter;
        look_.lit = scene_.settings.style.shading != Shading::unlit;
        if (look_.lit) look_.shading = scene_.settings.style.shading;
        shown_ = look_;
        for (const Surface& surface : own_surfaces_) triangles_ += surface.mesh.triangle_count();
    }

    void update(float /*dt*/, const Input& input) override {
        ++index_;
        arcball_.update(input);
        if (input.pressed('r')) arcball_.reset();
        if (input.pressed('t')) look_.textured = !look_.textured;
        if (input.pressed('l')) look_.lit = !look_.lit;
        if (!textbook_) {
            if (input.pressed('g')) show_guides_ = !show_guides_;
            if (input.pressed('f')) look_.filter = next_of(look_.filter, demos::filter_names);
            if (input.pressed('s')) {
                look_.shading = next_of(look_.shading, lit_shadings);
                look_.lit = true;
            }
        }
        if (look_ != shown_) restyle();
    }

    void draw(Frame& frame) const override {
        // The arcball steers the first frame's camera. Whatever --spin has done to that camera is added to it.
        const Angle turn = scene_.turn_at(index_);
        const Camera first = scene_.framing.camera({}), present = scene_.framing.camera(turn);
        Camera camera = arcball_.camera();
        camera.eye += present.eye - first.eye;
        camera.target += present.target - first.target;
        camera = scene_.framing.with_depth(camera, turn, show_guides_ ? guides_.bounds() : scene_.framing.bounds());
        if (textbook_) return textbook_->draw(frame, scene_.settings, camera, turn, look_.textured);
        scene_.draw(frame, camera, turn, show_guides_ ? &guides_ : nullptr);
    }

    void panel() override {
        ImGui::Checkbox("Texture", &look_.textured);
        ImGui::SameLine();
        ImGui::BeginDisabled(!look_.textured);
        ImGui::Checkbox("Lighting", &look_.lit);
        ImGui::EndDisabled();
        if (!textbook_) {
            demos::widgets::choose("Filter", look_.filter, demos::filter_names);
            demos::widgets::choose("Shading", look_.shading, lit_shadings);
            ImGui::Checkbox("Axes and grid", &show_guides_);
        }
        if (triangles_ > 0) ImGui::TextDisabled("%s triangles", std::to_string(triangles_).c_str());
        for (const Surface& cloud : scene_.points) {
            ImGui::TextDisabled("%s points", std::to_string(cloud.mesh.primitive_count()).c_str());
        }
    }

private:
    struct Look {
        bool textured = true, lit = true;
        Filter filter = Filter::trilinear;
        Shading shading = Shading::phong;
        friend bool operator==(Look, Look) = default;
    };

    void restyle() {
        shown_ = look_;
        // Without its texture, an unlit model would be a flat silhouette.
        scene_.settings.style.shading = look_.lit || !look_.textured ? look_.shading : Shading::unlit;
        scene_.surfaces = own_surfaces_;
        for (Surface& surface : scene_.surfaces) {
            if (surface.texture) surface.texture = surface.texture->with_filter(look_.filter);
            if (look_.textured) continue;
            surface.texture.reset();
            surface.material = {.color = gray(0.8f)};
        }
    }

    Scene scene_;
    std::optional<TextbookScene> textbook_;
    std::vector<Surface> own_surfaces_;
    Arcball arcball_;
    demos::Guides guides_;
    bool show_guides_ = false;
    Look look_, shown_;
    std::size_t triangles_ = 0;
    int index_ = -1;
};

demos::DemoInfo viewer_info() {
    return {.name = "view",
            .keys = {{"drag", "turn"},
                     {"right drag", "pan"},
                     {"wheel", "zoom"},
                     {"t", "texture"},
                     {"l", "lighting"},
                     {"f", "next filter"},
                     {"s", "next shading"},
                     {"g", "axes and grid"},
                     {"r", "reset the view"}},
            .tour = R"(multum-script 1
                0.5 key g
                0.5 drag left 0.85 0.5 0.45 0.6 2
                2.5 key g
                2.5 key t
                3.5 key s
                4.5 key s
                4.5 key t
                5   key l
                6   key l
                6   wheel 6 1
                7   drag right 0.6 0.5 0.7 0.6 1
                8   key f
                9   key f
                10  key r
                11  end)"};
}

std::vector<Parameter> parameters() {
    return scene_parameters() + std::vector{textbook_parameter()} + interactive_parameters();
}

std::unique_ptr<Viewer> viewer_of(const Model& model, const SceneSettings& settings, const Arguments& arguments,
                                  const Console& console) {
    return std::make_unique<Viewer>(Scene(model, settings),
                                    TextbookScene::if_asked(model, settings, arguments, console));
}

int view(const Arguments& arguments, const Console& console) {
    // A window is wide enough to hold the panel beside the model. A saved frame has the size that `render` gives.
    SceneSettings settings(arguments,
                           arguments.has("-o") ? WindowOptions{} : WindowOptions{.width = 1280, .height = 720});
    limit_to_textbook(parameters(), arguments, settings);
    const auto file = arguments.text("MODEL");
    settings.window.title = file ? printable(*file) + " - multum view" : "multum view";
    auto viewer =
        viewer_of(file ? load_dressed_model(arguments, settings, console) : knot_model(), settings, arguments, console);

    demos::DemoInfo info = viewer_info();
    if (arguments.has("--textbook")) {
        std::erase_if(info.keys,
                      [](const demos::KeyHelp& key) { return key.keys == "f" || key.keys == "s" || key.keys == "g"; });
    }
    run_demo(info, std::move(viewer), settings.window, arguments, console);
    return 0;
}

}  // namespace

Command view_command() {
    return {"view", "Show a model in a window, with an arcball; with no model, a built-in one", parameters(), view};
}

}  // namespace multum::cli
