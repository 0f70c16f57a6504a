// Meshes, shapes, and the matrices and cameras that place them.

#include "options.hpp"

namespace multum::python {
namespace {

template <class Value>
using Rows = Given<float, -1, sizeof(Value) / sizeof(float)>;

template <class Value>
std::vector<Value> vector_of(const std::optional<Rows<Value>>& rows) {
    if (!rows) return {};
    const auto* first = reinterpret_cast<const Value*>(rows->data());
    return {first, first + rows->shape(0)};
}

/// The mesh's own memory, which cannot be written to.
template <class T, auto get>
Array<const T> shared_array(const Mesh& mesh) {
    const auto values = (mesh.*get)();
    static constexpr T nothing = 0;
    const auto place = [&](const Mesh& /*held*/) {
        return values.empty() ? &nothing : reinterpret_cast<const T*>(values.data());
    };
    constexpr std::size_t row_bytes = sizeof values[0];
    return array_in<const T>(mesh, place, {values.size(), row_bytes / sizeof(T)});
}

const std::vector<const char*> topologies = {"triangles", "lines", "points"};

Mesh make_mesh(const Rows<Vec3>& positions, const std::optional<Given<std::uint32_t, -1>>& indices,
               const std::optional<Rows<Vec3>>& normals, const std::optional<Rows<Vec2>>& uvs,
               const std::optional<Rows<Color>>& colors, const std::optional<Rows<Vec2>>& second_uvs,
               const std::optional<Rows<Vec4>>& tangents, nb::handle topology) {
    MeshData data = {.positions = vector_of<Vec3>(positions),
                     .normals = vector_of<Vec3>(normals),
                     .uvs = vector_of<Vec2>(uvs),
                     .colors = vector_of<Color>(colors),
                     .topology = static_cast<Topology>(choice_of(topology, "topology", topologies)),
                     .second_uvs = vector_of<Vec2>(second_uvs),
                     .tangents = vector_of<Vec4>(tangents)};
    if (indices) data.indices.assign(indices->data(), indices->data() + indices->size());
    return without_gil([&] { return Mesh(std::move(data)); });
}

}  // namespace

Array<float> array_of(const Mat4& matrix) {
    return array_in<float>(transpose(matrix), [](Mat4& rows) { return &rows; }, {4, 4});
}

void bind_meshes(nb::module_& module) {
    nb::class_<Mesh>(module, "Mesh")
        .def("positions", shared_array<float, &Mesh::positions>)
        .def("normals", shared_array<float, &Mesh::normals>)
        .def("uvs", shared_array<float, &Mesh::uvs>)
        .def("colors", shared_array<float, &Mesh::colors>)
        .def("second_uvs", shared_array<float, &Mesh::second_uvs>)
        .def("tangents", shared_array<float, &Mesh::tangents>)
        .def("indices", shared_array<std::uint32_t, &Mesh::indices>)
        .def("topology", [](const Mesh& mesh) { return topologies[static_cast<int>(mesh.topology())]; })
        .def("bounds", [](const Mesh& mesh) { return std::bit_cast<std::array<float, 6>>(mesh.bounds()); })
        .def("transformed",
             [](const Mesh& mesh, nb::handle model) { return transformed(mesh, value_of<Mat4>(model, "model")); });
    const auto optional = [](const char* name) { return nb::arg(name).none(); };
    module.def("make_mesh", make_mesh, nb::arg("positions"), optional("indices"), optional("normals"), optional("uvs"),
               optional("colors"), optional("second_uvs"), optional("tangents"), nb::arg("topology"));
    module.def("load_mesh",
               [](const nb::bytes& path) { return without_gil([name = view_of(path)] { return load_mesh(name); }); });

    module.def("quad", [](nb::handle repeats) { return quad(value_of<Vec2>(repeats, "repeats")); });
    module.def("cube", [] { return cube(); });
    module.def("sphere", [](int slices, int stacks) { return sphere(slices, stacks); });
    module.def("cylinder", [](int slices, int stacks, bool closed) {
        return cylinder(slices, stacks, closed ? Ends::closed : Ends::open);
    });
    module.def("torus", [](float tube_radius, int slices, int sides) { return torus(tube_radius, slices, sides); });

    module.def("rotate", [](double angle, nb::handle axis) {
        return array_of(rotate(degrees(angle), value_of<Vec3>(axis, "axis")));
    });
    module.def("camera_matrices", [](nb::handle given, float aspect) {
        const auto camera = value_of<Camera>(given, "camera");
        return std::pair(array_of(camera.view_from_world()), array_of(camera.clip_from_view(aspect)));
    });
    module.def("framing", [](const std::array<float, 6>& bounds, float aspect, nb::handle from, double fov) {
        const Camera c =
            Camera::framing(std::bit_cast<Bounds>(bounds), aspect, value_of<Vec3>(from, "direction"), degrees(fov));
        return std::array{c.eye.x, c.eye.y, c.eye.z, c.target.x,   c.target.y, c.target.z,
                          c.up.x,  c.up.y,  c.up.z,  c.near_plane, c.far_plane};
    });
}

}  // namespace multum::python
