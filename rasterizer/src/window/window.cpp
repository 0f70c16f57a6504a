#include "multum/window.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "multum/error.hpp"
#include "window/display.hpp"
#include "window/loop/command_line.hpp"
#include "window/loop/inspector.hpp"
#include "window/loop/output.hpp"
#include "window/loop/range.hpp"
#include "window/loop/utf8_arguments.hpp"

namespace multum {
namespace {

using Clock = std::chrono::steady_clock;
using detail::Display;

constexpr float fixed_step = 1.f / steps_per_second;

double milliseconds_since(Clock::time_point then) {
    return std::chrono::duration<double, std::milli>(Clock::now() - then).count();
}

std::optional<int> last_index_of(const WindowOptions& options) {
    if (options.frames) return options.first_frame + *options.frames - 1;
    if (!options.output) return std::nullopt;
    return std::max(options.first_frame, options.script ? options.script->last_step() : 0);
}

}  // namespace

struct Window::State {
    WindowOptions options;
    std::vector<std::string> arguments;
    /// Those from here on have not been handed to the program.
    std::size_t arguments_read = 0;
    std::weak_ptr<detail::WindowLayer> layer;

    // These last for one run. A headless one has no display.
    std::unique_ptr<Display> display;
    std::optional<Frame> frame;
    FrameOptions frame_made_with;
    /// All that the user did, the same without the clicks that trace a pixel, and what the layer left of that.
    Input input, untraced_input, app_input;
    DebugView debug_view = DebugView::none;
    detail::EmptyFrames empty_frames;
    std::optional<Clock::time_point> step_began;
    int screenshot_number = 1;
    bool closing = false, has_drawn = false;

    [[nodiscard]] Display::Size size() const {
        return display ? display->size() : Display::Size{options.width, options.height};
    }
    [[nodiscard]] bool pressed(std::optional<Key> key) const { return key && app_input.pressed(*key); }
    [[nodiscard]] bool tracing() const { return options.trace_key && input.held(*options.trace_key); }

    float seconds_since_last_step() {
        const Clock::time_point now = Clock::now();
        const std::optional<Clock::time_point> before = std::exchange(step_began, now);
        return before ? std::clamp(std::chrono::duration<float>(now - *before).count(), 0.001f, 0.1f) : fixed_step;
    }

    void update(App& app, int index) {
        const bool live = display && index >= options.first_frame;
        const bool scripted = options.script && index <= options.script->last_step();
        const float elapsed = live ? seconds_since_last_step() : fixed_step;
        if (live && !display->poll(input)) closing = true;

        const auto [width, height, scale] = size();
        const Vec2 pixels = {static_cast<float>(width), static_cast<float>(height)};
        if (scripted) options.script->feed(index, pixels, input);
        input.advance(pixels, scale);
        for (const Event& event : input.events()) {
            const bool is_click = event.kind == Event::Kind::press && event.key == Key::mouse_left;
            if (!(is_click && tracing())) untraced_input.push(event);
        }
        for (const std::string& file : input.dropped()) untraced_input.drop(file);
        untraced_input.advance(pixels, scale);

        // A layer that cannot be seen must not take a user's clicks. A script knows where it is.
        const float dt = scripted ? fixed_step : elapsed;
        const auto above = options.show_ui || scripted ? layer.lock() : nullptr;
        app_input = above ? above->update(dt, untraced_input) : untraced_input;

        if (pressed(options.quit_key)) closing = true;
        if (pressed(options.debug_view_key)) {
            debug_view = detail::next_debug_view(debug_view);
            show_in_title(debug_view == DebugView::none ? "" : std::string("showing ") + name_of(debug_view));
        }
        app.update(dt, app_input);
    }

    void show_in_title(const std::string& news) const {
        if (display) display->set_title(news.empty() ? options.title : options.title + " - " + news);
    }

    /// The frame, at this step's size and set to its debug view.
    Frame& canvas(const App& app) {
        const int width = static_cast<int>(input.size().x), height = static_cast<int>(input.size().y);
        FrameOptions wanted = app.adjust_frame(options.frame);
        if (options.output && holds_floats(*options.output)) wanted.floats = true;
        const bool same = std::exchange(frame_made_with, wanted) == wanted;
        const bool fits = frame && same && frame->width() == width && frame->height() == height;
        Frame& target = fits ? *frame : frame.emplace(width, height, wanted);
        target.show(debug_view);
        return target;
    }

    void answer_click(App& app) {
        if (!tracing() || !input.pressed(Key::mouse_left)) return;
        const Vec2 at = input.mouse(), pixels = input.size();
        if (at.x < 0 || at.y < 0 || at.x > pixels.x || at.y > pixels.y) return app.warn("the click missed the frame");
        const auto whole = [](float place, float side) { return static_cast<int>(std::min(place, side - 1)); };
        trace_for(app, {whole(at.x, pixels.x), whole(at.y, pixels.y)});
    }

    void trace_for(App& app, PixelPlace pixel) {
        if (const auto history = detail::trace(app, canvas(app), pixel)) app.traced(*history);
    }

    /// Once the step's frame has been shown.
    void answer_display(App& app) {
        const std::optional<Display::Question> asked = display->question();
        if (!asked) return;
        Frame& target = canvas(app);
        const auto [x, y] = asked->pixel;
        if (x < 0 || y < 0 || x >= target.width() || y >= target.height())
            return app.warn("that pixel is outside the frame");
        const Rgba8 shown = target.image().at(x, y);
        const auto history = detail::trace(app, target, asked->pixel);
        const bool is_under_a_panel = target.image().at(x, y) != shown;
        if (history && !(asked->by_click && is_under_a_panel)) display->answer(*history, target.image());
    }

    /// Returns the frame, and fills in the rest of its report.
    const Frame& draw(App& app, FrameReport& report) {
        Frame& target = canvas(app);
        const Clock::time_point began = Clock::now();
        target.clear();
        app.draw(target);
        static_cast<void>(target.image());  // draws may be queued until the frame is read
        report.milliseconds = milliseconds_since(began);

        report.debug_view = debug_view;
        report.why_empty = empty_frames.examine(app, target, report.index);

        const Clock::time_point resumed = Clock::now();
        target.show(DebugView::none);
        app.draw_overlay(target);
        if (const auto above = layer.lock(); above && options.show_ui) above->draw(target);
        static_cast<void>(target.image());
        report.milliseconds += milliseconds_since(resumed);
        has_drawn = true;
        return target;
    }

    void take_screenshot(const Frame& drawn) {
        if (!display) return static_cast<void>(detail::save_screenshot(drawn, screenshot_number));
        screenshot_number = 1;  // the user may have deleted some since the last
        // A folder that cannot be written to should not end the user's session, so the title bar tells either way.
        try {
            show_in_title("saved " + detail::save_screenshot(drawn, screenshot_number));
        } catch (const Error& error) {
            show_in_title(error.what());
        }
    }

    void show_or_save(App& app, FrameReport report) {
        std::optional<std::string> file;
        if (options.output) file = numbered_name(*options.output, report.index);
        if (!file && closing) file = options.output;
        const bool screenshot = pressed(options.screenshot_key);
        if (!display && !file && !screenshot && !options.draw_every_frame) return;

        const Frame& drawn = draw(app, report);
        if (display) display->present(drawn.image());
        if (file) detail::save_frame(drawn, *file);
        if (screenshot) take_screenshot(drawn);
        app.finished(drawn, report);
    }

    void step(App& app, int index) {
        const std::optional<int> last_index = last_index_of(options);
        update(app, index);
        if (index == last_index) closing = true;
        answer_click(app);
        if (options.trace && (last_index ? closing : index == options.first_frame)) trace_for(app, *options.trace);
        if (index >= options.first_frame) {
            show_or_save(app, {.index = index, .last_index = last_index});
        } else if (closing) {
            throw Error("the program ended at frame " + std::to_string(index) + ", before its first frame, " +
                        std::to_string(options.first_frame));
        }
    }

    void loop(App& app) {
        input = untraced_input = {};
        if (const auto above = layer.lock()) above->restart();
        debug_view = options.debug_view;
        empty_frames = {};
        screenshot_number = 1;
        closing = has_drawn = false;
        step_began.reset();

        // Steps that nobody sees go at full speed.
        int index = 0;
        while (!closing && (!display || index < options.first_frame)) step(app, index++);
        if (closing) return;
        display->repeat([&] {
            step(app, index++);
            answer_display(app);
            return !closing;
        });
    }
};

Window::Window(WindowOptions options) : Window(0, nullptr, std::move(options)) {}

Window::Window(int argc, const char* const* argv, WindowOptions defaults) : state_(std::make_unique<State>()) {
    state_->arguments = detail::read_command_line(detail::utf8_arguments(argc, argv), defaults);
    detail::check_ranges(defaults);
    state_->options = std::move(defaults);
}

Window::~Window() = default;

void detail::WindowLayer::join(Window& window, std::weak_ptr<WindowLayer> layer) {
    Window::State& state = *window.state_;
    state.layer = std::move(layer);
    // The word is taken only now, since a program with no panel may have a use of its own for it.
    if (std::erase(state.arguments, "--no-ui") > 0) state.options.show_ui = false;
    state.arguments_read = std::min(state.arguments_read, state.arguments.size());
}

const WindowOptions& Window::options() const { return state_->options; }

const std::vector<std::string>& Window::arguments() const {
    state_->arguments_read = state_->arguments.size();
    return state_->arguments;
}

const std::string& Window::argument(std::size_t index, std::string_view what) const {
    if (index >= state_->arguments.size())
        throw Error("argument " + std::to_string(index + 1) + " is missing: give " + std::string(what));
    if (const auto complaint = detail::complaint_about(state_->arguments[index]))
        throw Error("argument " + std::to_string(index + 1) + " must be " + std::string(what) + ", and " + *complaint);
    state_->arguments_read = std::max(state_->arguments_read, index + 1);
    return state_->arguments[index];
}

void Window::check_output() const {
    const WindowOptions& given = options();
    if (given.output) detail::check_output(*given.output, given.first_frame, last_index_of(given).value_or(0));
}

void Window::run(App& app) {
    check_output();
    for (const std::string& word : std::span(state_->arguments).subspan(state_->arguments_read)) {
        if (const auto complaint = detail::complaint_about(word)) app.warn(*complaint);
    }
    if (!options().output) state_->display = detail::open_display(options().title, options().width, options().height);
    const auto shut = [](State* state) {
        state->display.reset();
        state->frame.reset();
    };
    const std::unique_ptr<State, decltype(shut)> running(state_.get(), shut);
    running->loop(app);
}

void Window::close() { state_->closing = true; }

void Window::play(std::span<const float> samples, int samples_per_second) {
    detail::in_range("a sound's number of samples a second", samples_per_second, 1000, 384'000);
    // Until the first frame is drawn, steps may be skipped through at any speed, and their sounds would pile up.
    const bool skipping = options().first_frame > 0 && !state_->has_drawn;
    if (state_->display && !skipping) state_->display->play(samples, samples_per_second);
}

}  // namespace multum
