#pragma once

#include <array>
#include <optional>
#include <span>

#include "formats/gltf/document.hpp"
#include "multum/model.hpp"

namespace multum::detail::gltf {

/// KHR_texture_transform: an image is read at `origin` + u `along_u` + v `along_v`, with v running down it.
struct UvTransform {
    Vec2 origin = {}, along_u = {1, 0}, along_v = {0, 1};

    friend bool operator==(const UvTransform&, const UvTransform&) = default;
};

/// A material whose images are still only numbers, and what it asks of a mesh.
struct Finish {
    enum Slot { color, metal_rough, normal, occlusion, emission, transmitted, slots };

    ModelMaterial material = {};
    /// In linear light.
    Color base = gray(1);
    /// Among the document's, or -1.
    std::array<int, slots> images = {-1, -1, -1, -1, -1, -1};
    /// If this is set, the image for `metal_rough` is of the older kind, whose alpha times this is 1 - roughness.
    std::optional<float> glossiness = {};

    /// Which TEXCOORD becomes the mesh's `uvs`, and which its `second_uvs`, or -1.
    int uv_set = 0, second_uv_set = -1;
    /// What all the images that read `uvs` have in common, and so is applied to those.
    UvTransform baked = {};
};

/// `index` is -1 for the default material.
[[nodiscard]] Finish read_finish(Document& document, int index);

/// Decodes the images of these, on several threads, and puts them in their materials. A bad one gives a warning.
void load_images(Document& document, std::span<Finish* const> finishes);

}  // namespace multum::detail::gltf
