#pragma once

#include "cli/scene/scene.hpp"
#include "cli/viewer/textbook_scene.hpp"
#include "framework/demo.hpp"

namespace multum::cli {

/// A scene under an arcball, with keys and a panel that change its look. It opens a file that is dropped on it.
/// The textbook has one filter, one shading and no lines.
class Viewer final : public demos::Demo {
public:
    /// Opens MODEL, or else a built-in one. `console` must outlive it.
    Viewer(const Arguments& arguments, const SceneSettings& settings, const Console& console);

    /// Its keys and its tour.
    [[nodiscard]] demos::DemoInfo info() const;

    void update(float dt, const Input& input) override;
    void draw(Frame& frame) const override;
    [[nodiscard]] FrameOptions adjust_frame(const FrameOptions& usual) const override;
    void finished(const Frame& frame, const FrameReport& report) override;
    void panel() override;
    void overlay() override;

    [[nodiscard]] const Scene& scene() const { return shown_->scene; }

private:
    /// All that is replaced when another model is opened.
    struct Shown {
        Shown(Scene opened, std::optional<TextbookScene> plain);

        Scene scene;
        std::optional<TextbookScene> textbook;
        Camera first_camera;
        Arcball arcball;
        demos::Guides guides;
    };

    void open(const Arguments& arguments, SceneSettings settings);
    void open_dropped(const std::string& file);
    void complain(const std::string& message);
    void follow_keys(const Input& input);
    void advance_time(float dt);
    [[nodiscard]] Camera camera() const;
    [[nodiscard]] SceneSettings& settings() const { return shown_->scene.settings; }

    void show_look();
    void show_light();
    void show_animations();
    void show_counts() const;

    const Console& console_;
    std::unique_ptr<Shown> shown_;
    /// Not set for the built-in model.
    std::optional<std::string> model_file_;
    /// The one that the command line gave, or that was dropped last.
    std::optional<LightProbe> own_environment_;
    /// Why the last file that was dropped could not be opened.
    std::string complaint_;
    Shading shading_ = Shading::phong;
    bool lit_ = true, show_guides_ = false, playing_ = true, shows_own_environment_ = true;
    int index_ = -1;
};

}  // namespace multum::cli
