#pragma once

#include <utility>

#include "multum/texture.hpp"

namespace multum::detail {

/// False if the texture calls a user's function.
inline bool self_contained(const Texture& texture) { return Map<Color>(texture).self_contained(); }

/// From a function of `Fragments`. Its draws may be queued only if all that it reads is self-contained.
template <class Function>
Map<Color> make_map(bool self_contained, Function function) {
    if (self_contained) return {Owned{}, wide(std::move(function))};
    return wide(std::move(function));
}

}  // namespace multum::detail
