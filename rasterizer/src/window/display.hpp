#pragma once

#include <memory>
#include <span>
#include <string>

#include "multum/image.hpp"
#include "multum/input.hpp"

namespace multum::detail {

/// All that a `Window` needs from the operating system. It is in sdl/, and a build without SDL has none/ instead.
class Display {
public:
    struct Size {
        /// In pixels, each from 1 to `max_image_side`.
        int width = 1, height = 1;
        float scale = 1;
    };

    virtual ~Display() = default;

    /// Pushes what the user has done since the last call. False if they closed the window.
    virtual bool poll(Input& input) = 0;
    [[nodiscard]] virtual Size size() const = 0;
    virtual void present(const Image& image) = 0;
    virtual void set_title(const std::string& title) = 0;
    virtual void play(std::span<const float> samples, int samples_per_second) = 0;
};

/// Throws if there is no screen to open it on.
[[nodiscard]] std::unique_ptr<Display> open_display(const std::string& title, int width, int height);

inline constexpr const char* headless_advice =
    "To draw without a window, add -o FILE.png (in code, set WindowOptions::output)";

}  // namespace multum::detail
