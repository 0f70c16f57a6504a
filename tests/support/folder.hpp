#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace multum::test {

/// An empty folder that is the current one for as long as this lives, and is then removed.
class CurrentFolder {
public:
    CurrentFolder() {
        std::filesystem::create_directory(path_);
        std::filesystem::current_path(path_);
    }
    CurrentFolder(const CurrentFolder&) = delete;
    CurrentFolder& operator=(const CurrentFolder&) = delete;
    ~CurrentFolder() {
        std::error_code ignored;
        std::filesystem::current_path(before_, ignored);
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] long file_count() const {
        return static_cast<long>(std::distance(std::filesystem::directory_iterator(path_), {}));
    }

private:
    std::filesystem::path before_ = std::filesystem::current_path();
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / std::to_string(std::random_device()()).insert(0, "multum-");
};

}  // namespace multum::test
