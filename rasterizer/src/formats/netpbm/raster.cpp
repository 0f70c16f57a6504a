#include "formats/netpbm/raster.hpp"

#include <algorithm>

#include "file/scanner.hpp"

namespace multum::detail {
namespace {

bool is_padding(std::string_view bytes) { return std::all_of(bytes.begin(), bytes.end(), is_space); }

}  // namespace

std::string_view find_raster(const Source& source, const RasterShape& shape, std::string_view rest) {
    const std::uint64_t claimed = shape.row_bytes * shape.height;
    const std::string need = std::to_string(shape.width) + "x" + std::to_string(shape.height) + " pixels need " +
                             std::to_string(claimed) + " bytes";
    if (rest.starts_with('#')) rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
    const std::string_view head = source.bytes.substr(0, source.bytes.size() - rest.size());
    const bool crlf = rest.starts_with("\r\n") && (rest.size() > claimed + 1 || has_only_crlf(head));
    const bool line_ended = crlf || rest.starts_with('\n');
    rest.remove_prefix(std::min<std::size_t>(crlf ? 2 : 1, rest.size()));

    if (rest.size() < claimed) {
        source.fail_at_byte(rest.data() + rest.size(),
                            "the file is truncated: " + need + ", and " + std::to_string(rest.size()) + " are there");
    }
    const auto size = static_cast<std::size_t>(claimed);
    const std::size_t spare = rest.size() - size;
    if (spare == 0) return rest;

    const std::string_view before = rest.substr(0, spare);
    const std::string_view after = rest.substr(size);
    Scanner filler({source.name, before}, {.comments = true});
    const bool header_goes_on = before.ends_with('\n') && !filler.skip_space();
    if (header_goes_on && (!line_ended || before.starts_with('#') || !is_padding(after))) return rest.substr(spare);

    // Both at once: blanks at the end of the header's last line, and space after the samples.
    const std::size_t blanks = before.find_first_not_of(" \t\r");
    if (!line_ended && blanks < spare && before[blanks] == '\n' && is_padding(after.substr(blanks + 1))) {
        return rest.substr(blanks + 1, size);
    }

    const bool may_be_text_mode = crlf || (!line_ended && head.find('\n') == std::string_view::npos);
    if (may_be_text_mode && has_only_crlf(rest.substr(0, size + 1))) source.fail_at_byte(rest.data(), text_mode_damage);

    // A file may hold several images. Anything else that fills a row means that the header is wrong.
    const bool another_image =
        spare > 2 && after[0] == 'P' && (is_digit(after[1]) || after[1] == 'F' || after[1] == 'f');
    if (spare >= shape.row_bytes && !another_image && !is_padding(after)) {
        source.fail_at_byte(after.data(), need + ", but " + std::to_string(rest.size()) +
                                              " are there: check the header's size, " +
                                              std::string(shape.other_fields));
    }
    return rest.substr(0, size);
}

}  // namespace multum::detail
