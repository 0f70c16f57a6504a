#include "multum/fog.hpp"

namespace multum {
namespace {

/// For a `Color` and a `Vec3`, or for packets of them.
template <class ColorType, class Vector>
ColorType through_fog(const Fog& fog, const ColorType& color, const Vector& from_eye) {
    using exact::clamp;
    using exact::exp;
    const auto distance = length(from_eye);
    const auto thickness = distance * fog.density;
    const auto clear = fog.kind == Fog::Kind::linear ? clamp((fog.end - distance) / (fog.end - fog.start), 0.f, 1.f)
                       : fog.kind == Fog::Kind::exponential ? exp(-thickness)
                                                            : exp(-thickness * thickness);
    return with_alpha(lerp(ColorType(fog.color), color, clear), color.a);
}

}  // namespace

Color fogged(Color color, const Fragment& fragment) {
    const Fog* fog = fragment.fog();
    return fog != nullptr ? through_fog(*fog, color, fragment.position() - fragment.eye()) : color;
}

Colors fogged(const Colors& colors, const Fragments& fragments) {
    const Fog* fog = fragments.fog();
    return fog != nullptr ? through_fog(*fog, colors, fragments.position() - fragments.eye()) : colors;
}

}  // namespace multum
