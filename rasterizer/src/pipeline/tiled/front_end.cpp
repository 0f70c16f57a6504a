#include "pipeline/assemble.hpp"
#include "pipeline/tiled/batch.hpp"

namespace multum::detail {
namespace {

/// The textbook way, which handles anything.
void set_up_one(const Draw& draw, std::uint32_t draw_index, std::size_t primitive, Bins& bins) {
    const std::size_t first = bins.triangles.size();
    assemble(draw, primitive, bins.triangles);
    for (std::size_t i = first; i < bins.triangles.size(); ++i) {
        bins.triangles[i].draw = draw_index;
        bins.sort(i, bounding_box(bins.triangles[i], *draw.view));
    }
}

}  // namespace
}  // namespace multum::detail

#define MULTUM_KERNELS "pipeline/tiled/front_end-inl.h"
#include "simd/each_target.hpp"

namespace multum::detail {

void set_up_primitives(const Draw& draw, std::uint32_t draw_index, std::size_t begin, std::size_t end, Bins& bins) {
    if (draw.topology == Topology::triangles && !draw.options.wireframe) {
        return MULTUM_DISPATCH(set_up_triangles)(draw, draw_index, begin, end, bins);
    }
    for (std::size_t primitive = begin; primitive < end; ++primitive) set_up_one(draw, draw_index, primitive, bins);
}

}  // namespace multum::detail
