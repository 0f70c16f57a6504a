// The values of `Filter`, and all that the library and the program know of each:
//
//     MULTUM_FILTER(value, its name, how it is computed, what chooses its level, what a history lists)
//
// samplers/src/filters/facts.hpp explains the last three. A new filter goes at the end, so that no other's number changes.

/// One texel of level 0.
MULTUM_FILTER(nearest, "nearest", cells, none, each_read)
/// Four texels of level 0.
MULTUM_FILTER(bilinear, "bilinear", cells, none, each_read)
/// One texel of the nearest level.
MULTUM_FILTER(nearest_mip, "nearest-mip", cells, pixel, each_read)
/// Four texels of the nearest level.
MULTUM_FILTER(bilinear_mip, "bilinear-mip", cells, pixel, each_read)
/// One texel from each of two levels.
MULTUM_FILTER(nearest_mip_linear, "nearest-mip-linear", cells, pixel, each_read)
/// Four texels from each of two levels.
MULTUM_FILTER(trilinear, "trilinear", cells, pixel, each_read)
/// Sixteen texels from each of two levels, on a Catmull-Rom spline.
MULTUM_FILTER(bicubic, "bicubic", footprint, pixel, each_read)
/// A row of trilinear probes along the pixel's footprint, up to `max_anisotropy`.
MULTUM_FILTER(anisotropic, "anisotropic", footprint, probe, each_texel)
/// The elliptical weighted average: every texel in the footprint's ellipse, from each of two levels.
MULTUM_FILTER(ewa, "ewa", footprint, probe, each_texel)
/// The mean of an upright rectangle of level 0, from a table of 32 bytes a texel. Throws above
/// `max_summed_area_texels`.
MULTUM_FILTER(summed_area, "summed-area", table, none, no_lerps)
/// The mean of `bilinear` over the footprint, by brute force: the truth that the others approximate. Very slow.
MULTUM_FILTER(area, "area", footprint, none, no_lerps)
/// Up to `max_anisotropy` trilinear probes, on a grid in the pixel's own square. It is as near to `area` as can be seen.
MULTUM_FILTER(grid, "grid", footprint, probe, each_texel)

#undef MULTUM_FILTER
