#pragma once

#include <string>
#include <vector>

#include "multum/image.hpp"

// To add a figure, put a .cpp file in this folder, and run scripts/figures:
//
//     const Figure clipping("clipping", [] { return strip({{"before", whole()}, {"after", clipped()}}); });
namespace multum::figures {

/// Has docs/figures/NAME.png drawn by `draw`.
struct Figure {
    Figure(const char* name, Image (*draw)()) noexcept;

    const char* name;
    Image (*draw)();
    /// The figures form a list, which is complete before `main` starts.
    const Figure* next;
    static inline const Figure* first = nullptr;
};

struct Panel {
    std::string caption;
    Image picture;
};

/// The panels side by side, each above its caption, in rows of up to `columns`. A letter is 7 pixels wide.
[[nodiscard]] Image strip(const std::vector<Panel>& panels, int columns = 4);

/// With each pixel as a square of `factor` by `factor`.
[[nodiscard]] Image enlarged(const Image& image, int factor);

}  // namespace multum::figures
