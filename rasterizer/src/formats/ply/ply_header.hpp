#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "file/scanner.hpp"

// A PLY file is a series of tables, called elements. Its header names each one's columns, called properties.
namespace multum::detail::ply {

enum class Format { ascii, little_endian, big_endian };
enum class Type { int8, uint8, int16, uint16, int32, uint32, int64, uint64, float32, float64 };

constexpr bool is_whole(Type type) { return type < Type::float32; }

constexpr std::size_t size_of(Type type) {
    constexpr std::size_t sizes[] = {1, 1, 2, 2, 4, 4, 8, 8, 4, 8};
    return sizes[static_cast<int>(type)];
}

/// What a property means to us, however the file spells it. Only `corners` and `corner_uvs` are lists.
enum class Role {
    x,
    y,
    z,
    nx,
    ny,
    nz,
    u,
    v,
    red,
    green,
    blue,
    alpha,
    splat_red,
    splat_green,
    splat_blue,
    image,
    corners,
    corner_uvs,
    other
};

struct Property {
    std::string name = {};
    Role role = Role::other;
    Type type = Type::float32;
    /// Set for a list, which is a count of this type and then that many values.
    std::optional<Type> count_type = {};
};

enum class Kind { vertices, faces, strips, other };

struct Element {
    std::string name = {};
    Kind kind = Kind::other;
    std::size_t rows = 0;
    std::vector<Property> properties = {};

    /// Null if no property has that role.
    [[nodiscard]] const Property* find(Role role) const;
};

struct Header {
    Format format = Format::ascii;
    std::vector<Element> elements;
    /// From the lines "comment TextureFile NAME".
    std::vector<std::string> images;
    std::size_t vertex_count = 0;
    bool has_faces = false;
};

/// Leaves `text` at the first row. Throws if there are no positions, or more rows than the file has room for.
[[nodiscard]] Header read_header(const Source& source, Scanner& text);

}  // namespace multum::detail::ply
