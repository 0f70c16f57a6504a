// Anisotropic filtering by footprint assembly (Schilling, Knittel and Strasser, 1996). Trilinear filtering blurs a
// long, thin footprint as if it were round. This takes the level from its width, and covers its length with a row of
// trilinear probes.

MULTUM_INLINE auto filter_by(Choice<Filter::anisotropic>, const auto& texels, const Footprint& footprint, Float lod,
                             int max_anisotropy) {
    const Pyramid& pyramid = texels;
    const Ellipse ellipse = ellipse_of(footprint);
    const Float count = probe_count(ellipse, max_anisotropy);
    const Float2 step = ellipse.direction * (ellipse.major / count) / first_level(pyramid).size;
    const Float2 first = footprint.center - step * (0.5f * (count - 1.f));
    return mean_of_probes(texels, lod, count, [&](float i) MULTUM_LAMBDA { return first + step * min(i, count); });
}
