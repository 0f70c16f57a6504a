#pragma once

#include <hwy/detect_compiler_arch.h>

#include "simd/x86_targets.hpp"  // written by cmake/instruction_sets.cmake

// We use no AES, and a Raspberry Pi 4 has none. Highway 1.0.3 has no name for NEON without it: such a name counts as 0
// in an #if, which is all that detect_targets.h does with it. The NEON of 32-bit ARM does not round as IEEE 754 says.
#if HWY_ARCH_ARM_A64
#define MULTUM_NEON_TARGET (HWY_NEON_WITHOUT_AES != 0 ? HWY_NEON_WITHOUT_AES : HWY_NEON)
#else
#define MULTUM_NEON_TARGET 0
#endif

// Never relaxed SIMD, whose results depend on the CPU under the browser.
#ifdef __wasm_simd128__
#define MULTUM_WASM_TARGET HWY_WASM
#else
#define MULTUM_WASM_TARGET 0
#endif

// Tells Highway which targets to compile: at most one for each `Isa` but `scalar`, which is plain C++. All the others
// are switched off, whatever this release of Highway offers. It needs its own fallback targets, though we use neither.
#define MULTUM_VECTOR_TARGETS (MULTUM_X86_TARGETS | MULTUM_NEON_TARGET | MULTUM_WASM_TARGET)
#define HWY_DISABLED_TARGETS (~(MULTUM_VECTOR_TARGETS | HWY_EMU128 | HWY_SCALAR))
#define HWY_COMPILE_ALL_ATTAINABLE

#include <hwy/detect_targets.h>

#ifdef HWY_NEON_WITHOUT_AES
#define MULTUM_NEON_NAMESPACE N_NEON_WITHOUT_AES
#else
#define MULTUM_NEON_NAMESPACE N_NEON
#define HWY_NEON_WITHOUT_AES 0
#endif

#include <hwy/targets.h>
