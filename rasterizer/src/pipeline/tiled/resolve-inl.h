// What is done to each row when a frame is read.

template <class Pixel>
void resolve_layer(Target& target, int y, int layer) {
    const Pixel* rows[max_samples];
    for (int s = 0; s < max_samples; ++s) rows[s] = &target.color<Pixel>(0, y, s, layer);
    Pixel* resolved = &target.color<Pixel>(0, y, target.resolved, layer);

    int x = 0;
    for (; x + lanes <= target.width; x += lanes) {
        const decltype(load(resolved)) samples[] = {load(rows[0] + x), load(rows[1] + x), load(rows[2] + x),
                                                    load(rows[3] + x)};
        store(resolved + x, resolve(samples, target.srgb));
    }
    for (; x < target.width; ++x) resolved[x] = resolved_color<Pixel>(target, x, y, layer);
}

inline void resolve_pixels(Target& target, int y) {
    for (int layer = 0; layer < target.layers; ++layer)
        (target.floats ? resolve_layer<Color> : resolve_layer<Rgba8>)(target, y, layer);
}

inline void encode_pixels(Target& target, int y) {
    const Color* floats = &target.color<Color>(0, y, target.resolved, 0);
    Rgba8* bytes = &target.image().at(0, y);
    int x = 0;
    for (; x + lanes <= target.width; x += lanes) store(bytes + x, encode(load(floats + x), target.srgb));
    for (; x < target.width; ++x) bytes[x] = target.stored<Rgba8>(floats[x]);
}
