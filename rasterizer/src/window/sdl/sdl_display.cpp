#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <thread>

#include "multum/error.hpp"
#include "window/display.hpp"
#include "window/sdl/keyboard.hpp"
#include "window/sdl/speaker.hpp"

namespace multum::detail {
namespace {

[[noreturn]] void fail(const std::string& cause) {
    throw Error("cannot open a window: " + cause + ". " + headless_advice);
}

template <class T>
using Handle = std::unique_ptr<T, void (*)(T*)>;

template <class T>
Handle<T> own(T* object, void (*destroy)(T*)) {
    if (object == nullptr) fail(SDL_GetError());
    return {object, destroy};
}

/// SDL's video system, running for as long as this lives.
struct Video {
    Video() {
        SDL_SetMainReady();
        SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
        SDL_SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
        SDL_SetHint("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
        if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) fail(std::string("there is no display (") + SDL_GetError() + ")");

        // With no display, SDL falls back on drivers whose windows nobody can see or close.
        const std::string driver = SDL_GetCurrentVideoDriver();
        if (driver == "offscreen" || driver == "dummy" || driver == "evdev") {
            SDL_QuitSubSystem(SDL_INIT_VIDEO);
            fail("there is no display (SDL has only its " + driver + " driver)");
        }
    }
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }
};

std::optional<Key> button_of(Uint8 button) {
    switch (button) {
        case SDL_BUTTON_LEFT: return Key::mouse_left;
        case SDL_BUTTON_MIDDLE: return Key::mouse_middle;
        case SDL_BUTTON_RIGHT: return Key::mouse_right;
        default: return std::nullopt;
    }
}

/// Adds what the mouse did to `input`. SDL gives its place in points, which `scale` turns into pixels.
void translate_mouse(const SDL_Event& event, float scale, Input& input) {
    const auto move_to = [&](int x, int y) {
        input.push({.position = Vec2{static_cast<float>(x), static_cast<float>(y)} * scale});
    };
    const auto change = [&](std::optional<Key> key, Uint8 state) {
        if (key) input.push({.kind = state == SDL_PRESSED ? Event::Kind::press : Event::Kind::release, .key = *key});
    };
    switch (event.type) {
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            move_to(event.button.x, event.button.y);
            change(button_of(event.button.button), event.button.state);
            break;
        case SDL_MOUSEMOTION: move_to(event.motion.x, event.motion.y); break;
        case SDL_MOUSEWHEEL: input.push({.kind = Event::Kind::wheel, .notches = event.wheel.preciseY}); break;
        default: break;
    }
}

class SdlDisplay final : public Display {
public:
    SdlDisplay(const std::string& title, int width, int height)
        : window_(own(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                      SDL_DestroyWindow)),
          renderer_(own(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC), SDL_DestroyRenderer)) {
        SDL_StopTextInput();  // or holding a letter brings up a menu of accents
    }

    void repeat(const std::function<bool()>& step) override {
        for (;;) {
            // A little under 1/60 second, so as not to miss the refresh of a screen that sets the pace itself.
            const auto next = std::chrono::steady_clock::now() + std::chrono::milliseconds(15);
            if (!step()) return;
            std::this_thread::sleep_until(next);
        }
    }

    bool poll(Input& input) override {
        const float scale = size().scale;
        bool open = true;
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) open = false;
            if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) keyboard_.translate(event.key, input);
            if (event.type == SDL_DROPFILE) {
                input.drop(event.drop.file);
                SDL_free(event.drop.file);
            }
            translate_mouse(event, scale, input);
        }
        return open;
    }

    [[nodiscard]] Size size() const override {
        int width = 0, height = 0, points = 0;
        SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
        SDL_GetWindowSize(window_.get(), &points, nullptr);
        const float scale = width > 0 && points > 0 ? static_cast<float>(width) / static_cast<float>(points) : 1;
        return {std::clamp(width, 1, max_image_side), std::clamp(height, 1, max_image_side), scale};
    }

    void present(const Image& image) override {
        const SDL_Rect rect = {0, 0, image.width(), image.height()};
        if (SDL_RectEquals(&rect, &texture_rect_) == SDL_FALSE) {
            texture_ = own(
                SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, rect.w, rect.h),
                SDL_DestroyTexture);
            SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_NONE);
            texture_rect_ = rect;
        }
        // These can fail while the window is being resized or minimized. The next frame mends that.
        SDL_UpdateTexture(texture_.get(), nullptr, image.pixels().data(), rect.w * static_cast<int>(sizeof(Rgba8)));
        SDL_RenderClear(renderer_.get());
        SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &rect);
        SDL_RenderPresent(renderer_.get());
    }

    void set_title(const std::string& title) override { SDL_SetWindowTitle(window_.get(), title.c_str()); }

    void play(std::span<const float> samples, int samples_per_second) override {
        if (!speaker_) speaker_.emplace();
        speaker_->play(samples, samples_per_second);
    }

private:
    Video video_;
    Handle<SDL_Window> window_;
    Handle<SDL_Renderer> renderer_;
    Handle<SDL_Texture> texture_ = {nullptr, SDL_DestroyTexture};
    SDL_Rect texture_rect_ = {};
    Keyboard keyboard_;
    std::optional<Speaker> speaker_;
};

}  // namespace

std::unique_ptr<Display> open_display(const std::string& title, int width, int height) {
    return std::make_unique<SdlDisplay>(title, width, height);
}

}  // namespace multum::detail
