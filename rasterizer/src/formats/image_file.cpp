#include <algorithm>
#include <utility>

#include "file/save_bytes.hpp"
#include "file/signature.hpp"
#include "formats/codecs.hpp"
#include "multum/file.hpp"

namespace multum {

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
    const detail::Source source = {name, bytes};
    for (const auto decode : {detail::decode_netpbm, detail::decode_png_or_jpeg, detail::decode_tga}) {
        if (std::optional<Image> image = decode(source)) return std::move(*image);
    }
    const std::string wanted = "a Netpbm, PNG, JPEG or TGA image";
    detail::refuse_known_kinds(source, wanted);
    const std::string_view start = bytes.substr(0, std::min<std::size_t>(bytes.find('\n', 1), 16));
    source.fail("the file is not " + wanted + ": it starts with " + detail::in_quotes(start));
}

Image load_image(const Path& path) { return decode_image(load_bytes(path), path.utf8()); }

std::string png_bytes(const Image& image) { return detail::encode_png(image); }

void save_image(const Image& image, const Path& path) {
    const std::string name = detail::lower_case(path.utf8());
    if (name.ends_with(".png")) {
        save_bytes(detail::encode_png(image), path);
    } else if (name.ends_with(".ppm") || detail::is_stream(path)) {
        save_bytes(detail::encode_ppm(image), path);
    } else {
        detail::Source{path.utf8(), {}}.fail("cannot tell which format to write: end the name in .ppm or .png");
    }
}

}  // namespace multum
