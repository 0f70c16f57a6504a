#include "pyramid.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "downsample.hpp"

namespace multum::detail {
namespace {

/// The texel that stands at `i`, which is at most one step outside the `count` that there are.
int wrapped(int i, int count, Wrap wrap) {
    return wrap == Wrap::repeat ? (i + count) % count : std::clamp(i, 0, count - 1);
}

/// Counting the border. The last row is only ever the upper one of a cell, so it needs no band of its own.
int band_count(int height) { return height / Pyramid::band_rows + 1; }

void store(Pyramid& pyramid, std::size_t word, Rgba8 texel) {
    pyramid.words[word] = std::bit_cast<std::int32_t>(texel);
}

void store(Pyramid& pyramid, std::size_t word, DeepTexel texel) {
    pyramid.words[word] = texel.r | texel.b << 16;
    pyramid.more_words[word] = texel.g | texel.a << 16;
}

template <class Texel>
void lay_out(Pyramid& pyramid, int level, Rows<Texel> rows) {
    auto word = static_cast<std::size_t>(pyramid.first_word[level]);
    for (int band = 0; band < band_count(rows.height); ++band) {
        std::array<const Texel*, Pyramid::column_words> sources;
        for (int i = 0; i < Pyramid::column_words; ++i) {
            const int y = std::min(band * Pyramid::band_rows + i - 1, rows.height);
            sources[i] = rows.row(rows.height - 1 - wrapped(y, rows.height, pyramid.wrap.v));
        }
        const auto add_column = [&](int x) {
            for (const Texel* source : sources) store(pyramid, word++, source[x]);
        };
        add_column(wrapped(-1, rows.width, pyramid.wrap.u));
        for (int x = 0; x < rows.width; ++x) add_column(x);
        add_column(wrapped(rows.width, rows.width, pyramid.wrap.u));
    }
}

template <class Texel>
void add_levels(Pyramid& pyramid, Rows<Texel> rows) {
    std::vector<Texel> texels;
    for (int level = 0;; ++level) {
        lay_out(pyramid, level, rows);
        if (level + 1 == pyramid.level_count) return;
        texels = downsample(rows);
        rows = {texels.data(), halved(rows.width), halved(rows.height)};
    }
}

std::vector<DeepTexel> deepen(const Image& image, bool srgb, bool premultiply) {
    std::array<float, 256> light{};
    for (std::size_t byte = 0; byte < light.size(); ++byte) {
        const float stored = static_cast<float>(byte) / 255;
        light[byte] = (srgb ? decode_srgb(gray(stored)).r : stored) * full_channel;
    }
    std::vector<DeepTexel> texels;
    texels.reserve(image.pixels().size());
    for (const Rgba8 pixel : image.pixels()) {
        const float weight = premultiply ? static_cast<float>(pixel.a) / 255 : 1;
        const auto channel = [&](std::uint8_t byte) {
            return static_cast<std::uint16_t>(static_cast<int>(2 * light[byte] * weight + 1) / 2);
        };
        texels.push_back(
            {channel(pixel.r), channel(pixel.g), channel(pixel.b), static_cast<std::uint16_t>(pixel.a << 7)});
    }
    return texels;
}

/// Fills in the tables, and returns how many words a plane needs.
std::size_t plan_levels(Pyramid& pyramid, int width, int height) {
    pyramid.level_count = static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(width, height))));
    int words = 0;
    for (int level = 0; level < pyramid.level_count; ++level, width = halved(width), height = halved(height)) {
        pyramid.width[level] = static_cast<float>(width);
        pyramid.height[level] = static_cast<float>(height);
        pyramid.first_word[level] = words;
        pyramid.band_words[level] = (width + 2) * Pyramid::column_words;
        words += pyramid.band_words[level] * band_count(height);
    }
    return static_cast<std::size_t>(words);
}

}  // namespace

std::shared_ptr<const Pyramid> build_pyramid(const Image& image, const TextureOptions& options) {
    const std::span<const Rgba8> pixels = image.pixels();
    auto pyramid = std::make_shared<Pyramid>();
    pyramid->wrap = options.wrap;
    pyramid->srgb = options.srgb;
    pyramid->premultiplied =
        !options.alpha_is_data && std::any_of(pixels.begin(), pixels.end(), [](Rgba8 p) { return p.a < 255; });
    pyramid->deep = pyramid->srgb || pyramid->premultiplied;

    const std::size_t plane = plan_levels(*pyramid, image.width(), image.height());
    const std::size_t bytes = (pyramid->deep ? 2 : 1) * plane * sizeof(std::int32_t);
    pyramid->large = bytes > 1 << 20;
    pyramid->storage = {allocate_buffer(bytes), [bytes](void* buffer) { free_buffer(buffer, bytes); }};
    pyramid->words = static_cast<std::int32_t*>(pyramid->storage.get());
    if (pyramid->deep) {
        pyramid->more_words = pyramid->words + plane;
        const std::vector<DeepTexel> texels = deepen(image, pyramid->srgb, pyramid->premultiplied);
        add_levels(*pyramid, Rows<DeepTexel>{texels.data(), image.width(), image.height()});
    } else {
        add_levels(*pyramid, Rows<Rgba8>{pixels.data(), image.width(), image.height()});
    }
    return pyramid;
}

}  // namespace multum::detail
