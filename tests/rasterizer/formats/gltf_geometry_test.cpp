// The less usual ways in which a glTF file may give its triangles.

#include <bit>
#include <cstdint>

#include "multum/file.hpp"
#include "multum/model.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"

namespace multum::test {
namespace {

using Corners = std::vector<Vec3>;

/// A zigzag, which is counter-clockwise as a strip.
constexpr Vec3 p0 = {0, 1, 0}, p1 = {0, 0, 0}, p2 = {1, 2, 0}, p3 = {2, 0, 0}, p4 = {3, 1, 0};
/// What a sparse accessor puts in place of others.
constexpr Vec3 q0 = {7, 8, 9}, q1 = {-4, 5, 6};

/// Each triangle's corners in turn, from a file with one primitive. Its positions are `accessor`, less its type.
/// The views hold: 0, p0 to p4; 1, q0 and q1; 2, the bytes 4 3 2 1 0; 3, the shorts 9 0 2.
Corners corners_of(const std::string& primitive, const std::string& accessor = R"("bufferView": 0, "count": 5)") {
    std::string buffer;
    for (const Vec3 p : {p0, p1, p2, p3, p4, q0, q1}) {
        for (const float value : {p.x, p.y, p.z}) {
            for (int shift = 0; shift < 32; shift += 8)
                buffer += static_cast<char>(std::bit_cast<std::uint32_t>(value) >> shift);
        }
    }
    buffer += {4, 3, 2, 1, 0, 0, 9, 0, 0, 0, 2, 0};

    const CurrentFolder folder;
    save_bytes(buffer, "data.bin");
    save_bytes(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, )" +
                   primitive + R"(}]}],
        "accessors": [{"componentType": 5126, "type": "VEC3", )" +
                   accessor + R"(},
                      {"bufferView": 2, "componentType": 5121, "count": 5, "type": "SCALAR"}],
        "bufferViews": [{"buffer": 0, "byteLength": 60}, {"buffer": 0, "byteOffset": 60, "byteLength": 24},
                        {"buffer": 0, "byteOffset": 84, "byteLength": 5}, {"buffer": 0, "byteOffset": 90, "byteLength": 6}],
        "buffers": [{"byteLength": 96, "uri": "data.bin"}]})",
               "in.gltf");
    const Mesh mesh = load_model("in.gltf").parts.at(0).mesh;
    Corners corners;
    for (const std::uint32_t index : mesh.indices()) corners.push_back(mesh.positions()[index]);
    return corners;
}

/// Three positions, of which two are replaced: those whose numbers are the shorts from `offset` on.
std::string sparse(int offset) {
    return R"("count": 3, "sparse": {"count": 2, "values": {"bufferView": 1},
              "indices": {"bufferView": 3, "componentType": 5123, "byteOffset": )" +
           std::to_string(offset) + "}}";
}

}  // namespace

TEST_CASE("every other triangle of a glTF strip is reversed, so that all face one way") {
    CHECK(corners_of(R"("mode": 5)") == Corners{p0, p1, p2, p2, p1, p3, p2, p3, p4});
    CHECK(corners_of(R"("mode": 5, "indices": 1)") == Corners{p4, p3, p2, p2, p3, p1, p2, p1, p0});
}

TEST_CASE("the triangles of a glTF fan share its first corner") {
    CHECK(corners_of(R"("mode": 6)") == Corners{p0, p1, p2, p0, p2, p3, p0, p3, p4});
    CHECK(corners_of(R"("mode": 6, "indices": 1)") == Corners{p4, p3, p2, p4, p2, p1, p4, p1, p0});
    CHECK_ERROR(corners_of(R"("mode": 6)", R"("bufferView": 0, "count": 2)"), "no triangles");
}

TEST_CASE("a sparse glTF accessor replaces rows of its view, or of zeros") {
    CHECK(corners_of(R"("mode": 4)", R"("bufferView": 0, "byteOffset": 24, )" + sparse(2)) == Corners{q0, p3, q1});
    CHECK(corners_of(R"("mode": 4)", sparse(2)) == Corners{q0, {0, 0, 0}, q1});
    CHECK_ERROR(corners_of(R"("mode": 4)", sparse(0)), "a sparse index is past its 3 elements");
    CHECK_ERROR(corners_of(R"("mode": 4)", sparse(4)), "buffer view 3 has room for 1");
}

}  // namespace multum::test
