#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "multum/arcball.hpp"
#include "multum/frame.hpp"
#include "multum/input.hpp"
#include "multum/script.hpp"

// Interactive programs, in a window or headless. Link `multum::window`.
namespace multum {

/// A pixel's column and row, from the frame's top left.
struct PixelPlace {
    int x = 0, y = 0;
};

/// As a command line spells it: "mip-level".
[[nodiscard]] const char* name_of(DebugView view);
/// Throws, with all the names, if there is no such view.
[[nodiscard]] DebugView debug_view_named(std::string_view name);

struct WindowOptions {
    std::string title = "multum";
    /// In the desktop's points; headless, in pixels.
    int width = 800, height = 600;
    /// The dark gray belongs to this default. Writing `.frame = {.samples = 4}` replaces all of it, and so gives
    /// `FrameOptions`' own black: name a background there too, or set `frame.samples` afterwards.
    FrameOptions frame = {.background = {0.12f, 0.12f, 0.12f}};

    /// Makes the run headless: no window opens, every step is 1/60 second, and the last frame is saved here.
    /// If the name holds `%04d` (or `%d`, `%06d` and so on), every frame is saved, with its number in that place.
    /// Where the background is opaque, so is the file. A name in .pfm or .hdr makes the frame one of floats.
    std::optional<std::string> output = {};
    /// Input to follow, at 1/60 second a step. In a window, the user takes over when it ends.
    std::optional<Script> script = {};
    /// The steps before this one are updated, but not drawn.
    int first_frame = 0;
    /// How many frames to run from there. If not set, a headless run ends with its script, and a window when closed.
    std::optional<int> frames = {};
    /// Headless, draws even the frames that are not saved, so that they can be timed.
    bool draw_every_frame = false;

    /// Saves screenshot-1.png, or the next number that is free, in the current folder.
    std::optional<Key> screenshot_key = Key::f12;
    std::optional<Key> quit_key = Key::escape;

    /// What the frames show at first, and the key that goes on to the next view.
    DebugView debug_view = DebugView::none;
    std::optional<Key> debug_view_key = Key::f2;
    /// While this is held, a left click goes not to the program but to `App::traced`, as that pixel's history.
    std::optional<Key> trace_key = Key::control;
    /// Traces this pixel with no click: in the run's last frame, or in its first if the end is not known.
    std::optional<PixelPlace> trace = {};

    /// False leaves out the `Panel` of multum/ui.hpp, with its menu and labels. A script can still work them.
    bool show_ui = true;
};

/// What is known of a frame once it has been shown or saved.
struct FrameReport {
    /// Counted from 0.
    int index = 0;
    /// The index at which the run will end, if that is known.
    std::optional<int> last_index = {};
    /// From the clear until the last pixel could be read. Updating, showing and saving are outside it.
    double milliseconds = 0;
    DebugView debug_view = DebugView::none;
    /// If the draws left no mark on the frame, why not.
    std::string why_empty = {};
};

/// An interactive program. For a small one, give two lambdas to `Window::run` instead.
class App {
public:
    virtual ~App() = default;

    /// Moves on by `dt` seconds, which is above 0 and at most 0.1.
    virtual void update(float dt, const Input& input) = 0;
    /// Draws into a cleared frame. It must change nothing, since it may run again for one update or not at all.
    virtual void draw(Frame& frame) const = 0;
    /// Draws panels and labels over that. They stay out of debug views, histories and the search for empty frames.
    virtual void draw_overlay(Frame& /*frame*/) const {}
    /// What this step's frame is made with, for a program that changes its mind. `usual` are the window's.
    [[nodiscard]] virtual FrameOptions adjust_frame(const FrameOptions& usual) const { return usual; }
    /// Called after each frame that was drawn.
    virtual void finished(const Frame& /*frame*/, const FrameReport& /*report*/) {}

    // Unless they are overridden, these two write to standard error. Nothing else in the library prints.

    /// The history of a pixel that was asked about.
    virtual void traced(const PixelHistory& history);
    /// One line, such as why the frames have turned empty. It is not repeated for as long as they stay so.
    virtual void warn(const std::string& message);
};

class Window;

namespace detail {

/// What stands between a window's user and its program, as a `Panel` does.
class WindowLayer {
public:
    virtual ~WindowLayer() = default;

    /// Called as a run begins.
    virtual void restart() = 0;
    /// Returns the input that it has no use for.
    virtual const Input& update(float dt, const Input& input) = 0;
    virtual void draw(Frame& frame) const = 0;

    static void join(Window& window, std::weak_ptr<WindowLayer> layer);
};

}  // namespace detail

/// Runs an interactive program in a resizable window, or without one if `output` is set.
class Window {
public:
    /// Throws if an option is out of range. Nothing opens until `run`.
    explicit Window(WindowOptions options = {});

    /// Lets the command line change `defaults`, with `-o FILE`, `--script FILE`, `--size WxH`, `--frames N`,
    /// `--first-frame I`, `--threads N`, `--reference`, `--msaa N`, `--show VIEW` and `--trace x,y`. If one is given
    /// twice, the last counts. Every other word is left in `arguments()`, and `run` warns of a `--word` there that the
    /// program has not asked for. Pass `main`'s own arguments: on Windows they are turned into UTF-8.
    Window(int argc, const char* const* argv, WindowOptions defaults = {});

    /// One of those options, as a program's help would list it. `value` is empty if it takes none.
    struct Option {
        std::string_view name = {}, value = {}, help = {}, other_name = {};
    };
    [[nodiscard]] static std::vector<Option> command_line_options();

    /// `pattern` with `index` in place of each `%d` or `%0Nd`, or nothing if it has none. Any other `%` is plain text.
    [[nodiscard]] static std::optional<std::string> numbered_name(const std::string& pattern, int index);
    /// Whether an `output` of that name keeps light above 1.
    [[nodiscard]] static bool holds_floats(const std::string& name);

    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    [[nodiscard]] const WindowOptions& options() const;
    /// Without the program's name.
    [[nodiscard]] const std::vector<std::string>& arguments() const;
    /// One of `arguments()`. If there are too few, or it is a `--word`, throws an error that asks for `what`.
    [[nodiscard]] const std::string& argument(std::size_t index, std::string_view what) const;

    /// Throws if `output` cannot be saved. `run` begins with this: call it sooner if there is much to load before that.
    void check_output() const;

    /// Updates and draws until the run ends. Throws if a window is needed and there is no display.
    /// Call it from the main thread.
    void run(App& app);

    /// The same with `update(float dt, const Input&)` and `draw(Frame&)`, which `App` describes.
    template <class Update, class Draw>
    void run(Update update, const Draw& draw) {
        struct Pair final : App {
            Update& on_update;
            const Draw& on_draw;
            Pair(Update& first, const Draw& second) : on_update(first), on_draw(second) {}
            void update(float dt, const Input& input) override { on_update(dt, input); }
            void draw(Frame& frame) const override { on_draw(frame); }
        } pair(update, draw);
        run(pair);
    }

    /// Makes the current step the last.
    void close();

    /// Starts a sound, over any that are playing, and returns at once. `samples` are one channel, from -1 to 1, and
    /// are copied. Unless a window is open and there is an audio device, nothing is heard, and that is no error.
    /// Throws unless the rate is from 1,000 to 384,000.
    void play(std::span<const float> samples, int samples_per_second = 44100);

private:
    friend class detail::WindowLayer;
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace multum
