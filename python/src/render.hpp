#pragma once

#include "binding.hpp"
#include "cli/scene/wardrobe.hpp"

namespace multum::python {

/// A model, and the textures that were last made for it. `wardrobe` is read and written only under the GIL.
struct HeldModel {
    Model model;
    cli::Wardrobe wardrobe = {};
};

/// What `multum render` draws, given its `options` as the command line has them. `extras` are those that it lacks:
/// `camera`, `probe` and `labels`. python/multum/rendering.py reads the result.
[[nodiscard]] nb::dict render(HeldModel& held, const nb::bytes& name,
                              const std::vector<std::pair<std::string, nb::bytes>>& options, const nb::dict& extras);

}  // namespace multum::python
