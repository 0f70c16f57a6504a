// Stage 1: a vertex goes from the mesh's space to clip space, and after clipping, to the screen.

MULTUM_INLINE Float4 to_clip_space(const Mat4& clip_from_model, Float3 position) {
    const Vec4* column = clip_from_model.column;
    return splat(column[0]) * position.x + splat(column[1]) * position.y + splat(column[2]) * position.z +
           splat(column[3]);
}

/// Whether one side of the view's frustum has all three corners beyond it, so that nothing of the triangle is seen.
MULTUM_INLINE Bool is_out_of_view(const Float4& a, const Float4& b, const Float4& c) {
    return (a.x > a.w && b.x > b.w && c.x > c.w) || (a.x < -a.w && b.x < -b.w && c.x < -c.w) ||
           (a.y > a.w && b.y > b.w && c.y > c.w) || (a.y < -a.w && b.y < -b.w && c.y < -c.w) ||
           (a.z > a.w && b.z > b.w && c.z > c.w) || (a.z < -a.w && b.z < -b.w && c.z < -c.w);
}

/// Whether a point is finite, between the near and far planes, and inside the guard band.
MULTUM_INLINE Bool needs_no_clipping(const Viewport& view, const Float4& p) {
    return abs(p.x) <= p.w * view.device_limit.x && abs(p.y) <= p.w * view.device_limit.y && abs(p.z) <= p.w &&
           p.w < 0x1p100f;
}

struct ScreenVertex {
    /// On the grid of 1/256 pixel.
    Int x, y;
    Float depth;
    Float inverse_w;
    /// Where it lies in the mesh's triangle: the weights of that triangle's second and third vertices.
    /// The clipper moves these, and through them every attribute.
    Float2 weights;
};

/// The perspective divide, the viewport transform, and the snap to the grid.
MULTUM_INLINE ScreenVertex project(const Viewport& view, const DrawOptions& options, const Float4& clip_position,
                                   Float2 weights) {
    const Float inverse_w = 1.f / clip_position.w;
    const Float3 device = xyz(clip_position) * inverse_w;

    // The clipper has seen to the limits, but for its rounding.
    const Float x = clamp(device.x * view.grid_from_device.x, -view.grid_limit.x, view.grid_limit.x);
    const Float y = clamp(device.y * view.grid_from_device.y, -view.grid_limit.y, view.grid_limit.y);
    return {truncate(floor(x + 0.5f)) + view.center.x, truncate(floor(y + 0.5f)) + view.center.y,
            device.z * 0.5f + 0.5f, options.perspective_correct ? inverse_w : Float(1.f), weights};
}
