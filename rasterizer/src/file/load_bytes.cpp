#include <fstream>

#include "file/native_path.hpp"
#include "file/source.hpp"
#include "multum/file.hpp"
#include "simd/buffer.hpp"

namespace multum {

std::string load_bytes(const Path& path) {
    namespace fs = std::filesystem;
    const detail::Source source = {path.utf8(), {}};
    const fs::path native = detail::native_path(path.utf8());

    std::error_code error;
    const fs::file_status status = fs::status(native, error);
    if (fs::is_directory(status)) source.fail("this is a folder, not a file");
    if (fs::is_character_file(status) || fs::is_block_file(status)) source.fail("this is a device, not a file");

    std::ifstream file(native, std::ios::binary);
    if (!file) source.fail("cannot open the file: " + detail::last_error().message());

    // A file is read in one step, with a byte to spare that finds its end. A pipe has no size, and takes several.
    const std::uintmax_t size = fs::file_size(native, error);
    std::size_t step = error ? 1 << 16 : static_cast<std::size_t>(size) + 1;
    std::string bytes;
    detail::reserve_large(bytes, step);
    while (file) {
        const std::size_t had = bytes.size();
        bytes.resize(had + step);
        file.read(bytes.data() + had, static_cast<std::streamsize>(step));
        bytes.resize(had + static_cast<std::size_t>(file.gcount()));
        step = bytes.size();
    }
    if (file.bad()) source.fail("cannot read the file: " + detail::last_error().message());
    return bytes;
}

}  // namespace multum
