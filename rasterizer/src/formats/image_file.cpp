#include <algorithm>
#include <utility>

#include "file/save_bytes.hpp"
#include "file/signature.hpp"
#include "formats/codecs.hpp"
#include "image/layout.hpp"
#include "multum/file.hpp"
#include "multum/float_files.hpp"

namespace multum {
namespace {

/// What the first of `decoders` that knows the file makes of it. `wanted` names their formats.
template <class Picture>
Picture decode_with(std::initializer_list<std::optional<Picture> (*)(const detail::Source&)> decoders,
                    const detail::Source& source, const std::string& wanted) {
    for (const auto decode : decoders) {
        if (std::optional<Picture> picture = decode(source)) return std::move(*picture);
    }
    detail::refuse_known_kinds(source, wanted);
    const std::string_view start = source.bytes.substr(0, std::min<std::size_t>(source.bytes.find('\n', 1), 16));
    source.fail("the file is not " + wanted + ": it starts with " + detail::in_quotes(start));
}

bool has_extension(const Path& path, std::string_view extension) {
    return detail::lower_case(path.utf8()).ends_with(extension);
}

[[noreturn]] void refuse_extension(const Path& path, const std::string& advice) {
    detail::Source{path.utf8(), {}}.fail("cannot tell which format to write: end the name in " + advice);
}

}  // namespace

void detail::check_claimed_size(const Source& source, std::int64_t width, std::int64_t height,
                                std::uint64_t room_in_pixels) {
    const std::string claim = "the header claims " + std::to_string(width) + "x" + std::to_string(height) + " pixels";
    if (std::min(width, height) < 1 || std::max(width, height) > max_image_side) {
        source.fail(claim + ": the width and the height must be from 1 to " + std::to_string(max_image_side));
    }
    if (static_cast<std::uint64_t>(width * height) > room_in_pixels) {
        source.fail("the file is truncated: " + claim + ", but it ends at byte " + std::to_string(source.bytes.size()) +
                    ", with room for at most " + std::to_string(room_in_pixels));
    }
}

Image decode_image(std::string_view bytes, std::string_view name) {
    return decode_with<Image>(
        {detail::decode_netpbm<Image>, detail::decode_bmp<Image>, detail::decode_png_jpeg_or_tga<Image>}, {name, bytes},
        "a Netpbm, PNG, JPEG, BMP or TGA image");
}

RgbaFloatImage decode_float_image(std::string_view bytes, std::string_view name) {
    return decode_with<RgbaFloatImage>(
        {detail::decode_radiance, detail::decode_pfm, detail::decode_netpbm<RgbaFloatImage>,
         detail::decode_bmp<RgbaFloatImage>, detail::decode_png_jpeg_or_tga<RgbaFloatImage>},
        {name, bytes}, "a Radiance, PFM, Netpbm, PNG, JPEG, BMP or TGA image");
}

Image load_image(const Path& path) { return decode_image(load_bytes(path), path.utf8()); }
RgbaFloatImage load_float_image(const Path& path) { return decode_float_image(load_bytes(path), path.utf8()); }

std::string png_bytes(const Image& image) { return detail::encode_png(image); }
std::string pfm_bytes(const RgbaFloatImage& image) { return detail::encode_pfm(image); }
std::string hdr_bytes(const RgbaFloatImage& image) { return detail::encode_radiance(image); }

void save_image(const Image& image, const Path& path) {
    if (has_extension(path, ".png")) return save_bytes(png_bytes(image), path);
    if (has_extension(path, ".ppm") || detail::is_stream(path)) return save_bytes(detail::encode_ppm(image), path);
    const bool floats = has_extension(path, ".pfm") || has_extension(path, ".hdr");
    refuse_extension(path, floats ? ".ppm or .png, or call save_float_image" : ".ppm or .png");
}

void save_float_image(const RgbaFloatImage& image, const Path& path) {
    if (has_extension(path, ".hdr")) return save_bytes(hdr_bytes(image), path);
    if (has_extension(path, ".pfm") || detail::is_stream(path)) return save_bytes(pfm_bytes(image), path);
    refuse_extension(path, ".pfm or .hdr, or tone map the image and call save_image");
}

void save_gray_pfm(int width, int height, std::span<const float> values, const Path& path) {
    detail::check_pixel_count(width, height, values.size());
    if (!has_extension(path, ".pfm") && !detail::is_stream(path)) refuse_extension(path, ".pfm");
    save_bytes(detail::encode_gray_pfm(width, height, values), path);
}

}  // namespace multum
