// Stages 6 to 8 in a tile: gathers pixels into full packets, shades them, and writes their colors.

/// One tile's part of a buffer, addressed by the frame's coordinates.
template <class Value>
struct Plot {
    Value* corner;
    int row_length;
    Box box;

    MULTUM_INLINE Value* at(int x, int y) const { return corner + ((y - box.top) * row_length + (x - box.left)); }
};

/// Compiled once and called, because it is long.
HWY_NOINLINE inline Int drawn_in_any_way(const DrawOptions& options, bool srgb, const Rgba& color, const Int& stored) {
    return drawn_over(options.blend, options.color_mask, srgb, color, stored);
}

/// Where a vector of shaded pixels goes, if they are a whole span.
struct WholeSpan {
    int x, y;

    template <class Value>
    MULTUM_INLINE auto read(const Plot<Value>& plot) const {
        return load(plot.at(x, y));
    }

    template <class Value, class Lanes>
    MULTUM_INLINE void write(const Plot<Value>& plot, Lanes values, Bool chosen) const {
        store(plot.at(x, y), all(chosen) ? values : select(chosen, values, read(plot)));
    }
};

/// Where they go if each is somewhere else.
struct LoosePixels {
    const std::int32_t* places;

    template <class Value>
    MULTUM_INLINE Value* at(const Plot<Value>& plot, int lane) const {
        return plot.at(places[lane] & 0xffff, places[lane] >> 16);
    }

    template <class Value>
    MULTUM_INLINE auto read(const Plot<Value>& plot) const {
        Value values[lanes];
        for (int lane = 0; lane < lanes; ++lane) values[lane] = *at(plot, lane);
        return load(values);
    }

    template <class Value, class Lanes>
    MULTUM_INLINE void write(const Plot<Value>& plot, Lanes values, Bool chosen) const {
        Value each[lanes];
        store(each, values);
        for (std::uint32_t rest = lane_bits(chosen); rest != 0; rest &= rest - 1) {
            const int lane = std::countr_zero(rest);
            *at(plot, lane) = each[lane];
        }
    }
};

/// Pixels of one draw. No sample may be in the queue twice, since they leave it in another order than they came:
/// whole spans are kept apart from the rest, so that their colors can be stored a vector at a time.
template <int samples>
class ShadingQueue {
public:
    explicit ShadingQueue(const Tile& tile)
        : tile_(tile),
          whole_(tile.memory.whole_spans),
          loose_(tile.memory.loose_pixels),
          fragments_(tile.memory.attributes) {
        for (int s = 0; s < samples; ++s) {
            colors_[s] = {&tile.target.color(tile.box.left, tile.box.top, s), tile.target.image.width(), tile.box};
            depths_[s] = {&tile.target.depth(tile.box.left, tile.box.top, s), tile_side, tile.box};
        }
    }

    /// The queue must be empty.
    void start(const Draw& draw) {
        draw_ = &draw;
        may_discard_ = draw.may_discard();
        replaces_ = draw.writes_by(Blend::replace) && !tile_.target.srgb;
        lays_over_ = draw.writes_by(Blend::over) && !tile_.target.srgb;
    }

    /// Queues the `chosen` pixels of the span at (x, y). Bit i of `sample_bits` says to draw their sample i.
    MULTUM_INLINE void add(int x, int y, Int ids, Bool chosen, Int sample_bits) {
        const Int places = lane_index() + place_of(x, y);
        hwy::Prefetch(colors_[0].at(x, y));  // it has a packet's time to arrive
        if (all(chosen)) {
            store(whole_.places + whole_count_, places);
            store(whole_.ids + whole_count_, ids);
            if constexpr (samples > 1) store(whole_.samples + whole_count_, sample_bits);
            whole_count_ += lanes;
            if (whole_count_ == packet_size) shade(whole_, std::exchange(whole_count_, 0), packet_size);
        } else {
            store_chosen(loose_.places + loose_count_, places, chosen);
            store_chosen(loose_.ids + loose_count_, ids, chosen);
            if constexpr (samples > 1) store_chosen(loose_.samples + loose_count_, sample_bits, chosen);
            loose_count_ += std::popcount(lane_bits(chosen));
            if (loose_count_ >= packet_size) shade_loose_packet();
        }
    }

    /// Draws all that is queued.
    void flush() {
        // Loose pixels fill up the packet that the whole spans began.
        const int spans_end = std::exchange(whole_count_, 0);
        const int taken = std::min(loose_count_, packet_size - spans_end);
        loose_count_ -= taken;
        copy(loose_, loose_count_, whole_, spans_end, taken);
        shade(whole_, spans_end + taken, spans_end);
        shade(loose_, std::exchange(loose_count_, 0), 0);
    }

private:
    static void copy(const PixelList& from, int first, PixelList& to, int place, int count) {
        for (int i = 0; i < count; i += lanes) {
            store(to.places + place + i, load(from.places + first + i));
            store(to.ids + place + i, load(from.ids + first + i));
            if constexpr (samples > 1) store(to.samples + place + i, load(from.samples + first + i));
        }
    }

    void shade_loose_packet() {
        shade(loose_, packet_size, 0);
        loose_count_ -= packet_size;
        copy(loose_, packet_size, loose_, 0, loose_count_);
    }

    /// The first `spans_end` of the `size` pixels are whole spans.
    void shade(PixelList& pixels, int size, int spans_end) {
        if (size == 0) return;
        if (const int last = size & -lanes; last < size) {
            // Spare lanes repeat a real pixel, so that whatever they fetch is there.
            const Bool real = lane_index() < size - last;
            store(pixels.places + last, select(real, load(pixels.places + last), Int(pixels.places[last])));
            store(pixels.ids + last, select(real, load(pixels.ids + last), Int(pixels.ids[last])));
        }
        fragments_.start(*draw_, {size, pixels.places, pixels.ids, tile_.memory.triangles.data()});
        MaybeColors shaded = draw_->shader(fragments_);
        shaded.keep.bits &= ~std::uint64_t{0} >> (packet_size - size);

        // Naming the commonest blends here lets the compiler drop all the other cases from their loops.
        if (replaces_) {
            write(shaded, pixels, size, spans_end,
                  [](const Rgba& color, const auto& /*stored*/) MULTUM_LAMBDA { return pack(color); });
        } else if (lays_over_) {
            write(shaded, pixels, size, spans_end, [](const Rgba& color, const auto& stored) MULTUM_LAMBDA {
                return drawn_over(Blend::over, {}, false, color, stored());
            });
        } else {
            write(shaded, pixels, size, spans_end, [&](const Rgba& color, const auto& stored) MULTUM_LAMBDA {
                return drawn_in_any_way(draw_->options, tile_.target.srgb, color, stored());
            });
        }
    }

    template <class Merge>
    MULTUM_INLINE void write(const MaybeColors& shaded, const PixelList& pixels, int size, int spans_end,
                             const Merge& merge) {
        int lane = 0;
        for (; lane < spans_end; lane += lanes) {
            write_vector(shaded, pixels, lane, WholeSpan{pixels.places[lane] & 0xffff, pixels.places[lane] >> 16},
                         merge);
        }
        for (; lane < size; lane += lanes) write_vector(shaded, pixels, lane, LoosePixels{pixels.places + lane}, merge);
    }

    template <class Where, class Merge>
    MULTUM_INLINE void write_vector(const MaybeColors& shaded, const PixelList& pixels, int lane, Where where,
                                    const Merge& merge) {
        const Rgba color = load(shaded.colors, lane);
        for (int s = 0; s < samples; ++s) {
            Bool kept = load(shaded.keep, lane);
            if constexpr (samples > 1) kept = kept && (load(pixels.samples + lane) & 1 << s) != 0;
            if (may_discard_) {
                // Such a draw could not write its depth when it was tested.
                kept = kept && passes_alpha_tests(draw_->options, color.a, s, samples);
                if (draw_->options.depth_write) write_depth(lane, s, where, kept);
            }
            where.write(colors_[s], merge(color, [&]() MULTUM_LAMBDA { return where.read(colors_[s]); }), kept);
        }
    }

    template <class Where>
    void write_depth(int lane, int sample, Where where, const Bool& kept) {
        where.write(depths_[sample], fragments_.depth(lane, sample_places(samples)[sample]), kept);
    }

    const Tile& tile_;
    Plot<Rgba8> colors_[samples];
    Plot<float> depths_[samples];
    const Draw* draw_ = nullptr;
    bool may_discard_ = false, replaces_ = false, lays_over_ = false;
    PixelList &whole_, &loose_;
    int whole_count_ = 0, loose_count_ = 0;
    PixelFragments fragments_;
};
