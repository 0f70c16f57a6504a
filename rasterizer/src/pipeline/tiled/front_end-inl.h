// Stages 1 to 3, a triangle to a lane. The few triangles that are large, or need clipping, go the textbook way.
//
// A vertex is transformed anew for each of its triangles. That takes a few cycles, and in return there is no buffer
// of transformed vertices: memory stays bounded, threads share nothing, and the triangles' order does not matter.

#include "pipeline/tiled/tiny-inl.h"
#include "stages/project-inl.h"
#include "stages/setup-inl.h"

/// Below this many grid steps a side (128 pixels), a triangle's area fits in 32 bits.
inline constexpr int small_side = 1 << 15;

/// A vector of `ScreenTriangle`s and their boxes, transposed so that a lane's can be copied out in blocks of four
/// words.
class SetUpLanes {
public:
    MULTUM_INLINE void set(const LanePoint (&corners)[3], const Planes& p, Int coverage) {
        const auto word = [](Int value) MULTUM_LAMBDA { return float_from_bits(value); };
        store(blocks_[0], Rgba{word(corners[0].x), word(corners[0].y), word(corners[1].x), word(corners[1].y)});
        store(blocks_[1], Rgba{word(corners[2].x), word(corners[2].y), p.depth.at_corner, p.depth.dx});
        store(blocks_[2], Rgba{p.depth.dy, p.inverse_w.at_corner, p.inverse_w.dx, p.inverse_w.dy});
        store(blocks_[3], Rgba{p.second_weight_over_w.at_corner, p.second_weight_over_w.dx, p.second_weight_over_w.dy,
                               p.third_weight_over_w.at_corner});
        store(last_slopes_[0], p.third_weight_over_w.dx);
        store(last_slopes_[1], p.third_weight_over_w.dy);
        store(coverage_, coverage);
    }

    MULTUM_INLINE void set_box(Int left, Int top, Int right, Int bottom) {
        store(box_[0], left);
        store(box_[1], top);
        store(box_[2], right);
        store(box_[3], bottom);
    }

    /// Its corners, planes and coverage.
    MULTUM_INLINE void copy(int lane, ScreenTriangle& triangle) const {
        static_assert(offsetof(ScreenTriangle, planes.third_weight_over_w.dx) == 4 * sizeof(Color));
        MULTUM_UNROLL
        for (std::size_t i = 0; i < 4; ++i)
            std::memcpy(reinterpret_cast<char*>(&triangle) + i * sizeof(Color), &blocks_[i][lane], sizeof(Color));
        triangle.planes.third_weight_over_w.dx = last_slopes_[0][lane];
        triangle.planes.third_weight_over_w.dy = last_slopes_[1][lane];
        triangle.tiny_coverage = static_cast<std::uint16_t>(coverage_[lane]);
    }
    MULTUM_INLINE Box box(int lane) const { return {box_[0][lane], box_[1][lane], box_[2][lane], box_[3][lane]}; }

private:
    alignas(64) Color blocks_[4][lanes];
    alignas(64) float last_slopes_[2][lanes];
    alignas(64) std::int32_t box_[4][lanes], coverage_[lanes];
};

/// One corner of `lanes` triangles.
MULTUM_INLINE Float4 clip_positions(const Draw& draw, const std::uint32_t* indices) {
    if (!draw.clip_positions.empty()) {
        return load_four([&](int lane) MULTUM_LAMBDA { return &draw.clip_positions[indices[3 * lane]]; });
    }
    const Float4 position = load_four([&](int lane) MULTUM_LAMBDA { return draw.positions + indices[3 * lane]; });
    return to_clip_space(draw.clip_from_model, xyz(position));
}

/// Which triangles of a vector go on, one bit for each.
struct Survivors {
    std::uint32_t ready = 0, need_the_textbook = 0, front = 0;
};

MULTUM_INLINE Survivors set_up_vector(const Draw& draw, const std::uint32_t* indices, SetUpLanes& set_up) {
    const ViewState& view = *draw.view;
    const Float4 clip_a = clip_positions(draw, indices), clip_b = clip_positions(draw, indices + 1),
                 clip_c = clip_positions(draw, indices + 2);
    const Bool in_view = !is_out_of_view(clip_a, clip_b, clip_c);
    if (!any(in_view)) return {};

    const ScreenVertex a = project(view, draw.options, clip_a, splat(Vec2{0, 0}));
    const ScreenVertex b = project(view, draw.options, clip_b, splat(Vec2{1, 0}));
    const ScreenVertex c = project(view, draw.options, clip_c, splat(Vec2{0, 1}));
    const Int low_x = min(a.x, min(b.x, c.x)), high_x = max(a.x, max(b.x, c.x));
    const Int low_y = min(a.y, min(b.y, c.y)), high_y = max(a.y, max(b.y, c.y));
    const Bool is_easy = needs_no_clipping(view, clip_a) && needs_no_clipping(view, clip_b) &&
                         needs_no_clipping(view, clip_c) && max(high_x - low_x, high_y - low_y) < small_side;

    const Int left = max(first_pixel(low_x, view.margin), view.drawable.left);
    const Int top = max(first_pixel(low_y, view.margin), view.drawable.top);
    const Int right = min(end_pixel(high_x, view.margin), view.drawable.right);
    const Int bottom = min(end_pixel(high_y, view.margin), view.drawable.bottom);

    // The other lanes get an area of 0, and no chance to overflow.
    const Int kept = select(in_view && is_easy && left < right && top < bottom, Int(-1), Int(0));
    const Float area = to_float(((b.x - a.x) & kept) * (c.y - a.y) - ((c.x - a.x) & kept) * (b.y - a.y));
    const Bool front = is_front(area);
    const Bool is_kept = survives_culling(draw.options.cull, area);
    Survivors survivors = {lane_bits(is_kept), lane_bits(in_view && !is_easy), lane_bits(front)};
    if (survivors.ready == 0) return survivors;

    const LanePoint corners[3] = {{a.x, a.y},
                                  {select(front, c.x, b.x), select(front, c.y, b.y)},
                                  {select(front, b.x, c.x), select(front, b.y, c.y)}};
    const Bool is_tiny =
        is_kept && max(right - left, bottom - top) <= tiny_side && max(high_x - low_x, high_y - low_y) < tiny_reach;
    Int coverage = 0;
    if (view.margin == sample_margin(1) && any(is_tiny)) {
        const Int tiny = select(is_tiny, Int(-1), Int(0));
        const auto in_box = [&](const LanePoint& p) MULTUM_LAMBDA {
            return LanePoint{(p.x - left * subpixels) & tiny, (p.y - top * subpixels) & tiny};
        };
        coverage =
            tiny_coverage(in_box(corners[0]), in_box(corners[1]), in_box(corners[2]), right - left, bottom - top);
        survivors.ready &= ~lane_bits(is_tiny && coverage == 0);
    }

    set_up.set(corners, planes_of(a, b, c, area, draw.options.depth_offset), coverage);
    set_up.set_box(left, top, right, bottom);
    return survivors;
}

inline void set_up_triangles(const Draw& draw, std::uint32_t draw_index, std::size_t begin, std::size_t end,
                             Bins& bins) {
    SetUpLanes set_up;
    for (std::size_t first = begin; first < end; first += lanes) {
        const std::uint32_t* indices = draw.indices + 3 * first;

        // Spare lanes of the last vector get a triangle with no area.
        const std::size_t count = std::min<std::size_t>(lanes, end - first);
        std::uint32_t padded[3 * lanes];
        if (count < lanes) {
            std::fill(std::copy_n(indices, 3 * count, padded), std::end(padded), indices[0]);
            indices = padded;
        }

        const Survivors survivors = set_up_vector(draw, indices, set_up);
        for (std::uint32_t rest = (survivors.ready | survivors.need_the_textbook) & ((1u << count) - 1); rest != 0;
             rest &= rest - 1) {
            const int lane = std::countr_zero(rest);
            if ((survivors.ready >> lane & 1) == 0) {
                set_up_one(draw, draw_index, first + lane, bins);
                continue;
            }
            ScreenTriangle& triangle = bins.triangles.emplace_back();
            set_up.copy(lane, triangle);
            std::memcpy(triangle.vertices, indices + 3 * lane, sizeof triangle.vertices);
            triangle.is_front = static_cast<std::int32_t>(survivors.front >> lane & 1);
            triangle.draw = static_cast<std::uint16_t>(draw_index);
            triangle.primitive = static_cast<std::uint32_t>(first + lane);
            bins.sort(bins.triangles.size() - 1, set_up.box(lane));
        }
    }
}
