#pragma once

#include <optional>

#include "viewdep/studio.hpp"

namespace multum::demos::viewdep {

enum class Technique { classic, classic_cubed, one_pass, depth_corrected };

[[nodiscard]] Mesh box_mesh(const Bounds& box);

/// A plain box that passes for the object in a shoot's pictures.
class Impostor {
public:
    explicit Impostor(const Shoot& shoot);

    void draw(const View& view, Technique technique) const;
    /// The depth-corrected technique needs no faces, so any mesh will do.
    void draw_on(const View& view, const Mesh& mesh) const;

private:
    struct Face {
        Facade facade;
        Mesh mesh;
        /// Each picture cropped to the face, but not straightened.
        std::vector<Map<Color>> cropped_sides = {};
        std::optional<Map<Color>> cropped_front = {};
        std::optional<Map<Color>> blended = {};
    };

    static void draw_classic(const View& view, const Face& face, bool cubed);

    std::vector<Face> faces_;
    Mesh box_;
    Map<Color> depth_corrected_;
};

}  // namespace multum::demos::viewdep
