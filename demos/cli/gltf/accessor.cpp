#include <algorithm>
#include <bit>
#include <cstdint>

#include "cli/gltf/document.hpp"
#include "multum/error.hpp"

namespace multum::cli::gltf {
namespace {

/// How a run of rows lies in a buffer view.
struct Layout {
    int view = -1;
    std::size_t offset = 0, rows = 0, columns = 1;
    int type = 0;
    /// Whole numbers stand for fractions of their largest value.
    bool normalized = false;
};

std::size_t size_of(int type) {
    switch (type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return 1;
        case TINYGLTF_COMPONENT_TYPE_SHORT:
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return 2;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        case TINYGLTF_COMPONENT_TYPE_FLOAT: return 4;
        default: throw Error("glTF has no component type " + std::to_string(type));
    }
}

double decode(std::string_view bytes, const Layout& layout) {
    std::uint32_t bits = 0;
    for (std::size_t i = bytes.size(); i > 0; --i) bits = bits << 8 | static_cast<unsigned char>(bytes[i - 1]);
    const auto scaled = [&](double value, double most) {
        return layout.normalized ? std::max(value / most, -1.0) : value;
    };
    switch (layout.type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return scaled(static_cast<std::int8_t>(bits), 127);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return scaled(bits, 255);
        case TINYGLTF_COMPONENT_TYPE_SHORT: return scaled(static_cast<std::int16_t>(bits), 32767);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return scaled(bits, 65535);
        case TINYGLTF_COMPONENT_TYPE_FLOAT: return std::bit_cast<float>(bits);
        default: return bits;
    }
}

std::vector<double> read_values(const Document& document, const Layout& layout) {
    const std::string_view bytes = document.view(layout.view);
    const std::size_t value_size = size_of(layout.type);
    const std::size_t row_size = layout.columns * value_size;
    const std::size_t stride = std::max(document.records.bufferViews[layout.view].byteStride, row_size);

    const std::size_t left = bytes.size() - std::min(layout.offset, bytes.size());
    const std::size_t room = left < row_size ? 0 : (left - row_size) / stride + 1;
    if (layout.rows > room) {
        throw Error("it claims " + std::to_string(layout.rows) + " elements, but buffer view " +
                    std::to_string(layout.view) + " has room for " + std::to_string(room));
    }
    std::vector<double> values;
    values.reserve(layout.rows * layout.columns);
    for (std::size_t row = 0; row < layout.rows; ++row) {
        for (std::size_t column = 0; column < layout.columns; ++column) {
            values.push_back(
                decode(bytes.substr(layout.offset + row * stride + column * value_size, value_size), layout));
        }
    }
    return values;
}

/// A sparse accessor lists some rows that replace those of its base.
void apply_sparse(const Document& document, const tinygltf::Accessor& accessor, Table& table) {
    const auto& sparse = accessor.sparse;
    const auto count = static_cast<std::size_t>(sparse.count);
    const std::vector<double> rows =
        read_values(document, {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset), count, 1,
                               sparse.indices.componentType});
    const std::vector<double> values =
        read_values(document, {sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset), count,
                               table.columns, accessor.componentType, accessor.normalized});
    for (std::size_t i = 0; i < count; ++i) {
        if (!(rows[i] >= 0 && rows[i] < static_cast<double>(table.rows))) {
            throw Error("a sparse index is past its " + std::to_string(table.rows) + " elements");
        }
        std::copy_n(&values[i * table.columns], table.columns,
                    &table.values[static_cast<std::size_t>(rows[i]) * table.columns]);
    }
}

Table read_table(const Document& document, const tinygltf::Accessor& accessor) {
    const int columns = tinygltf::GetNumComponentsInType(accessor.type);
    Table table = {accessor.count, static_cast<std::size_t>(columns)};
    if (accessor.bufferView >= 0) {
        table.values = read_values(document, {accessor.bufferView, accessor.byteOffset, table.rows, table.columns,
                                              accessor.componentType, accessor.normalized});
    } else {
        // With no view, the values are zeros. A real mesh still spends a byte on each vertex somewhere.
        std::size_t bytes = 0;
        for (const tinygltf::Buffer& buffer : document.records.buffers) bytes += buffer.data.size();
        if (table.rows > bytes) throw Error("it claims " + std::to_string(table.rows) + " elements, but has no data");
        table.values.resize(table.rows * table.columns);
    }
    if (accessor.sparse.isSparse) apply_sparse(document, accessor, table);
    return table;
}

}  // namespace

Table read_accessor(const Document& document, int index) {
    const tinygltf::Accessor& accessor = at(document.records.accessors, index, "accessor");
    try {
        return read_table(document, accessor);
    } catch (const Error& error) {
        throw Error("accessor " + std::to_string(index) + ": " + error.what());
    }
}

}  // namespace multum::cli::gltf
