#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "multum/color.hpp"
#include "multum/image.hpp"
#include "multum/mesh.hpp"
#include "multum/path.hpp"

namespace multum {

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
};

/// Triangles that share a material, in the model's space.
struct ModelPart {
    Mesh mesh = Mesh(MeshData{});
    ModelMaterial material = {};
};

/// Vertices with no faces, as scanners give them. `colors` is empty, or as long as `positions`.
struct PointCloud {
    std::vector<Vec3> positions = {};
    std::vector<Color> colors = {};
};

/// All that a file holds. A loaded model has at least one triangle or one point.
struct Model {
    /// In the order in which the file first uses their materials.
    std::vector<ModelPart> parts = {};
    PointCloud points = {};
    /// One line for each thing that was left out, such as a missing texture. Each starts with a file's name.
    std::vector<std::string> warnings = {};

    /// Of the parts and the points together.
    [[nodiscard]] Bounds bounds() const;
};

/// Reads a PLY or OBJ file, told apart by its first bytes, with the materials and images that it names.
/// Throws if the file itself is bad. A material library or an image that is missing or bad gives a warning.
[[nodiscard]] Model load_model(const Path& path);

/// All the faces of a PLY or OBJ file as one mesh. No other file is opened. Throws if there are no faces.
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
