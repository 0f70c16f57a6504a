#pragma once

#include <doctest/doctest.h>

#include "multum/frame.hpp"
#include "simd/isa.hpp"

namespace multum::test {

/// Calls `check(name)` with each instruction set in use in turn.
template <class Check>
void on_each_isa(const Check& check) {
    const detail::Isa before = detail::active_isa();
    for (const detail::Isa isa : detail::available_isas()) {
        detail::use_isa(isa);
        check(doctest::String(detail::name_of(isa)));
    }
    detail::use_isa(before);
}

/// Checks that `draw(frame)` gives the same bytes in the tiled pipeline, on every instruction set, as in the reference
/// one. That shades each pixel alone, so this also shows that no pixel depends on the others in its packet.
template <class Draw>
void check_same_everywhere(int width, int height, const Draw& draw) {
    Frame alone(width, height, {.pipeline = Pipeline::reference});
    draw(alone);
    on_each_isa([&](const doctest::String& isa) {
        Frame tiled(width, height);
        draw(tiled);
        CHECK_MESSAGE(tiled.image() == alone.image(), isa);
    });
}

}  // namespace multum::test
