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

/// Room for a vector's values. An array would first set each to a color's default, a byte at a time.
template <class Value>
union Unset {
    Value values[lanes];
    MULTUM_INLINE Unset() {}  // NOLINT(modernize-use-equals-default): the default one is deleted
};

/// Where they go if each is somewhere else.
struct LoosePixels {
    const std::int32_t* places;

    template <class Value>
    MULTUM_INLINE void find(const Plot<Value>& plot, std::int32_t (&offsets)[lanes]) const {
        const Int place = load(places);
        store(offsets, ((place >> 16) - plot.box.top) * plot.row_length + ((place & 0xffff) - plot.box.left));
    }

    template <class Value>
    MULTUM_INLINE auto read(const Plot<Value>& plot) const {
        std::int32_t offsets[lanes];
        find(plot, offsets);
        Unset<Value> each;
        MULTUM_UNROLL
        for (int lane = 0; lane < lanes; ++lane) each.values[lane] = plot.corner[offsets[lane]];
        return load(each.values);
    }

    template <class Value, class Lanes>
    MULTUM_INLINE void write(const Plot<Value>& plot, Lanes values, Bool chosen) const {
        std::int32_t offsets[lanes];
        find(plot, offsets);
        Unset<Value> each;
        store(each.values, values);
        Value* const corner = plot.corner;
        if (all(chosen)) {
            MULTUM_UNROLL
            for (int lane = 0; lane < lanes; ++lane) corner[offsets[lane]] = each.values[lane];
            return;
        }
        for (std::uint32_t rest = lane_bits(chosen); rest != 0; rest &= rest - 1) {
            const int lane = std::countr_zero(rest);
            corner[offsets[lane]] = each.values[lane];
        }
    }
};
