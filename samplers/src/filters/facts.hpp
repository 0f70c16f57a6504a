#pragma once

#include "multum/filter.hpp"

namespace multum::detail {

/// A line of filter_list.inc.
struct FilterFacts {
    enum class Method {
        /// From a texel or a 2x2 cell in each level. These are OpenGL's six, which mip-inl.h runs on a short path.
        cells,
        /// By the `filter_by` in its own file, from the pixel's footprint.
        footprint,
        /// From a summed-area table, and not from the pyramid.
        table,
    };
    /// A filter that covers the footprint with several probes takes its level from the size of one.
    enum class Level { none, pixel, probe };
    /// A filter that reads a texel many times lists it once, with all of its weight.
    enum class Listing { each_read, each_texel, no_lerps };

    const char* name;
    Method method;
    Level level;
    Listing listing;
};

inline constexpr FilterFacts filter_facts[] = {
#define MULTUM_FILTER(value, name, method, level, listing) \
    {name, FilterFacts::Method::method, FilterFacts::Level::level, FilterFacts::Listing::listing},
#include "multum/filter_list.inc"
};

inline constexpr int filter_count = sizeof filter_facts / sizeof(FilterFacts);

constexpr const FilterFacts& facts_of(Filter filter) { return filter_facts[static_cast<int>(filter)]; }

constexpr bool is_mip_filter(Filter filter) { return facts_of(filter).method == FilterFacts::Method::cells; }
constexpr bool uses_table(Filter filter) { return facts_of(filter).method == FilterFacts::Method::table; }
constexpr bool takes_probes(Filter filter) { return facts_of(filter).level == FilterFacts::Level::probe; }
constexpr bool reads_levels(Filter filter) { return facts_of(filter).level != FilterFacts::Level::none; }

/// Of the filters that are `cells`: whether one takes a whole cell, and whether it takes two levels.
constexpr bool blends_texels(Filter filter) {
    return filter == Filter::bilinear || filter == Filter::bilinear_mip || filter == Filter::trilinear;
}
constexpr bool blends_levels(Filter filter) {
    return filter == Filter::nearest_mip_linear || filter == Filter::trilinear;
}

/// Picks a filter's overload of `filter_by`.
template <Filter filter>
struct Choice {};

}  // namespace multum::detail
