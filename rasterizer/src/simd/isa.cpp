#include "simd/isa.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "multum/error.hpp"
#include "simd/targets.hpp"

namespace multum::detail {
namespace {

struct IsaFacts {
    Isa isa;
    const char* name;
    std::int64_t highway_target;
};

constexpr IsaFacts isas[] = {
    {Isa::scalar, "scalar", 0},
    {Isa::ssse3, "ssse3", HWY_SSSE3},
    {Isa::sse4, "sse4", HWY_SSE4},
    {Isa::avx2, "avx2", HWY_AVX2},
    {Isa::avx512, "avx512", HWY_AVX3},
    {Isa::neon, "neon", MULTUM_NEON_TARGET},
    {Isa::wasm, "wasm", MULTUM_WASM_TARGET},
};

}  // namespace

const char* name_of(Isa isa) { return isas[static_cast<int>(isa)].name; }

std::vector<Isa> available_isas() {
    // Every 64-bit ARM has NEON, so Highway is not asked. Its 1.0.3 would deny it, and complain, where there is no AES.
    // A browser that lacks SIMD would not have loaded a program that has it.
    const std::int64_t usable = (HWY_ARCH_X86 ? hwy::SupportedTargets() : MULTUM_VECTOR_TARGETS) & HWY_TARGETS;
    std::vector<Isa> available;
    for (const IsaFacts& facts : isas) {
        if (facts.isa == Isa::scalar || (usable & facts.highway_target) != 0) available.push_back(facts.isa);
    }
    return available;
}

Isa best_isa(const char* cap) {
    std::vector<Isa> available = available_isas();
    if (cap == nullptr || *cap == '\0') return available.back();

    const auto* named = std::find_if(std::begin(isas), std::end(isas),
                                     [&](const IsaFacts& facts) { return std::string_view(facts.name) == cap; });
    if (named == std::end(isas)) {
        throw Error("MULTUM_ISA is '" + std::string(cap) +
                    "': it must be scalar, ssse3, sse4, avx2, avx512, neon or wasm");
    }
    // The vectors of these three are equally wide, so each stands for the others on their machines.
    const auto rank = [](Isa isa) { return isa == Isa::neon || isa == Isa::wasm ? Isa::sse4 : isa; };
    std::erase_if(available, [&](Isa isa) { return rank(isa) > rank(named->isa); });
    return available.back();
}

void use_isa(Isa isa) { chosen_isa = static_cast<int>(isa); }

Isa choose_isa() {
    const Isa isa = best_isa(std::getenv("MULTUM_ISA"));
    use_isa(isa);
    return isa;
}

}  // namespace multum::detail
