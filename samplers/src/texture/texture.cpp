#include "multum/texture.hpp"

#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "filters/summed_area.hpp"
#include "image/layout.hpp"
#include "math/number_text.hpp"
#include "multum/error.hpp"
#include "multum/float_files.hpp"
#include "shading/stock.hpp"
#include "texture/audit.hpp"
#include "texture/downsample.hpp"
#include "texture/sampler.hpp"

namespace multum {
namespace {

using detail::checked_level;
using detail::halved;
using detail::Sampler;
using detail::size_text;
using detail::to_text;

Filter checked(Filter filter) {
    if (static_cast<unsigned>(filter) < detail::filter_count) return filter;
    throw Error("there is no filter number " + std::to_string(static_cast<int>(filter)));
}

void check(const TextureOptions& options) {
    checked(options.filter);
    checked(options.magnification.value_or(options.filter));
    if (options.max_anisotropy < 1 || options.max_anisotropy > detail::most_probes)
        throw Error("max_anisotropy is " + std::to_string(options.max_anisotropy) + ": it must be from 1 to 16");
    if (!std::isfinite(options.level_bias))
        throw Error("level_bias is " + to_text(options.level_bias) + ": it must be finite");
    if (!(options.min_level <= options.max_level)) {
        throw Error("min_level is " + to_text(options.min_level) + " and max_level is " + to_text(options.max_level) +
                    ": the first must not exceed the second");
    }
    if (options.keep_coverage && !(*options.keep_coverage > 0 && *options.keep_coverage < 1))
        throw Error("keep_coverage is " + to_text(*options.keep_coverage) + ": it must be above 0 and below 1");
    if (options.color_key != nullptr && options.alpha_is_data)
        throw Error("color_key makes pixels transparent, but alpha_is_data says that alpha is not opacity: drop one");
    detail::check_border(options.border, detail::has_border(options.wrap));
}

void refuse_for_floats(bool is_asked_for, const std::string& what, const std::string& instead) {
    if (is_asked_for) throw Error(what + " works on bytes, and this texture holds floats: " + instead);
}

bool is_last(const auto& level) { return level.width() == 1 && level.height() == 1; }

template <class Picture>
void check_level(const Picture& level, std::size_t number, const Picture& before, const char* whose) {
    const std::string name = whose + (" level " + std::to_string(number));
    if (is_last(before)) throw Error(name + " is one too many: the level before it is 1x1");
    if (level.width() == halved(before.width()) && level.height() == halved(before.height())) return;
    throw Error(name + " is " + size_text(level.width(), level.height()) + ": after " +
                size_text(before.width(), before.height()) + " it must be " +
                size_text(halved(before.width()), halved(before.height())));
}

void add_students_levels(std::vector<Image>& levels, Sampler& sampler) {
    while (!is_last(levels.back())) {
        Image next = sampler.options.stages.downsample(levels.back());
        check_level(next, levels.size(), levels.back(), "the downsample stage's");
        if (!sampler.faulty_level)
            sampler.faulty_level =
                detail::fault_in(next, static_cast<int>(levels.size()), levels.back(), sampler.options);
        levels.push_back(std::move(next));
    }
}

template <class Picture>
void check(std::span<const Picture> levels, const TextureOptions& options) {
    check(options);
    if (levels.empty()) throw Error("a texture needs at least one level");
    for (std::size_t i = 1; i < levels.size(); ++i) check_level(levels[i], i, levels[i - 1], "the texture's");
}

template <class Picture>
Sampler float_sampler_for(std::span<const Picture> levels, TextureOptions options) {
    check(levels, options);
    refuse_for_floats(options.color_key != nullptr, "color_key", "set those pixels' alpha to 0 yourself");
    refuse_for_floats(options.keep_coverage.has_value(), "keep_coverage", "make the texture from an Image");
    refuse_for_floats(options.stages.downsample != nullptr, "a downsample stage", "pass levels of your own");
    options.floats = true;
    detail::SlicedLevels<Picture> sliced;
    for (const Picture& level : levels) sliced.emplace_back(&level, 1);
    return {detail::build_sliced_pyramid(sliced, options, std::nullopt), options};
}

Sampler sampler_for(std::span<const Image> levels, const TextureOptions& options) {
    if (options.floats) return float_sampler_for(levels, options);
    check(levels, options);

    Sampler sampler = {.options = options};
    std::vector<Image> edited;
    if (options.color_key != nullptr || options.stages.downsample != nullptr)
        edited.assign(levels.begin(), levels.end());
    if (options.color_key != nullptr) {
        for (Image& level : edited) {
            for (Rgba8& pixel : level.pixels()) pixel = options.color_key(pixel) ? Rgba8{0, 0, 0, 0} : pixel;
        }
    }
    if (options.stages.downsample != nullptr && options.mipmaps) add_students_levels(edited, sampler);
    sampler.pyramid = detail::build_pyramid(edited.empty() ? levels : edited, options);
    return sampler;
}

/// Without what changes the choice of a level or of a filter.
TextureOptions unadjusted(TextureOptions options) {
    const TextureOptions usual;
    options.magnification = usual.magnification;
    options.level_bias = usual.level_bias;
    options.min_level = usual.min_level;
    options.max_level = usual.max_level;
    options.stages = usual.stages;
    return options;
}

bool takes_short_path(const TextureOptions& options) {
    return detail::is_mip_filter(options.filter) && !detail::has_border(options.wrap) && !options.magnification &&
           options.level_bias == 0 && options.min_level == 0 && options.max_level >= detail::Pyramid::max_levels &&
           options.stages == TextureStages{};
}

}  // namespace

const char* name_of(Filter filter) { return detail::facts_of(checked(filter)).name; }

Texture::Texture(const Image& image, const TextureOptions& options) : Texture(std::span(&image, 1), options) {}

Texture::Texture(std::span<const Image> levels, const TextureOptions& options)
    : Texture(sampler_for(levels, options)) {}

Texture Texture::of_floats(std::span<const RgbaFloatImage> levels, const TextureOptions& options) {
    return Texture(float_sampler_for(levels, options));
}

Texture::Texture(Sampler sampler) : pyramid_(sampler.pyramid), options_(sampler.options) {
    if (takes_short_path(options_) && sampler.reads == nullptr) return;
    if (!detail::uses_table(options_.filter) && !detail::uses_table(options_.magnification.value_or(options_.filter))) {
        sampler.sums = nullptr;
    } else if (!sampler.sums) {
        refuse_for_floats(options_.floats, "the summed-area filter", "use anisotropic or ewa");
        sampler.sums = std::make_shared<const detail::SummedAreas>(*pyramid_);
    }
    sampler.stock.reset();
    if (options_.stages.filter != nullptr) {
        sampler.stock = Texture(Sampler{
            .pyramid = pyramid_, .options = unadjusted(options_), .sums = sampler.sums, .reads = sampler.reads});
    }
    sampler_ = std::make_shared<const Sampler>(std::move(sampler));
}

Texture detail::Sampler::counting(const Texture& texture, std::size_t& reads) {
    Sampler sampler = texture.sampler();
    sampler.reads = &reads;
    return Texture(std::move(sampler));
}

Texture detail::Sampler::unadjusted(const Texture& texture) {
    return Texture(Sampler{texture.pyramid_, multum::unadjusted(texture.options_), texture.sampler().sums});
}

Sampler Texture::sampler() const { return sampler_ ? *sampler_ : Sampler{pyramid_, options_}; }

Texture::operator Map<Color>() const {
    return detail::stock([texture = *this](const Fragments& f) { return texture.sample(f.uv()); }, *this);
}

Texture Texture::with_filter(Filter filter) const {
    Sampler changed = sampler();
    changed.options.filter = checked(filter);
    changed.options.stages.filter = nullptr;
    return Texture(std::move(changed));
}

Texture Texture::with_filter(FilterFunction filter) const {
    Sampler changed = sampler();
    changed.options.stages.filter = filter;
    return Texture(std::move(changed));
}

int Texture::level_count() const { return pyramid_->level_count; }

int Texture::width(int level) const { return static_cast<int>(pyramid_->width[checked_level(*pyramid_, level)]); }

int Texture::height(int level) const { return static_cast<int>(pyramid_->height[checked_level(*pyramid_, level)]); }

Texture load_texture(const Path& path, const TextureOptions& options) {
    return options.floats ? Texture(load_float_image(path), options) : Texture(load_image(path), options);
}

}  // namespace multum
