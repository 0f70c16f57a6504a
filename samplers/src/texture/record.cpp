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
#include "filters/volume-inl.h"

/// `Source` is a `Pyramid` or a `FloatSource`.
template <class Source>
struct Watched {
    const Source& plain;
    /// Null if there would be too many to read.
    std::vector<LerpStep>* lerps;
    /// What the names of the next lerps start with.
    mutable std::string part = {};

    operator const Pyramid&() const { return plain; }
};

/// A texel, or a blend of several.
template <class Source>
struct Blended {
    const Watched<Source>* source;
    decltype(read_texel(source->plain, 0)) value;
    std::vector<TexelRead> texels;
};

/// Undoes `word_at`.
TexelRead texel_of_word(const Pyramid& pyramid, int word) {
    int level = pyramid.level_count - 1;
    while (pyramid.first_word[level] > word) --level;
    const int in_level = word - pyramid.first_word[level], in_slice = in_level % pyramid.slice_words[level];
    const int in_band = in_slice % pyramid.band_words[level];
    const int column = in_band / Pyramid::column_words;
    const int row = in_slice / pyramid.band_words[level] * Pyramid::band_rows + in_band % Pyramid::column_words;
    return texel_at(pyramid, column - 1, row - 1, in_level / pyramid.slice_words[level] - 1, level);
}

template <class Source>
Blended<Source> read_texel(const Watched<Source>& source, Int word) {
    return {&source, read_texel(source.plain, word), {texel_of_word(source, word)}};
}

template <class Source>
auto read_quad(const Watched<Source>& source, const Cell& cell) {
    struct WatchedQuad {
        Blended<Source> low_left, high_left, low_right, high_right;
    };
    const int left = cell.low_left_word, right = left + Pyramid::column_words;
    return WatchedQuad{read_texel(source, left), read_texel(source, left + 1), read_texel(source, right),
                       read_texel(source, right + 1)};
}

template <class Source>
bool may_skip(const Watched<Source>& /*source*/, Fraction /*weight*/) {
    return false;
}

template <class Source>
void begin_probe(const Watched<Source>& source, int number) {
    source.part = "probe " + std::to_string(number) + ", ";
}

template <class Source>
void begin_part(const Watched<Source>& source, const char* level, const char* slice) {
    source.part = std::string(level) + slice;
}

void append(std::vector<TexelRead>& to, const std::vector<TexelRead>& texels, float share) {
    for (const TexelRead& texel : texels) to.emplace_back(texel).weight *= share;
}

template <class Source>
Blended<Source> lerp(const Blended<Source>& a, const Blended<Source>& b, Fraction fraction, const char* name) {
    const Watched<Source>& source = *a.source;
    const float t = to_float(fraction.halves >> 16) / 32768;
    Blended<Source> result = {&source, lerp(a.value, b.value, fraction, name), {}};
    append(result.texels, a.texels, 1 - t);
    append(result.texels, b.texels, t);
    if (source.lerps != nullptr)
        source.lerps->push_back({source.part + name, color_of(source, a.value), color_of(source, b.value), t,
                                 color_of(source, result.value)});
    return result;
}

template <class PlainSum>
struct WatchedSum {
    PlainSum sum;
    std::vector<TexelRead> texels;
};

template <class Source>
auto empty_sum(const Watched<Source>& source) {
    return WatchedSum<decltype(empty_sum(source.plain))>{empty_sum(source.plain), {}};
}

template <class PlainSum, class Source>
void add(WatchedSum<PlainSum>& to, const Blended<Source>& part, float weight) {
    add(to.sum, part.value, weight);
    if (weight != 0) append(to.texels, part.texels, weight);
}

template <class Source, class PlainSum>
Blended<Source> mean_of(const Watched<Source>& source, const WatchedSum<PlainSum>& total) {
    Blended<Source> mean = {&source, mean_of(source.plain, total.sum), {}};
    append(mean.texels, total.texels, 1 / total.sum.weight);
    return mean;
}

/// Runs `filter` on a watched source, and fills in what it found.
template <class RunFilter>
void watch(const Pyramid& pyramid, Lookup& lookup, bool with_lerps, const RunFilter& filter) {
    with_source(pyramid, [&]<class Source>(const Source& plain) {
        const Watched<Source> source = {plain, with_lerps ? &lookup.lerps : nullptr};
        auto result = filter(source);
        lookup.texels = std::move(result.texels);
        lookup.result = color_of(pyramid, result.value);
    });
}

/// A source that only counts what is read from it.
struct Counted {
    const Pyramid& pyramid;
    std::size_t& reads;

    operator const Pyramid&() const { return pyramid; }
};

Texel read_texel(const Counted& source, Int /*word*/) {
    source.reads += 1;
    return {};
}

Quad read_quad(const Counted& source, const Cell& /*cell*/) {
    source.reads += 4;
    return {};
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
    watch(*pyramid, lookup, listing != Listing::no_lerps,
          [&](const auto& source) { return filtered(source, filter, footprint, level, options.max_anisotropy); });
    if (listing != Listing::each_read) lookup.texels = merged(lookup.texels);
    return lookup.result;
}

Lookup record_volume(const Pyramid& pyramid, Filter filter, const Uvw& uvw, float level) {
    Lookup lookup;
    lookup.filter = name_of(filter);
    lookup.width = pyramid.columns;
    lookup.height = pyramid.rows;
    lookup.depth = truncate(pyramid.depth[0]);
    lookup.uv = {uvw.value.x, uvw.value.y};
    lookup.dx = {uvw.dx.x, uvw.dx.y};
    lookup.dy = {uvw.dy.x, uvw.dy.y};
    lookup.w = uvw.value.z;
    lookup.w_dx = uvw.dx.z;
    lookup.w_dy = uvw.dy.z;
    lookup.level = level;
    watch(pyramid, lookup, true, [&](const auto& source) { return volume_filtered(source, filter, uvw.value, level); });
    return lookup;
}

std::size_t Sampler::count_reads(Filter filter, const Uv& uv, float level) const {
    const Footprint footprint = footprint_of(*pyramid, uv.value, uv.dx, uv.dy);
    if (uses_table(filter)) return sums->entries_read(uv.value, footprint.across, footprint.down);
    std::size_t count = 0;
    filtered(Counted{*pyramid, count}, filter, footprint, level, options.max_anisotropy);
    return count;
}

}  // namespace multum::detail
