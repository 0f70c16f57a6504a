#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "cli/scene/scene.hpp"
#include "multum/textbook.hpp"

// --textbook: the scene of `render` and `view`, drawn by rasterizer/textbook/ in place of the library.
namespace multum::cli {

[[nodiscard]] Parameter textbook_parameter();

/// If --textbook was given, throws for the first of `parameters` that asks for what the textbook lacks, and takes out
/// of `settings` the threads and the keys that only the library's pipelines serve.
void limit_to_textbook(const std::vector<Parameter>& parameters, const Arguments& arguments, SceneSettings& settings);

class TextbookScene {
public:
    /// Nothing, unless --textbook was given. Warns of whatever in `model` the textbook cannot draw.
    [[nodiscard]] static std::optional<TextbookScene> if_asked(const Model& model, const SceneSettings& settings,
                                                               const Arguments& arguments, const Console& console);

    /// Draws a picture of `frame`'s size, and copies it there. Without `textured`, every part is plain gray.
    void draw(Frame& frame, const SceneSettings& settings, const Camera& camera, Angle turn,
              bool textured = true) const;

private:
    struct Part {
        Mesh mesh;
        ModelMaterial material;
        /// Null if it has none. Parts that wear the same image in the same way share one.
        std::shared_ptr<const textbook::Texture> texture;
    };

    std::vector<Part> parts_;
};

}  // namespace multum::cli
