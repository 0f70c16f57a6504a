#pragma once

#include <atomic>
#include <vector>

namespace multum::detail {

/// The instruction sets that kernels are compiled for. Each gives the same bytes.
enum class Isa { scalar, ssse3, sse4, avx2, avx512, neon, wasm };

[[nodiscard]] const char* name_of(Isa isa);

/// Those that this build has and this CPU runs, least first.
[[nodiscard]] std::vector<Isa> available_isas();

/// The best available one that does not exceed `cap`, a value of MULTUM_ISA. Null or empty caps nothing.
[[nodiscard]] Isa best_isa(const char* cap);

/// For tests and benchmarks, which compare instruction sets in one process. Call it while nothing is being drawn.
void use_isa(Isa isa);

inline std::atomic<int> chosen_isa = -1;
Isa choose_isa();

inline Isa active_isa() {
    const int chosen = chosen_isa.load(std::memory_order_relaxed);
    return chosen >= 0 ? static_cast<Isa>(chosen) : choose_isa();
}

}  // namespace multum::detail
