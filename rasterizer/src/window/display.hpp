#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "multum/window.hpp"

namespace multum::detail {

/// All that a `Window` needs from the operating system. A build has the one in sdl/, web/ or none/.
class Display {
public:
    struct Size {
        /// In pixels, each from 1 to `max_image_side`.
        int width = 1, height = 1;
        float scale = 1;
    };

    virtual ~Display() = default;

    /// Calls `step` up to about 60 times a second, until it returns false.
    virtual void repeat(const std::function<bool()>& step) = 0;

    /// Pushes what the user has done since the last call. False if they closed the window.
    virtual bool poll(Input& input) = 0;
    [[nodiscard]] virtual Size size() const = 0;
    virtual void present(const Image& image) = 0;
    virtual void set_title(const std::string& title) = 0;
    virtual void play(std::span<const float> samples, int samples_per_second) = 0;

    /// A display that can show a pixel's history itself may ask for one in any step.
    struct Question {
        PixelPlace pixel;
        /// A click that lands on a panel is no question.
        bool by_click = false;
    };
    [[nodiscard]] virtual std::optional<Question> question() const { return std::nullopt; }
    /// `scene` is the frame without its panels.
    virtual void answer(const PixelHistory& /*history*/, const Image& /*scene*/) {}
};

/// Throws if there is no screen to open it on.
[[nodiscard]] std::unique_ptr<Display> open_display(const std::string& title, int width, int height);

inline constexpr const char* headless_advice =
    "To draw without a window, add -o FILE.png (in code, set WindowOptions::output)";

}  // namespace multum::detail
