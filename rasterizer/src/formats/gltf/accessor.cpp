#include "formats/gltf/accessor.hpp"

#include <algorithm>
#include <bit>

namespace multum::detail::gltf {
namespace {

Component component_of(const JsonValue& record) {
    const int code = record["componentType"].index();
    if (code < 5120 || code > 5126 || code == 5124) throw Error("glTF has no component type " + std::to_string(code));
    return static_cast<Component>(code);
}

std::size_t columns_of(const std::string& type) {
    if (type == "SCALAR") return 1;
    if (type.size() == 4 && type[3] >= '2' && type[3] <= '4') {
        const std::size_t side = type[3] - '0';
        if (type.starts_with("VEC")) return side;
        if (type.starts_with("MAT")) return side * side;
    }
    throw Error("glTF has no type " + in_quotes(type));
}

/// A table like `table`, at the buffer view and offset that `place` gives.
Table table_in_view(const Document& document, const JsonValue& place, Table table) {
    const int view = place["bufferView"].index();
    std::string_view bytes = document.view(view);
    bytes.remove_prefix(std::min(place["byteOffset"].whole(), bytes.size()));
    const std::size_t row_size = table.columns * size_of(table.component);
    table.first = bytes.data();
    table.stride = std::max(document["bufferViews"].items[view]["byteStride"].whole(), row_size);

    const std::size_t room = bytes.size() < row_size ? 0 : (bytes.size() - row_size) / table.stride + 1;
    if (table.rows <= room) return table;
    throw Error("it claims " + std::to_string(table.rows) + " elements, but " + numbered("buffer view", view) +
                " has room for " + std::to_string(room));
}

/// A sparse accessor lists some rows that replace those of its base.
Table with_sparse_rows(Document& document, const JsonValue& sparse, Table table) {
    Table like = table;
    like.rows = sparse["count"].whole();
    const Table values = table_in_view(document, sparse["values"], like);
    const Table places =
        table_in_view(document, sparse["indices"], {.rows = like.rows, .component = component_of(sparse["indices"])});

    document.spend(table.rows);
    const std::size_t row_size = table.columns * size_of(table.component);
    char* rows = document.keep(std::string(table.rows * row_size, 0)).data();
    for (std::size_t i = 0; i < table.rows; ++i)
        std::copy_n(table.first + i * table.stride, row_size, rows + i * row_size);
    for (std::size_t i = 0; i < places.rows; ++i) {
        const std::size_t row = places.whole(i);
        if (row >= table.rows) throw Error("a sparse index is past its " + std::to_string(table.rows) + " elements");
        std::copy_n(values.first + i * values.stride, row_size, rows + row * row_size);
    }
    table.first = rows;
    table.stride = row_size;
    return table;
}

Table table_of(Document& document, const JsonValue& record) {
    static constexpr char zeros[16 * 4] = {};
    if (!record["count"]) throw Error(R"(it has no "count")");
    Table table = {zeros, 0, record["count"].whole(), columns_of(record["type"].text), component_of(record)};
    table.normalized = record["normalized"].number != 0;
    if (record["bufferView"].index() >= 0) {
        table = table_in_view(document, record, table);
    } else if (table.rows > document.buffer_bytes()) {
        // With no view, the values are zeros. A real mesh still spends a byte on each vertex somewhere.
        throw Error("it claims " + std::to_string(table.rows) + " elements, but has no data");
    }
    return record["sparse"] ? with_sparse_rows(document, record["sparse"], table) : table;
}

}  // namespace

std::size_t size_of(Component component) {
    return component <= Component::uint8 ? 1 : component <= Component::uint16 ? 2 : 4;
}

float Table::get(std::size_t row, std::size_t column) const {
    const char* start = first + row * stride;
    if (component == Component::float32) return std::bit_cast<float>(little_endian(start + 4 * column, 4));
    const std::size_t size = size_of(component);
    const std::uint32_t bits = little_endian(start + size * column, size);
    const auto scaled = [&](double value, double most) {
        return static_cast<float>(normalized ? std::max(value / most, -1.0) : value);
    };
    switch (component) {
        case Component::int8: return scaled(static_cast<std::int8_t>(bits), 127);
        case Component::uint8: return scaled(bits, 255);
        case Component::int16: return scaled(static_cast<std::int16_t>(bits), 32767);
        case Component::uint16: return scaled(bits, 65535);
        default: return static_cast<float>(bits);
    }
}

std::uint32_t Table::whole(std::size_t row, std::size_t column) const {
    if (component == Component::uint8 || component == Component::uint16 || component == Component::uint32)
        return little_endian(first + row * stride + column * size_of(component), size_of(component));
    const float value = get(row, column);
    if (value >= 0 && value < 0x1p32f) return static_cast<std::uint32_t>(value);
    throw Error("indices must be whole numbers from 0");
}

const Table& Accessors::table(const JsonValue& index) {
    const int place = index.index();
    const JsonValue& record = record_at(document_["accessors"], place, "accessor");
    try {
        if (tables_[place].first == nullptr) tables_[place] = table_of(document_, record);
        return tables_[place];
    } catch (const Error& error) {
        fail_within("accessor", place, error);
    }
}

const Table& Accessors::table(const JsonValue& index, std::size_t columns, std::size_t rows) {
    const Table& found = table(index);
    check_size(found, index.key, columns, rows);
    return found;
}

void check_size(const Table& table, const std::string& name, std::size_t columns, std::size_t rows) {
    if (table.columns < columns)
        throw Error(printable(name) + " needs " + std::to_string(columns) + " numbers in each element");
    if (table.rows < rows) {
        throw Error(printable(name) + " has " + std::to_string(table.rows) + " elements, but needs " +
                    std::to_string(rows));
    }
}

}  // namespace multum::detail::gltf
