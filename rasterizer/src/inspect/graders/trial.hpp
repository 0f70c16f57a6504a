#pragma once

// What the checks share.

#include <exception>
#include <span>

#include "math/number_text.hpp"
#include "multum/image.hpp"
#include "multum/pipeline_checks.hpp"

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

/// One way to go wrong. A `Recipe` says how to work out a stage's answers, and starts as the right way.
template <class Recipe>
struct Mistake {
    const char* cause;
    void (*make)(Recipe& recipe);
};

/// The mistake, or else the two, with which a recipe `gives_their_answer(recipe, input)` for every one of `inputs`.
template <class Recipe, class Inputs, class Test>
[[nodiscard]] std::string likely_cause(std::span<const Mistake<Recipe>> mistakes, const Inputs& inputs,
                                       const Test& gives_their_answer, const Recipe& right = {}) {
    const auto account_for_all = [&](const auto&... made) {
        Recipe recipe = right;
        (made.make(recipe), ...);
        return holds_for_all(inputs, [&](const auto& input) { return gives_their_answer(recipe, input); });
    };
    if (account_for_all()) return "";  // these inputs do not show the fault
    for (const Mistake<Recipe>& mistake : mistakes) {
        if (account_for_all(mistake)) return mistake.cause;
    }
    for (std::size_t i = 0; i < mistakes.size(); ++i) {
        for (const Mistake<Recipe>& other : mistakes.subspan(i + 1)) {
            if (account_for_all(mistakes[i], other)) return std::string(mistakes[i].cause) + "; and " + other.cause;
        }
    }
    return "";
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
