#include <utility>

#include "pipeline/pixels/formulas.hpp"
#include "pipeline/tiled/batch.hpp"
#include "pipeline/tiled/occluders.hpp"

#define MULTUM_KERNELS "pipeline/tiled/tile-inl.h"
#include "simd/each_target.hpp"

namespace multum::detail {

void draw_tile(const Tile& tile) { MULTUM_DISPATCH(paint_tile)(tile); }

void resolve_row(Target& target, int y) { MULTUM_DISPATCH(resolve_pixels)(target, y); }

void encode_row(Target& target, int y) { MULTUM_DISPATCH(encode_pixels)(target, y); }

}  // namespace multum::detail
