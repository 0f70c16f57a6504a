// Chooses the photographs for a view, and blends them. depth_corrected-inl.h finds the surface that they show.

#include <algorithm>
#include <span>
#include <string>
#include <utility>

#include "math/number_text.hpp"
#include "multum/error.hpp"
#include "multum/mapping.hpp"
#include "multum/view_dependent.hpp"
#include "shading/stock.hpp"

namespace multum::detail {

/// A photograph, with its depths as distances.
struct DepthPicture {
    Texture texture;
    Mapping projector;
    Vec3 eye;
    Vec2 size;
    /// To (x, y, z, w), where (x / w, y / w) is in texels and z is the distance along the view.
    Mat4 texel_from_world;
    /// Along the view, from the bottom row up. Infinite where nothing is.
    Buffer<float> distances = {};
};

struct DepthScene {
    std::vector<DepthPicture> pictures = {};
    /// Of everything that the pictures show.
    Bounds bounds = {};
    /// In the world's units.
    float step = 0, tolerance = 0;
    int steps = 0, most_chosen = 0;
};

inline constexpr int max_chosen_pictures = 8;

/// The photographs that serve one view, the best first.
struct ChosenPictures {
    const DepthPicture* pictures[max_chosen_pictures] = {};
    float weights[max_chosen_pictures] = {};
    int count = 0;
};

/// What a packet's rays met.
struct SurfaceHits {
    Uvws points;
    /// The pixels that each chosen picture has a say in.
    Mask uses[max_chosen_pictures] = {};
};

/// The weighted mean of the pictures so far.
struct PictureBlend {
    Colors colors = Color{0, 0, 0, 0};
    Floats weight = 0;
};

}  // namespace multum::detail

#define MULTUM_KERNELS "maps/layered/depth_corrected-inl.h"
#include "simd/each_target.hpp"

namespace multum {
namespace {

using detail::ChosenPictures;
using detail::DepthPicture;
using detail::DepthScene;

Mat4 texel_from_world(Vec2 size, const Mat4& clip_from_view, const Mat4& view_from_world) {
    Mat4 rows = transpose(scale({size.x / 2, size.y / 2, 1}) * translate({1, 1, 0}) * clip_from_view);
    rows.column[2] = {0, 0, -1, 0};
    return transpose(rows) * view_from_world;
}

/// Also widens `bounds` to hold what the photograph shows.
DepthPicture measure(const Photograph& photo, const std::string& name, Bounds& bounds) {
    const int width = photo.texture.width(), height = photo.texture.height();
    if (photo.depths.size() != static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {
        throw Error(name + " has " + std::to_string(photo.depths.size()) + " depths: it needs one for each of its " +
                    std::to_string(width) + "x" + std::to_string(height) + " texels");
    }
    const Vec2 size = {static_cast<float>(width), static_cast<float>(height)};
    const Mat4 clip_from_view = photo.camera.clip_from_view(size.x / size.y);
    const Mat4 view_from_world = photo.camera.view_from_world();
    const Mat4 view_from_clip = inverse(clip_from_view), world_from_view = inverse(view_from_world);

    DepthPicture picture = {photo.texture, projective_mapping(photo.camera, size.x / size.y), photo.camera.eye, size,
                            texel_from_world(size, clip_from_view, view_from_world)};
    picture.distances.assign(photo.depths.size(), detail::infinity);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const float depth = photo.depths[(height - 1 - y) * width + x];
            if (depth == 1) continue;
            if (!(depth >= 0 && depth < 1)) {
                throw Error(name + " has a depth of " + detail::to_text(depth) + ": each must be from 0 to 1");
            }
            const Vec2 uv = Vec2{static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f} / size;
            const Vec4 scaled = view_from_clip * Vec4{2 * uv.x - 1, 2 * uv.y - 1, 2 * depth - 1, 1};
            const Vec3 in_view = scaled.xyz() / scaled.w, in_world = transform_point(world_from_view, in_view);
            picture.distances[y * width + x] = -in_view.z;
            bounds = merge(bounds, {in_world, in_world});
        }
    }
    return picture;
}

void require_from_one_to(int most, const std::string& name, int value) {
    if (value >= 1 && value <= most) return;
    throw Error(name + " is " + std::to_string(value) + ": it must be from 1 to " + std::to_string(most));
}

DepthScene prepare(const std::vector<Photograph>& photographs, const DepthCorrection& options) {
    if (photographs.empty()) throw Error("a depth-corrected texture needs at least one photograph");
    require_from_one_to(detail::max_chosen_pictures, "the number of photographs for a view", options.photographs);
    require_from_one_to(4096, "the number of steps", options.steps);
    if (!(options.tolerance > 0 && options.tolerance <= 1)) {
        throw Error("the tolerance is " + detail::to_text(options.tolerance) + ": it must be above 0, and at most 1");
    }

    constexpr Vec3 huge = {detail::infinity, detail::infinity, detail::infinity};
    DepthScene scene = {.bounds = {huge, -huge}, .steps = options.steps, .most_chosen = options.photographs};
    for (const Photograph& photo : photographs) {
        scene.pictures.push_back(measure(photo, "photograph " + std::to_string(scene.pictures.size()), scene.bounds));
    }
    if (scene.bounds.low == huge) throw Error("the photographs show nothing: all their depths are 1");

    const float diagonal = 2 * scene.bounds.radius();
    scene.step = diagonal / static_cast<float>(options.steps);
    scene.tolerance = diagonal * options.tolerance;
    // So that a ray which meets a flat side of the box has room for a step behind it.
    const Vec3 margin = Vec3{1, 1, 1} * (scene.step / 2);
    scene.bounds = {scene.bounds.low - margin, scene.bounds.high + margin};
    return scene;
}

/// A picture's weight is its closeness in angle to the eye, less that of the best picture that is left out. So it has
/// fallen to nothing by the time it gives up its place (Buehler et al., "Unstructured Lumigraph Rendering", 2001).
ChosenPictures choose(const DepthScene& scene, Vec3 eye) {
    const Vec3 center = scene.bounds.center(), to_eye = normalize(eye - center);
    ChosenPictures chosen = {.count = std::min(scene.most_chosen, static_cast<int>(scene.pictures.size()))};
    float best_left_out = 0;
    for (const DepthPicture& candidate : scene.pictures) {
        const DepthPicture* picture = &candidate;
        float closeness = 1 / exact::max(1 - dot(to_eye, normalize(candidate.eye - center)), 1e-5f);
        for (int place = 0; place < chosen.count; ++place) {
            if (closeness <= chosen.weights[place]) continue;
            std::swap(closeness, chosen.weights[place]);
            std::swap(picture, chosen.pictures[place]);
        }
        best_left_out = std::max(best_left_out, closeness);
    }
    for (float& weight : chosen.weights) weight = std::max(weight - best_left_out, 1e-3f);
    return chosen;
}

Colors shade(const DepthScene& scene, const Fragments& f) {
    const ChosenPictures chosen = choose(scene, f.eye());
    const detail::SurfaceHits hits = MULTUM_DISPATCH(find_surface)(scene, chosen, f);

    detail::PictureBlend blend;
    for (int i = 0; i < chosen.count; ++i) {
        if (!any(hits.uses[i])) continue;
        const DepthPicture& picture = *chosen.pictures[i];
        const Colors texels = picture.texture.sample(picture.projector(hits.points));
        MULTUM_DISPATCH(add_picture)(blend, texels, hits.uses[i], chosen.weights[i], f.size());
    }
    return blend.colors;
}

}  // namespace

Map<Color> depth_corrected(const std::vector<Photograph>& photographs, const DepthCorrection& options) {
    return detail::stock([scene = prepare(photographs, options)](const Fragments& f) { return shade(scene, f); },
                         photographs);
}

}  // namespace multum
