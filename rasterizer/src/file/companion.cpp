#include "file/companion.hpp"

#include <algorithm>

#include "file/native_path.hpp"
#include "file/source.hpp"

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

std::optional<Path> search(const fs::path& folder, std::string_view name) {
    while (true) {
        fs::path path = folder;
        for (const fs::path& step : native_path(name)) {
            if (step != ".") path = entry_like(path, step);
        }
        std::error_code error;
        if (fs::is_regular_file(path, error)) return Path(path);

        const std::size_t slash = name.find('/');
        if (slash == std::string_view::npos) return {};
        name.remove_prefix(slash + 1);
    }
}

}  // namespace

std::optional<Path> find_companion(const Path& owner, std::string_view name) {
    constexpr std::size_t longest_name = 1024;
    if (name.size() > longest_name) return {};
    std::string slashed(name);
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    try {
        return search(native_path(owner.utf8()).parent_path(), slashed);
    } catch (const std::system_error&) {
        return {};  // On Windows, a name that is not UTF-8 cannot become a path.
    }
}

}  // namespace multum::detail
