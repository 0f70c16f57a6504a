#pragma once

#include "multum/multum.hpp"

namespace multum::test {

/// The frame that scene `seed` is drawn in: it decides the background, sRGB and the number of samples.
[[nodiscard]] FrameOptions random_frame_options(int seed);

/// A jumble of views, meshes, materials, shaders and options, which depends on nothing but `seed`.
void draw_random_scene(Frame& frame, int seed);

}  // namespace multum::test
