#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "formats/model_file.hpp"
#include "multum/error.hpp"

namespace multum::test {

/// Each program defines this. It may throw `Error`; any other exception, a crash or a hang is a finding.
void fuzz(std::string_view bytes);

/// Takes what a reader returned all the way to meshes. The reader has checked it, so `Mesh` must have no objection.
inline void build_meshes(detail::ModelFile file) {
    static_cast<void>(detail::recenter(file));
    std::vector<detail::Piece> pieces = detail::assemble(file.polygons);
    for (const detail::Strokes& strokes : {file.lines, file.points}) {
        for (detail::Piece& piece : detail::assemble_strokes(file.polygons.vertices, strokes))
            pieces.push_back(std::move(piece));
    }
    for (detail::Piece& piece : pieces) {
        if (piece.material >= file.materials.size()) std::abort();
        try {
            if (Mesh(std::move(piece.data)).primitive_count() == 0) std::abort();
        } catch (const Error&) {
            std::abort();
        }
    }
}

}  // namespace multum::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        multum::test::fuzz({reinterpret_cast<const char*>(data), size});
    } catch (const multum::Error&) {
        // Refusing bad input is the right answer.
    }
    return 0;
}
