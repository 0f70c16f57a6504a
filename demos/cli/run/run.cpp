#include "cli/run/run.hpp"

#include <algorithm>
#include <chrono>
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
          textbook_(arguments.has("--textbook")),
          json_pixel_(arguments.has("--json") ? options.trace : std::nullopt) {
        if (headless_) progress_.show("drawing");
    }

    void update(float dt, const Input& input) override { app_.update(dt, input); }
    void draw(Frame& frame) const override { app_.draw(frame); }
    void draw_overlay(Frame& frame) const override { app_.draw_overlay(frame); }
    [[nodiscard]] FrameOptions adjust_frame(const FrameOptions& usual) const override {
        return app_.adjust_frame(usual);
    }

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
        const char* pipeline = frame_options_.pipeline == Pipeline::tiled ? "tiled" : "reference";
        return Json::object({{"min_ms", Json::rounded(milliseconds_.front())},
                             {"median_ms", Json::rounded(median)},
                             {"mean_ms", Json::rounded(mean)},
                             {"max_ms", Json::rounded(milliseconds_.back())},
                             {"frames", count},
                             {"width", size_.width},
                             {"height", size_.height},
                             {"pipeline", textbook_ ? "textbook" : pipeline},
                             {"isa", textbook_ ? "scalar" : instruction_set()},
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
    bool headless_, stats_, textbook_;
    std::optional<PixelPlace> json_pixel_;
    std::optional<Json> history_json_;
    Clock::time_point next_progress_ = Clock::now() + std::chrono::milliseconds(300);

    std::vector<double> milliseconds_;
    Rect size_;
    FrameOptions frame_options_;
};

}  // namespace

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
