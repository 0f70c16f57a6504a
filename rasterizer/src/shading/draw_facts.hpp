#pragma once

#include <span>

#include "multum/fog.hpp"
#include "multum/light.hpp"

namespace multum::detail {

/// What a shader may ask of its whole draw.
struct DrawFacts {
    std::span<const Light> lights;
    const Fog* fog = nullptr;
    bool has_colors = false, has_tangents = false;
    /// Tells which struct the vertex shader returned. Null if there is none.
    const char* varyings_tag = nullptr;
};

}  // namespace multum::detail
