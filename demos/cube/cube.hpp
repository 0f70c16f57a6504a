#pragma once

#include "framework/demo.hpp"
#include "framework/guides.hpp"

namespace multum::demos {

/// A cube that is textured from an unfolded cross.
class CubeDemo final : public Demo {
public:
    explicit CubeDemo(const Arguments& arguments);

    void update(float dt, const Input& input) override;
    void draw(Frame& frame) const override;
    void panel() override;

    Arcball arcball;
    bool textured = true, show_guides = false;
    /// Samples the cross as it came, so that its background shows along the edges.
    bool bleeding = false;

private:
    explicit CubeDemo(const Image& cross);
    [[nodiscard]] const Texture& texture() const { return bleeding ? as_given_ : padded_; }

    Mesh mesh_;
    Texture as_given_, padded_;
    Guides guides_{mesh_.bounds()};
};

[[nodiscard]] DemoInfo cube_demo();

}  // namespace multum::demos
