#pragma once

#include <cstdint>

#include "multum/angle.hpp"
#include "multum/texture.hpp"

namespace multum {

namespace detail {

/// The options of a `HexTiling`, as its kernels want them.
struct HexGrid {
    float density = 1;
    std::int32_t seed = 0;
    /// Of the sixteen angles that a hexagon may be turned by.
    float cosines[16] = {}, sines[16] = {};
};

}  // namespace detail

struct HexTilingOptions {
    /// From the center of a hexagon to that of the next, in uv. From 1e-6 to 1e6.
    float spacing = 0.5f;
    /// Each hexagon is turned either way by up to this much, at most 180 degrees. Use 0 for a texture with a grain.
    Angle rotation = degrees(180);
    /// Another seed gives another arrangement.
    std::uint16_t seed = 0;
};

/// A texture that covers the plane without repeating (Mikkelsen, "Practical Real-Time Hex-Tiling", 2022). Each hexagon
/// of a grid shows a random part of the texture, and fades into its neighbors. The mean color stays as it was.
/// It suits grass, rock and sand, and not bricks. A pixel costs one to three look-ups.
class HexTiling {
public:
    /// Throws if the texture's wrap is not `repeat` or `mirror`, or an option is out of range.
    explicit HexTiling(Texture texture, const HexTilingOptions& options = {});

    [[nodiscard]] Color sample(const Uv& uv) const;
    [[nodiscard]] Colors sample(const Uvs& uv) const;

    /// Sampled at the fragment's uv.
    operator Map<Color>() const;

private:
    Texture texture_;
    detail::HexGrid grid_;
};

}  // namespace multum
