#include "file/native_path.hpp"
#include "file/open_file.hpp"
#include "file/source.hpp"
#include "multum/file.hpp"
#include "simd/buffer.hpp"

namespace multum {

detail::OpenFile::OpenFile(const Path& path) : path_(path) {
    namespace fs = std::filesystem;
    const Source source = {path.utf8(), {}};
    const fs::path native = native_path(path.utf8());

    std::error_code error;
    const fs::file_status status = fs::status(native, error);
    if (fs::is_directory(status)) source.fail("this is a folder, not a file");
    if (fs::is_character_file(status) || fs::is_block_file(status)) source.fail("this is a device, not a file");

    file_.open(native, std::ios::binary);
    if (!file_) source.fail("cannot open the file: " + last_error().message());
}

bool detail::OpenFile::read(std::string& bytes, std::size_t count) {
    const std::size_t had = bytes.size();
    bytes.resize(had + count);
    file_.read(bytes.data() + had, static_cast<std::streamsize>(count));
    bytes.resize(had + static_cast<std::size_t>(file_.gcount()));
    if (file_.bad()) Source{path_.utf8(), {}}.fail("cannot read the file: " + last_error().message());
    return file_.good();
}

void detail::OpenFile::read_rest(std::string& bytes) {
    if (!file_) return;
    // A file is read in one step, with a byte to spare that finds its end. A pipe has no size, and takes several.
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(native_path(path_.utf8()), error);
    std::size_t step = error || size < bytes.size() ? 1 << 16 : static_cast<std::size_t>(size) - bytes.size() + 1;
    reserve_large(bytes, bytes.size() + step);
    while (read(bytes, step)) step = bytes.size();
}

std::string load_bytes(const Path& path) {
    std::string bytes;
    detail::OpenFile(path).read_rest(bytes);
    return bytes;
}

}  // namespace multum
