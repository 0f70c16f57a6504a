// Stages 6 and 7 in a tile: gathers pixels into full packets, and shades them.

#include "pipeline/tiled/merger-inl.h"

/// Pixels of one draw. No sample may be in the queue twice, since they leave it in another order than they came:
/// whole spans are kept apart from the rest, so that their colors can be stored a vector at a time.
template <int samples>
class ShadingQueue {
public:
    explicit ShadingQueue(const Tile& tile)
        : tile_(tile),
          whole_(tile.memory.whole_spans),
          loose_(tile.memory.loose_pixels),
          fragments_(tile.memory.attributes),
          merger_(tile) {}

    /// The queue must be empty.
    void start(const Draw& draw) {
        draw_ = &draw;
        merger_.start(draw);
    }

    /// Queues the `chosen` pixels of the span at (x, y). Bit i of `sample_bits` says to draw their sample i.
    MULTUM_INLINE void add(int x, int y, Int ids, Bool chosen, Int sample_bits) {
        const Int places = lane_index() + place_of(x, y);
        merger_.expect(x, y);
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
        MaybeColors shaded = draw_->shade(fragments_, tile_.memory.more_outputs);
        shaded.keep.bits &= ~std::uint64_t{0} >> (packet_size - size);
        merger_.write({pixels, fragments_, shaded, spans_end});
    }

    const Tile& tile_;
    const Draw* draw_ = nullptr;
    PixelList &whole_, &loose_;
    int whole_count_ = 0, loose_count_ = 0;
    PixelFragments fragments_;
    Merger<samples> merger_;
};
