#include "texture/students_reads.hpp"

#include <limits>

#include "shading/recorder.hpp"
#include "texture/pyramid.hpp"

namespace multum::detail {

Lookup lookup_of(const Pyramid& pyramid, const TexelRead& texel) {
    const auto center = [&](int place, const float* sizes) {
        return (static_cast<float>(place) + 0.5f) / sizes[texel.level];
    };
    Lookup lookup;
    lookup.filter = "texel";
    lookup.width = pyramid.columns;
    lookup.height = pyramid.rows;
    lookup.uv = {center(texel.x, pyramid.width), center(texel.y, pyramid.height)};
    if (pyramid.is_3d) {
        lookup.depth = static_cast<int>(pyramid.depth[0]);
        lookup.w = center(texel.z, pyramid.depth);
    }
    lookup.level = static_cast<float>(texel.level);
    lookup.texels = {texel};
    lookup.result = texel.color;
    return lookup;
}

// We cannot see the filter's arithmetic. But it is pure, so we run it again with one read a little lighter or darker,
// and see how far its answer follows.
std::vector<TexelRead> texels_read_by(FilterFunction filter, const Texture& texture, const Uv& uv, float level) {
    const auto run = [&](Visit* visit, std::optional<Recorder::Nudge> nudge) {
        Recorder recorder;
        recorder.visit = visit;
        recorder.nudge = nudge;
        const Recorder::Scope listening(&recorder);
        return filter(texture, uv, level).g;
    };
    Visit reads;
    const float answer = run(&reads, std::nullopt);

    const auto share_of = [&](std::size_t i) {
        constexpr std::size_t most_reads = 4096;  // the time grows with the square of their number
        if (reads.lookups.size() > most_reads) return std::numeric_limits<float>::quiet_NaN();
        const float step = answer < 0.5f ? 0.125f : -0.125f;  // away from where the filter may clamp
        return (run(nullptr, Recorder::Nudge{i, gray(step)}) - answer) / step;
    };
    std::vector<TexelRead> texels;
    for (std::size_t i = 0; i < reads.lookups.size(); ++i) {
        const float share = share_of(i);
        for (const TexelRead& texel : reads.lookups[i].texels) texels.emplace_back(texel).weight *= share;
    }
    return texels;
}

}  // namespace multum::detail
