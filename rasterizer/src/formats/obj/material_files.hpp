#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "file/companion.hpp"
#include "formats/model_file.hpp"

namespace multum::detail {

/// Opens the libraries and images that a model's materials need, each once. Whatever cannot be opened is a warning.
class MaterialFiles {
public:
    MaterialFiles(Path model, const Companions& companions, const std::vector<std::string>& libraries,
                  std::vector<std::string>& warnings);

    /// `entry` as its library defines it, with its images loaded. The mesh's uvs are moved to where the image lies.
    /// Lines and points get no images, and are unlit.
    [[nodiscard]] ModelMaterial complete(MaterialEntry entry, MeshData& mesh);

private:
    struct Definition {
        MaterialEntry entry;
        Path library;
    };

    /// An image, and what has been found out about it.
    struct Opened {
        std::shared_ptr<const Image> image = {};
        bool has_alpha = false;
        std::optional<bool> translucent = {};
    };

    void open_libraries(const std::string& names);
    void open_library(const std::string& name);
    std::optional<Path> find_image(const Path& owner, std::string_view name);
    Opened& open_image(const Path& owner, const std::string& name);
    /// `colors` with `mask` as its alpha. `entry.image.at` becomes the result's.
    Opened& cut_out(Opened& colors, const Image& mask, MaterialEntry& entry, const std::vector<Vec2>& uvs);
    void warn(const Path& file, const std::string& cause);

    Path model_;
    const Companions& companions_;
    std::vector<std::string>& warnings_;
    bool has_all_libraries_ = true;
    std::map<std::string, Definition> definitions_;
    std::set<std::string> warned_;
    /// By path. The image is null for one that could not be opened.
    std::map<std::string, Opened> images_;
    /// By the two images, and all the numbers of their `Cutout`.
    std::map<std::tuple<const Image*, const Image*, std::vector<float>>, Opened> cutouts_;
};

}  // namespace multum::detail
