// STL: a list of triangles, called facets, that share no vertices. A facet's own normal is often zero or stale, so it
// is worked out from the corners, which run counter-clockwise.
#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "file/scanner.hpp"
#include "formats/model_file.hpp"
#include "simd/buffer.hpp"

namespace multum::detail {
namespace stl {
namespace {

// The binary form has 80 bytes of any text and a count. Each facet is a normal, three corners and two spare bytes.
constexpr std::size_t title_size = 80, header_size = 84, facet_size = 50;

std::uint32_t whole_at(std::string_view bytes, std::size_t at, int size) {
    std::uint32_t value = 0;
    for (int i = 0; i < size; ++i) value |= std::uint32_t{static_cast<unsigned char>(bytes[at + i])} << 8 * i;
    return value;
}

/// A program that writes to a pipe cannot go back to fill in the count, and leaves it 0.
std::uint64_t facet_count(std::string_view bytes) {
    const std::uint64_t claimed = whole_at(bytes, title_size, 4), data = bytes.size() - header_size;
    return claimed == 0 && data % facet_size == 0 ? data / facet_size : claimed;
}

/// Text in the place of the count would claim over 150 million facets. An OBJ may be padded with zeros, though.
bool has_count(std::string_view bytes) {
    if (bytes.size() < header_size || whole_at(bytes, title_size, 4) > max_mesh_triangles) return false;
    if (bytes.size() == header_size + facet_size * whole_at(bytes, title_size, 4)) return true;
    const std::string_view title = bytes.substr(0, title_size);
    return !title.starts_with("v ") && title.find("\nv ") == std::string_view::npos;
}

/// The spare bytes may hold 5 bits each of red, green and blue. Materialise's programs, which put a default color in
/// the title, clear the top bit to say so. VisCAM and SolidView set it, and put the colors in the other order.
void read_colors(std::string_view bytes, std::size_t count, std::vector<Color>& colors) {
    const std::size_t tag = bytes.substr(0, title_size - 4).find("COLOR=");
    const bool materialise = tag != std::string_view::npos;
    const auto channel = [&](std::size_t i) { return static_cast<std::uint8_t>(bytes[tag + 6 + i]); };
    const Color usual = materialise ? to_color(Rgba8{channel(0), channel(1), channel(2)}) : gray(1);
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t bits = whole_at(bytes, header_size + facet_size * i + 48, 2);
        if ((bits >> 15 == 0) != materialise) continue;
        const auto level = [&](int shift) { return static_cast<float>(bits >> shift & 31) / 31; };
        colors.resize(3 * i, usual);
        colors.resize(3 * i + 3, {level(materialise ? 0 : 10), level(5), level(materialise ? 10 : 0)});
    }
    // Spare bytes that are all zero are unused, not black.
    if (std::all_of(colors.begin(), colors.end(), [](Color c) { return c == gray(0); })) colors.clear();
    if (materialise || !colors.empty()) colors.resize(3 * count, usual);
}

void read_binary(const Source& source, ModelFile& file) {
    const std::string_view bytes = source.bytes;
    const std::uint64_t claimed = facet_count(bytes), room = (bytes.size() - header_size) / facet_size;
    if (claimed > room) {
        source.fail("the file is truncated, or is not a binary STL model: it claims " + std::to_string(claimed) +
                    " facets, but ends at byte " + std::to_string(bytes.size()) + ", with room for " +
                    std::to_string(room));
    }
    const auto count = static_cast<std::size_t>(claimed);
    const std::string_view extra = bytes.substr(header_size + facet_size * count);
    const auto line_feeds = [&] { return static_cast<std::size_t>(std::count(bytes.begin(), bytes.end(), '\n')); };
    if (!extra.empty() && has_only_crlf(bytes) && line_feeds() == extra.size()) source.fail(text_mode_damage);
    if (extra.size() >= facet_size && !std::all_of(extra.begin(), extra.end(), is_space)) {
        file.warnings.push_back(source.message(std::to_string(extra.size()) + " bytes after the last of the " +
                                               std::to_string(count) + " facets are left out"));
    }

    std::vector<Vec3>& positions = file.polygons.vertices.positions;
    reserve_large(positions, 3 * count + 1);  // a Mesh appends a spare one
    for (std::size_t i = 0; i < 3 * count; ++i) {
        const std::size_t at = header_size + facet_size * (i / 3) + 12 * (1 + i % 3);
        const auto number = [&](std::size_t offset) { return std::bit_cast<float>(whole_at(bytes, at + offset, 4)); };
        positions.push_back({number(0), number(4), number(8)});
        if (!is_finite(positions.back())) source.fail_at_byte(bytes.data() + at, "a coordinate is NaN or infinite");
    }
    file.polygons.sizes.assign(count, 3);
    read_colors(bytes, count, file.polygons.vertices.colors);
}

/// "solid NAME", then for each facet "facet normal x y z", "outer loop", a "vertex x y z" for each corner, "endloop"
/// and "endfacet", and at last "endsolid NAME". More solids may follow. Only the words matter, not the lines.
void read_text(const Source& source, ModelFile& file) {
    Scanner text(source, {});
    std::uint32_t corners = 0;
    bool in_solid = false, in_facet = false;
    while (text.skip_space()) {
        const std::string_view written = text.word();
        const std::string word = lower_case(written);
        if (word == "vertex" && in_facet) {
            const auto next = [&] {
                text.skip_space();
                return text.number("a coordinate");
            };
            if (!file.add_position({next(), next(), next()})) text.fail("a coordinate is NaN or infinite");
            ++corners;
        } else if (word == "facet") {
            if (in_facet) text.fail("a facet starts inside another: endfacet is missing");
            in_facet = in_solid = true;
        } else if (word == "endfacet" && in_facet) {
            if (corners < 3) text.fail("a facet has " + std::to_string(corners) + " vertices: it needs three");
            file.polygons.sizes.push_back(std::exchange(corners, 0));
            in_facet = false;
        } else if (!in_facet && (word.starts_with("solid") || word.starts_with("end"))) {
            in_solid = word.starts_with("solid") && in_solid;
            // The name may be any words. In a file that is all on one line, it ends at the first facet.
            for (Scanner ahead = text; ahead.line_has_more(); text = ahead) {
                if (lower_case(ahead.word()) == "facet" && lower_case(ahead.word()) == "normal") break;
            }
        } else if (in_facet ? corners > 0 && word != "endloop" && !text.at_end() : word == "vertex") {
            text.fail(in_quotes(written) +
                      R"( is out of place: a facet is "facet", three of "vertex x y z" and "endfacet")");
        }
    }
    if (in_facet) text.fail("the file is truncated: it ends inside a facet");
    if (in_solid) file.warnings.push_back(source.message("endsolid is missing, so the file may be truncated"));
}

}  // namespace
}  // namespace stl

bool is_stl(std::string_view bytes) {
    if (stl::has_count(bytes) && bytes.size() == stl::header_size + stl::facet_size * stl::whole_at(bytes, 80, 4))
        return true;
    Scanner text({{}, bytes}, {});
    text.skip_space();
    return lower_case(text.rest().substr(0, 5)) == "solid";
}

bool may_be_binary_stl(std::string_view bytes) { return stl::has_count(bytes) && stl::facet_count(bytes) > 0; }

ModelFile read_stl(const Source& source) {
    ModelFile file;
    if (stl::has_count(source.bytes)) {
        stl::read_binary(source, file);
    } else {
        stl::read_text(source, file);
    }
    if (file.polygons.sizes.empty()) source.fail("the STL model has no facets");
    MeshData& mesh = file.polygons.vertices;
    mesh.indices.resize(mesh.positions.size());
    std::iota(mesh.indices.begin(), mesh.indices.end(), 0u);
    file.polygons.face_groups.assign(file.polygons.sizes.size(), 1);  // no vertex is shared, so no edge needs splitting
    file.materials.emplace_back();
    return file;
}

}  // namespace multum::detail
