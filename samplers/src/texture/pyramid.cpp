#include "texture/pyramid.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <vector>

#include "multum/error.hpp"
#include "simd/scalar.hpp"

namespace multum::detail {
namespace {

/// Counting the border. The last row is only ever the upper one of a cell, so it needs no band of its own.
int band_count(int height) { return height / Pyramid::band_rows + 1; }

void store(Pyramid& pyramid, std::size_t word, Rgba8 texel) {
    pyramid.words[word] = std::bit_cast<std::int32_t>(texel);
}

void store(Pyramid& pyramid, std::size_t word, DeepTexel texel) {
    pyramid.words[word] = texel.r | texel.b << 16;
    pyramid.more_words[word] = texel.g | texel.a << 16;
}

void store(Pyramid& pyramid, std::size_t word, Vec4 texel) {
    if (pyramid.floats != nullptr) {
        pyramid.floats[word] = texel;
    } else if (pyramid.deep) {
        const auto channel = [](float x) {
            return static_cast<std::uint16_t>(scalar::truncate(scalar::saturate(x) * full_channel + 0.5f));
        };
        store(pyramid, word, DeepTexel{channel(texel.x), channel(texel.y), channel(texel.z), channel(texel.w)});
    } else {
        pyramid.words[word] = scalar::pack(scalar::as_rgba(texel));
    }
}

template <class Texel>
void store_bands(Pyramid& pyramid, int first_word, Rows<Texel> rows, Texel border) {
    const std::vector<Texel> border_row(rows.width, border);
    auto word = static_cast<std::size_t>(first_word);
    for (int band = 0; band < band_count(rows.height); ++band) {
        std::array<const Texel*, Pyramid::column_words> sources{};
        for (int i = 0; i < Pyramid::column_words; ++i) {
            const int y = wrapped_index(band * Pyramid::band_rows + i - 1, rows.height, pyramid.wrap.v);
            sources[i] = y < 0 || y == rows.height ? border_row.data() : rows.row(rows.height - 1 - y);
        }
        const auto add_edge = [&](int outside) {
            const int x = wrapped_index(outside, rows.width, pyramid.wrap.u);
            for (const Texel* source : sources) store(pyramid, word++, x == outside ? border : source[x]);
        };
        add_edge(-1);
        for (int x = 0; x < rows.width; ++x) {
            for (const Texel* source : sources) store(pyramid, word++, source[x]);
        }
        add_edge(rows.width);
    }
}

Texels<DeepTexel> deepen(const Image& image, bool srgb, bool premultiply) {
    std::array<float, 256> light{};
    for (std::size_t byte = 0; byte < light.size(); ++byte) {
        const float stored = static_cast<float>(byte) / 255;
        light[byte] = (srgb ? decode_srgb(gray(stored)).r : stored) * full_channel;
    }
    const auto weighed = [&](std::uint8_t byte, float weight) {
        return static_cast<std::uint16_t>(static_cast<int>(2 * light[byte] * weight + 1) / 2);
    };
    std::array<std::uint16_t, 256> whole{};
    for (std::size_t byte = 0; byte < whole.size(); ++byte) whole[byte] = weighed(static_cast<std::uint8_t>(byte), 1);

    Texels<DeepTexel> texels(image.pixels().size());
    std::transform(image.pixels().begin(), image.pixels().end(), texels.begin(), [&](Rgba8 p) -> DeepTexel {
        const auto alpha = static_cast<std::uint16_t>(p.a << 7);
        if (!premultiply || p.a == 255) return {whole[p.r], whole[p.g], whole[p.b], alpha};
        const float weight = static_cast<float>(p.a) / 255;
        return {weighed(p.r, weight), weighed(p.g, weight), weighed(p.b, weight), alpha};
    });
    return texels;
}

/// An image as the pyramid will hold it. If that takes a copy, the copy goes in `storage`.
Rows<Rgba8> rows_of(const Pyramid& /*pyramid*/, const Image& image, Texels<Rgba8>& /*storage*/) {
    return {image.pixels().data(), image.width(), image.height()};
}

Rows<DeepTexel> rows_of(const Pyramid& pyramid, const Image& image, Texels<DeepTexel>& storage) {
    storage = deepen(image, pyramid.srgb, pyramid.premultiplied);
    return {storage.data(), image.width(), image.height()};
}

template <class Texel>
void add_levels(Pyramid& pyramid, std::span<const Image> given, const TextureOptions& options) {
    Texels<Texel> texels;
    const Image border_pixel(1, 1, to_rgba8(options.border));
    const Texel border = *rows_of(pyramid, border_pixel, texels).texels;

    Rows<Texel> rows = rows_of(pyramid, given[0], texels);
    store_bands(pyramid, 0, rows, border);
    [[maybe_unused]] double coverage = 0;
    if constexpr (std::is_same_v<Texel, DeepTexel>) {
        if (options.keep_coverage) coverage = coverage_of(rows, *options.keep_coverage);
    }

    for (int level = 1; level < pyramid.level_count; ++level) {
        if (level < std::ssize(given)) {
            rows = rows_of(pyramid, given[level], texels);
        } else {
            texels = options.downsampling == Downsampling::box
                         ? downsample(rows)
                         : downsample_lanczos(rows, pyramid.wrap, pyramid.premultiplied);
            rows = {texels.data(), halved(rows.width), halved(rows.height)};
        }
        if constexpr (std::is_same_v<Texel, DeepTexel>) {
            if (options.keep_coverage) {
                // Only the stored copy is scaled: the next level is made from the true alpha.
                const auto scaled = with_coverage(rows, coverage, *options.keep_coverage, pyramid.premultiplied);
                store_bands(pyramid, pyramid.first_word[level], {scaled.data(), rows.width, rows.height}, border);
                continue;
            }
        }
        store_bands(pyramid, pyramid.first_word[level], rows, border);
    }
}

bool is_opaque(const Image& image) {
    std::uint32_t common_bits = ~0u;
    for (const Rgba8 pixel : image.pixels()) common_bits &= std::bit_cast<std::uint32_t>(pixel);
    return std::bit_cast<Rgba8>(common_bits).a == 255;
}

}  // namespace

void allocate_levels(Pyramid& pyramid, int width, int height, int depth, std::size_t given_levels,
                     const TextureOptions& options) {
    pyramid.columns = width;
    pyramid.rows = height;
    const auto all_levels = std::bit_width(static_cast<unsigned>(std::max({width, height, depth})));
    pyramid.level_count = options.mipmaps ? static_cast<int>(all_levels) : static_cast<int>(given_levels);
    int words = 0;
    for (int level = 0; level < pyramid.level_count; ++level) {
        pyramid.width[level] = static_cast<float>(width);
        pyramid.height[level] = static_cast<float>(height);
        pyramid.depth[level] = static_cast<float>(depth);
        pyramid.first_word[level] = words;
        pyramid.band_words[level] = (width + 2) * Pyramid::column_words;
        pyramid.slice_words[level] = pyramid.band_words[level] * band_count(height);
        words += pyramid.slice_words[level] * (pyramid.is_3d ? depth + 2 : 1);
        for (int* side : {&width, &height, &depth}) *side = halved(*side);
    }

    const std::size_t each = options.floats ? sizeof(Vec4) : (pyramid.deep ? 2 : 1) * sizeof(std::int32_t);
    if (static_cast<std::size_t>(words) > SIZE_MAX / each) throw std::bad_alloc();  // with 32-bit addresses
    const std::size_t bytes = words * each;
    pyramid.storage = {allocate_buffer(bytes), [bytes](void* buffer) { free_buffer(buffer, bytes); }};
    if (options.floats) {
        pyramid.floats = static_cast<Vec4*>(pyramid.storage.get());
        return;
    }
    pyramid.large = bytes > 1 << 20;
    pyramid.words = static_cast<std::int32_t*>(pyramid.storage.get());
    if (pyramid.deep) pyramid.more_words = pyramid.words + words;
}

void lay_out(Pyramid& pyramid, int first_word, Rows<Vec4> rows, Vec4 border) {
    store_bands(pyramid, first_word, rows, border);
}

void refuse_level(const Pyramid& pyramid, int level) {
    throw Error("there is no level " + std::to_string(level) + ": the texture has levels 0 to " +
                std::to_string(pyramid.level_count - 1));
}

void check_border(Color border, bool is_shown) {
    if (border != TextureOptions{}.border && !is_shown)
        throw Error("the texture has a border color, but nothing would show it: set wrap to Wrap::border");
}

int wrapped_index(int i, int count, Wrap wrap) {
    if (i >= 0 && i < count) return i;
    if (wrap == Wrap::clamp) return std::clamp(i, 0, count - 1);
    if (wrap == Wrap::border) return std::clamp(i, -1, count);
    const int period = wrap == Wrap::repeat ? count : 2 * count;
    const int phase = (i % period + period) % period;
    return phase < count ? phase : period - 1 - phase;
}

std::shared_ptr<const Pyramid> build_pyramid(std::span<const Image> levels, const TextureOptions& options) {
    auto pyramid = std::make_shared<Pyramid>();
    pyramid->wrap = options.wrap;
    pyramid->srgb = options.srgb;
    const bool clear_border = has_border(options.wrap) && to_rgba8(options.border).a < 255;
    pyramid->premultiplied =
        !options.alpha_is_data && (clear_border || !std::all_of(levels.begin(), levels.end(), is_opaque));
    pyramid->deep = pyramid->srgb || pyramid->premultiplied || options.keep_coverage.has_value();

    allocate_levels(*pyramid, levels[0].width(), levels[0].height(), 1, levels.size(), options);
    if (pyramid->deep) {
        add_levels<DeepTexel>(*pyramid, levels, options);
    } else {
        add_levels<Rgba8>(*pyramid, levels, options);
    }
    return pyramid;
}

}  // namespace multum::detail
