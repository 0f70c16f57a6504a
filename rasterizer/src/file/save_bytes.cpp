// A file is written whole under no name, or a temporary one, and then renamed over the old one in a single step.
#include "file/save_bytes.hpp"

#include <fstream>
#include <random>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

#include "file/native_path.hpp"
#include "file/signals_held.hpp"
#include "file/source.hpp"
#include "multum/file.hpp"
#include "multum/writable.hpp"

namespace multum {
namespace {

namespace fs = std::filesystem;
using detail::last_error;

/// These lead to whatever the shell redirected the output to, which must be written and not replaced.
bool is_descriptor(const fs::path& path) {
    return path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd";
}

/// Where a chain of symbolic links ends, even if nothing is there yet.
fs::path follow_links(fs::path path) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int i = 0; i < most_links && !is_descriptor(path) && fs::is_symlink(path, error); ++i) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

std::error_code write_to(const fs::path& path, std::string_view bytes, std::ios::openmode mode) {
    errno = 0;
    std::ofstream file(path, mode | std::ios::binary);
    if (!file) return last_error();
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    return file ? std::error_code{} : last_error();
}

/// Makes a new file at `path`. On Linux it gets that name only once it is whole, so even a kill leaves no part of it.
std::error_code write_new(const fs::path& path, std::string_view bytes) {
#ifdef O_TMPFILE
    if (const int nameless = open(path.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666); nameless >= 0) {
        const std::string handle = "/proc/self/fd/" + std::to_string(nameless);
        const bool done = !write_to(handle, bytes, std::ios::out) &&
                          linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
        close(nameless);
        if (done) return {};
    }
#endif
    return write_to(path, bytes, std::ios::out);
}

/// A rehearsal takes each step but the one that would change `target`.
enum class Run { real, rehearsal };

std::error_code replace(const fs::path& folder, const fs::path& target, std::string_view bytes, Run run) {
    std::error_code error;
    std::error_code ignored;
    const fs::file_status old = fs::status(target, ignored);
    if (old.type() == fs::file_type::none) return ignored;  // such as a loop of links
    // Renaming would get past a file's being read-only, so try to write nothing to it first.
    if (fs::exists(old)) error = write_to(target, {}, std::ios::app);
    if (error) return error;

    std::random_device random;
    const fs::path temporary = folder / (".multum-" + std::to_string(random()) + "-" + std::to_string(random()));
    [[maybe_unused]] const detail::SignalsHeld held;
    error = write_new(temporary, bytes);
    if (!error && fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
    if (!error && run == Run::real) fs::rename(temporary, target, error);
    if (error || run == Run::rehearsal) fs::remove(temporary, ignored);
    return error;
}

void save(std::string_view bytes, const Path& path, Run run) {
    const detail::Source source = {path.utf8(), {}};
    const fs::path target = follow_links(detail::native_path(path.utf8()));
    const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";

    std::error_code error;
    if (detail::is_stream(path)) {
        // Whoever reads a named pipe would take its being opened and closed for the end.
        if (run == Run::real || !fs::is_fifo(target, error)) error = write_to(target, bytes, std::ios::app);
    } else if (fs::is_directory(target, error)) {
        source.fail("this is a folder: give the name of a file to write");
    } else if (fs::status(folder, error).type() == fs::file_type::not_found) {
        source.fail("cannot write the file: the folder " + detail::in_quotes(Path(folder).utf8()) + " does not exist");
    } else {
        error = replace(folder, target, bytes, run);
    }
    if (error) source.fail("cannot write the file: " + error.message());
}

}  // namespace

bool detail::is_stream(const Path& path) {
    const fs::path target = follow_links(native_path(path.utf8()));
    std::error_code ignored;
#ifdef _WIN32
    if (lower_case(path.utf8()) == "nul") return true;
#endif
    return is_descriptor(target) || fs::is_other(fs::status(target, ignored));
}

void save_bytes(std::string_view bytes, const Path& path) { save(bytes, path, Run::real); }

void check_writable(const Path& path) { save({}, path, Run::rehearsal); }

}  // namespace multum
