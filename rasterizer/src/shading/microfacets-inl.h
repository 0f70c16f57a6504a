// A rough surface as a crowd of tiny mirrors. `alpha` is the square of the roughness, and `alpha2` its square again.
// The three factors are those of appendix B of the glTF 2.0 specification.

/// pi D: how many microfacets face a way whose cosine with the normal is `cosine` (Trowbridge and Reitz, or GGX).
MULTUM_INLINE Float distribution(Float cosine, Float alpha2) {
    const Float squared = min(cosine * cosine, 1.f);
    const Float spread = (1.f - squared) + squared * alpha2;  // in this order, a small alpha2 is not rounded away
    return alpha2 / (spread * spread);
}

/// V: the share of them that both the light and the eye can see (Smith), over 4 N.L N.V.
MULTUM_INLINE Float visibility(Float n_dot_l, Float n_dot_v, Float alpha2) {
    const auto slant = [&](Float cosine) MULTUM_LAMBDA { return sqrt(alpha2 + (1.f - alpha2) * cosine * cosine); };
    return 0.5f / max(n_dot_l * slant(n_dot_v) + n_dot_v * slant(n_dot_l), 1e-6f);
}

/// F is F0 + (1 - F0) times this: every mirror turns white at a grazing angle (Schlick).
MULTUM_INLINE Float grazing(Float v_dot_h) {
    const Float x = saturate(1.f - v_dot_h), squared = x * x;
    return squared * squared * x;
}
