#include "cli/filters/results.hpp"

#include <cmath>
#include <iomanip>
#include <sstream>

#include "cli/run/console.hpp"
#include "multum/frame.hpp"
#include "multum/json.hpp"

namespace multum::cli {
namespace {

/// `object` with one more member, unless that would be empty.
Json with_list(const Json& object, const char* name, const std::vector<Json>& list) {
    return list.empty() ? object : Json::merged(object, Json::object({{name, Json::lines(list)}}));
}

}  // namespace

std::string fixed(double number, int digits) {
    std::ostringstream out;
    out << std::fixed << std::setprecision(digits) << number;
    return out.str();
}

std::string psnr_text(double psnr) { return std::isinf(psnr) ? "exact" : fixed(psnr, 1); }

std::string as_table(const LabResults& results) {
    std::ostringstream out;
    const auto add_row = [&](const std::string& name, const std::vector<std::string>& cells) {
        out << "  " << std::left << std::setw(18) << name << std::right;
        for (const std::string& cell : cells) out << std::setw(11) << cell;
        out << '\n';
    };
    for (const TextureResults& texture : results.textures) {
        out << printable(texture.name) << ", " << texture.width << 'x' << texture.height << '\n';
        add_row("filter", {"ns wide", "ns scalar", "texels", "PSNR dB", "flicker"});
        for (const auto& [filter, score] : texture.filters) {
            add_row(name_of(filter), {fixed(score.wide_nanoseconds, 1), fixed(score.scalar_nanoseconds, 1),
                                      fixed(score.texels, 1), psnr_text(score.psnr), fixed(score.flicker, 2)});
        }
        if (!texture.stochastic.empty()) add_row("stochastic", {"", "", "frames", "PSNR dB", "flicker"});
        for (const auto& [frames, score] : texture.stochastic)
            add_row("", {"", fixed(score.scalar_nanoseconds, 1), std::to_string(frames), psnr_text(score.psnr),
                         fixed(score.flicker, 2)});
        out << '\n';
    }
    if (!results.layouts.empty()) {
        out << "ns for a bilinear look-up, by the texels' layout in memory\n";
        add_row("side, angle", {layout_names.begin(), layout_names.end()});
        for (const LayoutCase& each : results.layouts) {
            std::vector<std::string> cells;
            cells.reserve(each.nanoseconds.size());
            for (const double time : each.nanoseconds) cells.push_back(fixed(time, 2));
            add_row(std::to_string(each.side) + ", " + std::to_string(each.degrees), cells);
        }
        out << '\n';
    }
    out << "Time and texels are for one sample, on one thread with " << instruction_set()
        << ". PSNR is against `area`.\n"
        << "Flicker is the change in a pixel's error from frame to frame, in steps of 1/255.\n";
    return out.str();
}

std::string as_json(const LabResults& results) {
    std::vector<Json> textures;
    for (const TextureResults& texture : results.textures) {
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
        std::vector<Json> stochastic;
        stochastic.reserve(texture.stochastic.size());
        for (const auto& [frames, score] : texture.stochastic) {
            stochastic.push_back(Json::object({{"frames", frames},
                                               {"psnr", std::round(score.psnr * 1000) / 1000},
                                               {"flicker", Json::rounded(score.flicker)}}));
        }
        textures.push_back(with_list(Json::object({{"name", printable(texture.name)},
                                                   {"width", texture.width},
                                                   {"height", texture.height},
                                                   {"filters", Json::lines(filters)}}),
                                     "stochastic", stochastic));
    }
    std::vector<Json> layouts;
    for (const LayoutCase& each : results.layouts) {
        for (std::size_t i = 0; i < layout_names.size(); ++i) {
            layouts.push_back(Json::object({{"name", layout_names[i]},
                                            {"side", each.side},
                                            {"degrees", each.degrees},
                                            {"ns", Json::rounded(each.nanoseconds[i])}}));
        }
    }
    return with_list(Json::object({{"isa", instruction_set()}, {"textures", Json::lines(textures)}}), "layouts",
                     layouts)
               .text() +
           '\n';
}

}  // namespace multum::cli
