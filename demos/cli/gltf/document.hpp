#pragma once

#include <tiny_gltf.h>

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "multum/model.hpp"

// tinygltf turns the JSON into records and loads the buffers. It checks no index or range, so all that is done here.
// Errors are thrown without the file's name, which gltf.cpp puts on.
namespace multum::cli::gltf {

struct Document {
    std::string name;
    tinygltf::Model records;
    /// The undecoded bytes of the images that are in files of their own or in data URIs.
    std::map<int, std::string> image_bytes;
    std::vector<std::string> warnings;

    /// Adds a warning, unless it is there already.
    void warn(const std::string& cause);

    /// The bytes of a buffer view. Throws if they are not all inside its buffer.
    [[nodiscard]] std::string_view view(int index) const;
};

/// Throws if the file is bad, is glTF 1, or needs an extension that we cannot draw.
[[nodiscard]] Document parse(const Path& path, std::string_view bytes);

[[noreturn]] void fail_index(const char* kind, int index, std::size_t count);

/// `records[index]`, checked. `kind` is like "accessor".
template <class Record>
const Record& at(const std::vector<Record>& records, int index, const char* kind) {
    if (index < 0 || static_cast<std::size_t>(index) >= records.size()) fail_index(kind, index, records.size());
    return records[index];
}

/// An accessor's values, row after row. A double holds any float or index exactly.
struct Table {
    std::size_t rows = 0, columns = 0;
    std::vector<double> values = {};

    [[nodiscard]] float get(std::size_t row, std::size_t column) const {
        return static_cast<float>(values[row * columns + column]);
    }
    [[nodiscard]] Vec3 vec3(std::size_t row) const { return {get(row, 0), get(row, 1), get(row, 2)}; }
};

/// Throws if the accessor reaches outside its data, before anything is allocated.
[[nodiscard]] Table read_accessor(const Document& document, int index);

/// A material, and how its image lies on a mesh.
struct Surface {
    ModelMaterial material = {};
    std::string uv_attribute = "TEXCOORD_0";
    /// The image is read at `origin` + u `along_u` + v `along_v`, with v running down it.
    Vec2 origin = {}, along_u = {1, 0}, along_v = {0, 1};
};

/// Decoded images by their index. Null for one that could not be.
using ImageCache = std::map<int, std::shared_ptr<const Image>>;

/// `index` is -1 for the default material.
[[nodiscard]] Surface read_material(Document& document, int index, ImageCache& images);

/// The default scene, with a part for each material.
[[nodiscard]] Model flatten(Document& document);

}  // namespace multum::cli::gltf
