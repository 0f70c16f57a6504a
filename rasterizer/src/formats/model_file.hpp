#pragma once

#include <array>
#include <string>
#include <vector>

#include "file/source.hpp"
#include "math/finite.hpp"
#include "math/precise.hpp"
#include "mesh/polygons.hpp"
#include "multum/model.hpp"

// The readers of model files. They see bytes alone: model.cpp opens the files that these name.
namespace multum::detail {

class OpenFile;

/// An image is read at uv * `scale` + `offset`.
struct Placement {
    Vec2 scale = {1, 1}, offset = {};
    bool clamps = false;

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// A mask's strength is `base` + `gain` * one of its channels: r, g, b, m for alpha, l for luminance, or 0 if unsaid.
struct MaskReading {
    char channel = 0;
    float base = 0, gain = 1;

    friend bool operator==(const MaskReading&, const MaskReading&) = default;
};

struct NamedImage {
    /// Empty if there is none. It may start with options that we do not know, since only the files tell where they end.
    std::string name = {};
    Placement at = {};
    MaskReading reading = {};
};

/// A material whose images are still only names.
struct MaterialEntry {
    ModelMaterial material = {};
    NamedImage image = {}, mask = {}, emission = {}, normal = {};
    /// Whether `emission` has no color of the file's to multiply.
    bool lacks_emissive = true;
};

struct ModelFile {
    Polygons polygons;
    Strokes lines = {Topology::lines}, points = {Topology::points};
    /// What each position lost when it became a float. Those past the end lost nothing.
    std::vector<Vec3> remainders;

    /// What the faces' and strokes' materials count. An OBJ gives only their names, and its libraries give the rest.
    std::vector<MaterialEntry> materials;
    std::vector<std::string> libraries;
    std::vector<std::string> warnings;

    /// False, and nothing is added, if it is NaN or too large for a float.
    [[nodiscard]] bool add_position(Precise position);
};

[[nodiscard]] bool is_ply(std::string_view bytes);
[[nodiscard]] ModelFile read_ply(const Source& source);

[[nodiscard]] bool is_stl(std::string_view bytes);
/// Binary STL has no magic number. This is true of one that is cut short or has bytes to spare, and of some other
/// files.
[[nodiscard]] bool may_be_binary_stl(std::string_view bytes);
[[nodiscard]] ModelFile read_stl(const Source& source);

/// Whether the first statement is one that only an OBJ starts with.
[[nodiscard]] bool starts_as_obj(std::string_view bytes);
[[nodiscard]] ModelFile read_obj(const Source& source);
/// The same without ever holding the whole text, which is several times as large as its mesh. `start` has been read.
[[nodiscard]] ModelFile read_obj_by_blocks(std::string_view name, std::string start, OpenFile& rest);

/// A statement that cannot be read is skipped, with a warning.
[[nodiscard]] std::vector<MaterialEntry> read_mtl(const Source& source, std::vector<std::string>& warnings);

/// Infinite where `value` is too large, for which a plain cast is undefined.
inline float to_float(double value) {
    constexpr double too_large = 0x1.ffffffp127;  // from here on, a double rounds to infinity
    return std::abs(value) < too_large ? static_cast<float>(value) : HUGE_VALF;
}

inline bool ModelFile::add_position(Precise position) {
    const Vec3 rounded = {to_float(position.x), to_float(position.y), to_float(position.z)};
    if (!is_finite(rounded)) return false;
    std::vector<Vec3>& positions = polygons.vertices.positions;
    if (const Vec3 remainder = narrow(position - widen(rounded)); remainder != Vec3{}) {
        if (remainders.size() < positions.size()) remainders.resize(positions.size());
        remainders.push_back(remainder);
    }
    positions.push_back(rounded);
    return true;
}

/// If the model lies so far out that floats would spoil its shape, moves it to the origin and returns where it was.
[[nodiscard]] std::array<double, 3> recenter(ModelFile& file);

/// Scanners write NaN where they found no normal. Such a normal counts as missing.
inline Vec3 normal_or_missing(Vec3 normal) { return is_finite(normal) ? normal : Vec3{}; }

/// Brings colors to the range from 0 to 1: programs write floats up to 255 too, and an alpha of 0 throughout for none.
/// A channel that is NaN or infinite becomes 1, as if the file had given none.
void settle_colors(std::vector<Color>& colors);

}  // namespace multum::detail
