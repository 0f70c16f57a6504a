#include "formats/gltf/accessor.hpp"

// Draco's interface is made of the standard library's types, so it must have been built with the same ones.
#if defined(MULTUM_DRACO) && !defined(_GLIBCXX_DEBUG) && !(defined(__linux__) && defined(_LIBCPP_VERSION))

#include <draco/compression/decode.h>

namespace multum::detail::gltf {
namespace {

Component draco_component(draco::DataType type) {
    switch (type) {
        case draco::DT_INT8: return Component::int8;
        case draco::DT_UINT8: return Component::uint8;
        case draco::DT_INT16: return Component::int16;
        case draco::DT_UINT16: return Component::uint16;
        case draco::DT_INT32:
        case draco::DT_UINT32: return Component::uint32;
        case draco::DT_FLOAT32: return Component::float32;
        default: throw Error("its Draco data hold numbers of a type that glTF lacks");
    }
}

/// Draco keeps each different value once, and a table has one for each vertex.
Table draco_table(Document& document, const draco::PointAttribute& attribute, std::uint32_t vertices) {
    Table table = {nullptr, 0, vertices, attribute.num_components(), draco_component(attribute.data_type())};
    table.stride = table.columns * size_of(table.component);
    document.spend(vertices);
    char* rows = document.keep(std::string(table.rows * table.stride, 0)).data();
    for (std::uint32_t i = 0; i < vertices; ++i) {
        const draco::AttributeValueIndex value = attribute.mapped_index(draco::PointIndex(i));
        if (value.value() >= attribute.size()) throw Error("its Draco data give a vertex no value");
        std::copy_n(attribute.GetAddress(value), table.stride, rows + i * table.stride);
    }
    table.first = rows;
    return table;
}

void decompress(std::string_view bytes, draco::Mesh& mesh) {
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    std::string fault;
    try {
        const draco::Status status = draco::Decoder().DecodeBufferToGeometry(&buffer, &mesh);
        if (status.ok()) return;
        fault = status.error_msg_string();
    } catch (const std::exception&) {
        fault = "they claim more memory than there is";
    }
    throw Error("its Draco data cannot be decoded: " + printable(fault));
}

}  // namespace

bool reads_draco() { return true; }

DracoMesh decode_draco(Document& document, const JsonValue& primitive) {
    const JsonValue& extension = primitive["extensions"][draco_extension];
    draco::Mesh mesh;
    decompress(document.view(extension["bufferView"].index()), mesh);

    DracoMesh result;
    for (const JsonValue& id : extension["attributes"].members()) {
        const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(id.index());
        if (attribute == nullptr) throw Error("its Draco data have no " + printable(id.key));
        const JsonValue& accessor = primitive["attributes"][id.key];
        if (!accessor) continue;
        Table table = draco_table(document, *attribute, mesh.num_points());
        table.normalized = record_at(document["accessors"], accessor.index(), "accessor")["normalized"].number != 0;
        result.attributes.push_back({id.key, table});
    }
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh.face(face)) result.corners.push_back(corner.value());
    }
    return result;
}

}  // namespace multum::detail::gltf

#else

bool multum::detail::gltf::reads_draco() { return false; }

multum::detail::gltf::DracoMesh multum::detail::gltf::decode_draco(Document& /*document*/,
                                                                   const JsonValue& /*primitive*/) {
    throw Error("it is compressed with Draco (" + std::string(draco_extension) +
                "), and this multum was built without libdraco: install that and build again, or export the model "
                "without it");
}

#endif
