// Percentage-closer filtering. Blending depths would invent surfaces that are not there, so each texel is compared
// first, and the answers are blended.

/// How much a texel counts along one axis: a tent that falls to 0 at `radius`. If that is whole, the weights of a row
/// sum to its square, wherever the point lies between texels.
MULTUM_INLINE Float tent(Float distance, float radius) { return max(radius - abs(distance), 0.f); }

/// The share of the texels round `texel` that are nearer the light than `depth`. Texel centers are whole numbers here.
template <int radius>
MULTUM_INLINE Float share_blocked(const ShadowDepths& map, Float2 texel, Float depth) {
    constexpr int rows = 2 * radius, columns = rows < 4 ? 4 : rows;  // texels are loaded in fours
    const Float x = clamp(texel.x, radius - 1.f, map.size.x - radius);
    const Float y = clamp(texel.y, radius - 1.f, map.size.y - radius);
    const Float left = min(floor(x) - (radius - 1.f), map.size.x - columns);
    const Float top = min(floor(y) - (radius - 1.f), map.size.y - rows);

    std::int32_t corners[lanes];
    store(corners, truncate(top) * map.stride + truncate(left));
    Float across[columns];
    for (int column = 0; column < columns; ++column)
        across[column] = tent(left + static_cast<float>(column) - x, radius);

    Float blocked = 0.f;
    for (int row = 0; row < rows; ++row) {
        Float in_row = 0.f;
        for (int column = 0; column < columns; column += 4) {
            const float* first = map.first + row * map.stride + column;
            const Float4 seen = load_four([&](int lane) MULTUM_LAMBDA { return first + corners[lane]; });
            const auto weight = [&](Float caster, int i)
                                    MULTUM_LAMBDA { return select(caster < depth, across[column + i], Float(0.f)); };
            in_row = in_row + (weight(seen.x, 0) + weight(seen.y, 1)) + (weight(seen.z, 2) + weight(seen.w, 3));
        }
        blocked = blocked + in_row * tent(top + static_cast<float>(row) - y, radius);
    }
    return blocked * (1.f / (radius * radius * radius * radius));
}

template <int radius>
MULTUM_INLINE Float visibility(const ShadowDepths& map, Float3 position, Float3 normal) {
    const auto w_of = [&](Float3 p) MULTUM_LAMBDA { return dot(splat(map.w_row.xyz()), p) + map.w_row.w; };

    // A texel's width in the world grows with w, which is 1 for a directional light.
    const Float3 lifted = position + normal * (map.lift * w_of(position));
    const Float w = w_of(lifted);
    const Float3 seen = transform_point(map.texel_from_world, lifted) * (1.f / w);
    const Bool inside = w > 0.f && seen.x >= 0.f && seen.x <= map.size.x && seen.y >= 0.f && seen.y <= map.size.y;
    if (!any(inside)) return map.outside;

    // In steps of 1/256 texel, the weights add up with no rounding, so that full shadow is exactly 0.
    const float steps = map.filter_width == 1 ? 1 : 256;
    const auto snapped = [&](Float t) MULTUM_LAMBDA { return floor((t - 0.5f) * steps + 0.5f) * (1 / steps); };
    const Float blocked = share_blocked<radius>(map, {snapped(seen.x), snapped(seen.y)}, min(seen.z, 1.f));
    return select(inside, 1.f - blocked, Float(map.outside));
}

MULTUM_INLINE Float visibility_at(const ShadowDepths& map, Float3 position, Float3 normal) {
    if (map.filter_width == 8) return visibility<4>(map, position, normal);
    return map.filter_width == 4 ? visibility<2>(map, position, normal) : visibility<1>(map, position, normal);
}

inline Floats visibility_of_packet(const ShadowDepths& map, const Vec3s& positions, const Vec3s& normals, int size) {
    Floats shares;
    for (int lane = 0; lane < packet_size; lane += lanes)
        store(shares, lane, lane < size ? visibility_at(map, load(positions, lane), load(normals, lane)) : Float(0.f));
    return shares;
}
