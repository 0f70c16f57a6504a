#pragma once

// What the checks share.

#include <exception>

#include "math/number_text.hpp"
#include "multum/stage_checks.hpp"

namespace multum::detail {

/// Tries each of `inputs` in order. `fault_at(input)` calls the student's function, and says what was wrong, or
/// nothing.
template <class Inputs, class Name, class Fault>
[[nodiscard]] std::optional<CheckFailure> first_failure(const Inputs& inputs, const Name& name, const Fault& fault_at) {
    for (const auto& input : inputs) {
        std::string how;
        try {
            how = fault_at(input);
        } catch (const std::exception& error) {
            how = std::string("it throws: ") + error.what();
        }
        if (!how.empty()) return CheckFailure{name(input), how};
    }
    return std::nullopt;
}

/// Whether `test` is true of every input, and throws for none.
template <class Inputs, class Test>
[[nodiscard]] bool holds_for_all(const Inputs& inputs, const Test& test) try {
    for (const auto& input : inputs) {
        if (!test(input)) return false;
    }
    return true;
} catch (const std::exception&) {
    return false;
}

/// False if either holds a NaN.
[[nodiscard]] inline bool within(float tolerance, Vec3 a, Vec3 b) {
    const Vec3 d = a - b;
    return exact::abs(d.x) <= tolerance && exact::abs(d.y) <= tolerance && exact::abs(d.z) <= tolerance;
}

void require_function(bool is_there, const char* check);

/// Opaque pixels with no pattern, so that any wrong weight shows.
[[nodiscard]] Image scrambled_image(int width, int height);

}  // namespace multum::detail
