// Reading and writing a vector of a tile's pixels, which may lie side by side or anywhere.

/// One tile's part of a buffer, addressed by the frame's coordinates.
template <class Value>
struct Plot {
    Value* corner;
    int row_length;
    Box box;

    MULTUM_INLINE Value* at(int x, int y) const { return corner + ((y - box.top) * row_length + (x - box.left)); }
};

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
