// The record of one look-up. The filters that draw are compiled here once more, for texels that remember where they
// came from, so the record cannot differ from the picture and costs other pixels nothing.

#include <algorithm>
#include <map>
#include <tuple>

#include "filters/summed_area.hpp"
#include "simd/lanes.hpp"
#include "texture/sampler.hpp"

namespace multum::detail {
namespace {

#include "simd/scalar_lanes-inl.h"
// The filters need the vocabulary first.
#include "filters/all-inl.h"

struct Watched {
    const Pyramid& pyramid;
    /// Null if there would be too many to read.
    std::vector<LerpStep>* lerps;
    /// What the names of the next lerps start with.
    mutable std::string part = {};

    operator const Pyramid&() const { return pyramid; }
};

/// A texel, or a blend of several.
struct Blended {
    const Watched* source;
    Texel value;
    std::vector<TexelRead> texels;
};

/// Undoes `word_at`.
Blended found_at(const Watched& source, int word, Texel value) {
    const Pyramid& pyramid = source;
    int level = pyramid.level_count - 1;
    while (pyramid.first_word[level] > word) --level;
    const int in_level = word - pyramid.first_word[level], in_band = in_level % pyramid.band_words[level];
    const int column = in_band / Pyramid::column_words;
    const int row = in_level / pyramid.band_words[level] * Pyramid::band_rows + in_band % Pyramid::column_words;

    const int width = truncate(pyramid.width[level]), height = truncate(pyramid.height[level]);
    const int x = wrapped_index(column - 1, width, pyramid.wrap.u), y = wrapped_index(row - 1, height, pyramid.wrap.v);
    return {&source, value, {{level, x, y, color_of(pyramid, value), 1}}};
}

Blended read_texel(const Watched& source, Int word) { return found_at(source, word, read_texel(source.pyramid, word)); }

struct WatchedQuad {
    Blended low_left, high_left, low_right, high_right;
};

WatchedQuad read_quad(const Watched& source, const Cell& cell) {
    const Quad quad = read_quad(source.pyramid, cell);
    const int left = cell.low_left_word, right = left + Pyramid::column_words;
    return {found_at(source, left, quad.low_left), found_at(source, left + 1, quad.high_left),
            found_at(source, right, quad.low_right), found_at(source, right + 1, quad.high_right)};
}

bool may_skip(const Watched& /*source*/, Fraction /*weight*/) { return false; }

void begin_probe(const Watched& source, int number) { source.part = "probe " + std::to_string(number) + ", "; }

void append(std::vector<TexelRead>& to, const std::vector<TexelRead>& texels, float share) {
    for (const TexelRead& texel : texels) to.emplace_back(texel).weight *= share;
}

Blended lerp(const Blended& a, const Blended& b, Fraction fraction, const char* name) {
    const Watched& source = *a.source;
    const float t = to_float(fraction.halves >> 16) / 32768;
    Blended result = {&source, lerp(a.value, b.value, fraction, name), {}};
    append(result.texels, a.texels, 1 - t);
    append(result.texels, b.texels, t);
    if (source.lerps != nullptr)
        source.lerps->push_back({source.part + name, color_of(source, a.value), color_of(source, b.value), t,
                                 color_of(source, result.value)});
    return result;
}

struct WatchedSum {
    Sum sum;
    std::vector<TexelRead> texels;
};

WatchedSum empty_sum(const Watched& source) { return {empty_sum(source.pyramid), {}}; }

void add(WatchedSum& to, const Blended& part, float weight) {
    add(to.sum, part.value, weight);
    if (weight != 0) append(to.texels, part.texels, weight);
}

Blended mean_of(const Watched& source, const WatchedSum& total) {
    Blended mean = {&source, mean_of(source.pyramid, total.sum), {}};
    append(mean.texels, total.texels, 1 / total.sum.weight);
    return mean;
}

/// A source of plain texels that only counts them.
struct Counted {
    const Pyramid& pyramid;
    std::size_t& reads;

    operator const Pyramid&() const { return pyramid; }
};

Texel read_texel(const Counted& source, Int word) {
    source.reads += 1;
    return read_texel(source.pyramid, word);
}

Quad read_quad(const Counted& source, const Cell& cell) {
    source.reads += 4;
    return read_quad(source.pyramid, cell);
}

/// Each texel once, with all of its weight, level by level and row by row.
std::vector<TexelRead> merged(const std::vector<TexelRead>& texels) {
    std::map<std::tuple<int, int, int>, TexelRead> by_place;
    for (const TexelRead& texel : texels) {
        const auto [found, is_new] = by_place.try_emplace({texel.level, texel.y, texel.x}, texel);
        if (!is_new) found->second.weight += texel.weight;
    }
    std::vector<TexelRead> result;
    result.reserve(by_place.size());
    for (const auto& [place, texel] : by_place) result.push_back(texel);
    return result;
}

}  // namespace

Color Sampler::record(Filter filter, const Uv& uv, float level, Lookup& lookup) const {
    const Footprint footprint = footprint_of(*pyramid, uv.value, uv.dx, uv.dy);
    if (uses_table(filter)) {
        // It reads its table and no texel, so these are the texels that its rectangle covers.
        lookup.texels = merged(sums->shares(uv.value, footprint.across, footprint.down));
        for (TexelRead& texel : lookup.texels) {
            const int row = or_border(texel.y + 1, lookup.height);
            texel.color = color_of(*pyramid, read_texel(*pyramid, word_at(first_level(*pyramid), texel.x + 1, row)));
        }
        return run(filter, uv, level);
    }

    using Listing = FilterFacts::Listing;
    const Listing listing = facts_of(filter).listing;
    const Watched source = {*pyramid, listing == Listing::no_lerps ? nullptr : &lookup.lerps};
    const Blended result = filtered(source, filter, footprint, level, options.max_anisotropy);
    lookup.texels = listing == Listing::each_read ? result.texels : merged(result.texels);
    return color_of(*pyramid, result.value);
}

std::size_t Sampler::count_reads(Filter filter, const Uv& uv, float level) const {
    const Footprint footprint = footprint_of(*pyramid, uv.value, uv.dx, uv.dy);
    if (uses_table(filter)) return sums->entries_read(uv.value, footprint.across, footprint.down);
    std::size_t count = 0;
    filtered(Counted{*pyramid, count}, filter, footprint, level, options.max_anisotropy);
    return count;
}

}  // namespace multum::detail
