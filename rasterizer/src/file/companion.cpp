#include "file/companion.hpp"

#include <algorithm>

#include "file/native_path.hpp"
#include "file/source.hpp"
#include "multum/file.hpp"

namespace multum::detail {
namespace {

namespace fs = std::filesystem;

/// `folder / name`, or else the first in alphabetical order of those that differ from it only in case.
fs::path entry_like(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) return folder / name;

    const std::string wanted = lower_case(Path(name).utf8());
    fs::path best;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const fs::path other = entry->path().filename();
        if (lower_case(Path(other).utf8()) == wanted && (best.empty() || other < best)) best = other;
    }
    return folder / (best.empty() ? name : best);
}

std::optional<Path> search_disk(fs::path path, std::string_view name) {
    for (const fs::path& step : native_path(name)) {
        if (step != ".") path = entry_like(path, step);
    }
    std::error_code error;
    if (fs::is_regular_file(path, error)) return Path(path);
    return {};
}

std::string with_slashes(std::string_view name) {
    std::string slashed(name);
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    return slashed;
}

/// Without "." and "..", so that a file has one name.
std::string plain_name(const fs::path& path) { return with_slashes(Path(path.lexically_normal()).utf8()); }

/// A name in memory may start with the folders of the file that names it, or leave them out.
std::optional<Path> search_memory(const Companions::Files& files, const fs::path& folder, std::string_view name) {
    for (const std::string& wanted : {plain_name(folder / native_path(name)), plain_name(native_path(name))}) {
        if (files.contains(wanted)) return wanted;
        for (const auto& file : files) {
            if (lower_case(file.first) == lower_case(wanted)) return file.first;
        }
    }
    return {};
}

}  // namespace

Companions::Companions(const Files& files) : in_memory_(std::in_place) {
    for (const auto& [name, bytes] : files) in_memory_->emplace(plain_name(native_path(with_slashes(name))), bytes);
}

std::optional<Path> Companions::find(const Path& owner, std::string_view name) const {
    constexpr std::size_t longest_name = 1024;
    if (name.size() > longest_name) return {};
    try {
        const fs::path folder = native_path(owner.utf8()).parent_path();
        for (std::string end = with_slashes(name);; end.erase(0, end.find('/') + 1)) {
            std::optional<Path> path = in_memory_ ? search_memory(*in_memory_, folder, end) : search_disk(folder, end);
            if (path || end.find('/') == std::string::npos) return path;
        }
    } catch (const std::system_error&) {
        return {};  // On Windows, a name that is not UTF-8 cannot become a path.
    }
}

std::string Companions::read(const Path& path) const {
    return in_memory_ ? std::string(in_memory_->at(path.utf8())) : load_bytes(path);
}

}  // namespace multum::detail
