#pragma once

#include <functional>

#include "multum/shader.hpp"

namespace multum::detail {

/// One of the library's own steps, run on the first color that a shader returns.
struct Sequel {
    Shader before;
    std::function<void(Colors&)> step;

    /// The shader that does both. In all else it is `before`.
    [[nodiscard]] Shader shader() &&;
};

}  // namespace multum::detail
