#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "multum/texture.hpp"
#include "texture/downsample.hpp"

namespace multum::detail {

/// A filtered channel runs from 0 to this: a byte with seven more bits below it.
inline constexpr int full_channel = 255 << 7;

/// A texture's levels, laid out for the filters.
///
/// Each level has a border of one texel, which holds what the wrap mode puts there. So the four texels of a bilinear
/// cell are always neighbors in memory, whatever the size and the mode. Counting the border, texel (x, y) is in
/// column x + 1 and row y + 1, and rows run upward, as v does.
///
/// Rows are grouped in bands of eight, and a band is stored column by column, with a ninth row that repeats the next
/// band's first. So a cell is two pairs of words, nine apart, and a cache line holds a patch and not a strip: walking
/// across a texture costs about the same in every direction.
///
/// A level of a 3D texture is a stack of slices, each laid out so, with a slice of border at either end.
struct Pyramid {
    static constexpr int band_rows = 8;
    static constexpr int column_words = band_rows + 1;
    static constexpr int max_levels = 16;

    // By level. As tables, because each lane of a vector may read another level.
    alignas(64) float width[max_levels] = {};
    alignas(64) float height[max_levels] = {};
    alignas(64) std::int32_t first_word[max_levels] = {};
    alignas(64) std::int32_t band_words[max_levels] = {};
    alignas(64) float depth[max_levels] = {};
    alignas(64) std::int32_t slice_words[max_levels] = {};

    /// Of level 0.
    int columns = 0, rows = 0;
    int level_count = 0;
    Wraps wrap;
    bool is_3d = false;
    Wrap wrap_w = Wrap::clamp;

    /// Without `deep`, a word is an `Rgba8`. With it, a texel is two words of two channels each, up to `full_channel`:
    /// red and blue in `words`, green and alpha in `more_words`. Eight bits are too few for linear light, and for
    /// colors that have been multiplied by a small alpha.
    bool deep = false;
    bool premultiplied = false;
    bool srgb = false;
    std::int32_t* words = nullptr;
    std::int32_t* more_words = nullptr;
    /// If this is set, those two are not: where they would have a word, it has a whole texel.
    Vec4* floats = nullptr;

    /// Whether `words` are too many to count on the cache for.
    bool large = false;
    std::shared_ptr<void> storage;
};

/// From the first levels, whose sizes have been checked. The options' color key and stages are not read.
[[nodiscard]] std::shared_ptr<const Pyramid> build_pyramid(std::span<const Image> levels,
                                                           const TextureOptions& options);

/// The slices of each of the first levels.
template <class Picture>
using SlicedLevels = std::vector<std::span<const Picture>>;

/// The same for a 3D texture, which has a `wrap_w`, or for a float one. A `Picture` is either kind of image.
template <class Picture>
[[nodiscard]] std::shared_ptr<const Pyramid> build_sliced_pyramid(const SlicedLevels<Picture>& levels,
                                                                  const TextureOptions& options,
                                                                  std::optional<Wrap> wrap_w);

/// The builders' first step: fills in the tables and makes room, once `deep` and `is_3d` are set.
void allocate_levels(Pyramid& pyramid, int width, int height, int depth, std::size_t given_levels,
                     const TextureOptions& options);

/// Stores a picture and its border, from `first_word` on, rounded to what the pyramid holds.
void lay_out(Pyramid& pyramid, int first_word, Rows<Vec4> rows, Vec4 border);

[[noreturn]] void refuse_level(const Pyramid& pyramid, int level);

inline int checked_level(const Pyramid& pyramid, int level) {
    if (level < 0 || level >= pyramid.level_count) refuse_level(pyramid, level);
    return level;
}

/// Throws if a border color is set that no wrap mode shows.
void check_border(Color border, bool is_shown);

constexpr bool has_border(Wraps wrap) { return wrap.u == Wrap::border || wrap.v == Wrap::border; }

/// The texel that stands at `i` when there are `count`. On a border, it is -1 or `count`.
[[nodiscard]] int wrapped_index(int i, int count, Wrap wrap);

}  // namespace multum::detail
