#include "multum/color.hpp"

#include "simd/scalar.hpp"

namespace multum {

Rgba8 to_rgba8(Color color) { return std::bit_cast<Rgba8>(detail::scalar::pack(color)); }

Color to_color(Rgba8 pixel) { return detail::scalar::unpack(std::bit_cast<std::int32_t>(pixel)); }

Color encode_srgb(Color linear) { return detail::scalar::linear_to_srgb(linear); }

Color decode_srgb(Color encoded) { return detail::scalar::srgb_to_linear(encoded); }

}  // namespace multum
