// A weighted mean of many texels.

MULTUM_INLINE Float4 channels_of(const Texel& texel) {
    return {to_float(texel.red_blue & 0xffff), to_float(texel.green_alpha & 0xffff), to_float(texel.red_blue >> 16),
            to_float(texel.green_alpha >> 16)};
}

/// Negative weights can take a channel out of its range, or a premultiplied color above its alpha.
MULTUM_INLINE Texel nearest_texel(const Pyramid& pyramid, Float4 channels) {
    const auto full = Float(float{full_channel});
    const Float alpha = clamp(channels.w, 0.f, full), most = pyramid.premultiplied ? alpha : full;
    const auto rounded = [](Float channel, Float high)
                             MULTUM_LAMBDA { return truncate(clamp(channel, 0.f, high) + 0.5f); };
    return {rounded(channels.x, most) | rounded(channels.z, most) << 16,
            rounded(channels.y, most) | rounded(alpha, full) << 16};
}

/// It adds up differences from the first texel, so that where all are alike no rounding error can gather.
struct Sum {
    Float4 first, differences;
    Float weight;
    bool empty;
};

MULTUM_INLINE Sum empty_sum(const Pyramid& /*pyramid*/) { return {splat(Vec4{}), splat(Vec4{}), 0.f, true}; }

/// A weight of 0 changes nothing, so a lane that has finished can idle while the others go on.
MULTUM_INLINE void add(Sum& sum, const Texel& texel, Float weight) {
    if (sum.empty) sum.first = channels_of(texel);
    sum.empty = false;
    sum.differences = sum.differences + (channels_of(texel) - sum.first) * weight;
    sum.weight = sum.weight + weight;
}

MULTUM_INLINE Texel mean_of(const Pyramid& pyramid, const Sum& sum) {
    return nearest_texel(pyramid, sum.first + sum.differences * (1.f / sum.weight));
}

/// Floats are added up as they are: differences from a first texel that is very bright would drown the dim ones.
struct FloatSum {
    Float4 total;
    Float weight;
};

MULTUM_INLINE FloatSum empty_sum(const FloatSource& /*source*/) { return {splat(Vec4{}), 0.f}; }

MULTUM_INLINE void add(FloatSum& sum, const FloatTexel& texel, Float weight) {
    sum.total = sum.total + texel.channels * weight;
    sum.weight = sum.weight + weight;
}

/// Adding 0 turns -0 into 0.
MULTUM_INLINE FloatTexel mean_of(const Pyramid& /*pyramid*/, const FloatSum& sum) {
    return {sum.total / sum.weight + splat(Vec4{})};
}
