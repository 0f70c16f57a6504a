#include "formats/ply/ply_header.hpp"

#include <algorithm>

#include "multum/mesh.hpp"

namespace multum::detail::ply {
namespace {

/// One meaning, and the words that programs use for it, with a space on each side of each.
template <class Meaning>
struct Spellings {
    Meaning meaning;
    std::string_view words;
};

constexpr Spellings<Format> formats[] = {
    {Format::ascii, " ascii "},
    {Format::little_endian, " binary_little_endian "},
    {Format::big_endian, " binary_big_endian "},
};

constexpr Spellings<Type> types[] = {
    {Type::int8, " char int8 "},        {Type::uint8, " uchar uint8 "},
    {Type::int16, " short int16 "},     {Type::uint16, " ushort uint16 "},
    {Type::int32, " int int32 "},       {Type::uint32, " uint uint32 "},
    {Type::int64, " int64 "},           {Type::uint64, " uint64 "},
    {Type::float32, " float float32 "}, {Type::float64, " double float64 "},
};

constexpr Spellings<Kind> kinds[] = {
    {Kind::vertices, " vertex vertices point points "},
    {Kind::faces, " face faces polygon polygons triangle triangles "},
    {Kind::strips, " tristrips tristrip "},
};

constexpr Spellings<Role> value_roles[] = {
    {Role::x, " x "},
    {Role::y, " y "},
    {Role::z, " z "},
    {Role::nx, " nx normal_x "},
    {Role::ny, " ny normal_y "},
    {Role::nz, " nz normal_z "},
    {Role::u, " s u s0 u0 tu tx texture_u texture_s texcoord_u "},
    {Role::v, " t v t0 v0 tv ty texture_v texture_t texcoord_v "},
    {Role::red, " red r diffuse_red "},
    {Role::green, " green g diffuse_green "},
    {Role::blue, " blue b diffuse_blue "},
    {Role::alpha, " alpha a diffuse_alpha "},
    {Role::splat_red, " f_dc_0 "},
    {Role::splat_green, " f_dc_1 "},
    {Role::splat_blue, " f_dc_2 "},
    {Role::image, " texnumber "},
};

constexpr Spellings<Role> list_roles[] = {
    {Role::corners, " vertex_indices vertex_index vertex_indexes vertex_ids vertices verts indices "},
    {Role::corner_uvs, " texcoord texcoords "},
};

template <class Meaning, std::size_t size>
std::optional<Meaning> look_up(const Spellings<Meaning> (&table)[size], std::string_view word) {
    const std::string padded = " " + lower_case(word) + " ";
    for (const auto& [meaning, words] : table) {
        if (words.find(padded) != std::string_view::npos) return meaning;
    }
    return {};
}

Type type_named(std::string_view word, const Scanner& text) {
    if (const auto type = look_up(types, word)) return *type;
    if (text.at_end()) text.fail("the file is truncated: it ends inside the header");
    text.fail("unknown property type " + in_quotes(word) +
              ": PLY has char, uchar, short, ushort, int, uint, float and double");
}

Property read_property(Scanner& text) {
    Property property;
    std::string_view type = text.word();
    if (lower_case(type) == "list") {
        property.count_type = type_named(text.word(), text);
        type = text.word();
    }
    property.type = type_named(type, text);
    const std::string_view name = text.word();
    property.name = "property " + in_quotes(name);
    property.role =
        (property.count_type ? look_up(list_roles, name) : look_up(value_roles, name)).value_or(Role::other);
    return property;
}

Element read_element(Scanner& text) {
    const std::string_view name = text.word();
    const std::int64_t rows = text.integer("the element's count");
    if (rows < 0) text.fail("the element's count is negative: " + std::to_string(rows));
    return {printable(name), look_up(kinds, name).value_or(Kind::other), static_cast<std::size_t>(rows)};
}

Header read_lines(Scanner& text) {
    Header header;
    std::optional<Format> format;
    for (; text.skip_space(); text.next_line()) {
        const std::string keyword = lower_case(text.word());
        if (keyword == "end_header") {
            if (!format) text.fail("the header has no format line");
            header.format = *format;
            return header;
        }
        if (keyword == "format") {
            const std::string_view name = text.word();
            format = look_up(formats, name);
            if (!format) text.fail("unknown format " + in_quotes(name) + ": PLY has ascii and two binary_*_endian");
        } else if (keyword == "element") {
            header.elements.push_back(read_element(text));
        } else if (keyword == "property") {
            if (header.elements.empty()) text.fail("a property comes before any element");
            header.elements.back().properties.push_back(read_property(text));
        } else if (keyword == "comment" || keyword == "obj_info") {
            if (lower_case(text.word()) == "texturefile") header.images.emplace_back(text.name());
        } else if (!header.elements.empty() && keyword.find_first_not_of("0123456789+-.e") == std::string::npos) {
            text.fail("end_header is missing: the data starts here without it");
        }
        // Any other line is a comment that lacks its keyword, as old versions of Blender wrote.
    }
    text.fail("the file is truncated, or end_header is missing: it ends inside the header");
}

/// Binary data starts straight after the line end, and its first byte may look like part of one.
void step_over_last_line_end(const Source& source, Scanner& text) {
    const std::string_view lines = source.bytes.substr(0, source.bytes.size() - text.rest().size());
    const bool ends_lines_with_cr = lines.find('\n') == std::string_view::npos;
    while (text.take(' ') || text.take('\t')) continue;
    const bool had_cr = text.take('\r');
    if (!(had_cr && ends_lines_with_cr)) text.take('\n');
}

void check_room(const Source& source, const Header& header, std::size_t room) {
    ++room;  // text may lack its last line end
    for (const Element& element : header.elements) {
        std::size_t least_row = 0;
        for (const Property& property : element.properties) {
            const std::size_t as_text = property.count_type && least_row > 0 ? 0 : 2;
            least_row +=
                header.format == Format::ascii ? as_text : size_of(property.count_type.value_or(property.type));
        }
        if (least_row > 0 && element.rows > room / least_row) {
            source.fail("the file is truncated, or its header is wrong: it claims " + std::to_string(element.rows) +
                        " rows of " + element.name + ", but ends at byte " + std::to_string(source.bytes.size()) +
                        ", with room for at most " + std::to_string(room / least_row));
        }
        room -= element.rows * least_row;
    }
}

void check_elements(const Source& source, Header& header) {
    for (const Element& element : header.elements) {
        if (element.rows == 0 || element.kind == Kind::other) continue;
        if (element.rows > (element.kind == Kind::vertices ? 3 : 1) * max_mesh_triangles) {
            source.fail("the header claims " + std::to_string(element.rows) + " rows of " + element.name +
                        ": the limit is " + std::to_string(max_mesh_triangles) + " triangles, of three vertices each");
        }
        const auto require = [&](Role role, const std::string& name) {
            if (!element.find(role)) source.fail("the header's " + element.name + " element has no property " + name);
        };
        if (element.kind == Kind::vertices) {
            if (header.vertex_count > 0) source.fail("the header has two vertex elements");
            require(Role::x, "x");
            require(Role::y, "y");
            require(Role::z, "z");
            header.vertex_count = element.rows;
        } else {
            require(Role::corners, "list named vertex_indices");
            header.has_faces = true;
        }
    }
    if (header.vertex_count == 0) source.fail("the header declares no vertices");
}

}  // namespace

const Property* Element::find(Role role) const {
    const auto found = std::find_if(properties.begin(), properties.end(), [&](auto& p) { return p.role == role; });
    return found == properties.end() ? nullptr : &*found;
}

Header read_header(const Source& source, Scanner& text) {
    Header header = read_lines(text);
    step_over_last_line_end(source, text);
    check_room(source, header, text.rest().size());
    check_elements(source, header);

    // Of two properties with one role, such as red and diffuse_red, the first counts.
    for (Element& element : header.elements) {
        unsigned seen = 0;
        for (Property& property : element.properties) {
            const unsigned bit = 1u << static_cast<int>(property.role);
            if ((seen & bit) != 0) property.role = Role::other;
            seen |= bit;
        }
    }
    return header;
}

}  // namespace multum::detail::ply
