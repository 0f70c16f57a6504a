#include "multum/texture.hpp"

#include <string>

#include "multum/error.hpp"
#include "pyramid.hpp"

namespace multum {
namespace {

int checked_level(const detail::Pyramid& pyramid, int level) {
    if (level >= 0 && level < pyramid.level_count) return level;
    throw Error("there is no level " + std::to_string(level) + ": the texture has levels 0 to " +
                std::to_string(pyramid.level_count - 1));
}

}  // namespace

Texture::Texture(const Image& image, const TextureOptions& options)
    : pyramid_(detail::build_pyramid(image, options)), options_(options) {}

Texture::operator Map<Color>() const {
    return {detail::Owned{}, wide([texture = *this](const Fragments& f) { return texture.sample(f.uv()); })};
}

Texture Texture::with_filter(Filter filter) const {
    Texture texture = *this;
    texture.options_.filter = filter;
    return texture;
}

int Texture::level_count() const { return pyramid_->level_count; }

int Texture::width(int level) const { return static_cast<int>(pyramid_->width[checked_level(*pyramid_, level)]); }

int Texture::height(int level) const { return static_cast<int>(pyramid_->height[checked_level(*pyramid_, level)]); }

Texture load_texture(const Path& path, const TextureOptions& options) { return Texture(load_image(path), options); }

}  // namespace multum
