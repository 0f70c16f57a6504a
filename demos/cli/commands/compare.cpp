#include <filesystem>

#include "cli/command.hpp"
#include "multum/comparison.hpp"
#include "multum/error.hpp"
#include "multum/writable.hpp"

namespace multum::cli {
namespace {

/// "0.01" or "1%".
double share_of(const Arguments& arguments) {
    std::string text = arguments.text("--share").value_or("0");
    const double whole = text.ends_with('%') ? 100 : 1;
    if (text.ends_with('%')) text.pop_back();
    const std::vector<double> read = demos::read_numbers(text);
    if (read.size() != 1 || read[0] < 0 || read[0] > whole)
        arguments.refuse("--share", "it must be from 0 to 1, or from 0% to 100%");
    return read[0] / whole;
}

bool same_file(const std::string& a, const std::string& b) {
    std::error_code missing;
    return std::filesystem::equivalent(std::u8string(a.begin(), a.end()), std::u8string(b.begin(), b.end()), missing);
}

int compare(const Arguments& arguments, const Console& console) {
    const auto expected_file = arguments.text("EXPECTED"), actual_file = arguments.text("ACTUAL");
    if (!expected_file || !actual_file) throw Error("name two images: multum compare EXPECTED ACTUAL");
    const ComparisonOptions options = {arguments.integer("--tolerance", 0, 255).value_or(0), share_of(arguments)};
    const auto output = arguments.text("-o");
    if (output && (same_file(*output, *expected_file) || same_file(*output, *actual_file)))
        arguments.refuse("-o", "the difference image would replace one of the two that are compared");
    if (output) check_image_writable(*output);

    const Image expected = load_image(*expected_file), actual = load_image(*actual_file);
    const Comparison comparison = compare_images(expected, actual, options);
    if (output && expected.width() == actual.width() && expected.height() == actual.height()) {
        save_image(difference_image(expected, actual, options), *output);
    } else if (output) {
        console.warn(*output + " was not written, since the images differ in size");
    }
    console.out << (arguments.has("--json") ? to_json(comparison) : describe(comparison)) << '\n';
    return comparison.matches ? 0 : 1;
}

}  // namespace

Command compare_command() {
    return {"compare",
            "Compare two images, and say how they differ",
            {{"EXPECTED", "", "The right picture"},
             {"ACTUAL", "", "The picture to judge"},
             {"--tolerance", "N", "How far a channel may be off, from 0 (the default) to 255"},
             {"--share", "S", "The share of pixels that may be off by more, as 0.01 or 1%; by default none"},
             {"-o", "FILE", "Save a difference image, as .ppm or .png"},
             {"--json", "", "Print one JSON object"}},
            compare};
}

}  // namespace multum::cli
