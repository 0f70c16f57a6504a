#pragma once

#include "multum/multum.hpp"

namespace multum::test {

/// The frame that scene `seed` is drawn in: it decides the background, sRGB and the number of samples.
[[nodiscard]] FrameOptions random_frame_options(int seed);

/// A jumble of views, meshes, materials, shaders and options, which depends on nothing but `seed`.
void draw_random_scene(Frame& frame, int seed);

/// The same two with floats, layers, stencil, depth from shaders, earlier passes, deformations and instances.
[[nodiscard]] FrameOptions random_real_time_options(int seed);
void draw_random_real_time_scene(Frame& frame, int seed);

}  // namespace multum::test
