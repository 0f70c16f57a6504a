#pragma once

#include "multum/pipeline_checks.hpp"
#include "multum/texture.hpp"

// Checks of a texture's stages, for grading. They work as those of pipeline_checks.hpp do.
namespace multum {

/// Any level that OpenGL allows will do: `TextureStages::level` gives the range. All levels up to 0 count as 0.
[[nodiscard]] std::optional<CheckFailure> check_level(decltype(TextureStages::level) level);

/// Which images a downsampling function must handle. Both kinds include some that are one pixel wide or high.
enum class ImageSides { powers_of_two, any };

/// On opaque images, each channel must be within 1 of `Downsampling::box`, so it may be rounded either way.
[[nodiscard]] std::optional<CheckFailure> check_downsampling(decltype(TextureStages::downsample) downsample,
                                                             ImageSides sides = ImageSides::powers_of_two);

/// On opaque textures of any size that repeat, the color must be within 2/255 of `Filter::trilinear`.
[[nodiscard]] std::optional<CheckFailure> check_trilinear(FilterFunction filter);

}  // namespace multum
