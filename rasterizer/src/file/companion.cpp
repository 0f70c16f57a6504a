#include "file/companion.hpp"

#include <algorithm>

#include "file/native_path.hpp"
#include "file/source.hpp"
#include "multum/file.hpp"

namespace multum::detail {
namespace {

namespace fs = std::filesystem;

std::string with_slashes(std::string_view name) {
    std::string slashed(name);
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    return slashed;
}

/// Without "." and "..", so that a file has one name.
std::string plain_name(const fs::path& path) { return with_slashes(Path(path.lexically_normal()).utf8()); }

}  // namespace

Companions::Companions(const Files& files) : in_memory_(std::in_place) {
    for (const auto& [name, bytes] : files) in_memory_->emplace(plain_name(native_path(with_slashes(name))), bytes);
    for (const auto& file : *in_memory_) memory_listing_.emplace(lower_case(file.first), file.first);
}

const Companions::Listing& Companions::listing_of(const std::string& folder) const {
    const auto [known, is_new] = listings_.try_emplace(folder);
    if (!is_new) return known->second;
    std::error_code error;
    for (fs::directory_iterator entry(native_path(folder.empty() ? "." : folder), error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = Path(entry->path().filename()).utf8();
        std::string& first = known->second[lower_case(name)];
        if (first.empty() || name < first) first = name;
    }
    return known->second;
}

std::optional<Path> Companions::search_disk(const std::string& folder, std::string_view name) const {
    std::error_code error;
    fs::path path = native_path(folder);
    for (const fs::path& step : native_path(name)) {
        if (step == ".") continue;
        if (fs::exists(path / step, error)) {
            path /= step;
            continue;
        }
        const Listing& listing = listing_of(Path(path).utf8());
        const auto alike = listing.find(lower_case(Path(step).utf8()));
        if (alike == listing.end()) return {};
        path /= native_path(alike->second);
    }
    if (fs::is_regular_file(path, error)) return Path(path);
    return {};
}

/// A name in memory may start with the folders of the file that names it, or leave them out.
std::optional<Path> Companions::search_memory(const std::string& folder, std::string_view name) const {
    const fs::path alone = native_path(name);
    for (const std::string& wanted : {plain_name(native_path(folder) / alone), plain_name(alone)}) {
        if (in_memory_ && in_memory_->contains(wanted)) return wanted;
        if (const auto alike = memory_listing_.find(lower_case(wanted)); alike != memory_listing_.end()) {
            return alike->second;
        }
    }
    return {};
}

std::optional<Path> Companions::find(const Path& owner, std::string_view name) const {
    constexpr std::size_t longest_name = 1024;
    if (name.size() > longest_name) return {};
    try {
        const std::string folder = Path(native_path(owner.utf8()).parent_path()).utf8();
        for (std::string end = with_slashes(name);; end.erase(0, end.find('/') + 1)) {
            std::optional<Path> path = in_memory_ ? search_memory(folder, end) : search_disk(folder, end);
            if (path || end.find('/') == std::string::npos) return path;
        }
    } catch (const std::system_error&) {
        return {};  // On Windows, a name that is not UTF-8 cannot become a path.
    }
}

std::string Companions::read(const Path& path) const {
    std::string bytes = in_memory_ ? std::string(in_memory_->at(path.utf8())) : load_bytes(path);
    names_read_.insert(path.utf8());
    return bytes;
}

}  // namespace multum::detail
