#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "file/companion.hpp"
#include "formats/model_file.hpp"

namespace multum::detail {

/// Opens the libraries and images that a model's materials need, each once. Whatever cannot be opened is a warning.
class MaterialFiles {
public:
    MaterialFiles(Path model, const Companions& companions, const std::vector<std::string>& libraries,
                  std::vector<std::string>& warnings);

    /// `entry` as its library defines it, with its image loaded.
    [[nodiscard]] MaterialEntry complete(MaterialEntry entry);

private:
    struct Definition {
        MaterialEntry entry;
        Path library;
    };

    void open_libraries(const std::string& names);
    void open_library(const std::string& name);
    std::shared_ptr<const Image> open_image(const Path& owner, const std::string& name);
    void warn(const Path& file, const std::string& cause);

    Path model_;
    const Companions& companions_;
    std::vector<std::string>& warnings_;
    bool has_all_libraries_ = true;
    std::map<std::string, Definition> definitions_;
    /// By path. Null for one that could not be opened.
    std::map<std::string, std::shared_ptr<const Image>> images_;
};

}  // namespace multum::detail
