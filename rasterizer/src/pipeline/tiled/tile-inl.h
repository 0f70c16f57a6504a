// The back end: draws one tile's triangles.
//
// A draw that simply replaces colors goes visibility first: its triangles leave only their depth and their number,
// and each pixel is shaded once, when the winner is known. One that blends, masks or discards goes in order, as
// does one that leaves some layers alone.

#include "math/elementary-inl.h"
#include "math/encoding-inl.h"
#include "stages/project-inl.h"
#include "stages/setup-inl.h"
// The later stages need the earlier ones.
#include "stages/blend-inl.h"
#include "stages/depth-inl.h"
// And these need all of those.
#include "pipeline/pixels/fragments-inl.h"
#include "stages/stencil-inl.h"
// And these, those.
#include "pipeline/tiled/clear-inl.h"
#include "pipeline/tiled/resolve-inl.h"
#include "pipeline/tiled/shading_queue-inl.h"
#include "pipeline/tiled/spans-inl.h"

template <int samples>
class TilePainter {
public:
    TilePainter(const Tile& tile, std::optional<Color> background)
        : tile_(tile),
          memory_(tile.memory),
          depths_(&tile.target.depth(tile.box.left, tile.box.top, 0)),
          stencils_(tile.target.has_stencil ? &tile.target.stencil(tile.box.left, tile.box.top, 0) : nullptr),
          background_(background),
          queue_(tile) {
        const auto count = static_cast<std::int32_t>(memory_.triangles.size());
        if (memory_.first_id > std::numeric_limits<std::int32_t>::max() - count) {
            std::memset(memory_.visible, 0, sizeof memory_.visible);
            memory_.first_id = 1;
        }
        first_id_ = std::exchange(memory_.first_id, memory_.first_id + count);
        memory_.unshaded.clear();
    }

    void paint() {
        const auto count = static_cast<int>(memory_.triangles.size());
        for (int begin = 0, end = 0; begin < count; begin = end) {
            const std::uint32_t draw_index = memory_.triangles[begin]->draw;
            const auto same_draw = [&](const ScreenTriangle* triangle) { return triangle->draw == draw_index; };
            end = same_draw(memory_.triangles.back())
                      ? count
                      : static_cast<int>(
                            std::find_if_not(memory_.triangles.begin() + begin, memory_.triangles.end(), same_draw) -
                            memory_.triangles.begin());

            const Draw& draw = tile_.draws[draw_index];
            const bool hides_all = draw.writes_by(Blend::replace) && draw.layers() == tile_.target.layers &&
                                   !draw.may_discard() && !draw.tests_late();
            if (!draw.needs_shading()) {
                draw.uses_stencil ? find_visible<false, true>(draw, begin, end)
                                  : find_visible<false, false>(draw, begin, end);
            } else if (hides_all) {
                const Box box = draw.uses_stencil ? find_visible<true, true>(draw, begin, end)
                                                  : find_visible<true, false>(draw, begin, end);
                memory_.unshaded.push_back({&draw, begin, end, box});
            } else {
                shade_visible();
                draw_in_order(draw, begin, end);
            }
        }
        shade_visible();
    }

private:
    /// The pixels that a triangle might cover. Also starts fetching one that will be needed soon.
    MULTUM_INLINE Box box_of(const Draw& draw, int index, int end) const {
        const auto* later = reinterpret_cast<const char*>(memory_.triangles[std::min(index + 8, end - 1)]);
        hwy::Prefetch(later);
        hwy::Prefetch(later + sizeof(ScreenTriangle) - 1);
        return bounding_box(*memory_.triangles[index], *draw.view);
    }

    /// Stage 5 for one sample of a span, where there is a stencil.
    MULTUM_INLINE static Bool through_stencil(const StencilRule& rule, std::int32_t* stencils, Bool covered,
                                              Bool is_near_enough) {
        Int stencil = load(stencils);
        const Bool passes = apply_stencil(rule, covered, is_near_enough, stencil);
        store(stencils, stencil);
        return passes;
    }

    /// The usual depth test, a pixel at a time, for a triangle whose coverage is known.
    template <bool note_winners>
    MULTUM_INLINE void test_tiny(const ScreenTriangle& triangle, Box box, std::int32_t id) {
        for (unsigned rest = triangle.tiny_coverage; rest != 0; rest &= rest - 1) {
            const int bit = std::countr_zero(rest), x = box.left + bit % 4, y = box.top + bit / 4;
            const int column = x - tile_.box.left, row = y - tile_.box.top;
            if (((column | row) & -tile_side) != 0) continue;  // it is another tile's

            const int place = row * tile_side + column;
            const float depth =
                scalar::depth_at(triangle.planes.depth, offset_of(on_grid(x, y, pixel_center[0]), triangle));
            std::int32_t& visible = memory_.visible[0][place];
            if (note_winners) visible = depth < depths_[place] ? id : visible;
            depths_[place] = exact::min(depth, depths_[place]);
        }
    }

    /// Returns a box round all that the triangles touched.
    template <bool note_winners, bool with_stencil>
    Box find_visible(const Draw& draw, int begin, int end) {
        const Compare test = draw.options.depth_test;
        const bool depth_write = draw.options.depth_write;
        const bool is_plain = test == Compare::less && depth_write && !draw.options.stipple;
        float* const depths = depths_;
        std::int32_t* const visible = &memory_.visible[0][0];
        std::int32_t* const stencils = stencils_;
        Box touched = {tile_.box.right, tile_.box.bottom, tile_.box.left, tile_.box.top};

        float hidden_beyond = 1;
        if (!with_stencil && is_plain && tile_.may_be_covered && end - begin > 1) {
            for (int index = begin; index < end; ++index)
                hidden_beyond = std::min(hidden_beyond, hiding_depth(*memory_.triangles[index], *draw.view, tile_.box));
        }

        for (int index = begin; index < end; ++index) {
            const Box whole = box_of(draw, index, end), box = intersect(whole, tile_.box);
            if (hidden_beyond < 1 && extreme_depth(*memory_.triangles[index], box, false) > hidden_beyond) continue;
            touched = enclose(touched, box);
            if (!with_stencil && is_plain && memory_.triangles[index]->tiny_coverage != 0) {
                test_tiny<note_winners>(*memory_.triangles[index], whole, first_id_ + index);
                continue;
            }
            const Int id = first_id_ + index;
            const StencilRule rule =
                with_stencil ? draw.stencil_rule(memory_.triangles[index]->is_front != 0) : StencilRule{};
            for_each_span<samples>(
                *memory_.triangles[index], draw.options, box, tile_.box, [&](const Span<samples>& span) MULTUM_LAMBDA {
                    MULTUM_UNROLL
                    for (int s = 0; s < samples; ++s) {
                        const int place = s * tile_area + span.row * tile_side + span.column;
                        const Float stored = load(depths + place);
                        Bool wins = span.covered[s] && passes_depth_test(test, span.depth[s], stored);
                        if (with_stencil) wins = through_stencil(rule, stencils + place, span.covered[s], wins);
                        if (depth_write) store(depths + place, select(wins, span.depth[s], stored));
                        if (note_winners) store(visible + place, select(wins, id, load(visible + place)));
                    }
                });
        }
        return touched;
    }

    void shade_visible() {
        if (const auto color = std::exchange(background_, std::nullopt))
            (tile_.target.floats ? clear_uncovered<Color> : clear_uncovered<Rgba8>)(tile_, *color, first_id_);
        for (const TileMemory::Unshaded& unshaded : memory_.unshaded) {
            queue_.start(*unshaded.draw);
            const Box box = unshaded.box;
            for (int y = box.top; y < box.bottom; ++y) {
                for (int x = box.left & -lanes; x < box.right; x += lanes)
                    queue_visible(x, y, unshaded.begin, unshaded.end);
            }
            queue_.flush();
        }
        memory_.unshaded.clear();
    }

    /// Queues each pixel of a span once for every triangle from `begin` to `end` that won any of its samples.
    MULTUM_INLINE void queue_visible(int x, int y, int begin, int end) {
        const int place = (y - tile_.box.top) * tile_side + (x - tile_.box.left);
        Int winners[samples];
        for (int s = 0; s < samples; ++s) winners[s] = load(memory_.visible[s] + place) - first_id_;

        for (int s = 0; s < samples; ++s) {
            Bool chosen = winners[s] >= begin && winners[s] < end;
            for (int earlier = 0; earlier < s; ++earlier) chosen = chosen && winners[s] != winners[earlier];
            if (!any(chosen)) continue;

            Int sample_bits = 1 << s;
            for (int later = s + 1; later < samples; ++later) {
                sample_bits = select(winners[s] == winners[later], sample_bits | 1 << later, sample_bits);
            }
            queue_.add(x, y, winners[s], chosen, sample_bits);
        }
    }

    void draw_in_order(const Draw& draw, int begin, int end) {
        // What is not done here is left to the merger.
        const Compare test = draw.tests_late() ? Compare::always : draw.options.depth_test;
        const bool test_stencil_now = draw.uses_stencil && !draw.tests_late();
        const bool write_depth_now = draw.options.depth_write && !draw.may_discard() && !draw.tests_late();
        queue_.start(draw);

        // A bit for each pixel that has been queued since the last flush, a word for each row.
        std::uint64_t queued[tile_side] = {};

        for (int index = begin; index < end; ++index) {
            const Box box = intersect(box_of(draw, index, end), tile_.box);
            for_each_span<samples>(
                *memory_.triangles[index], draw.options, box, tile_.box, [&](const Span<samples>& span) MULTUM_LAMBDA {
                    Bool covered = span.covered[0];
                    for (int s = 1; s < samples; ++s) covered = covered || span.covered[s];
                    if ((queued[span.row] >> span.column & lane_bits(covered)) != 0) {
                        queue_.flush();
                        std::memset(queued, 0, sizeof queued);
                    }

                    Int sample_bits = 0;
                    Bool chosen = bool_from_lane_bits(0);
                    for (int s = 0; s < samples; ++s) {
                        const int place = s * tile_area + span.row * tile_side + span.column;
                        float* depths = depths_ + place;
                        Bool passes = span.covered[s] && passes_depth_test(test, span.depth[s], load(depths));
                        if (test_stencil_now) {
                            const StencilRule& rule = draw.stencil_rule(memory_.triangles[index]->is_front != 0);
                            passes = through_stencil(rule, stencils_ + place, span.covered[s], passes);
                        }
                        if (write_depth_now) store(depths, select(passes, span.depth[s], load(depths)));
                        sample_bits = select(passes, sample_bits | 1 << s, sample_bits);
                        chosen = s == 0 ? passes : chosen || passes;
                    }
                    if (!any(chosen)) return;
                    queued[span.row] |= std::uint64_t{lane_bits(chosen)} << span.column;
                    queue_.add(tile_.box.left + span.column, tile_.box.top + span.row, index, chosen, sample_bits);
                });
        }
        queue_.flush();
    }

    const Tile& tile_;
    TileMemory& memory_;
    float* depths_;
    std::int32_t* stencils_;
    std::int32_t first_id_;
    /// Set while the tile's colors are still to be cleared.
    std::optional<Color> background_;
    ShadingQueue<samples> queue_;
};

inline void paint_tile(const Tile& tile) {
    const std::optional<Color> background = tile.clear ? clear_tile(tile, *tile.clear) : std::nullopt;
    if (tile.memory.triangles.empty()) return;
    if (tile.target.samples == 1) return TilePainter<1>(tile, background).paint();
    TilePainter<max_samples>(tile, background).paint();
}
