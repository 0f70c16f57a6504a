#include "viewdep/impostor.hpp"

#include <algorithm>

namespace multum::demos::viewdep {
namespace {

/// The layers of a face lie in one plane, and none writes depth, so each passes the test.
const DrawOptions layered = {.cull = Cull::back, .blend = Blend::over, .depth_write = false};

Mesh mesh_of(const Facade& f) {
    return Mesh({.positions = {f.corner, f.corner + f.across, f.corner + f.across + f.up, f.corner + f.up},
                 .uvs = {{0, 0}, {1, 0}, {1, 1}, {0, 1}},
                 .indices = {0, 1, 2, 0, 2, 3}});
}

/// Whether the camera is well in front of the face, and the whole face in front of the camera.
bool shows(const Camera& camera, const Facade& face) {
    const Vec3 gaze = normalize(camera.target - camera.eye), to_face = face.center() - camera.eye;
    const float nearest_corner =
        dot(to_face, gaze) - (exact::abs(dot(face.across, gaze)) + exact::abs(dot(face.up, gaze))) / 2;
    return dot(normalize(to_face), face.normal()) < -0.2f && nearest_corner > camera.near_plane;
}

/// Of the photographs that show the face, the one taken from nearest to `angle`. Null if there is none on that side.
const Photograph* best_for(const Shoot& shoot, const Facade& face, Angle angle) {
    const Photograph* best = nullptr;
    float best_cosine = -1;
    for (const Photograph& photo : shoot.photographs) {
        if (!shows(photo.camera, face)) continue;
        // Each picture counts as a left one, a front one or a right one, and never as two.
        const float sector =
            exact::clamp(exact::floor(face.angle_to(photo.camera.eye).in_degrees() / 45 + 0.5f), -1, 1);
        const float cosine = dot(normalize(photo.camera.eye - face.center()), direction_from(face, angle));
        if (degrees(45 * sector) != angle || cosine <= best_cosine) continue;
        best = &photo;
        best_cosine = cosine;
    }
    return best;
}

/// The upright rectangle round the corners: all that an image editor's crop can do.
PictureCorners cropped(const PictureCorners& c) {
    const auto [left, right] = std::minmax({c[0].x, c[1].x, c[2].x, c[3].x});
    const auto [bottom, top] = std::minmax({c[0].y, c[1].y, c[2].y, c[3].y});
    const PictureCorners box = {Vec2{left, bottom}, Vec2{right, bottom}, Vec2{right, top}, Vec2{left, top}};

    // The face may lie on its side in the picture, so turn the crop by whichever quarter fits it best.
    PictureCorners best = box, turned = box;
    const auto misfit = [&](const PictureCorners& d) {
        return length(d[0] - c[0]) + length(d[1] - c[1]) + length(d[2] - c[2]) + length(d[3] - c[3]);
    };
    for (int quarter = 1; quarter < 4; ++quarter) {
        std::rotate(turned.begin(), turned.begin() + 1, turned.end());
        if (misfit(turned) < misfit(best)) best = turned;
    }
    return best;
}

}  // namespace

Mesh box_mesh(const Bounds& box) {
    return transformed(cube(), translate(box.center()) * scale((box.high - box.low) / 2));
}

Impostor::Impostor(const Shoot& shoot)
    : box_(box_mesh(shoot.box)), depth_corrected_(depth_corrected(shoot.photographs, {.photographs = 5})) {
    for (const auto& [name, facade] : faces_of(shoot.box)) {
        Face face = {facade, mesh_of(facade)};
        std::vector<FacadePicture> pictures;
        for (const Angle angle : picture_angles) {
            const Photograph* photo = best_for(shoot, facade, angle);
            if (photo == nullptr) continue;
            const float aspect =
                static_cast<float>(photo->texture.width()) / static_cast<float>(photo->texture.height());
            const PictureCorners corners = corners_in_picture(facade, photo->camera, aspect);
            pictures.push_back({photo->texture, corners, facade.angle_to(photo->camera.eye)});

            const Map<Color> crop = view_dependent(facade, {{photo->texture, cropped(corners)}});
            if (angle == degrees(0)) {
                face.cropped_front = crop;
            } else {
                face.cropped_sides.push_back(crop);
            }
        }
        if (!pictures.empty()) face.blended = view_dependent(facade, pictures);
        faces_.push_back(face);
    }
}

void Impostor::draw_classic(const View& view, const Face& face, bool cubed) {
    // d is the same to the left as to the right, so both of those pictures show, wherever the eye is.
    const float d = exact::max(dot(face.facade.normal(), normalize(view.camera().eye - face.facade.center())), 0);
    for (const Map<Color>& side : face.cropped_sides)
        view.draw(face.mesh, Unlit{side, 1 - (cubed ? d * d * d : d)}, layered);
    if (face.cropped_front) view.draw(face.mesh, Unlit{*face.cropped_front, d}, layered);
}

void Impostor::draw(const View& view, Technique technique) const {
    if (technique == Technique::depth_corrected) return draw_on(view, box_);
    for (const Face& face : faces_) {
        if (technique != Technique::one_pass) {
            draw_classic(view, face, technique == Technique::classic_cubed);
        } else if (face.blended) {
            view.draw(face.mesh, Unlit{*face.blended}, layered);
        }
    }
}

void Impostor::draw_on(const View& view, const Mesh& mesh) const {
    // A mesh may cover a pixel twice. Its depth is written, so that mostly the nearer face alone is shaded.
    view.draw(mesh, Unlit{depth_corrected_}, {.cull = Cull::back, .blend = Blend::over});
}

}  // namespace multum::demos::viewdep
