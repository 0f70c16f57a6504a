#include <algorithm>
#include <cctype>

#include "cli/command.hpp"
#include "cli/filters/results.hpp"
#include "multum/file.hpp"
#include "multum/writable.hpp"

namespace multum::cli {
namespace {

TextureResults measure(std::string name, const Texture& texture, const Arguments& arguments, const Console& console) {
    const LabOptions options =
        arguments.has("--quick") ? LabOptions{.width = 64, .height = 36, .frames = 2} : LabOptions{};
    Progress progress(console);
    progress.show("integrating the true picture");
    const FilterLab lab(texture, options);
    TextureResults results = {std::move(name), texture.width(), texture.height(), lab.truth()};
    for (const Filter filter : all_filters) {
        if (filter == Filter::summed_area && texture.width() * texture.height() > max_summed_area_texels) {
            progress.wipe();
            console.warn("summed-area is left out: it takes no more texels than 8192x8192");
            continue;
        }
        progress.show(std::string("measuring ") + name_of(filter));
        results.filters.push_back({filter, lab.measure(texture.with_filter(filter))});
    }
    if (arguments.has("--stochastic")) {
        progress.show("measuring the stochastic filter");
        results.stochastic = measure_stochastic(lab, texture);
    }
    return results;
}

bool names_a_page(std::string path) {
    std::transform(path.begin(), path.end(), path.begin(),
                   [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    return path.ends_with(".html") || path.ends_with(".htm");
}

int filters(const Arguments& arguments, const Console& console) {
    const auto page = arguments.text("-o");
    if (page && !names_a_page(*page)) arguments.refuse("-o", "the report is a web page, so end its name in .html");
    if (page) check_writable(*page);
    const TextureOptions options = {.wrap = arguments.choice("--wrap", demos::wrap_names).value_or(Wrap::repeat),
                                    .srgb = arguments.has("--srgb")};

    LabResults results;
    if (const auto path = arguments.text("IMAGE")) {
        results.textures.push_back(measure(*path, load_texture(*path, options), arguments, console));
    } else {
        constexpr demos::Named<TestImage> images[] = {
            {"checker", TestImage::checker}, {"zone plate", TestImage::zone_plate}, {"aerial", TestImage::aerial}};
        for (const auto& [name, image] : images)
            results.textures.push_back(measure(name, Texture(test_image(image), options), arguments, console));
    }
    if (arguments.has("--layouts")) {
        Progress progress(console);
        progress.show("measuring the layouts");
        results.layouts =
            arguments.has("--quick") ? measure_layouts({64, 256}, 128) : measure_layouts({256, 1024, 4096}, 2048);
    }

    // The figures come first, so that they are not lost if the page cannot be written.
    console.out << (arguments.has("--json") ? as_json(results) : as_table(results));
    if (page) save_bytes(as_html(results), *page);
    return 0;
}

}  // namespace

Command filters_command() {
    return {"filters",
            "Measure every texture filter for error and speed",
            {{"IMAGE", "", "The texture; without it, a checker, a zone plate and an aerial picture"},
             {"-o", "FILE.html", "Also write a page with plots, crops and error maps"},
             {"--json", "", "Print JSON in place of the table"},
             {"--wrap", demos::list_of(demos::wrap_names, "|"), "What lies outside the texture (repeat)"},
             {"--srgb", "", "Decode the texture, and filter and measure in linear light"},
             {"--stochastic", "", "Also measure a filter of one random texel, by the number of frames averaged"},
             {"--layouts", "", "Also time four layouts of texels in memory, at each size and angle"},
             {"--quick", "", "Take a sixteenth of the samples"}},
            filters};
}

}  // namespace multum::cli
