// How much of each pixel a detail layer covers, and what it does there. Those that return `bool` say whether any of
// the first `size` lanes is left with a share.

/// 0 below `edge` and 1 above it.
MULTUM_INLINE Float step_up(Float x, float edge, float blur) {
    if (blur == 0) return select(x >= edge, Float(1.f), Float(0.f));
    const Float t = saturate((x - edge) * (1 / blur) + 0.5f);
    return t * t * (3.f - 2.f * t);
}

/// Sets each lane of `share` to `value(lane)`.
template <class Value>
MULTUM_INLINE bool set_shares(Floats& share, int size, const Value& value) {
    bool wanted = false;
    for (int lane = 0; lane < size; lane += lanes) {
        const Float result = value(lane);
        store(share, lane, result);
        wanted |= any(result > 0.f && lane_index() + lane < size);
    }
    return wanted;
}

/// Code compiled for any CPU would copy 16 bytes at a time, and a wider load of those then stalls.
inline void copy_shares(Floats& to, const Floats& from) {
    for (int lane = 0; lane < packet_size; lane += lanes) store(to, lane, load(from, lane));
}

inline bool fade_with_distance(Floats& share, int size, const DetailOptions& options, const Vec3s& position, Vec3 eye) {
    const float width = options.fade_end - options.fade_start, middle = options.fade_start + width / 2;
    return set_shares(share, size, [&](int lane) MULTUM_LAMBDA {
        return load(share, lane) * step_up(-length(load(position, lane) - splat(eye)), -middle, width);
    });
}

inline bool narrow_to_band(Floats& share, int size, Band band, const Floats& values) {
    return set_shares(share, size, [&](int lane) MULTUM_LAMBDA {
        const Float x = load(values, lane);
        return load(share, lane) * step_up(x, band.low, band.blur) * step_up(-x, -band.high, band.blur);
    });
}

inline bool narrow_to_mask(Floats& share, int size, const Floats& mask) {
    return set_shares(share, size,
                      [&](int lane) MULTUM_LAMBDA { return load(share, lane) * saturate(load(mask, lane)); });
}

/// The layer's uv, for just those vectors in which it has a share, packed together.
inline void repeat_uv(Uvs& packed, const Uvs& uv, Vec2 repeats, const Floats& share) {
    packed.size = 0;
    for (int lane = 0; lane < uv.size; lane += lanes) {
        if (!any(load(share, lane) > 0.f)) continue;
        store(packed.value, packed.size, load(uv.value, lane) * splat(repeats));
        store(packed.dx, packed.size, load(uv.dx, lane) * splat(repeats));
        store(packed.dy, packed.size, load(uv.dy, lane) * splat(repeats));
        packed.size += std::min(lanes, uv.size - lane);
    }
}

/// Adds `share * (texel / mean - 1)` to `factor`, and takes `share` from `uncovered`. `texels` are packed as above.
inline bool add_layer(Vec3s& factor, Floats& uncovered, int size, const ReadyLayer& layer, const Colors& texels,
                      const Floats& share) {
    const bool alpha_is_data = layer.given.texture.options().alpha_is_data;
    int next = 0;
    return set_shares(uncovered, size, [&](int lane) MULTUM_LAMBDA {
        const Float covered = load(share, lane);
        if (any(covered > 0.f)) {
            const Rgba texel = load(texels, next);
            const Float3 departure = (rgb(texel) - splat(layer.mean)) * splat(layer.inverse_mean);
            store(factor, lane, load(factor, lane) + departure * (alpha_is_data ? covered : covered * texel.a));
            next += lanes;
        }
        return load(uncovered, lane) - covered;
    });
}

inline void multiply_by(Colors& colors, int size, const Vec3s& factor) {
    for (int lane = 0; lane < size; lane += lanes)
        store(colors, lane, load(colors, lane) * to_color(load(factor, lane), 1.f));
}
