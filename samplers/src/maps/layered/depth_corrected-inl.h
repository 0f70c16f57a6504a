// Follows each pixel's ray through the photographs' depths. Space that any of them sees past is empty, and the surface
// is where the ray first leaves that space.

/// What a photograph knows of a point.
struct Sighting {
    Bool in_frame;
    /// How much farther its own surface is. Negative if that hides the point.
    Float clearance;
};

/// A ray as each photograph sees it. Before the division by w, a point's place there is linear in its distance.
class Ray {
public:
    MULTUM_INLINE Ray(const ChosenPictures& chosen, Vec3 eye, Float3 direction) : chosen_(chosen) {
        for (int i = 0; i < chosen.count; ++i) {
            const DepthPicture& picture = *chosen.pictures[i];
            const Mat4& matrix = picture.texel_from_world;
            start_[i] = matrix * Vec4{eye.x, eye.y, eye.z, 1};
            along_[i] = splat(matrix.column[0]) * direction.x + splat(matrix.column[1]) * direction.y +
                        splat(matrix.column[2]) * direction.z;
        }
    }

    MULTUM_INLINE Sighting sight(int i, Float distance) const {
        const DepthPicture& picture = *chosen_.pictures[i];
        const Float4 p = splat(start_[i]) + along_[i] * distance;
        const Float2 texel = xy(p) * (1.f / p.w);
        const Float2 kept = {clamp(texel.x, 0.f, picture.size.x - 0.01f), clamp(texel.y, 0.f, picture.size.y - 0.01f)};
        const Int index = truncate(kept.y) * static_cast<int>(picture.size.x) + truncate(kept.x);
        return {p.w > 0.f && kept.x == texel.x && kept.y == texel.y, gather(picture.distances.data(), index) - p.z};
    }

    /// Among the lanes that `asked`.
    MULTUM_INLINE Bool is_solid(Float distance, Bool asked) const {
        Bool solid = asked, in_any_frame = bool_from_lane_bits(0);
        // The best picture comes first, and it settles most of the empty space by itself.
        for (int i = 0; i < chosen_.count && any(solid); ++i) {
            const Sighting sighting = sight(i, distance);
            solid = solid && !(sighting.in_frame && sighting.clearance > 0.f);
            in_any_frame = in_any_frame || sighting.in_frame;
        }
        return solid && in_any_frame;
    }

private:
    const ChosenPictures& chosen_;
    Vec4 start_[max_chosen_pictures];
    Float4 along_[max_chosen_pictures];
};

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

MULTUM_INLINE RayHit march(const DepthScene& scene, const Ray& ray, Float2 span, Bool live) {
    RayHit hit = {bool_from_lane_bits(0), 0.f};
    for (int i = 1; i <= scene.steps + 2; ++i) {
        const Float distance = span.x + static_cast<float>(i) * scene.step;
        const Bool searching = live && !hit.found && distance - scene.step < span.y;
        if (!any(searching)) break;
        const Bool solid = ray.is_solid(distance, searching);
        hit = {hit.found || solid, select(solid, distance, hit.distance)};
    }

    // The surface is within the last step. Halve that, always staying on the solid side.
    for (const float share : {0.5f, 0.25f, 0.125f}) {
        const Float nearer = hit.distance - share * scene.step;
        hit.distance = select(ray.is_solid(nearer, hit.found), nearer, hit.distance);
    }
    return hit;
}

/// Drops each picture from the pixels whose point it cannot see, unless that would leave none.
MULTUM_INLINE void choose_witnesses(const DepthScene& scene, const ChosenPictures& chosen, const Ray& ray,
                                    const RayHit& hit, int lane, SurfaceHits& hits) {
    Bool framed[max_chosen_pictures], sees[max_chosen_pictures], seen = bool_from_lane_bits(0);
    for (int i = 0; i < chosen.count; ++i) {
        const Sighting sighting = ray.sight(i, hit.distance);
        framed[i] = hit.found && sighting.in_frame;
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
    for (int lane = 0; lane < f.size(); lane += lanes) {
        const Float3 to_mesh = load(position, lane) - splat(eye), direction = normalize(to_mesh);
        const Ray ray(chosen, eye, direction);
        const RayHit hit = march(scene, ray, span_inside(scene.bounds, eye, direction), lane_index() + lane < f.size());
        store(hits.points.value, lane, splat(eye) + direction * hit.distance);
        if (any(hit.found)) choose_witnesses(scene, chosen, ray, hit, lane, hits);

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
