#pragma once

#include "multum/packet.hpp"

namespace multum::detail {

/// What `Pbr` asks of a light probe.
class Surroundings {
public:
    virtual ~Surroundings() = default;

    /// The mean light in GGX's lobe around each direction. At a roughness of 1 that lobe is a cosine, so this is then
    /// also what a matte white surface with that normal scatters. Only the first `size` lanes count.
    [[nodiscard]] virtual Colors blurred(const Vec3s& direction, const Floats& roughness, int size) const = 0;
};

}  // namespace multum::detail
