#include <algorithm>
#include <sstream>

#include "cli/filters/plot.hpp"
#include "cli/run/console.hpp"
#include "multum/frame.hpp"
#include "multum/html.hpp"

namespace multum::cli {
namespace {

constexpr const char* head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Texture filters</title>
<style>
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 1240px; margin: 2em auto; padding: 0 1em }
p { max-width: 50em }
h2 { margin-top: 2em; border-bottom: 1px solid #8886; overflow-wrap: anywhere }
.row { display: flex; flex-wrap: wrap; gap: 14px 24px; align-items: start; margin-bottom: 1em }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 3px 10px; text-align: right; border-bottom: 1px solid #8883 }
th:first-child { text-align: left }
svg { width: 600px; max-width: 100%; font-size: 13px; fill: currentColor }
.grid { stroke: #8884 }
.leader { stroke: #888; stroke-dasharray: 1 3 }
circle { fill: #d9541e }
figure { margin: 0 }
img { width: 192px; image-rendering: pixelated; vertical-align: top; background: #888 }
img + img { margin-left: 4px }
.whole img { width: 512px; max-width: 100% }
</style>
<h1>Texture filters</h1>
<p>Each filter draws a floor at a grazing angle, and is compared with <code>area</code>, the integral of the texture over
each pixel. Flicker is the change in a pixel's error from one frame to the next, in steps of 1/255, as the picture pans
by a third of a pixel. Beside each crop is its error, eight times as strong: red where it is too bright, and blue where
it is too dark.</p>
)";

std::string img(const Image& picture, const char* description) {
    return std::string("<img alt='") + description + "' src='" + data_url(picture) + "'>";
}

/// The far middle of the floor, where filters differ most.
Image crop_of(const Image& picture) {
    Image crop(picture.width() * 3 / 8, picture.height() / 2);
    for (int y = 0; y < crop.height(); ++y) {
        for (int x = 0; x < crop.width(); ++x) crop.at(x, y) = picture.at(x + (picture.width() - crop.width()) / 2, y);
    }
    return crop;
}

Image error_map(const Image& picture, const Image& truth) {
    const auto seen = [](Rgba8 pixel) { return rgb(to_color(pixel)) * to_color(pixel).a; };
    Image map = picture;
    for (std::size_t i = 0; i < map.pixels().size(); ++i) {
        const Vec3 error = seen(picture.pixels()[i]) - seen(truth.pixels()[i]);
        const Color hue = error.x + error.y + error.z > 0 ? Color{0.8f, 0.1f, 0.05f} : Color{0.05f, 0.25f, 0.8f};
        map.pixels()[i] = to_rgba8(lerp(gray(1), hue, std::min(8 * exact::sqrt(dot(error, error) / 3), 1.f)));
    }
    return map;
}

void add_table(std::ostream& out, const TextureResults& texture) {
    out << "<table>\n<tr><th>Filter<th>ns wide<th>ns scalar<th>Texels<th>PSNR dB<th>Flicker\n";
    for (const auto& [filter, score] : texture.filters) {
        out << "<tr><th>" << name_of(filter) << "<td>" << fixed(score.wide_nanoseconds, 1) << "<td>"
            << fixed(score.scalar_nanoseconds, 1) << "<td>" << fixed(score.texels, 1) << "<td>" << psnr_text(score.psnr)
            << "<td>" << fixed(score.flicker, 2) << '\n';
    }
    out << "</table>\n";
}

void add_crop(std::ostream& out, const TextureResults& texture, const FilterScore& score, const std::string& caption) {
    const Image crop = crop_of(score.picture);
    out << "<figure>" << img(crop, "crop") << img(error_map(crop, crop_of(texture.truth)), "error") << "<figcaption>"
        << caption << "</figcaption></figure>\n";
}

void add_crops(std::ostream& out, const TextureResults& texture) {
    for (const auto& [filter, score] : texture.filters) add_crop(out, texture, score, name_of(filter));
    for (const auto& [frames, score] : texture.stochastic)
        add_crop(out, texture, score,
                 "stochastic, the mean of " + std::to_string(frames) + ": " + psnr_text(score.psnr) + " dB");
}

void add_layouts(std::ostream& out, const std::vector<LayoutCase>& cases) {
    out << "<h2>Layouts in memory</h2>\n<p>Nanoseconds for a bilinear look-up, on a walk at an angle to the texture's "
           "rows.</p>\n"
        << "<table>\n<tr><th>Side<th>Degrees";
    for (const char* name : layout_names) out << "<th>" << name;
    for (const LayoutCase& each : cases) {
        out << "\n<tr><th>" << each.side << "<td>" << each.degrees;
        for (const double time : each.nanoseconds) out << "<td>" << fixed(time, 2);
    }
    out << "\n</table>\n";
}

}  // namespace

std::string as_html(const LabResults& results) {
    std::ostringstream out;
    out << head << "<p>Time and texels are for one sample, on one thread with " << instruction_set() << ".</p>\n";
    for (const TextureResults& texture : results.textures) {
        out << "<h2>" << html_escaped(printable(texture.name)) << ", " << texture.width << "&times;" << texture.height
            << "</h2>\n"
            << "<div class='row'>" << plot_of(texture);
        add_table(out, texture);
        out << "</div>\n<div class='row'>";
        add_crops(out, texture);
        out << "</div>\n<figure class='whole'>" << img(texture.truth, "the floor")
            << "<figcaption>The whole true picture. The crops are from the middle of its upper "
               "half.</figcaption></figure>\n";
    }
    if (!results.layouts.empty()) add_layouts(out, results.layouts);
    out << "</html>\n";
    return out.str();
}

}  // namespace multum::cli
