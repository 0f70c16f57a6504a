// The display of a program in a browser. It runs in a worker, which demos/web/stage/worker.js drives: that calls the
// functions at the end of this file, and hands what is posted here on to the page.

#include <algorithm>
#include <cstdio>
#include <string_view>
#include <utility>
#include <vector>

#include "multum/error.hpp"
#include "multum/html.hpp"
#include "window/display.hpp"

// These two are in imports.js.
extern "C" bool multum_has_page();
extern "C" void multum_post(const char* kind, const void* bytes, std::size_t size, int number);

namespace multum::detail {
namespace {

template <class Items>
void post(const char* kind, const Items& items, int number = 0) {
    multum_post(kind, items.data(), items.size() * sizeof items[0], number);
}

/// What the page has said since the last step. A worker has one program, and that has one window.
struct Page {
    const std::function<bool()>* step = nullptr;
    Display::Size size;
    Script events;
    std::vector<std::string> dropped;
    std::optional<Display::Question> question;
} page;

class WebDisplay final : public Display {
public:
    // A worker hears from its page only once it has returned, but `main` must keep its variables. An exception would
    // run their destructors. A trap leaves the stack just as it is, and later steps run on top of it.
    void repeat(const std::function<bool()>& step) override {
        page.step = &step;
        std::fflush(nullptr);
        post("running", std::string_view());
        __builtin_trap();
    }

    bool poll(Input& input) override {
        page.events.feed(0, {static_cast<float>(page.size.width), static_cast<float>(page.size.height)}, input);
        for (std::string& file : std::exchange(page.dropped, {})) input.drop(std::move(file));
        return true;
    }

    [[nodiscard]] Size size() const override { return page.size; }
    void present(const Image& image) override { post("frame", image.pixels(), image.width()); }
    void set_title(const std::string& title) override { post("title", title); }
    void play(std::span<const float> samples, int samples_per_second) override {
        post("sound", samples, samples_per_second);
    }

    [[nodiscard]] std::optional<Question> question() const override { return std::exchange(page.question, {}); }
    void answer(const PixelHistory& history, const Image& scene) override {
        post("history json", to_json(history));
        post("history", to_html(history, scene));
    }
};

}  // namespace

std::unique_ptr<Display> open_display(const std::string& title, int width, int height) {
    if (!multum_has_page()) throw Error(std::string("cannot open a window: there is no page. ") + headless_advice);
    page.size = {width, height};
    post("title", title);
    return std::make_unique<WebDisplay>();
}

extern "C" {

/// `events` are an input script in which all happens at time 0. Returns whether the program goes on.
bool multum_step(int width, int height, float scale, const char* events) {
    page.size = {std::clamp(width, 1, max_image_side), std::clamp(height, 1, max_image_side), scale};
    page.events = Script(events, "the page's input");
    const bool goes_on = (*page.step)();
    std::fflush(nullptr);
    return goes_on;
}

/// These two count for the next step.
void multum_drop(const char* file) { page.dropped.emplace_back(file); }
void multum_ask(int x, int y, bool by_click) { page.question = {{x, y}, by_click}; }
}

}  // namespace multum::detail
