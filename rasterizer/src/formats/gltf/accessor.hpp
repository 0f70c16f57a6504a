#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/gltf/document.hpp"
#include "multum/vector.hpp"

namespace multum::detail::gltf {

/// With OpenGL's numbers.
enum class Component { int8 = 5120, uint8, int16, uint16, uint32 = 5125, float32 };

[[nodiscard]] std::size_t size_of(Component component);

/// Rows of numbers, read where they lie in the document.
struct Table {
    const char* first = nullptr;
    std::size_t stride = 0, rows = 0, columns = 1;
    Component component = Component::float32;
    /// Whole numbers stand for fractions of their largest value.
    bool normalized = false;

    [[nodiscard]] float get(std::size_t row, std::size_t column) const;
    [[nodiscard]] Vec3 vec3(std::size_t row) const { return {get(row, 0), get(row, 1), get(row, 2)}; }
    /// Throws if it is not a whole number from 0.
    [[nodiscard]] std::uint32_t whole(std::size_t row, std::size_t column = 0) const;
};

/// A document's accessors, each of which describes a table.
class Accessors {
public:
    explicit Accessors(Document& document) : document_(document), tables_(document["accessors"].list().size()) {}

    /// Throws if the accessor reaches outside its data.
    [[nodiscard]] const Table& table(const JsonValue& index);

    /// The same, for a table that must have at least so many columns and rows.
    [[nodiscard]] const Table& table(const JsonValue& index, std::size_t columns, std::size_t rows = 0);

private:
    Document& document_;
    std::vector<Table> tables_;
};

/// Throws unless the table is at least so large.
void check_size(const Table& table, const std::string& name, std::size_t columns, std::size_t rows);

/// What a primitive that Draco compressed has in place of accessors.
struct DracoMesh {
    struct Attribute {
        std::string name;
        Table table;
    };
    std::vector<Attribute> attributes;
    std::vector<std::uint32_t> corners;
};

/// Throws if the data are bad, or this build has no Draco.
[[nodiscard]] DracoMesh decode_draco(Document& document, const JsonValue& primitive);

[[nodiscard]] bool reads_draco();

}  // namespace multum::detail::gltf
