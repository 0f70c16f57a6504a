#pragma once

#include "multum/history.hpp"

// What the enumerations are called in text, which is what they are called in code.
namespace multum::detail {

inline const char* name_of(Compare test) {
    constexpr const char* names[] = {"never",   "less",      "equal",         "less_equal",
                                     "greater", "not_equal", "greater_equal", "always"};
    return names[static_cast<int>(test)];
}

inline const char* name_of(Visit::Outcome outcome) {
    constexpr const char* names[] = {"drawn",     "stippled_out",      "failed_depth_test",
                                     "discarded", "failed_alpha_test", "failed_stencil_test"};
    return names[static_cast<int>(outcome)];
}

inline const char* name_of(StencilRule::Operation operation) {
    constexpr const char* names[] = {"keep",      "zero",      "replace",        "invert",
                                     "increment", "decrement", "increment_wrap", "decrement_wrap"};
    return names[static_cast<int>(operation)];
}

inline const char* name_of(Blend::Factor factor) {
    constexpr const char* names[] = {"zero",
                                     "one",
                                     "source_color",
                                     "one_minus_source_color",
                                     "destination_color",
                                     "one_minus_destination_color",
                                     "source_alpha",
                                     "one_minus_source_alpha",
                                     "destination_alpha",
                                     "one_minus_destination_alpha",
                                     "constant_color",
                                     "one_minus_constant_color",
                                     "constant_alpha",
                                     "one_minus_constant_alpha",
                                     "source_alpha_saturate"};
    return names[static_cast<int>(factor)];
}

inline const char* name_of(Blend::Equation equation) {
    constexpr const char* names[] = {"add", "subtract", "reverse_subtract", "min", "max"};
    return names[static_cast<int>(equation)];
}

}  // namespace multum::detail
