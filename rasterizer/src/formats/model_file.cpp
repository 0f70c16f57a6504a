#include "formats/model_file.hpp"

#include <algorithm>

namespace multum::detail {

void settle_colors(std::vector<Color>& colors) {
    float brightest = 0, most_opaque = 0;
    for (const Color c : colors) {
        brightest = std::max({brightest, c.r, c.g, c.b});
        most_opaque = std::max(most_opaque, c.a);
    }
    // A little over 1 is rounding or a highlight, not a picture in 255ths that is all but black.
    const auto to_unit = [](float value, float most) { return exact::clamp(most >= 2 ? value / 255 : value, 0, 1); };
    for (Color& c : colors) {
        c = {to_unit(c.r, brightest), to_unit(c.g, brightest), to_unit(c.b, brightest),
             most_opaque > 0 ? to_unit(c.a, most_opaque) : 1};
    }
}

}  // namespace multum::detail
