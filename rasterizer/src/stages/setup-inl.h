// Stage 3: three corners on the screen become what coverage and interpolation need.

/// A value that changes linearly across the screen. Distances are in pixels from the triangle's first corner.
struct Plane {
    Float at_corner, dx, dy;
};

MULTUM_INLINE Float value_at(const Plane& plane, Float2 offset) {
    return plane.at_corner + plane.dx * offset.x + plane.dy * offset.y;
}

/// In perspective, an attribute is not linear across the screen, but that attribute over w is, and so is 1 / w
/// (Heckbert and Moreton, 1991). We keep those planes for the weights alone, and get every attribute from them.
struct Planes {
    Plane depth;
    Plane inverse_w;
    Plane second_weight_over_w, third_weight_over_w;
};

/// Rows run down the screen, so a triangle that looks counter-clockwise has a negative area.
MULTUM_INLINE Bool is_front(Float area) { return area < 0.f; }

MULTUM_INLINE Bool survives_culling(Cull cull, Float area) {
    return cull == Cull::back ? area < 0.f : cull == Cull::front ? area > 0.f : area != 0.f;
}

/// The first pixel that has a sample at or after the grid coordinate `low`, and the one after the last that has
/// a sample at or before `high`.
MULTUM_INLINE Int first_pixel(Int low, int margin) { return (low + (margin - 1)) >> subpixel_bits; }
MULTUM_INLINE Int end_pixel(Int high, int margin) { return (high + (subpixels - margin)) >> subpixel_bits; }

/// Eight steps of a float just below 1, which is more than rounding moves a depth.
inline constexpr float resolvable_depth = 0x1p-21f;

/// `area` is (b - a) x (c - a) on the grid: twice the triangle's signed area.
MULTUM_INLINE Planes planes_of(const ScreenVertex& a, const ScreenVertex& b, const ScreenVertex& c, Float area,
                               DepthOffset offset) {
    // The gradients of b's and c's shares of a point on the screen. Each is the opposite side, turned by a quarter.
    const Float per_area = static_cast<float>(subpixels) / area;
    const Float2 toward_b = Float2{to_float(c.y - a.y), to_float(a.x - c.x)} * per_area;
    const Float2 toward_c = Float2{to_float(a.y - b.y), to_float(b.x - a.x)} * per_area;
    const auto through = [&](const Float& at_a, const Float& at_b, const Float& at_c) MULTUM_LAMBDA {
        const Float2 slope = toward_b * (at_b - at_a) + toward_c * (at_c - at_a);
        return Plane{at_a, slope.x, slope.y};
    };

    Plane depth = through(a.depth, b.depth, c.depth);
    const Float steepest = max(abs(depth.dx), abs(depth.dy));
    depth.at_corner = depth.at_corner + (steepest * offset.slope + resolvable_depth * offset.units);

    return {depth, through(a.inverse_w, b.inverse_w, c.inverse_w),
            through(a.weights.x * a.inverse_w, b.weights.x * b.inverse_w, c.weights.x * c.inverse_w),
            through(a.weights.y * a.inverse_w, b.weights.y * b.inverse_w, c.weights.y * c.inverse_w)};
}
