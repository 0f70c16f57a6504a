#include "window/loop/output.hpp"

#include <algorithm>
#include <filesystem>
#include <string_view>

#include "file/native_path.hpp"
#include "file/source.hpp"
#include "image/alpha.hpp"
#include "multum/float_files.hpp"
#include "multum/writable.hpp"

namespace multum {

std::optional<std::string> Window::numbered_name(const std::string& pattern, int index) {
    const std::string digits = std::to_string(index);
    std::string name;
    bool numbered = false;
    for (std::string_view rest = pattern; !rest.empty();) {
        const bool padded =
            rest.size() >= 4 && rest.starts_with("%0") && rest[2] >= '1' && rest[2] <= '9' && rest[3] == 'd';
        if (padded || rest.starts_with("%d")) {
            const std::size_t width = padded ? rest[2] - '0' : 0;
            name.append(std::max(width, digits.size()) - digits.size(), '0').append(digits);
            rest.remove_prefix(padded ? 4 : 2);
            numbered = true;
        } else {
            name += rest.front();
            rest.remove_prefix(1);
        }
    }
    return numbered ? std::optional(name) : std::nullopt;
}

bool Window::holds_floats(const std::string& name) {
    const std::string lower = detail::lower_case(name);
    return lower.ends_with(".pfm") || lower.ends_with(".hdr");
}

namespace detail {

void check_output(const std::string& pattern, int first, int last) {
    // A series that is meant to be interrupted may claim millions of frames. Looking up this many takes a moment.
    constexpr int most_looked_up = 20'000;
    const auto check = Window::holds_floats(pattern) ? check_writable : check_image_writable;
    if (!Window::numbered_name(pattern, first)) return check(pattern);

    std::optional<std::filesystem::path> good_folder;
    for (int index = first; index <= std::min(last, first + most_looked_up); ++index) {
        const std::string name = Window::numbered_name(pattern, index).value_or(pattern);
        const std::filesystem::path path = native_path(name);
        std::error_code ignored;
        const bool is_new =
            std::filesystem::symlink_status(path, ignored).type() == std::filesystem::file_type::not_found;
        if (is_new && path.parent_path() == good_folder) continue;
        check(name);
        good_folder = path.parent_path();
    }
}

void save_frame(const Frame& frame, const Path& path) {
    if (Window::holds_floats(path.utf8())) return save_float_image(frame.layer().float_image(), path);
    if (!has_alpha(frame.image()) || frame.options().background.a < 1) return save_image(frame.image(), path);

    // A draw that does not blend stores its texture's alpha, which would let a viewer's own background through.
    Image opaque = frame.image();
    for (Rgba8& pixel : opaque.pixels()) pixel.a = 255;
    save_image(opaque, path);
}

std::string save_screenshot(const Frame& frame, int& number) {
    for (;; ++number) {
        std::string name = "screenshot-" + std::to_string(number) + ".png";
        std::error_code ignored;  // saving reports whatever is wrong with the folder
        if (std::filesystem::exists(name, ignored)) continue;
        save_frame(frame, name);
        return name;
    }
}

}  // namespace detail
}  // namespace multum
