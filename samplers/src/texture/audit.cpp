#include "texture/audit.hpp"

#include <cmath>

#include "math/number_text.hpp"
#include "shading/recorder.hpp"

namespace multum::detail {
namespace {

using exact::abs;
using exact::max;
using exact::min;

std::string text_of(Vec2 v) { return "(" + to_text(v.x) + ", " + to_text(v.y) + ")"; }

std::string text_of(Color c) {
    return "(" + to_text(c.r) + ", " + to_text(c.g) + ", " + to_text(c.b) + ", " + to_text(c.a) + ")";
}

std::string text_of(Rgba8 p) { return text_of(Color{1.f * p.r, 1.f * p.g, 1.f * p.b, 1.f * p.a}); }

/// The range of each channel over some colors. They are weighed by alpha, since a color that cannot be seen cannot be
/// wrong.
class Range {
public:
    Range(Color first, const TextureOptions& options)
        : weighed_(!options.alpha_is_data), low_(channels_of(first)), high_(low_) {}

    void include(Color color) {
        const Vec4 c = channels_of(color);
        low_ = {min(low_.x, c.x), min(low_.y, c.y), min(low_.z, c.z), min(low_.w, c.w)};
        high_ = {max(high_.x, c.x), max(high_.y, c.y), max(high_.z, c.z), max(high_.w, c.w)};
    }

    [[nodiscard]] bool holds(Color color, float tolerance) const {
        const auto small = [&](Vec4 v) {
            return v.x <= tolerance && v.y <= tolerance && v.z <= tolerance && v.w <= tolerance;
        };
        return small(low_ - channels_of(color)) && small(channels_of(color) - high_);
    }

private:
    [[nodiscard]] Vec4 channels_of(Color c) const {
        const float weight = weighed_ ? c.a : 1;
        return {c.r * weight, c.g * weight, c.b * weight, c.a};
    }

    bool weighed_;
    Vec4 low_, high_;
};

}  // namespace

void audit_level(const Sampler& sampler, Vec2 dx, Vec2 dy, float theirs, Recorder& recorder) {
    if (!std::isfinite(dot(dx, dx) + dot(dy, dy))) return;
    const float mu = max(abs(dx.x), abs(dy.x)), mv = max(abs(dx.y), abs(dy.y));
    const float least = exact::log2(max(mu, mv)), most = exact::log2(mu + mv);

    // Levels that do not exist are all alike, so a student may limit theirs or not.
    constexpr float slack = 0.1f;
    const float level = sampler.existing(theirs);
    if (level >= sampler.existing(least - slack) && level <= sampler.existing(most + slack)) return;
    recorder.depart(Stage::level, "for steps of " + text_of(dx) + " and " + text_of(dy) + " texels, the level is " +
                                      to_text(theirs) + "; ours is " +
                                      to_text(exact::log2(max(length(dx), length(dy)))) + ", and OpenGL allows " +
                                      to_text(least) + " to " + to_text(most));
}

void audit_filter(const Sampler& sampler, const Uv& uv, float level, Color theirs, Recorder& recorder) {
    if (!std::isfinite(dot(uv.value, uv.value))) return;
    constexpr float tolerance = 2 / 255.f;
    const Filter filter = sampler.options.filter;
    const Color ours = sampler.run(filter, uv, level);
    Range range(ours, sampler.options);
    if (range.holds(theirs, tolerance)) return;

    // On the line between two texels or two levels, rounding may fall either way. Far from 0, a float's own steps
    // count.
    const Vec2 nudge = Vec2{1, 1} / sampler.size() / 256 + Vec2{abs(uv.value.x), abs(uv.value.y)} * 0x1p-22f;
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
        for (const float step : {-1 / 256.f, 1 / 256.f})
            range.include(sampler.run(filter, uv + corner * nudge, level + step));
    }
    if (range.holds(theirs, tolerance)) return;
    recorder.depart(Stage::filter, "at uv " + text_of(uv.value) + " and level " + to_text(sampler.existing(level)) +
                                       ", the color is " + text_of(theirs) + "; our " + name_of(filter) +
                                       " filter gives " + text_of(ours));
}

std::optional<FaultyLevel> fault_in(const Image& theirs, int number, const Image& before,
                                    const TextureOptions& options) {
    const Image ours = Texture(before, {.wrap = options.wrap,
                                        .srgb = options.srgb,
                                        .alpha_is_data = options.alpha_is_data,
                                        .downsampling = options.downsampling})
                           .image(1);
    for (int y = 0; y < ours.height(); ++y) {
        for (int x = 0; x < ours.width(); ++x) {
            if (Range(to_color(ours.at(x, y)), options).holds(to_color(theirs.at(x, y)), 1.5f / 255)) continue;
            return FaultyLevel{number, "in level " + std::to_string(number) + ", pixel (" + std::to_string(x) + ", " +
                                           std::to_string(y) + ") is " + text_of(theirs.at(x, y)) +
                                           "; from the same level before it, ours is " + text_of(ours.at(x, y))};
        }
    }
    return std::nullopt;
}

void audit_downsampling(const Sampler& sampler, float level, Recorder& recorder) {
    if (sampler.faulty_level && level > static_cast<float>(sampler.faulty_level->level - 1))
        recorder.depart(Stage::downsample, sampler.faulty_level->how);
}

}  // namespace multum::detail
