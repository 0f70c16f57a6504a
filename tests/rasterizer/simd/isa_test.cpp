#include "simd/isa.hpp"

#include <doctest/doctest.h>

namespace multum::test {

#ifdef __aarch64__
// Named as a golden, since those are the cases that ARM runs. Without NEON they would all pass on the scalar code.
TEST_CASE("golden: every 64-bit ARM has NEON") { CHECK(detail::available_isas().back() == detail::Isa::neon); }
#endif
#ifdef __wasm_simd128__
TEST_CASE("golden: a build with WebAssembly SIMD uses it") {
    CHECK(detail::available_isas().back() == detail::Isa::wasm);
}
#endif

TEST_CASE("the scalar code is in every build, for a CPU that has none of its instruction sets") {
    CHECK(detail::available_isas().front() == detail::Isa::scalar);
}

}  // namespace multum::test
