// One texel's four channels, of 15 bits each, side by side in a register. A shader that works on one pixel at a time
// has no lanes to fill, but can still lerp all four at once. For vector targets only.

struct FourChannels {
    using Tag = hn::FixedTag<std::int16_t, 4>;
    hn::Vec<Tag> v;
};

/// Each byte, with seven zero bits below it.
MULTUM_INLINE FourChannels channels_of_bytes(const std::int32_t* word) {
    const auto bytes = hn::LoadU(hn::FixedTag<std::uint8_t, 4>(), reinterpret_cast<const std::uint8_t*>(word));
    return {hn::ShiftLeft<7>(hn::PromoteTo(FourChannels::Tag(), bytes))};
}

/// The halves of `even` are channels 0 and 2, and those of `odd` 1 and 3.
MULTUM_INLINE FourChannels channels_of_halves(const std::int32_t* even, const std::int32_t* odd) {
    const FourChannels::Tag tag;
    const hn::Repartition<std::int32_t, FourChannels::Tag> words;
    return {hn::InterleaveLower(tag, hn::BitCast(tag, hn::Set(words, *even)), hn::BitCast(tag, hn::Set(words, *odd)))};
}

/// As `lerp_halves` does.
MULTUM_INLINE FourChannels lerp_channels(FourChannels a, FourChannels b, std::int16_t t) {
    return {hn::Add(a.v, hn::MulFixedPoint15(hn::Sub(b.v, a.v), hn::Set(FourChannels::Tag(), t)))};
}

MULTUM_INLINE Vec4 to_floats(FourChannels channels) {
    const hn::FixedTag<float, 4> tag;
    float values[4];
    hn::StoreU(hn::ConvertTo(tag, hn::PromoteTo(hn::FixedTag<std::int32_t, 4>(), channels.v)), tag, values);
    return {values[0], values[1], values[2], values[3]};
}
