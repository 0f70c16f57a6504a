#include "support/golden.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <ostream>

namespace multum::test {
namespace {

bool updating() {
    const char* value = std::getenv("MULTUM_UPDATE_GOLDENS");
    return value != nullptr && std::string(value) == "1";
}

std::filesystem::path file_path(const std::string& utf8) { return std::u8string(utf8.begin(), utf8.end()); }

void save_with_folder(const Image& image, const std::string& path) {
    std::filesystem::create_directories(file_path(path).parent_path());
    save_image(image, path);
}

/// 0 where two channels agree. Elsewhere at least 128, so that an error of one level can be seen.
std::uint8_t highlight(int a, int b) { return static_cast<std::uint8_t>(a == b ? 0 : 128 + std::abs(a - b) / 2); }

Image difference_of(const Image& expected, const Image& actual) {
    Image result(actual.width(), actual.height());
    std::transform(expected.pixels().begin(), expected.pixels().end(), actual.pixels().begin(), result.pixels().begin(),
                   [](Rgba8 p, Rgba8 q) {
                       return Rgba8{highlight(p.r, q.r), highlight(p.g, q.g), highlight(p.b, q.b)};
                   });
    return result;
}

/// How `image` departs from the file `golden`, or nothing. Writes the difference image if there is one.
std::string mismatch(const std::string& golden, const Image& image, const std::string& difference_path) {
    if (!std::filesystem::exists(file_path(golden))) return "there is no such file";

    const Image expected = load_image(golden);
    if (expected.width() != image.width() || expected.height() != image.height()) return "the sizes differ";

    const Image difference = difference_of(expected, image);
    const auto wrong = std::count_if(difference.pixels().begin(), difference.pixels().end(),
                                     [](Rgba8 p) { return p.r + p.g + p.b > 0; });
    if (wrong == 0) return "";
    save_with_folder(difference, difference_path);
    return std::to_string(wrong) + " pixels differ, as marked in " + difference_path;
}

void check_colors(const std::string& name, const std::string& extension, const Image& image) {
    const std::string golden = MULTUM_GOLDEN_DIR "/" + name + extension;
    const std::string output = MULTUM_MISMATCH_DIR "/" + name;
    if (updating()) save_with_folder(image, golden);

    const std::string fault = mismatch(golden, image, output + ".difference.ppm");
    if (!fault.empty()) save_with_folder(image, output + ".actual.ppm");
    CHECK_MESSAGE(fault.empty(), golden, ": ", fault, ". The frame drawn is ", output,
                  ".actual.ppm. If it is right, run scripts/update-goldens.");
}

}  // namespace

void check_golden(const std::string& name, const Image& image) {
    check_colors(name, ".ppm", image);

    Image alpha = image;
    for (Rgba8& pixel : alpha.pixels()) pixel = {pixel.a, pixel.a, pixel.a};
    const bool opaque = alpha == Image(image.width(), image.height(), Rgba8{255, 255, 255});
    if (!opaque || std::filesystem::exists(file_path(MULTUM_GOLDEN_DIR "/" + name + ".alpha.png")))
        check_colors(name + ".alpha", ".png", alpha);
}

}  // namespace multum::test
