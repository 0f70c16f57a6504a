// Stage 8 in a tile: merges a packet's colors into the target, after whichever tests had to wait for the shader.

#include "pipeline/tiled/plots-inl.h"

// These two are compiled once and called, because they are long.

HWY_NOINLINE inline Int merged(const DrawOptions& options, bool srgb, const Rgba& color, const Int& stored) {
    return written(blend(options.blend, color, decode(stored, srgb), false), options.color_mask, srgb, stored);
}

HWY_NOINLINE inline void merge(const DrawOptions& options, const Rgba& color, Rgba& stored) {
    stored = written(blend(options.blend, color, stored, true), options.color_mask, stored);
}

/// A packet that has been shaded. The first `spans_end` of its pixels are whole spans.
struct ShadedPacket {
    const PixelList& pixels;
    const PixelFragments& fragments;
    const MaybeColors& first;
    int spans_end;
};

template <int samples>
class Merger {
public:
    explicit Merger(const Tile& tile)
        : more_(tile.memory.more_outputs), floats_(tile.target.floats), srgb_(tile.target.srgb) {
        Target& target = tile.target;
        const Box box = tile.box;
        for (int s = 0; s < samples; ++s) {
            for (int layer = 0; layer < target.layers; ++layer) {
                if (floats_)
                    float_colors_[layer][s] = {&target.color<Color>(box.left, box.top, s, layer), target.width, box};
                if (!floats_)
                    colors_[layer][s] = {&target.color<Rgba8>(box.left, box.top, s, layer), target.width, box};
            }
            depths_[s] = {&target.depth(box.left, box.top, s), tile_side, box};
            if (target.has_stencil) stencils_[s] = {&target.stencil(box.left, box.top, s), tile_side, box};
        }
    }

    void start(const Draw& draw) {
        draw_ = &draw;
        layers_ = draw.layers();
        may_discard_ = draw.may_discard();
        tests_late_ = draw.tests_late();
        replaces_ = draw.writes_by(Blend::replace);
        lays_over_ = draw.writes_by(Blend::over);
        is_plain_ = layers_ == 1 && !floats_ && !srgb_ && !tests_late_;
    }

    /// Asks for the memory of a span, which then has a packet's time to arrive.
    MULTUM_INLINE void expect(int x, int y) const {
        if (!floats_) return hwy::Prefetch(colors_[0][0].at(x, y));
        for (int layer = 0; layer < layers_; ++layer) {
            for (int lane = 0; lane < lanes; lane += 4) hwy::Prefetch(float_colors_[layer][0].at(x + lane, y));
        }
    }

    MULTUM_INLINE void write(const ShadedPacket& packet) {
        // Naming the commonest cases here lets the compiler drop all the others from their loops.
        if (is_plain_ && replaces_) {
            write_plain(packet, [](const Rgba& color, const auto& /*stored*/) MULTUM_LAMBDA { return pack(color); });
        } else if (is_plain_ && lays_over_) {
            write_plain(packet, [](const Rgba& color, const auto& stored)
                                    MULTUM_LAMBDA { return pack(blend(Blend::over, color, unpack(stored()), false)); });
        } else {
            for_each_vector(packet, [&](int lane, auto where) MULTUM_LAMBDA { write_in_any_way(packet, lane, where); });
        }
    }

private:
    template <class Step>
    MULTUM_INLINE static void for_each_vector(const ShadedPacket& packet, const Step& step) {
        const std::int32_t* places = packet.pixels.places;
        const int spans_end = packet.spans_end, size = packet.fragments.size();
        int lane = 0;
        for (; lane < spans_end; lane += lanes) step(lane, WholeSpan{places[lane] & 0xffff, places[lane] >> 16});
        for (; lane < size; lane += lanes) step(lane, LoosePixels{places + lane});
    }

    /// The pixels whose sample `s` was queued, and is not discarded.
    MULTUM_INLINE Bool survivors(const ShadedPacket& packet, int lane, int s) const {
        Bool kept = load(packet.first.keep, lane);
        if constexpr (samples > 1) kept = kept && (load(packet.pixels.samples + lane) & 1 << s) != 0;
        if (may_discard_)
            kept = kept && passes_alpha_tests(draw_->options, load(packet.first.colors.a, lane), s, samples);
        return kept;
    }

    template <class Merge>
    MULTUM_INLINE void write_plain(const ShadedPacket& packet, const Merge& merge) {
        for_each_vector(packet, [&](int lane, auto where) MULTUM_LAMBDA {
            const Rgba color = load(packet.first.colors, lane);
            for (int s = 0; s < samples; ++s) {
                Bool kept = survivors(packet, lane, s);
                if (may_discard_) finish_tests(packet, lane, s, where, kept);
                const Plot<Rgba8>& plot = colors_[0][s];
                where.write(plot, merge(color, [&]() MULTUM_LAMBDA { return where.read(plot); }), kept);
            }
        });
    }

    template <class Where>
    MULTUM_INLINE void write_in_any_way(const ShadedPacket& packet, int lane, Where where) {
        for (int s = 0; s < samples; ++s) {
            Bool kept = survivors(packet, lane, s);
            if (may_discard_ || tests_late_) finish_tests(packet, lane, s, where, kept);
            for (int layer = 0; layer < layers_; ++layer) {
                const Rgba color = load(layer == 0 ? packet.first.colors : more_.layers[layer - 1], lane);
                if (floats_) {
                    Rgba result = replaces_ ? tamed(color) : where.read(float_colors_[layer][s]);
                    if (!replaces_) merge(draw_->options, color, result);
                    where.write(float_colors_[layer][s], result, kept);
                } else {
                    const Plot<Rgba8>& plot = colors_[layer][s];
                    where.write(
                        plot, replaces_ ? encode(color, srgb_) : merged(draw_->options, srgb_, color, where.read(plot)),
                        kept);
                }
            }
        }
    }

    /// What could not be done before the shader had run: the tests if they are late, and writing depth.
    template <class Where>
    HWY_NOINLINE void finish_tests(const ShadedPacket& packet, int lane, int s, Where where, Bool& kept) {
        const Float depth = draw_->shader.returns_depth() ? saturate(load(more_.depth, lane))
                                                          : packet.fragments.depth(lane, sample_places(samples)[s]);
        if (tests_late_) {
            const Bool is_near_enough = passes_depth_test(draw_->options.depth_test, depth, where.read(depths_[s]));
            if (draw_->uses_stencil) {
                const Bool tested = kept, front = load(packet.fragments.front_facing(), lane);
                Int stencil = where.read(stencils_[s]);
                for (const bool is_front : {true, false}) {
                    const Bool others = is_front ? !front : front;
                    const Bool pass =
                        apply_stencil(draw_->stencil_rule(is_front), tested && !others, is_near_enough, stencil);
                    kept = kept && (pass || others);
                }
                where.write(stencils_[s], stencil, tested);
            }
            kept = kept && is_near_enough;
        }
        if (draw_->options.depth_write) where.write(depths_[s], depth, kept);
    }

    // The target has one kind of color, and perhaps no stencil. What it lacks is not set.
    Plot<Rgba8> colors_[max_frame_layers][samples];
    Plot<Color> float_colors_[max_frame_layers][samples];
    Plot<float> depths_[samples];
    Plot<std::int32_t> stencils_[samples];
    const MoreOutputs& more_;
    const bool floats_, srgb_;

    const Draw* draw_ = nullptr;
    int layers_ = 0;
    bool may_discard_ = false, tests_late_ = false, replaces_ = false, lays_over_ = false, is_plain_ = false;
};
