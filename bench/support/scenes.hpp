#pragma once

#include <string>
#include <vector>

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

/// A scene that is ready to be drawn again and again.
class Player {
public:
    Player(const Scene& scene, int threads);

    /// All the work of a frame, from the clear until its last pixel can be read.
    const Image& draw() { return draw(material_); }
    const Image& draw(const Shader& shader);

    [[nodiscard]] const Texture& texture() const { return texture_; }

private:
    Scene scene_;
    Texture texture_;
    Shader material_;
    Frame frame_;
};

}  // namespace multum::bench
