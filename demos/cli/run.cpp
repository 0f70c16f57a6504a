#include "cli/run.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

#include "framework/host.hpp"

namespace multum::cli {
namespace {

/// Passes everything on to another app, and watches its frames go by.
class Watcher final : public App {
public:
    Watcher(App& app, const Console& console, bool show_progress)
        : app_(app), console_(console), show_progress_(show_progress) {}
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;
    ~Watcher() override { wipe_progress(); }

    void update(float dt, const Input& input) override { app_.update(dt, input); }
    void draw(Frame& frame) const override { app_.draw(frame); }

    void finished(const Frame& frame, const FrameReport& report) override {
        app_.finished(frame, report);
        milliseconds_.push_back(report.milliseconds);
        size_ = {0, 0, frame.width(), frame.height()};
        frame_options_ = frame.options();
        if (show_progress_) show_progress(report);
    }

    void print_stats() {
        wipe_progress();
        std::sort(milliseconds_.begin(), milliseconds_.end());
        const std::size_t count = milliseconds_.size();
        const double median = (milliseconds_[(count - 1) / 2] + milliseconds_[count / 2]) / 2;
        const double mean =
            std::accumulate(milliseconds_.begin(), milliseconds_.end(), 0.0) / static_cast<double>(count);
        const char* pipeline = frame_options_.pipeline == Pipeline::tiled ? "tiled" : "reference";
        console_.out << R"({"min_ms": )" << milliseconds_.front() << R"(, "median_ms": )" << median
                     << R"(, "mean_ms": )" << mean << R"(, "max_ms": )" << milliseconds_.back() << R"(, "frames": )"
                     << count << R"(, "width": )" << size_.width << R"(, "height": )" << size_.height
                     << R"(, "pipeline": ")" << pipeline << R"(", "isa": ")" << instruction_set() << R"(", "threads": )"
                     << frame_options_.threads << "}\n";
    }

private:
    using Clock = std::chrono::steady_clock;

    void show_progress(const FrameReport& report) {
        if (Clock::now() < next_progress_ || !report.last_index) return;
        next_progress_ = Clock::now() + std::chrono::milliseconds(100);
        progress_ = "frame " + std::to_string(report.index) + ", " + std::to_string(*report.last_index - report.index) +
                    " to go";
        progress_.resize(40, ' ');
        console_.err << '\r' << progress_ << std::flush;
    }

    void wipe_progress() {
        if (!progress_.empty()) console_.err << '\r' << std::string(progress_.size(), ' ') << '\r' << std::flush;
        progress_.clear();
    }

    App& app_;
    const Console& console_;
    bool show_progress_;
    Clock::time_point next_progress_ = Clock::now() + std::chrono::milliseconds(300);
    std::string progress_;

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

}  // namespace

std::vector<Parameter> run_parameters() {
    return {{"-o", "OUT", "Save a .ppm or .png, and open no window. With %04d in it, save every frame"},
            {"--size", "WxH", "The frame's size"},
            {"--threads", "N", "How many threads draw, counting the calling one [every core]"},
            {"--frames", "N", "How many frames to run"},
            {"--first-frame", "I", "Begin at frame I of the same animation [0]"},
            {"--reference", "", "Use the reference pipeline"},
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
    Watcher watcher(app, console, console.is_terminal && window.options().output);
    window.run(watcher);
    if (arguments.has("--stats")) watcher.print_stats();
}

void run_demo(const demos::DemoInfo& info, std::unique_ptr<demos::Demo> demo, WindowOptions options,
              const Arguments& arguments, const Console& console) {
    if (arguments.has("--tour")) options.script = Script(info.tour, "the tour");
    Window window(std::move(options));
    demos::Host host(info, std::move(demo), !arguments.has("--no-ui"), &window);
    run_app(host, window, arguments, console);
}

}  // namespace multum::cli
