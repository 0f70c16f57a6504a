#pragma once

#include <optional>
#include <vector>

#include "multum/surface.hpp"

namespace multum::cli {

/// The surfaces that one model was last given, for a plain frame and for an sRGB one. Making them builds every
/// texture's pyramid, which takes far longer than a frame.
class Wardrobe {
public:
    /// `exponent` is that of the model's unit of length.
    [[nodiscard]] const std::vector<Surface>& surfaces(const Model& model, const SurfaceOptions& options,
                                                       int exponent) {
        const auto wrap = options.wrap ? std::optional(std::pair(options.wrap->u, options.wrap->v)) : std::nullopt;
        const Request request = {options.filter, options.filter_all, wrap, exponent};
        Outfit& outfit = outfits_[options.srgb ? 1 : 0];
        if (outfit.request != request) outfit = {request, surfaces_of(model, options)};
        return outfit.surfaces;
    }

private:
    struct Request {
        Filter filter;
        bool filter_all;
        std::optional<std::pair<Wrap, Wrap>> wrap;
        int exponent;
        friend bool operator==(const Request&, const Request&) = default;
    };
    struct Outfit {
        std::optional<Request> request;
        std::vector<Surface> surfaces;
    };

    Outfit outfits_[2];
};

}  // namespace multum::cli
