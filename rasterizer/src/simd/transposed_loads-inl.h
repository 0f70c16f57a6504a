// Loads that give each lane four words from its own place in memory. They fetch 16 bytes for each lane and then
// transpose, which takes a quarter of the loads that four gathers would.

using BlockTag = hn::FixedTag<float, 4>;

/// A vector whose 16-byte blocks are `block_of(lane)`, `block_of(lane + 4)`, and so on.
template <class Tag, class BlockOf>
MULTUM_INLINE hn::Vec<Tag> every_fourth_block(Tag tag, const BlockOf& block_of, int lane) {
    if constexpr (hn::MaxLanes(Tag()) == 4) {
        return block_of(lane);
    } else {
        const hn::Half<Tag> half;
        const int upper_lane = lane + static_cast<int>(hn::MaxLanes(half));
        return hn::Combine(tag, every_fourth_block(half, block_of, upper_lane),
                           every_fourth_block(half, block_of, lane));
    }
}

/// Word i of `block_of(lane)` goes to that lane of component i.
template <class BlockOf>
MULTUM_INLINE Float4 transpose_blocks(const BlockOf& block_of) {
    const FloatTag tag;
    const auto a = every_fourth_block(tag, block_of, 0), b = every_fourth_block(tag, block_of, 1);
    const auto c = every_fourth_block(tag, block_of, 2), d = every_fourth_block(tag, block_of, 3);

    // Interleaving works within each block, so two rounds of it are a 4x4 transpose in every block at once.
    const auto ac_low = hn::InterleaveLower(tag, a, c), ac_high = hn::InterleaveUpper(tag, a, c);
    const auto bd_low = hn::InterleaveLower(tag, b, d), bd_high = hn::InterleaveUpper(tag, b, d);
    return {hn::InterleaveLower(tag, ac_low, bd_low), hn::InterleaveUpper(tag, ac_low, bd_low),
            hn::InterleaveLower(tag, ac_high, bd_high), hn::InterleaveUpper(tag, ac_high, bd_high)};
}

template <class AddressOf>
struct FourWords {
    const AddressOf& address_of;

    MULTUM_INLINE hn::Vec<BlockTag> operator()(int lane) const {
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(address_of(lane));
        return hn::BitCast(BlockTag(), hn::LoadU(hn::FixedTag<std::uint8_t, 16>(), bytes));
    }
};

template <class AddressOf>
MULTUM_INLINE Float4 load_four(const AddressOf& address_of) {
    return transpose_blocks(FourWords<AddressOf>{address_of});
}

MULTUM_INLINE Rgba load(const Color* from) {
    return as_rgba(load_four([from](int lane) MULTUM_LAMBDA { return from + lane; }));
}

MULTUM_INLINE void store(Color* to, Rgba value) {
    hn::StoreInterleaved4(value.r.v, value.g.v, value.b.v, value.a.v, FloatTag(), reinterpret_cast<float*>(to));
}

MULTUM_INLINE void store(Vec3* to, Float3 value) {
    hn::StoreInterleaved3(value.x.v, value.y.v, value.z.v, FloatTag(), reinterpret_cast<float*>(to));
}

MULTUM_INLINE void store(Vec2* to, Float2 value) {
    hn::StoreInterleaved2(value.x.v, value.y.v, FloatTag(), reinterpret_cast<float*>(to));
}

/// Straight from where the caller keeps it: a vector that has just been stored is slow to read in pieces.
MULTUM_INLINE std::int32_t lane_of(const Int& vector, int lane) {
    std::int32_t value = 0;
    std::memcpy(&value, reinterpret_cast<const char*>(&vector) + lane * sizeof value, sizeof value);
    return value;
}

MULTUM_INLINE void prefetch(const std::int32_t* array, const Int& index, int offset) {
    // The place may lie outside the array, where a pointer may not go. Neighboring lanes mostly share a cache line, and
    // asking for every one costs more than it gains.
    const std::uintptr_t first = reinterpret_cast<std::uintptr_t>(array) + offset * sizeof *array;
    MULTUM_UNROLL
    for (int lane = 1; lane < lanes; lane += 4) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        hwy::Prefetch(reinterpret_cast<const char*>(first + lane_of(index, lane) * sizeof *array));
    }
}

#if HWY_TARGET == HWY_AVX2

// A load that fills a whole register with one pair needs no shuffle, and AVX2 can do twice as many blends as shuffles.
template <int gap>
MULTUM_INLINE void load_two_pairs(const std::int32_t* array, const Int& index, Int (&words)[4]) {
    const auto pairs = [&](const std::int32_t* from, int lane) MULTUM_LAMBDA {
        const auto pair = [&](int later) MULTUM_LAMBDA {
            double both = 0;
            std::memcpy(&both, from + lane_of(index, lane + later), sizeof both);
            return _mm256_set1_pd(both);
        };
        return _mm256_castpd_ps(_mm256_blend_pd(_mm256_blend_pd(pair(0), pair(1), 0b0010),
                                                _mm256_blend_pd(pair(4), pair(5), 0b1000), 0b1100));
    };
    MULTUM_UNROLL
    for (int side = 0; side < 2; ++side) {
        const __m256 a = pairs(array + side * gap, 0), b = pairs(array + side * gap, 2);
        words[2 * side] = bits_of(hn::Vec<FloatTag>{_mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0))});
        words[2 * side + 1] = bits_of(hn::Vec<FloatTag>{_mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1))});
    }
}

#else

template <int gap>
struct TwoPairs {
    const std::int32_t* array;
    const Int& indices;

    MULTUM_INLINE hn::Vec<BlockTag> operator()(int lane) const {
        const std::int32_t* first = array + lane_of(indices, lane);
#if HWY_ARCH_X86
        // One instruction both loads the second pair and joins it on.
        const __m128 low = _mm_castsi128_ps(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(first)));
        return hn::Vec<BlockTag>{_mm_loadh_pi(low, reinterpret_cast<const __m64*>(first + gap))};
#else
        const hn::FixedTag<std::int32_t, 2> pair;
        const hn::FixedTag<std::int32_t, 4> four;
        return hn::BitCast(BlockTag(), hn::Combine(four, hn::LoadU(pair, first + gap), hn::LoadU(pair, first)));
#endif
    }
};

template <int gap>
MULTUM_INLINE void load_two_pairs(const std::int32_t* array, const Int& index, Int (&words)[4]) {
    const Float4 four = transpose_blocks(TwoPairs<gap>{array, index});
    words[0] = bits_of(four.x);
    words[1] = bits_of(four.y);
    words[2] = bits_of(four.z);
    words[3] = bits_of(four.w);
}

#endif
