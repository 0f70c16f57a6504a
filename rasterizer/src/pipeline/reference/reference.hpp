#pragma once

#include <optional>

#include "pipeline/pixels/target.hpp"
#include "pipeline/primitives/assemble.hpp"

namespace multum::detail {

/// The reference pipeline, for one draw: one triangle and one pixel at a time, in the order of the textbook.
/// Its stages are virtual so that inspect/ can put a student's in their place, and look on.
class Reference {
public:
    /// Draws only the pixels of `within`.
    Reference(const Draw& draw, Target& target, Box within) : draw_(draw), target_(target), within_(within) {}
    virtual ~Reference() = default;

    void run();

protected:
    struct Shaded {
        Color colors[max_frame_layers] = {};
        bool kept = true;
        /// Set if the shader returns one.
        std::optional<float> depth = {};
    };

    /// One pixel of one triangle.
    struct Pixel {
        const Face& face;
        const ScreenTriangle& triangle;
        int x, y;
        /// Set when the first of its samples needs it.
        std::optional<Shaded> shaded = {};
    };

    virtual void draw_primitive(std::size_t index);
    virtual void find_faces(std::size_t index);
    virtual bool covers(const Pixel& pixel, GridPoint place);
    virtual Visit::Outcome draw_sample(Pixel& pixel, int sample, float depth);
    virtual bool passes_depth_test(float depth, float stored);
    virtual Shaded shade(const Pixel& pixel);
    virtual Color blend(Color source, Color destination);

    /// What `shader` makes of a pixel of a triangle.
    Shaded run_shader(const Shader& shader, const ScreenTriangle& triangle, int x, int y);

    const Draw& draw_;
    Target& target_;
    Box within_;
    Primitive primitive_;
    Attributes attributes_{};

private:
    void draw_pixel(Pixel pixel);
    // Each of these two gives `drawn` if the sample goes on.
    Visit::Outcome test(const Pixel& pixel, int sample, float depth);
    Visit::Outcome shade_and_test_alpha(Pixel& pixel, int sample);
    void write(const Pixel& pixel, int sample, int layer, Color color);
};

}  // namespace multum::detail
