#pragma once

#include <vector>

#include "multum/surface.hpp"

namespace multum::demos::viewdep {

/// A delivery truck, in meters. It stands on y = 0 and faces +z. Its livery is `texels` wide.
[[nodiscard]] std::vector<Surface> make_truck(int texels);

}  // namespace multum::demos::viewdep
