#pragma once

#include "multum/materials.hpp"

namespace multum::detail {

/// Lights `surface`, a packet of the material's `color`, in place.
void apply_phong(const Phong& material, const Fragments& fragments, Colors& surface);

}  // namespace multum::detail
