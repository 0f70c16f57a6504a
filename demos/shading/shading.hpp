#pragma once

#include "framework/gallery.hpp"

namespace multum::demos {

/// Four shapes, three ways to lay a texture on them, two places to light them, and seven things for a texture to drive.
class ShadingDemo final : public Demo {
public:
    enum class Page { lighting, mappings, inputs };
    /// Where uv comes from.
    enum class UvFrom { parameters, cylinder, sphere };

    explicit ShadingDemo(const Arguments& arguments);

    void update(float dt, const Input& input) override;
    void draw(Frame& frame) const override;
    void panel() override;
    void overlay() override;

    Gallery gallery;
    Page page = Page::lighting;
    UvFrom uv_from = UvFrom::parameters;
    /// Takes a projection's derivatives from the next pixel, as a GPU does, which blurs the seam.
    bool naive_seam = false;
    bool wireframe = false;
    int slices = 48;
    /// Which one the page of inputs shows.
    int shape = 0;

private:
    ShadingDemo(const Arguments& arguments, const Image& image);

    [[nodiscard]] std::optional<Mapping> projection(const Exhibit& exhibit, UvFrom from) const;
    [[nodiscard]] Map<Color> picture(const Exhibit& exhibit, UvFrom from) const;
    void show(Frame& frame, int cell, const Exhibit& exhibit, const Shader& shader,
              const Light& light = directional_light(Gallery::sun)) const;
    void draw_inputs(Frame& frame) const;

    Texture texture_, relief_;
    CubeMap surroundings_;
    std::vector<Exhibit> exhibits_;
    /// How many of the exhibits are the user's, and how finely the others are cut.
    std::size_t models_ = 0;
    int cut_slices_ = slices;
};

[[nodiscard]] DemoInfo shading_demo();

}  // namespace multum::demos
