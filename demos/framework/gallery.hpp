#pragma once

#include <optional>
#include <string>
#include <vector>

#include "framework/demo.hpp"

namespace multum::demos {

/// Something to show in a cell of a gallery.
struct Exhibit {
    std::string name = {};
    /// Inside the sphere of radius 1.
    Mesh mesh;
    /// How far its y axis tips toward the eye.
    Angle lean = {};
    /// For a mesh that is known to be closed, `Cull::back` saves half the work.
    Cull cull = Cull::none;
};

/// `mesh`, centered and scaled to just fit the sphere of radius 1.
[[nodiscard]] Mesh fitted(const Mesh& mesh);

/// Puts the user's models in the places of the first exhibits. Throws if there are too many.
void replace_exhibits(std::vector<Exhibit>& exhibits, const std::vector<std::string>& files);

/// A grid of small studios, for showing things side by side. They share one camera, one sun and one turntable.
class Gallery {
public:
    /// Toward the sun, with length 1.
    static constexpr Vec3 sun = {-0.48f, 0.64f, 0.6f};

    /// `keys`, followed by the gallery's own.
    [[nodiscard]] static std::vector<KeyHelp> with_keys(std::vector<KeyHelp> keys);

    /// Cells are numbered from 0, row after row.
    void arrange(int columns, int rows);
    void update(float dt, const Input& input);
    /// Call from `Demo::panel`. While that is shown, the cells leave room for it.
    void panel();
    /// Call from `Demo::overlay`.
    void caption(int cell, const std::string& text) const;

    /// Where a cell is in a frame of `size` pixels. Nothing if another is enlarged, or there is no room.
    [[nodiscard]] std::optional<Rect> rect(int cell, Vec2 size) const;
    /// Clears a cell, if it is shown, and gives a view of it.
    [[nodiscard]] std::optional<View> open(Frame& frame, int cell, const Light& light = directional_light(sun)) const;

    /// From an exhibit's own space to the world's.
    [[nodiscard]] Mat4 pose(Angle lean = {}) const;

    /// Draws an exhibit, and the floor with its shadow.
    void draw(const View& view, const Exhibit& exhibit, const Shader& shader) const;
    /// The floor alone. `sunlight` is white, or black in shadow.
    static void draw_floor(const View& view, const Map<Color>& sunlight);

    bool spinning = true;
    /// How long the turntable has run.
    double seconds = 0;
    float zoom = 1;
    std::optional<int> enlarged;

private:
    [[nodiscard]] Camera camera(float aspect) const;
    [[nodiscard]] int cell_at(Vec2 point) const;

    Arcball arcball_ = Arcball(Camera{}, {{-1, -1, -1}, {1, 1, 1}});
    int columns_ = 1, rows_ = 1;
    Vec2 size_ = {1, 1};
    bool panel_shown_ = false;
    /// The share of the frame's width that is left to the panel.
    float margin_ = 0;
};

}  // namespace multum::demos
