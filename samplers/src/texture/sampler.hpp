#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "filters/facts.hpp"
#include "multum/history.hpp"
#include "multum/texture.hpp"
#include "multum/uvw.hpp"
#include "texture/pyramid.hpp"

namespace multum::detail {

class SummedAreas;

inline constexpr int most_probes = 16;
/// A footprint's side is cut to this many texels along each axis, so that its fourth power is still finite.
inline constexpr float longest_side = 65536;

/// The short path: the level by the usual formula, and a MIP filter on a pyramid that has no border color.
[[nodiscard]] float mip_level(const Pyramid& pyramid, const Uv& uv);
[[nodiscard]] Floats mip_level(const Pyramid& pyramid, const Uvs& uv);
[[nodiscard]] Colors mip_filter(const Pyramid& pyramid, Filter filter, const Uvs& uv, const Floats& levels);

/// One texel of a level that exists, and where the wrap modes found it. A flat texture ignores `z`.
[[nodiscard]] TexelRead texel_at(const Pyramid& pyramid, int x, int y, int z, int level);

/// A look-up in a 3D texture, with its texels and its lerps.
[[nodiscard]] Lookup record_volume(const Pyramid& pyramid, Filter filter, const Uvw& uvw, float level);

/// The first level that a student's downsampling got wrong.
struct FaultyLevel {
    int level = 0;
    std::string how;
};

/// The long path: a look-up under any filter, options and stages, watched or not.
struct Sampler {
    std::shared_ptr<const Pyramid> pyramid = {};
    TextureOptions options = {};
    /// Set if either filter is `summed_area`.
    std::shared_ptr<const SummedAreas> sums = {};
    /// What a student's filter is given.
    std::optional<Texture> stock = {};
    std::optional<FaultyLevel> faulty_level = {};
    /// If not null, look-ups of one pixel add the number of texels that they read.
    std::size_t* reads = nullptr;

    /// `texture` again, but counting its reads, and those of a student's filter. It is for one thread.
    [[nodiscard]] static Texture counting(const Texture& texture, std::size_t& reads);
    /// `texture` without its stages, its magnification filter and its options for the level.
    [[nodiscard]] static Texture unadjusted(const Texture& texture);

    /// At the `given` level, if that is not null.
    [[nodiscard]] Color sample(const Uv& uv, const float* given) const;
    [[nodiscard]] Colors sample(const Uvs& uv, const Floats* given) const;

    /// For a filter that takes probes: the width in texels that chooses the level, and its log2.
    [[nodiscard]] float probe_width(Filter filter, const Uv& uv) const;
    [[nodiscard]] float probe_level(Filter filter, const Uv& uv) const;
    [[nodiscard]] Floats probe_level(Filter filter, const Uvs& uv) const;

    /// One of our filters, at a level that is final.
    [[nodiscard]] Color run(Filter filter, const Uv& uv, float level) const;
    [[nodiscard]] Colors run(Filter filter, const Uvs& uv, const Floats& levels) const;

    /// The same again, and it fills in the texels and the lerps of `lookup`.
    [[nodiscard]] Color record(Filter filter, const Uv& uv, float level, Lookup& lookup) const;
    /// How many texels `run` reads.
    [[nodiscard]] std::size_t count_reads(Filter filter, const Uv& uv, float level) const;

    [[nodiscard]] Vec2 size() const { return {pyramid->width[0], pyramid->height[0]}; }
    [[nodiscard]] float existing(float level) const {
        return exact::clamp(level, 0, static_cast<float>(pyramid->level_count - 1));
    }
};

}  // namespace multum::detail
