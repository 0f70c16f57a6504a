// Follows each pixel's ray through the photographs' depths. Space that any of them sees past is empty, and the surface
// is where the ray first leaves that space.

/// What a photograph knows of a point.
struct Sighting {
    Bool in_frame;
    /// How much farther its own surface is. Negative if that hides the point.
    Float clearance;
};

MULTUM_INLINE Sighting sight(const DepthPicture& picture, Float3 point) {
    const Vec4* column = picture.picture_from_world.column;
    const Float4 p =
        splat(column[0]) * point.x + splat(column[1]) * point.y + splat(column[2]) * point.z + splat(column[3]);
    const Float2 texel = xy(p) * splat(picture.size) * (1.f / p.w);
    const Float2 kept = {clamp(texel.x, 0.f, picture.size.x - 0.5f), clamp(texel.y, 0.f, picture.size.y - 0.5f)};
    const Int index = truncate(kept.y) * static_cast<int>(picture.size.x) + truncate(kept.x);
    return {p.w > 0.f && abs(kept.x - texel.x) + abs(kept.y - texel.y) <= 0.5f,
            gather(picture.distances.data(), index) - p.z};
}

/// Among the lanes that `asked`.
MULTUM_INLINE Bool is_solid(const ChosenPictures& chosen, Float3 point, Bool asked) {
    Bool solid = asked, in_any_frame = bool_from_lane_bits(0);
    // The best picture comes first, and it settles most of the empty space by itself.
    for (int i = 0; i < chosen.count && any(solid); ++i) {
        const Sighting sighting = sight(*chosen.pictures[i], point);
        solid = solid && !(sighting.in_frame && sighting.clearance > 0.f);
        in_any_frame = in_any_frame || sighting.in_frame;
    }
    return solid && in_any_frame;
}

/// The distances along a ray at which it enters and leaves a box.
MULTUM_INLINE Float2 span_inside(const Bounds& box, Vec3 eye, Float3 direction) {
    const Float3 a = splat(box.low - eye) / direction, b = splat(box.high - eye) / direction;
    return {max(max(max(min(a.x, b.x), min(a.y, b.y)), min(a.z, b.z)), 0.f),
            min(min(max(a.x, b.x), max(a.y, b.y)), max(a.z, b.z))};
}

struct RayHit {
    Bool found;
    Float distance;
};

MULTUM_INLINE RayHit march(const DepthScene& scene, const ChosenPictures& chosen, Vec3 eye, Float3 direction,
                           Bool live) {
    const Float2 span = span_inside(scene.bounds, eye, direction);
    RayHit hit = {bool_from_lane_bits(0), 0.f};
    for (int i = 1; i <= scene.steps + 2; ++i) {
        const Float distance = span.x + static_cast<float>(i) * scene.step;
        const Bool searching = live && !hit.found && distance - scene.step < span.y;
        if (!any(searching)) break;
        const Bool solid = is_solid(chosen, splat(eye) + direction * distance, searching);
        hit = {hit.found || solid, select(solid, distance, hit.distance)};
    }

    // The surface is within the last step. Halve that, always staying on the solid side.
    for (const float share : {0.5f, 0.25f, 0.125f}) {
        const Float nearer = hit.distance - share * scene.step;
        hit.distance = select(is_solid(chosen, splat(eye) + direction * nearer, hit.found), nearer, hit.distance);
    }
    return hit;
}

/// Drops each picture from the pixels whose point it cannot see, unless that would leave none.
MULTUM_INLINE void choose_witnesses(const DepthScene& scene, const ChosenPictures& chosen, Float3 point, Bool found,
                                    int lane, SurfaceHits& hits) {
    Bool framed[max_chosen_pictures], sees[max_chosen_pictures], seen = bool_from_lane_bits(0);
    for (int i = 0; i < chosen.count; ++i) {
        const Sighting sighting = sight(*chosen.pictures[i], point);
        framed[i] = found && sighting.in_frame;
        sees[i] = framed[i] && sighting.clearance > -scene.tolerance;
        seen = seen || sees[i];
    }
    for (int i = 0; i < chosen.count; ++i) store(hits.uses[i], lane, sees[i] || (framed[i] && !seen));
}

inline SurfaceHits find_surface(const DepthScene& scene, const ChosenPictures& chosen, const Fragments& f) {
    const Vec3 eye = f.eye();
    const Vec3s &position = f.position(), &position_dx = f.position_dx(), &position_dy = f.position_dy();
    SurfaceHits hits;
    hits.points.size = f.size();
    hits.points.recorder = f.watched() ? f.uv().recorder : nullptr;
    for (int lane = 0; lane < f.size(); lane += lanes) {
        const Float3 to_mesh = load(position, lane) - splat(eye), direction = normalize(to_mesh);
        const RayHit hit = march(scene, chosen, eye, direction, lane_index() + lane < f.size());
        const Float3 point = splat(eye) + direction * hit.distance;
        store(hits.points.value, lane, point);
        if (any(hit.found)) choose_witnesses(scene, chosen, point, hit.found, lane, hits);

        // The mesh's tilt says nothing of the true surface's, so take the pixel's footprint to face the eye.
        const Float growth = hit.distance / length(to_mesh);
        const Float3 dx = load(position_dx, lane), dy = load(position_dy, lane);
        store(hits.points.dx, lane, (dx - direction * dot(dx, direction)) * growth);
        store(hits.points.dy, lane, (dy - direction * dot(dy, direction)) * growth);
    }
    return hits;
}

inline void add_picture(PictureBlend& blend, const Colors& texels, Mask used, float weight, int size) {
    for (int lane = 0; lane < size; lane += lanes) {
        const Rgba texel = load(texels, lane), before = load(blend.colors, lane);
        const Float alpha = select(load(used, lane), texel.a, 0.f), total = load(blend.weight, lane) + alpha * weight;
        const Float3 color = lerp(rgb(before), rgb(texel), alpha * weight / max(total, 1e-20f));
        store(blend.weight, lane, total);
        // One picture's outline may cross what another sees whole, so the most opaque decides.
        store(blend.colors, lane, to_color(color, max(before.a, alpha)));
    }
}
