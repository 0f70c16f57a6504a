#pragma once

#include "multum/multum.hpp"

// The stock Phong material as a student would write it out. `light` has length 1.
namespace multum::bench {

namespace optimized {
[[nodiscard]] Shader wide_phong(const Texture& texture, Vec3 light);
[[nodiscard]] Shader plain_phong(const Texture& texture, Vec3 light);
}  // namespace optimized

/// The same file, compiled at -O0.
namespace unoptimized {
[[nodiscard]] Shader wide_phong(const Texture& texture, Vec3 light);
[[nodiscard]] Shader plain_phong(const Texture& texture, Vec3 light);
}  // namespace unoptimized

}  // namespace multum::bench
