#pragma once

#include <string>
#include <vector>

#include "file/source.hpp"
#include "math/finite.hpp"
#include "mesh/polygons.hpp"
#include "multum/model.hpp"

// The readers of model files. They see bytes alone: model.cpp opens the files that these name.
namespace multum::detail {

/// A material whose images are still only names.
struct MaterialEntry {
    ModelMaterial material = {};
    std::string image = {};
    std::string alpha_image = {};
    /// The image is read at uv * `uv_scale` + `uv_offset`.
    Vec2 uv_scale = {1, 1};
    Vec2 uv_offset = {};
};

struct ModelFile {
    Polygons polygons;
    /// What `polygons.corner_materials` counts. An OBJ gives only their names, and its libraries give the rest.
    std::vector<MaterialEntry> materials;
    std::vector<std::string> libraries;
    std::vector<std::string> warnings;
};

[[nodiscard]] bool is_ply(std::string_view bytes);
[[nodiscard]] ModelFile read_ply(const Source& source);
[[nodiscard]] ModelFile read_obj(const Source& source);

/// A statement that cannot be read is skipped, with a warning.
[[nodiscard]] std::vector<MaterialEntry> read_mtl(const Source& source, std::vector<std::string>& warnings);

/// Infinite where `value` is too large, for which a plain cast is undefined.
inline float to_float(double value) {
    constexpr double too_large = 0x1.ffffffp127;  // from here on, a double rounds to infinity
    return std::abs(value) < too_large ? static_cast<float>(value) : HUGE_VALF;
}

/// Scanners write NaN where they found no normal. Such a normal counts as missing.
inline Vec3 normal_or_missing(Vec3 normal) { return is_finite(normal) ? normal : Vec3{}; }

/// Brings colors to the range from 0 to 1: programs write floats up to 255 too, and an alpha of 0 throughout for none.
void settle_colors(std::vector<Color>& colors);

}  // namespace multum::detail
