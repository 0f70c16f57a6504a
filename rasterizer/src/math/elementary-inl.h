// The elementary functions, from operations whose results IEEE 754 fixes. exact.hpp gives their contracts.
// Each brings its argument into a short range, and sums a Taylor series there.

/// c0 + x (c1 + x (c2 + ...))
template <class... Rest>
MULTUM_INLINE Float polynomial([[maybe_unused]] Float x, float first, Rest... rest) {
    if constexpr (sizeof...(rest) == 0) {
        return first;
    } else {
        return first + x * polynomial(x, rest...);
    }
}

inline constexpr float ln_2 = 0.693147180559945f;
inline constexpr float log2_e = 1.442695040888963f;

MULTUM_INLINE Float smoothstep(Float low, Float high, Float x) {
    const Float t = saturate((x - low) / (high - low));
    return t * t * (3.f - 2.f * t);
}

MULTUM_INLINE Float log2(Float x) {
    // x = m 2^e, with m between sqrt(1/2) and sqrt(2).
    constexpr std::int32_t bits_of_root_half = 0x3f3504f3;
    const Int bits = bits_of(abs(x));
    const Int e = (bits - bits_of_root_half) >> 23;
    const Float m = float_from_bits(((bits - bits_of_root_half) & 0x7fffff) + bits_of_root_half);

    // ln m = 2 artanh s = 2 (s + s^3 / 3 + s^5 / 5 + ...)
    const Float s = (m - 1.f) / (m + 1.f);
    const Float result = to_float(e) + s * (2 * log2_e) * polynomial(s * s, 1.f, 1 / 3.f, 1 / 5.f, 1 / 7.f, 1 / 9.f);

    const Float unusual = select(x >= 0.f, select(x > 1.f, x, Float(-infinity)), Float(not_a_number));
    return select(x >= 0x1p-126f && x < infinity, result, unusual);
}

MULTUM_INLINE Float exp2(Float x) {
    const Float limited = clamp(x, -126.f, 128.f);
    const Float whole = floor(limited + 0.5f);
    const Float t = (limited - whole) * ln_2;
    const Float e_to_t = polynomial(t, 1.f, 1.f, 1 / 2.f, 1 / 6.f, 1 / 24.f, 1 / 120.f, 1 / 720.f, 1 / 5040.f);

    // Multiply by 2^whole in two steps, since 2^128 is no float.
    const Int n = truncate(whole);
    const Int half = n >> 1;
    const Float result = e_to_t * float_from_bits((half + 127) << 23) * float_from_bits((n - half + 127) << 23);
    return select(x >= -126.f, result, select(x < 0.f, Float(0.f), Float(not_a_number)));
}

MULTUM_INLINE Float log(Float x) { return log2(x) * ln_2; }
MULTUM_INLINE Float exp(Float x) { return exp2(x * log2_e); }

inline constexpr float max_whole_exponent = 1024;

/// x^y, for an exponent that all lanes share. A whole one, from 0 to 1024, is done by repeated squaring.
class Power {
public:
    MULTUM_INLINE explicit Power(float y) : y_(y), whole_(static_cast<int>(exact::clamp(y, 0, max_whole_exponent))) {
        // A float's bits, read as an integer, are close to 2^23 (127 + log2 of it). So this is about 2^(-100 / y).
        const float bits = (127.f - 100.f / exact::max(static_cast<float>(whole_), 1.f)) * 0x1p23f;
        negligible_ = std::bit_cast<float>(static_cast<std::int32_t>(bits));
    }

    MULTUM_INLINE Float operator()(Float x) const {
        if (static_cast<float>(whole_) != y_) return exp2(y_ * log2(x));
        if (whole_ == 0) return 1.f;

        Float square = select(abs(x) < negligible_, Float(0.f), x);
        if (all(bits_of(square) == 0)) return square;  // as it is everywhere outside a highlight
        Float product = 1.f;
        for (int n = whole_; n > 1; n >>= 1) {
            if ((n & 1) != 0) product = product * square;
            square = square * square;
        }
        return product * square;
    }

private:
    float y_;
    int whole_;
    /// Below this, x^y counts as 0. It would pass through subnormal numbers, which some CPUs take 100 cycles over.
    float negligible_;
};

MULTUM_INLINE Float pow(Float x, Float y) {
    const Float limited = clamp(y, 0.f, max_whole_exponent);
    const Bool is_whole = to_float(truncate(limited)) == y;
    Float result = all(is_whole) ? Float(0.f) : exp2(y * log2(x));

    // Whole exponents are mostly a material's shininess, the same in every lane, so one round is the rule.
    float exponents[lanes];
    store(exponents, y);
    for (std::uint32_t waiting = lane_bits(is_whole); waiting != 0;) {
        const float exponent = exponents[std::countr_zero(waiting)];
        const Bool alike = y == exponent;
        result = select(alike, Power(exponent)(x), result);
        waiting &= ~lane_bits(alike);
    }
    return result;
}

/// The sine of `x` plus a whole number of quarter turns.
MULTUM_INLINE Float shifted_sine(Float x, float quarter_turns) {
    // x = k pi/2 + r. Pi/2 is subtracted in three pieces, short enough for their products with k to be exact
    // (Cody and Waite, 1980).
    const Float k = floor(x * 0.636619772367581f + 0.5f);
    const Float r = clamp(x - k * 0x1.92p0f - k * 0x1.fb4p-12f - k * 0x1.4442d2p-24f, -1.f, 1.f);
    const Float sine = r * polynomial(r * r, 1.f, -1 / 6.f, 1 / 120.f, -1 / 5040.f, 1 / 362880.f);
    const Float cosine = polynomial(r * r, 1.f, -1 / 2.f, 1 / 24.f, -1 / 720.f, 1 / 40320.f, -1 / 3628800.f);

    const Float quadrant = 4.f * fract((k + quarter_turns) * 0.25f);
    const Float result = select(quadrant == 0.f || quadrant == 2.f, sine, cosine);
    return select(abs(x) < infinity, select(quadrant < 2.f, result, -result), Float(not_a_number));
}

MULTUM_INLINE Float sin(Float x) { return shifted_sine(x, 0); }
MULTUM_INLINE Float cos(Float x) { return shifted_sine(x, 1); }
MULTUM_INLINE Float tan(Float x) { return sin(x) / cos(x); }

MULTUM_INLINE Float atan2(Float y, Float x) {
    // Work in the first eighth of the circle. Above tan(pi/8), atan t = pi/4 + atan((t - 1) / (t + 1)).
    const Bool steep = abs(y) > abs(x);
    const Float ratio = select(steep, abs(x), abs(y)) / max(0x1p-126f, select(steep, abs(y), abs(x)));
    const Bool upper = ratio > 0.414213562f;
    const Float t = select(upper, (ratio - 1.f) / (ratio + 1.f), ratio);
    Float angle = t * polynomial(t * t, 1.f, -1 / 3.f, 1 / 5.f, -1 / 7.f, 1 / 9.f, -1 / 11.f, 1 / 13.f, -1 / 15.f);

    angle = select(upper, angle + pi / 4, angle);
    angle = select(steep, pi / 2 - angle, angle);
    angle = select(x < 0.f, pi - angle, angle);
    return select(y < 0.f, -angle, angle);
}

/// sqrt(1 - x^2), or 0 past either end.
MULTUM_INLINE Float other_leg(Float x) { return sqrt(max((1.f - x) * (1.f + x), 0.f)); }
MULTUM_INLINE Float asin(Float x) { return atan2(x, other_leg(x)); }
MULTUM_INLINE Float acos(Float x) { return atan2(other_leg(x), x); }
