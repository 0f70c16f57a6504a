#pragma once

#include <functional>

#include "options.hpp"

namespace multum::python {

/// A frame, as Python holds it.
struct Canvas {
    Frame frame;
    /// Where a NumPy shader's fragments are found. It is made when one is first drawn.
    std::optional<Frame> scratch = {};
    /// These two change only under the GIL.
    bool is_busy = false, is_watched = false;

    /// `without_gil`, with the frame to itself. A shader, a signal handler or another thread that wants it gets an
    /// error.
    template <class Work>
    auto alone(const Work& work) {
        if (is_busy)
            throw Error("the frame is in use: neither a shader nor another thread may use it until the draw returns");
        is_busy = true;
        const std::unique_ptr<bool, void (*)(bool*)> busy(&is_busy, [](bool* flag) { *flag = false; });
        return without_gil(work);
    }
};

/// All that a view is made from.
struct Lens {
    Camera camera;
    ViewOptions options;
};

/// One call of `draw`, `draw_instances` or `fill`, which may be made more than once.
using Submit = std::function<void(const View&, const Shader&, const DrawOptions&)>;

/// Draws with a Python function from the package's `Fragments` to their colors. Call it without the GIL.
void draw_with_numpy(Canvas& canvas, const Lens& lens, const Submit& submit, nb::handle function,
                     const DrawOptions& options);

/// The text, the JSON and the HTML.
[[nodiscard]] std::array<std::string, 3> forms_of(const PixelHistory& history, const Image& image);

}  // namespace multum::python
