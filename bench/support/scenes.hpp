#pragma once

#include <optional>
#include <string>
#include <vector>

#include "multum/deform.hpp"
#include "multum/multum.hpp"

namespace multum::bench {

/// One textured mesh under one light: as much as both multum and OpenGL can be told to draw alike.
struct Scene {
    Mesh mesh;
    Image picture;
    Camera camera;
    Wrap wrap = Wrap::repeat;
    bool lit = true;
    /// Below 1, the mesh is blended, unculled, and writes no depth.
    float opacity = 1;
    int samples = 1;
    int width = 1920, height = 1080;
    /// Else trilinear.
    bool bilinear = false;

    // A scene may have one of these.

    /// Counted into the stencil by depth-fail, between a pass of ambient light and one of all the light.
    std::optional<Mesh> shadow_volumes = {};
    /// Writes color, normal and position to three layers of floats, and lights nothing.
    bool g_buffer = false;
    /// For each vertex. `pose` has a matrix for each joint, whose inverse bind matrices are all the identity.
    std::vector<JointWeights> skin = {};
    std::vector<Mat4> pose = {};
    /// They turn and scale evenly.
    std::vector<Mat4> instances = {};
};

inline constexpr Vec3 toward_light = {1, 2, 1.5f};
inline constexpr Color sky = {0.4f, 0.6f, 0.8f};

struct NamedScene {
    std::string name;
    Scene (*make)();
};

/// One for each kind of work.
[[nodiscard]] std::vector<NamedScene> all_scenes();

/// Ground that fills the frame, from magnified texels at the bottom to deep minification at the top.
[[nodiscard]] Scene floor_scene();
/// A knotted tube of about this many triangles.
[[nodiscard]] Scene knot_scene(int triangles);

/// The knot and a field of boxes over the ground.
[[nodiscard]] Scene with_shadow_volumes(Scene ground, const Mesh& knot);
/// Twisted by 32 joints, of which each vertex follows four.
[[nodiscard]] Scene skinned(Scene scene);
/// With 10,000 small balls for its mesh.
[[nodiscard]] Scene instanced(Scene scene);

/// A picture in which a fault in any layer of a G-buffer would show.
[[nodiscard]] Image picture_of(const RgbaFloatImage& color, const RgbaFloatImage& normal,
                               const RgbaFloatImage& position);

/// A scene that is ready to be drawn again and again.
class Player {
public:
    Player(const Scene& scene, int threads);

    /// All the work of a frame, from the clear until its last pixel can be read.
    void draw() { draw(material_); }
    void draw(const Shader& shader);
    [[nodiscard]] Image image() const;

    [[nodiscard]] const Texture& texture() const { return texture_; }

private:
    Scene scene_;
    Texture texture_;
    Shader material_;
    std::optional<Skin> skin_;
    Frame frame_;
};

}  // namespace multum::bench
