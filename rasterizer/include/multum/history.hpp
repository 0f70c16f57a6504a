#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "multum/draw_options.hpp"

// All that happened to one pixel. `Frame::watch` starts the record, and `Frame::history` hands it over.
namespace multum {

struct PixelHistory;

struct TexelRead {
    int level = 0;
    /// As `Texture::texel` takes them: (0, 0) is at the bottom left, as it is for uv.
    int x = 0, y = 0;
    Color color;
    /// Its share of the result. The weights of one look-up sum to 1. For a filter of your own, it is how far the result
    /// follows a small change in this texel, or NaN if the filter makes over 4,096 reads.
    float weight = 0;
    /// Its slice, in a 3D texture.
    int z = 0;
};

namespace detail {

/// The texture of a look-up, from which a picture of it takes the texels round those that were read.
class LookedUpTexture {
public:
    virtual ~LookedUpTexture() = default;
    /// As `Texture::texel`, with the place that the wrap modes gave.
    [[nodiscard]] virtual TexelRead texel(int x, int y, int level) const = 0;
    [[nodiscard]] virtual int level_count() const = 0;
    [[nodiscard]] virtual bool is_srgb() const = 0;
};

}  // namespace detail

struct LerpStep {
    std::string name;
    Color from, to;
    float t = 0;
    Color result;
};

/// One look-up in a texture.
struct Lookup {
    /// A `Filter`'s name, "custom" for one of your own, or "texel" for a call of `Texture::texel` or `FrameLayer::at`.
    std::string filter;
    int width = 0, height = 0;
    Vec2 uv, dx, dy;
    /// Before it is limited to the levels that exist: below 0, the texture is magnified.
    float level = 0;
    /// For `summed-area`, those in its rectangle, or none if there are over 65,536.
    std::vector<TexelRead> texels;
    std::vector<LerpStep> lerps;
    Color result;
    /// A 3D texture's third side, and its third coordinate with that one's derivatives. For a flat texture they are 0,
    /// and JSON leaves them out, and its texels' `z` too.
    int depth = 0;
    float w = 0, w_dx = 0, w_dy = 0;

    /// Where a look-up in a `FrameLayer` came from.
    struct Pass {
        /// Not set for depth.
        std::optional<int> layer;
        /// The pixel that counts most, from the top left.
        int x = 0, y = 0;
        /// Null unless that pixel was being watched when the layer was taken. `Frame::trace` sees to that.
        std::shared_ptr<const PixelHistory> history;
    };
    std::optional<Pass> pass = {};

    /// For `to_html`. It keeps a flat texture's texels alive, and JSON leaves it out.
    std::shared_ptr<const detail::LookedUpTexture> texture = {};
};

/// The terms of a stock `Phong` or `Pbr` material. materials.hpp and docs/physically-based.md have the formulas.
struct Lighting {
    struct Term {
        Vec3 to_light;
        /// After attenuation, and the range and cone.
        Color light;
        /// max(N.L, 0) and max(R.V, 0)^shininess, or max(N.H, 0)^shininess for Blinn's, or pi D V N.L for `Pbr`
        float facing = 0, highlight = 0;
    };

    Color surface;
    /// The normal is reversed on the back of a two-sided surface.
    Vec3 normal, to_eye;
    std::vector<Term> lights;
    /// These four add up to the result.
    Color ambient, diffuse, specular, emissive;
    /// Whether the highlights are Blinn's.
    bool blinn = false;

    struct Physical {
        /// For one light: D, V, and the (1 - V.H)^5 of F.
        struct Facets {
            float distribution = 0, visibility = 0, grazing = 0;
        };

        /// As used: the roughness has the surface's curve within the pixel added.
        float metalness = 0, roughness = 0, occlusion = 1;
        /// One for each of `lights`.
        std::vector<Facets> facets = {};
        /// These two add up to `ambient`.
        Color probe_diffuse = gray(0), probe_specular = gray(0);
    };
    /// Set if the material is a `Pbr`.
    std::optional<Physical> pbr = {};
};

/// What a shader passed to `note`.
struct Note {
    std::string name;
    std::vector<float> values;
};

/// One triangle (or line, or point) that covered the pixel.
struct Visit {
    enum class Outcome { drawn, stippled_out, failed_depth_test, discarded, failed_alpha_test, failed_stencil_test };

    /// Draws are counted from 0, from the call of `watch`.
    int draw = 0;
    std::size_t primitive = 0;
    /// In a frame with four samples, each has its own visits.
    int sample = 0;
    Outcome outcome = Outcome::drawn;

    bool front_facing = true;
    Vec3 barycentric;
    Vec2 uv, uv_dx, uv_dy;

    float depth = 0, stored_depth = 0;
    Compare depth_test = Compare::less;
    bool wrote_depth = false;

    /// What the shader did. A pixel is shaded once for each triangle, so only its first sample to pass has these.
    std::vector<Lookup> lookups;
    std::optional<Lighting> lighting;
    std::vector<Note> notes;

    /// Not set if the shader was not run.
    std::optional<Color> shaded;
    Blend blend;
    /// The first layer, as `Frame::image` would show it.
    Rgba8 before, after;

    /// Set in `View::draw_instances`.
    std::optional<std::size_t> instance = {};

    struct StencilStep {
        StencilRule rule;
        int before = 0, after = 0;
    };
    /// Set if the draw has a rule for the stencil.
    std::optional<StencilStep> stencil = {};

    struct LayerStep {
        Color shaded, before, after;
    };
    /// Each color that was written, if the frame has floats or several layers.
    std::vector<LayerStep> layers = {};

    struct Corner {
        /// In pixels from the frame's top left.
        Vec2 place;
        Vec2 uv;
        /// Its weights in the mesh's triangle, as `barycentric` has them: (1, 0, 0) for the first vertex.
        Vec3 barycentric;
    };
    /// The three of the triangle that was filled: the mesh's, a piece of it if it was clipped, or half a line or point.
    std::vector<Corner> corners = {};
};

struct PixelHistory {
    int x = 0, y = 0;
    /// What the pixel held when it was last cleared, or when watching began. Earlier visits are forgotten.
    Rgba8 first_color;
    std::vector<Visit> visits;
    /// What the visits left.
    Rgba8 last_color;
    /// Whether the frame is sRGB, so that each `Color` here is linear light and each `Rgba8` is encoded.
    bool srgb = false;
};

/// For people to read, in several lines. `to_html`, in html.hpp, makes a picture of it.
[[nodiscard]] std::string describe(const PixelHistory& history);

/// One JSON object, whose keys are the members' names. A number that is not finite is null.
[[nodiscard]] std::string to_json(const PixelHistory& history);

}  // namespace multum
