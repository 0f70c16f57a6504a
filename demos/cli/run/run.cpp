#include "cli/run/run.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

#include "framework/host.hpp"
#include "multum/json.hpp"

namespace multum::cli {
namespace {

/// Passes everything on to another app, and watches its frames go by.
class Watcher final : public App {
public:
    Watcher(App& app, const WindowOptions& options, const Arguments& arguments, const Console& console)
        : app_(app),
          console_(console),
          progress_(console),
          headless_(options.output),
          stats_(arguments.has("--stats")),
          json_pixel_(arguments.has("--json") ? options.trace : std::nullopt) {
        if (headless_) progress_.show("drawing");
    }

    void update(float dt, const Input& input) override { app_.update(dt, input); }
    void draw(Frame& frame) const override { app_.draw(frame); }
    void draw_overlay(Frame& frame) const override { app_.draw_overlay(frame); }

    void warn(const std::string& message) override {
        progress_.wipe();
        console_.warn(message);
    }

    void traced(const PixelHistory& history) override {
        app_.traced(history);
        if (json_pixel_ && json_pixel_->x == history.x && json_pixel_->y == history.y) {
            history_json_ = Json::verbatim(to_json(history));
            return;
        }
        progress_.wipe();
        (stats_ || json_pixel_ ? console_.err : console_.out) << describe(history) << std::flush;
    }

    void finished(const Frame& frame, const FrameReport& report) override {
        app_.finished(frame, report);
        milliseconds_.push_back(report.milliseconds);
        size_ = {0, 0, frame.width(), frame.height()};
        frame_options_ = frame.options();
        if (headless_) show_progress(report);
    }

    /// One object, with the members of the figures and of the history, as far as they were asked for.
    void print_json() {
        progress_.wipe();
        if (!stats_ && !history_json_) return;
        const Json none = Json::object({});
        console_.out << Json::merged(stats_ ? stats() : none, history_json_.value_or(none)).text() << '\n';
    }

private:
    using Clock = std::chrono::steady_clock;

    Json stats() {
        std::sort(milliseconds_.begin(), milliseconds_.end());
        const std::size_t count = milliseconds_.size();
        const double median = (milliseconds_[(count - 1) / 2] + milliseconds_[count / 2]) / 2;
        const double mean =
            std::accumulate(milliseconds_.begin(), milliseconds_.end(), 0.0) / static_cast<double>(count);
        return Json::object({{"min_ms", Json::rounded(milliseconds_.front())},
                             {"median_ms", Json::rounded(median)},
                             {"mean_ms", Json::rounded(mean)},
                             {"max_ms", Json::rounded(milliseconds_.back())},
                             {"frames", count},
                             {"width", size_.width},
                             {"height", size_.height},
                             {"pipeline", frame_options_.pipeline == Pipeline::tiled ? "tiled" : "reference"},
                             {"isa", instruction_set()},
                             {"threads", frame_options_.threads}});
    }

    void show_progress(const FrameReport& report) {
        if (Clock::now() < next_progress_ || !report.last_index) return;
        next_progress_ = Clock::now() + std::chrono::milliseconds(100);
        progress_.show("frame " + std::to_string(report.index) + ", " +
                       std::to_string(*report.last_index - report.index) + " to go");
    }

    App& app_;
    const Console& console_;
    Progress progress_;
    bool headless_, stats_;
    std::optional<PixelPlace> json_pixel_;
    std::optional<Json> history_json_;
    Clock::time_point next_progress_ = Clock::now() + std::chrono::milliseconds(300);

    std::vector<double> milliseconds_;
    Rect size_;
    FrameOptions frame_options_;
};

void read_size(const Arguments& arguments, WindowOptions& options) {
    const auto text = arguments.text("--size");
    if (!text) return;
    const std::vector<double> sides = demos::read_numbers(*text, 'x');
    const auto fits = [](double side) { return side >= 1 && side <= max_image_side && side == std::floor(side); };
    if (sides.size() != 2 || !fits(sides[0]) || !fits(sides[1])) {
        arguments.refuse("--size", "it must be like 800x600, with sides from 1 to " + std::to_string(max_image_side));
    }
    options.width = static_cast<int>(sides[0]);
    options.height = static_cast<int>(sides[1]);
}

void read_trace(const Arguments& arguments, WindowOptions& options) {
    const auto text = arguments.text("--trace");
    if (!text) {
        if (arguments.has("--json") && !arguments.has("--stats")) throw Error("--json needs --trace x,y");
        return;
    }
    const std::vector<double> place = demos::read_numbers(*text);
    const auto fits = [](double at, int side) { return at >= 0 && at < side && at == std::floor(at); };
    if (place.size() != 2 || !fits(place[0], options.width) || !fits(place[1], options.height)) {
        arguments.refuse("--trace", "it must be a pixel, from 0,0 at the top left to " +
                                        std::to_string(options.width - 1) + "," + std::to_string(options.height - 1));
    }
    options.trace = {static_cast<int>(place[0]), static_cast<int>(place[1])};
}

constexpr demos::Named<int> sample_counts[] = {{"1", 1}, {"4", 4}};

}  // namespace

std::vector<Parameter> run_parameters() {
    return {{"-o", "OUT", "Save a .ppm or .png, and open no window. With %04d in it, save every frame"},
            {"--size", "WxH", "The frame's size"},
            {"--threads", "N", "How many threads draw, counting the calling one [every core]"},
            {"--frames", "N", "How many frames to run"},
            {"--first-frame", "I", "Begin at frame I of the same animation [0]"},
            {"--reference", "", "Use the reference pipeline"},
            {"--msaa", "1|4", "Samples in each pixel [1]"},
            {"--show", "VIEW", "A debug view: depth, normals, uv, mip-level, overdraw, wireframe or nan [none]"},
            {"--trace", "x,y", "Print that pixel's history"},
            {"--json", "", "Print the history as JSON"},
            {"--stats", "", "Print the frames' times as JSON"}};
}

std::vector<Parameter> interactive_parameters() {
    return run_parameters() + std::vector<Parameter>{{"--script", "FILE", "Follow these timed key and mouse events"},
                                                     {"--tour", "", "Follow the built-in tour"},
                                                     {"--no-ui", "", "Leave out the panel and the labels"}};
}

WindowOptions read_run_options(const Arguments& arguments, WindowOptions options) {
    constexpr int most_frames = 100'000'000, most_threads = 1024;
    static_cast<void>(instruction_set());  // so that a bad MULTUM_ISA is refused before any work is done
    read_size(arguments, options);
    read_trace(arguments, options);
    options.frame.samples = arguments.choice("--msaa", sample_counts).value_or(options.frame.samples);
    if (const auto view = arguments.text("--show")) options.debug_view = debug_view_named(*view);
    options.output = arguments.text("-o");
    options.frame.threads = arguments.integer("--threads", 1, most_threads).value_or(0);
    options.frames = arguments.integer("--frames", 1, most_frames);
    options.first_frame = arguments.integer("--first-frame", 0, most_frames).value_or(0);
    options.draw_every_frame = arguments.has("--stats");
    if (arguments.has("--reference")) options.frame.pipeline = Pipeline::reference;
    if (const auto file = arguments.text("--script")) {
        if (arguments.has("--tour")) throw Error("--script and --tour were both given: choose one");
        options.script = load_script(*file);
    }
    return options;
}

void run_app(App& app, Window& window, const Arguments& arguments, const Console& console) {
    Watcher watcher(app, window.options(), arguments, console);
    window.run(watcher);
    watcher.print_json();
}

void run_demo(const demos::DemoInfo& info, std::unique_ptr<demos::Demo> demo, WindowOptions options,
              const Arguments& arguments, const Console& console) {
    if (arguments.has("--tour")) options.script = Script(info.tour, "the tour");
    Window window(std::move(options));
    demos::Host host(info, std::move(demo), !arguments.has("--no-ui"), &window);
    run_app(host, window, arguments, console);
}

}  // namespace multum::cli
