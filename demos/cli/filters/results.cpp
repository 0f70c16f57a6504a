#include "cli/filters/results.hpp"

#include <cmath>
#include <iomanip>
#include <sstream>

#include "cli/run/console.hpp"
#include "multum/frame.hpp"
#include "multum/json.hpp"

namespace multum::cli {

std::string fixed(double number, int digits) {
    std::ostringstream out;
    out << std::fixed << std::setprecision(digits) << number;
    return out.str();
}

std::string psnr_text(double psnr) { return std::isinf(psnr) ? "exact" : fixed(psnr, 1); }

std::string as_table(const std::vector<TextureResults>& results) {
    std::ostringstream out;
    const auto add_row = [&](const char* name, const std::vector<std::string>& cells) {
        out << "  " << std::left << std::setw(18) << name << std::right;
        for (const std::string& cell : cells) out << std::setw(11) << cell;
        out << '\n';
    };
    for (const TextureResults& texture : results) {
        out << printable(texture.name) << ", " << texture.width << 'x' << texture.height << '\n';
        add_row("filter", {"ns wide", "ns scalar", "texels", "PSNR dB", "flicker"});
        for (const auto& [filter, score] : texture.filters) {
            add_row(name_of(filter), {fixed(score.wide_nanoseconds, 1), fixed(score.scalar_nanoseconds, 1),
                                      fixed(score.texels, 1), psnr_text(score.psnr), fixed(score.flicker, 2)});
        }
        out << '\n';
    }
    out << "Time and texels are for one sample, on one thread with " << instruction_set()
        << ". PSNR is against `area`.\n"
        << "Flicker is the change in a pixel's error from frame to frame, in steps of 1/255.\n";
    return out.str();
}

std::string as_json(const std::vector<TextureResults>& results) {
    std::vector<Json> textures;
    for (const TextureResults& texture : results) {
        std::vector<Json> filters;
        filters.reserve(texture.filters.size());
        for (const auto& [filter, score] : texture.filters) {
            filters.push_back(Json::object({{"name", name_of(filter)},
                                            {"wide_ns", Json::rounded(score.wide_nanoseconds)},
                                            {"scalar_ns", Json::rounded(score.scalar_nanoseconds)},
                                            {"texels", Json::rounded(score.texels)},
                                            {"psnr", std::round(score.psnr * 1000) / 1000},
                                            {"flicker", Json::rounded(score.flicker)}}));
        }
        textures.push_back(Json::object({{"name", printable(texture.name)},
                                         {"width", texture.width},
                                         {"height", texture.height},
                                         {"filters", Json::lines(filters)}}));
    }
    return Json::object({{"isa", instruction_set()}, {"textures", Json::lines(textures)}}).text() + '\n';
}

}  // namespace multum::cli
