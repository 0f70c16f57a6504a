#include "pipeline/tiled/batch.hpp"

namespace multum::detail {
namespace {

/// The textbook way, which handles anything.
void set_up_one(const Draw& draw, std::uint32_t draw_index, std::size_t primitive, Bins& bins) {
    assemble(draw, primitive, bins.primitive);
    for (const Face& face : bins.primitive.faces) {
        ScreenTriangle triangle = set_up(draw, bins.primitive, face);
        triangle.draw = static_cast<std::uint16_t>(draw_index);
        const Box box = bounding_box(triangle, *draw.view);
        if (box.empty()) continue;
        bins.triangles.push_back(triangle);
        bins.sort(bins.triangles.size() - 1, box);
    }
}

}  // namespace
}  // namespace multum::detail

#define MULTUM_KERNELS "pipeline/tiled/front_end-inl.h"
#include "simd/each_target.hpp"

namespace multum::detail {

void set_up_primitives(const Draw& draw, std::uint32_t draw_index, std::size_t begin, std::size_t end, Bins& bins) {
    if (draw.fills_triangles()) {
        return MULTUM_DISPATCH(set_up_triangles)(draw, draw_index, begin, end, bins);
    }
    for (std::size_t primitive = begin; primitive < end; ++primitive) set_up_one(draw, draw_index, primitive, bins);
}

}  // namespace multum::detail
