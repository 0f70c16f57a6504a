#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "multum/camera.hpp"
#include "multum/color.hpp"
#include "multum/image.hpp"
#include "multum/mesh.hpp"
#include "multum/path.hpp"

namespace multum {

namespace detail {
struct PartRig;
struct Keyframes;
}  // namespace detail

/// What a file wants outside uv's range of 0 to 1.
enum class WrapHint { repeat, clamp, mirror };

/// What to do with a surface's alpha: the product of its opacity, its image's alpha and its vertex colors' alpha.
enum class AlphaMode {
    /// Ignore it.
    opaque,
    /// Discard the fragments whose alpha is below the cutoff, and draw the others opaque.
    mask,
    /// Blend the surface over what is behind it.
    blend,
};

/// What a file says of a surface. Whatever it leaves out is as in `Phong`. Colors are encoded as an image's are.
struct ModelMaterial {
    /// How an image lies on a mesh, and is filtered.
    struct Sampling {
        /// OpenGL's six filters. The first two also magnify.
        enum class Filter { nearest, bilinear, nearest_mip, bilinear_mip, nearest_mip_linear, trilinear };

        std::optional<Filter> minification = {}, magnification = {};
        /// Whether it goes by the mesh's `second_uvs`.
        bool second_uvs = false;
        /// At (u, v), the image is read at `origin + along_u * u + along_v * v`.
        Vec2 origin = {}, along_u = {1, 0}, along_v = {0, 1};

        friend bool operator==(const Sampling&, const Sampling&) = default;
    };

    /// One of the images besides the color's.
    struct Layer {
        /// Null if there is none.
        std::shared_ptr<const Image> image = {};
        WrapHint wrap_u = WrapHint::repeat, wrap_v = WrapHint::repeat;
        Sampling sampling = {};
    };

    enum class Sides {
        /// The file does not say, so the draw's options decide.
        unsaid,
        /// Back faces are culled.
        front,
        /// Back faces are drawn, and lit with their normals reversed.
        both,
    };

    std::string name = {};
    /// Multiplies `image` and the mesh's vertex colors. Its alpha is 1.
    Color color = gray(1);
    /// Null if there is none. Materials that name the same file share one image.
    std::shared_ptr<const Image> image = {};
    WrapHint wrap_u = WrapHint::repeat;
    WrapHint wrap_v = WrapHint::repeat;

    float opacity = 1;
    AlphaMode alpha_mode = AlphaMode::opaque;
    float alpha_cutoff = 0.5f;

    Color specular = gray(0.3f);
    float shininess = 32;
    Color emissive = gray(0);

    /// Of `image`.
    Sampling sampling = {};
    Sides sides = Sides::unsaid;
    /// Light does not change it, as for a scan that has its light baked in.
    bool unlit = false;

    /// As in `Pbr`. They multiply the blue and the green of `metal_rough`.
    float metalness = 0, roughness = 0.5f;
    Layer metal_rough = {};
    /// A normal map, whose slopes are multiplied by `normal_strength`.
    Layer normal = {};
    float normal_strength = 1;
    /// Its red is the share of the surroundings' light that arrives. A strength of 0 ignores it.
    Layer occlusion = {};
    float occlusion_strength = 1;
    /// It multiplies `emissive`, and so does the strength, in linear light.
    Layer emission = {};
    float emissive_strength = 1;
    /// The share of the light that passes through, as for glass. It multiplies the red of `transmitted`.
    float transmission = 0;
    Layer transmitted = {};
};

/// Triangles, lines or points that share a material, in the model's space and at rest.
struct ModelPart {
    Mesh mesh = Mesh(MeshData{});
    ModelMaterial material = {};
    /// What `Model::pose` makes the mesh from. Null for a part that hangs from no node. If you give the part another
    /// mesh, set this to null too.
    std::shared_ptr<const detail::PartRig> rig = {};
};

/// Vertices with no faces, as scanners give them. `colors` is empty, or as long as `positions`.
struct PointCloud {
    std::vector<Vec3> positions = {};
    std::vector<Color> colors = {};
};

/// All that a file holds. A loaded model has at least one triangle, line or point.
struct Model {
    /// A place in a glTF file's tree. It scales, then turns, then moves whatever hangs from it.
    struct Node {
        std::string name = {};
        /// Among `nodes`, or -1 for a root.
        int parent = -1;
        Vec3 translation = {};
        /// A quaternion's x, y, z and w.
        Vec4 rotation = {0, 0, 0, 1};
        Vec3 scale = {1, 1, 1};
        /// In place of those three. An animation that sets one of them does without it.
        std::optional<Mat4> matrix = {};
        /// Of its mesh's morph targets.
        std::vector<float> weights = {};
    };

    struct Animation {
        std::string name = {};
        /// The time of its last key, in seconds.
        float duration = 0;
        std::shared_ptr<const detail::Keyframes> keyframes = {};
    };

    /// One of the file's cameras, in the model's space.
    struct Viewpoint {
        std::string name = {};
        int node = -1;
        /// Its far plane is infinite if the file gives none: choose one, as `with_depth_fitted_to` does.
        Camera camera = {};
        /// Its place in the file's own list. Several nodes may share one, and one that no node has is left out.
        int number = 0;
    };

    /// One of the file's lights, in the model's space. `lights_of` makes them into `Light`s.
    struct Lamp {
        enum class Kind { directional, point, spot };

        std::string name = {};
        int node = -1;
        Kind kind = Kind::point;
        /// In linear light: lux for a directional lamp, and candela for the others.
        Color intensity = gray(1);
        /// Where it is, and the way that it shines.
        Vec3 position = {}, direction = {0, 0, -1};
        /// As in `Light`.
        std::optional<float> range = {};
        Angle inner = degrees(0), outer = degrees(45);
    };

    /// All that moves, at one moment. Each list is as long as the model's own.
    struct Pose {
        /// One for each part.
        std::vector<Mesh> meshes = {};
        /// From each node's space to the model's.
        std::vector<Mat4> nodes = {};
        std::vector<Viewpoint> cameras = {};
        std::vector<Lamp> lamps = {};
    };

    /// In the order in which the file first uses their materials.
    std::vector<ModelPart> parts = {};
    PointCloud points = {};
    /// One line for each thing that was left out, such as a missing texture. Each starts with a file's name.
    std::vector<std::string> warnings = {};

    std::vector<Node> nodes = {};
    std::vector<Animation> animations = {};
    std::vector<Viewpoint> cameras = {};
    std::vector<Lamp> lamps = {};
    /// The way that the model faces, if its format says.
    std::optional<Vec3> front = {};
    /// Add this to a position to get the file's own. It is zero, unless the model lies so far from the file's origin
    /// that floats would spoil its shape, as a georeferenced scan does.
    std::array<double, 3> offset = {};
    /// The names of the other files that `load_model` read for it. With those, `decode_model` gives the same model.
    std::vector<std::string> companions = {};

    /// Of the parts and the points together.
    [[nodiscard]] Bounds bounds() const;

    /// The model at a time of one of its animations. Before the first key and after the last, that key holds.
    /// Throws if there is no such animation, or the time is not finite.
    [[nodiscard]] Pose pose(float seconds, int animation = 0) const;

    /// The model with its `nodes` as they stand, so change those to pose it by hand. Every part follows, but `points`
    /// do not. A part that has not moved costs nothing. Both throw if the nodes no longer form trees, hold a number
    /// that is not finite, or lack a node or a weight that a part needs.
    [[nodiscard]] Pose pose() const;
};

/// Reads a glTF, GLB, OBJ, PLY or STL file, told apart by its bytes, with the materials and images that it names.
/// Throws if the file itself is bad. A material library or an image that is missing or bad gives a warning.
[[nodiscard]] Model load_model(const Path& path);

/// All the faces of such a file as one mesh. No other file is opened, but a glTF's buffers. Throws if there are none.
/// The coordinates are the file's own, however far they are from its origin.
[[nodiscard]] Mesh load_mesh(const Path& path);

/// A file that a model may name, such as a material library or an image. The bytes stay the caller's.
struct CompanionFile {
    /// With any folders, as in "maps/hide.png".
    std::string_view name;
    std::string_view bytes;
};

namespace detail {
[[nodiscard]] Model model_in_memory(std::string_view bytes, std::string_view name,
                                    const std::vector<CompanionFile>& companions);
[[nodiscard]] Mesh mesh_in_memory(std::string_view bytes, std::string_view name);
}  // namespace detail

// These two are templates so that a program's own function of the same name is preferred.

/// `load_model` for a file's bytes that are already in memory. Errors call them `name`.
/// The files that it names are looked for among `companions`, as forgivingly as on a disk, and never on the disk.
template <class = void>
[[nodiscard]] Model decode_model(std::string_view bytes, std::string_view name,
                                 const std::vector<CompanionFile>& companions = {}) {
    return detail::model_in_memory(bytes, name, companions);
}

/// The same for `load_mesh`.
template <class = void>
[[nodiscard]] Mesh decode_mesh(std::string_view bytes, std::string_view name) {
    return detail::mesh_in_memory(bytes, name);
}

}  // namespace multum
