#include "cli/gltf/gltf.hpp"

#include <filesystem>
#include <fstream>

#include "cli/gltf/document.hpp"
#include "multum/error.hpp"
#include "multum/file.hpp"

namespace multum::cli {
namespace {

/// Whether the file starts as a GLB or as a JSON object. A pipe is not looked into, since that would use up its bytes.
bool looks_like_gltf(const Path& path) {
    const std::filesystem::path native = std::u8string(path.utf8().begin(), path.utf8().end());
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(native, ignored)) return false;

    std::string start(256, ' ');
    std::ifstream(native, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
    const std::size_t first = start.find_first_not_of(" \t\r\n\xef\xbb\xbf");  // blanks, or a byte order mark
    return start.starts_with("glTF") || (first != std::string::npos && start[first] == '{');
}

}  // namespace

Model load_any_model(const Path& path) {
    if (!looks_like_gltf(path)) return load_model(path);
    const std::string bytes = load_bytes(path);
    try {
        gltf::Document document = gltf::parse(path, bytes);
        return gltf::flatten(document);
    } catch (const Error& error) {
        throw Error(path.utf8() + ": " + error.what());
    }
}

}  // namespace multum::cli
