// Sentences for reports and departures.

#include <algorithm>
#include <string>
#include <vector>

#include "multum/report.hpp"
#include "multum/stages.hpp"

namespace multum {
namespace {

std::string with_commas(std::size_t count) {
    std::string digits = std::to_string(count);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return digits;
}

std::string count_of(std::size_t count, const std::string& thing) {
    return with_commas(count) + " " + thing + (count == 1 ? "" : "s");
}

struct Reason {
    std::size_t count;
    const char* what;
    const char* advice;
};

/// "12 culled, 3 behind the camera", the commonest first.
std::string list(const std::vector<Reason>& reasons) {
    std::string text;
    for (const Reason& reason : reasons)
        text += (text.empty() ? "" : ", ") + with_commas(reason.count) + " " + reason.what;
    return text;
}

std::vector<Reason> that_apply(std::vector<Reason> reasons) {
    std::erase_if(reasons, [](const Reason& reason) { return reason.count == 0; });
    std::stable_sort(std::begin(reasons), std::end(reasons),
                     [](const Reason& a, const Reason& b) { return a.count > b.count; });
    return reasons;
}

std::string why_no_pixel_was_covered(const DrawReport& report, const std::string& thing) {
    const std::vector<Reason> reasons = that_apply({
        {report.not_finite, "at NaN or infinity", "check the matrices and the vertex shader"},
        {report.behind_camera, "behind the camera", "turn the camera round, or move it back"},
        {report.nearer_than_near_plane, "nearer than the near plane", "move the camera back, or the near plane in"},
        {report.beyond_far_plane, "beyond the far plane", "move the far plane out"},
        {report.outside_view, "outside the view", "aim the camera at the mesh, and check the scissor"},
        {report.culled, "culled", "seen from the front, corners must run counter-clockwise; or switch culling off"},
        {report.without_area, "without area", "look for a scale of 0, or a flat mesh seen edge on"},
        {report.too_small, "too small to cover a pixel", "move closer, or scale the mesh up"},
    });
    if (reasons.empty()) return "the mesh has no " + thing + "s";
    const std::string advice = std::string(": ") + reasons[0].advice;
    if (report.primitives == 1) return "the one " + thing + " is " + reasons[0].what + advice;
    if (reasons.size() == 1) return "all " + count_of(report.primitives, thing) + " are " + reasons[0].what + advice;
    return "none of the " + count_of(report.primitives, thing) + " covers a pixel (" + list(reasons) + ")" + advice;
}

std::string what_became_of(const DrawReport& report) {
    const std::string thing = report.topology == Topology::triangles ? "triangle"
                              : report.topology == Topology::lines   ? "line"
                                                                     : "point";
    if (report.rasterized == 0) return why_no_pixel_was_covered(report, thing);

    const std::vector<Reason> failures = that_apply({
        {report.stippled_out, "fell in the stipple's gaps", "set some of its bits"},
        {report.hidden, "failed the depth test", "clear the depth first, or check what is in front"},
        {report.failed_at_equal_depth, "failed at equal depth", "use less-equal or an offset"},
        {report.discarded, "got discarded by the shader", "watch one of them to see why"},
        {report.failed_alpha_test, "failed the alpha test", "lower its threshold, or check the shader's alpha"},
        {report.failed_stencil_test, "failed the stencil test", "check the rule, and the draws that set the stencil"},
    });
    if (report.changed_stencil > 0 && report.unchanged == report.drawn) {
        return with_commas(report.rasterized) + " of " + count_of(report.primitives, thing) +
               " changed the stencil of " + count_of(report.changed_stencil, "pixel") + ", and no color";
    }
    if (report.drawn == 0 && failures.size() == 1)
        return std::string("every pixel ") + failures[0].what + ": " + failures[0].advice;
    if (report.drawn == 0 && !failures.empty())
        return "no pixel was drawn (" + list(failures) + "): " + failures[0].advice;
    if (report.shaded_nan == report.drawn)
        return "the shader gave NaN or infinity for every pixel: look for a division by 0, or the root of a negative "
               "number";
    if (report.unchanged == report.drawn) {
        return "the " + count_of(report.drawn, "pixel") +
               " drawn kept the color already there: check the lights, the shader's color and alpha, and the color "
               "mask";
    }
    return with_commas(report.rasterized) + " of " + count_of(report.primitives, thing) + " drew " +
           count_of(report.drawn, "pixel") + (failures.empty() ? "" : " (" + list(failures) + ")");
}

}  // namespace

std::string describe(const DrawReport& report) {
    std::string text = what_became_of(report);
    if (report.translucent_without_blend > report.drawn / 2) {
        text +=
            ". The shader's alpha is below 1, but the draw has no blend, so the opacity does not show: add .blend = "
            "Blend::over";
    }
    if (report.far_above_one > report.drawn / 2)
        text += ". The shader's colors are far above 1: colors run from 0 to 1, so divide any that run to 255 by 255";
    return text;
}

std::string describe(const Departure& departure) {
    constexpr const char* stages[] = {"clipping", "coverage",     "interpolation", "depth test",
                                      "blending", "level choice", "downsampling",  "filter"};
    return "at pixel (" + std::to_string(departure.x) + ", " + std::to_string(departure.y) + "), in primitive " +
           std::to_string(departure.primitive) + " of draw " + std::to_string(departure.draw) + ", your " +
           stages[static_cast<int>(departure.stage)] + " departs from ours: " + departure.how;
}

}  // namespace multum
