#pragma once

// Tells Highway which targets to compile: one for each `Isa` but `scalar`, which is plain C++. All the others are
// switched off, whatever this release of Highway offers. It needs its own fallback targets, though we use neither.
#define MULTUM_VECTOR_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX2 | HWY_AVX3 | HWY_NEON)
#define HWY_DISABLED_TARGETS (~(MULTUM_VECTOR_TARGETS | HWY_EMU128 | HWY_SCALAR))
#define HWY_COMPILE_ALL_ATTAINABLE

#include <hwy/targets.h>
