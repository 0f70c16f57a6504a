#pragma once

#include "multum/materials.hpp"

namespace multum::detail {

/// Lights `surface`, a packet of the material's `color`, in place.
void apply_phong(const Phong& material, const Fragments& fragments, Colors& surface);

/// The same, but as the back of the surface where `reversed` is set, whatever the fragments' facing.
void apply_phong(const Phong& material, const Fragments& fragments, Mask reversed, Colors& surface);

}  // namespace multum::detail
