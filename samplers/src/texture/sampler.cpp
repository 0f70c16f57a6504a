// The steps of a look-up: choose a level, bias and limit it, choose between the two filters, and run that one.

#include "texture/sampler.hpp"

#include "shading/recorder.hpp"
#include "texture/audit.hpp"
#include "texture/students_reads.hpp"

namespace multum::detail {
namespace {

using exact::clamp;
using exact::exp2;

template <class Level>
Level adjusted(const TextureOptions& options, const Level& level) {
    return clamp(level + options.level_bias, options.min_level, options.max_level);
}

/// A level that the caller gives stands for a square footprint.
template <class Coordinate, class Level>
Coordinate with_square_footprint(const Sampler& sampler, const Coordinate& uv, const Level& level) {
    const Level side = exp2(clamp(level, -16.f, 16.f));
    return uv.moved_to(uv.value, {side / sampler.size().x, 0.f}, {0.f, side / sampler.size().y});
}

float students_level(const Sampler& sampler, Vec2 dx, Vec2 dy, Recorder* recorder) {
    const float level = sampler.options.stages.level(dx, dy);
    if (recorder != nullptr && recorder->auditing) audit_level(sampler, dx, dy, level, *recorder);
    return level;
}

float level_for_pixel(const Sampler& sampler, const Uv& uv, Recorder* recorder) {
    if (sampler.options.stages.level == nullptr) return mip_level(*sampler.pyramid, uv);
    return students_level(sampler, uv.dx * sampler.size(), uv.dy * sampler.size(), recorder);
}

float level_for_probe(const Sampler& sampler, Filter filter, const Uv& uv, Recorder* recorder) {
    if (sampler.options.stages.level == nullptr) return sampler.probe_level(filter, uv);
    const float width = sampler.probe_width(filter, uv);
    return students_level(sampler, {width, 0}, {0, width}, recorder);
}

/// What is settled before any texel is read.
struct Plan {
    Filter filter;
    /// In place of `filter`, if not null.
    FilterFunction students_filter;
    /// As it was chosen, and after the options' bias and limits.
    float chosen_level, level;
};

Plan plan_for(const Sampler& sampler, const Uv& uv, const float* given, Recorder* recorder) {
    const TextureOptions& options = sampler.options;
    float level = given != nullptr ? *given : level_for_pixel(sampler, uv, recorder);
    const bool magnified = options.magnification && adjusted(options, level) <= 0;
    const Filter filter = magnified ? *options.magnification : options.filter;
    if (given == nullptr && takes_probes(filter)) level = level_for_probe(sampler, filter, uv, recorder);
    return {filter, magnified ? nullptr : options.stages.filter, level, adjusted(options, level)};
}

Color follow(const Sampler& sampler, const Plan& plan, const Uv& uv) {
    if (plan.students_filter != nullptr && sampler.stock)
        return plan.students_filter(*sampler.stock, uv, sampler.existing(plan.level));
    if (sampler.reads != nullptr) *sampler.reads += sampler.count_reads(plan.filter, uv, plan.level);
    return sampler.run(plan.filter, uv, plan.level);
}

class KeptPyramid final : public LookedUpTexture {
public:
    explicit KeptPyramid(std::shared_ptr<const Pyramid> pyramid) : pyramid_(std::move(pyramid)) {}

    [[nodiscard]] TexelRead texel(int x, int y, int level) const override {
        return texel_at(*pyramid_, x, y, 0, checked_level(*pyramid_, level));
    }
    [[nodiscard]] int level_count() const override { return pyramid_->level_count; }
    [[nodiscard]] bool is_srgb() const override { return pyramid_->srgb; }

private:
    std::shared_ptr<const Pyramid> pyramid_;
};

Color follow_and_report(const Sampler& sampler, const Plan& plan, const Uv& uv, Recorder& recorder) {
    Lookup lookup;
    lookup.filter = plan.students_filter != nullptr ? "custom" : name_of(plan.filter);
    lookup.width = static_cast<int>(sampler.size().x);
    lookup.height = static_cast<int>(sampler.size().y);
    lookup.uv = uv.value;
    lookup.dx = uv.dx;
    lookup.dy = uv.dy;
    // A magnified texture shows how far below 0 its level is.
    lookup.level = plan.level > 0 ? plan.level : exact::min(plan.chosen_level + sampler.options.level_bias, plan.level);

    const bool watched = recorder.visit != nullptr, is_ours = plan.students_filter == nullptr;
    if (watched) lookup.texture = std::make_shared<const KeptPyramid>(sampler.pyramid);
    lookup.result =
        watched && is_ours ? sampler.record(plan.filter, uv, plan.level, lookup) : follow(sampler, plan, uv);
    if (watched && !is_ours && sampler.stock)
        lookup.texels = texels_read_by(plan.students_filter, *sampler.stock, uv, sampler.existing(plan.level));

    if (recorder.auditing && (reads_levels(plan.filter) || !is_ours)) audit_downsampling(sampler, plan.level, recorder);
    if (recorder.auditing && !is_ours) audit_filter(sampler, uv, plan.level, lookup.result, recorder);
    return recorder.report(std::move(lookup));
}

Colors sample_packet(const Sampler& sampler, const Uvs& uv, const Floats* given) {
    const TextureOptions& options = sampler.options;
    const auto run = [&](Filter filter) {
        if (given != nullptr) return sampler.run(filter, uv, adjusted(options, *given));
        const Floats levels = takes_probes(filter) ? sampler.probe_level(filter, uv) : mip_level(*sampler.pyramid, uv);
        return sampler.run(filter, uv, adjusted(options, levels));
    };
    if (!options.magnification) return run(options.filter);

    const Mask live = {uv.size < packet_size ? (std::uint64_t{1} << uv.size) - 1 : ~std::uint64_t{0}};
    const Mask magnified = adjusted(options, given != nullptr ? *given : mip_level(*sampler.pyramid, uv)) <= 0.f;
    if (!any(live & magnified)) return run(options.filter);
    if (!any(live & !magnified)) return run(*options.magnification);
    return select(magnified, run(*options.magnification), run(options.filter));
}

}  // namespace

Color Sampler::sample(const Uv& uv, const float* given) const {
    Recorder* const recorder = Recorder::current();
    const Recorder::Scope unheard(nullptr);  // what a student's stages read is part of this look-up, and not another
    const Plan plan = plan_for(*this, uv, given, recorder);
    const Uv footprint = given != nullptr ? with_square_footprint(*this, uv, *given) : uv;
    return recorder != nullptr ? follow_and_report(*this, plan, footprint, *recorder) : follow(*this, plan, footprint);
}

Colors Sampler::sample(const Uvs& uv, const Floats* given) const {
    const auto sample_lane = [&](int lane) {
        return sample(uv[lane], given != nullptr ? &given->lanes[lane] : nullptr);
    };
    if (Recorder::current() != nullptr && uv.size > 0) {
        // Only lane 0 is the recorded pixel's, even in a packet that claims more.
        const Color recorded = sample_lane(0);
        const Recorder::Scope unheard(nullptr);
        Colors colors = uv.size > 1 ? sample(uv, given) : Colors(Color{});
        colors.set(0, recorded);
        return colors;
    }
    if (options.stages.level == nullptr && options.stages.filter == nullptr) {
        if (given != nullptr) return sample_packet(*this, with_square_footprint(*this, uv, *given), given);
        return sample_packet(*this, uv, nullptr);
    }
    // A student's functions take one pixel at a time.
    Colors colors = Color{};
    for (int lane = 0; lane < uv.size; ++lane) colors.set(lane, sample_lane(lane));
    return colors;
}

}  // namespace multum::detail
