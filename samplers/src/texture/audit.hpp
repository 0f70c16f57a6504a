#pragma once

#include "texture/sampler.hpp"

// Comparing a student's texture stages with ours. `TextureStages` gives the tolerances.
namespace multum::detail {

/// `dx` and `dy` are in texels.
void audit_level(const Sampler& sampler, Vec2 dx, Vec2 dy, float theirs, Recorder& recorder);

void audit_filter(const Sampler& sampler, const Uv& uv, float level, Color theirs, Recorder& recorder);

/// Each step is judged alone, so rounding does not add up from level to level. `number` is the level of `theirs`.
[[nodiscard]] std::optional<FaultyLevel> fault_in(const Image& theirs, int number, const Image& before,
                                                  const TextureOptions& options);

/// Departs if a look-up at `level` reads a faulty level, or one that was made from it.
void audit_downsampling(const Sampler& sampler, float level, Recorder& recorder);

}  // namespace multum::detail
