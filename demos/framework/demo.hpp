#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "framework/arguments.hpp"
#include "multum/multum.hpp"
#include "multum/ui.hpp"

namespace multum::demos {

/// One channel, from -1 to 1, at `sound_rate` samples a second.
using Sound = std::vector<float>;
inline constexpr int sound_rate = 44100;

/// A demo's state and its picture. In each step, `panel`, `overlay` and `update` are called in that order.
class Demo {
public:
    virtual ~Demo() = default;

    /// `input` leaves out the clicks and wheel turns that went to a panel or a menu.
    virtual void update(float dt, const Input& input) = 0;
    /// Draws into a cleared frame. It may run twice for one update, or not at all.
    virtual void draw(Frame& frame) const = 0;

    /// These two are as in `App`.
    [[nodiscard]] virtual FrameOptions adjust_frame(const FrameOptions& usual) const { return usual; }
    virtual void finished(const Frame& /*frame*/, const FrameReport& /*report*/) {}

    /// Dear ImGui widgets for the panel at the top left, below the list of keys.
    virtual void panel() {}
    /// Dear ImGui calls outside that panel: labels, plots and windows.
    virtual void overlay() {}
    /// Called once, to add the controls of the right-button menu.
    virtual void fill_menu(Controls& /*menu*/) {}

    /// The sounds that have begun. A window plays them and empties the list; in a test, they stay.
    [[nodiscard]] std::vector<Sound>& sounds() { return sounds_; }

protected:
    void play(const Sound& sound) { sounds_.push_back(sound); }

private:
    std::vector<Sound> sounds_;
};

/// A line of the on-screen list of keys.
struct KeyHelp {
    std::string keys = {}, meaning = {};
};

/// All that the program knows of a demo.
struct DemoInfo {
    std::string name = {};
    std::string summary = {};
    /// Its files and its own options.
    std::vector<Parameter> parameters = {};
    std::vector<KeyHelp> keys = {};
    /// A script that shows every feature. A headless run follows it, unless it is given another.
    std::string tour = {};
    Color background = {0.12f, 0.13f, 0.16f};
    std::unique_ptr<Demo> (*make)(const Arguments& arguments) = nullptr;
};

/// For `DemoInfo::make`.
template <class T>
[[nodiscard]] std::unique_ptr<Demo> make_demo(const Arguments& arguments) {
    return std::make_unique<T>(arguments);
}

/// Those that demo_list.inc names, in its order.
[[nodiscard]] std::vector<DemoInfo> all_demos();

}  // namespace multum::demos
