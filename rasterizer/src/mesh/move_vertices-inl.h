// A packet of vertices: from a mesh's arrays, through matrices, to new arrays.

/// The four floats at each lane's element of `array`.
template <class Element>
MULTUM_INLINE Float4 elements(const Element* array, const std::uint32_t* indices) {
    return load_four([&](int lane) MULTUM_LAMBDA { return array + indices[lane]; });
}

/// Reads the vertices that `vertices.index` names. Their uv and color are left unset unless they are wanted.
inline void load_vertices(const Mesh& mesh, bool wants_uv, bool wants_color, Vertices& vertices) {
    const Vec3 *positions = mesh.positions().data(), *normals = mesh.normals().data();
    const std::span<const Vec2> uvs = mesh.uvs();
    const std::span<const Color> colors = mesh.colors();
    for (int lane = 0; lane < packet_size; lane += lanes) {
        const std::uint32_t* index = vertices.index.lanes + lane;
        store(vertices.position, lane, xyz(elements(positions, index)));
        store(vertices.normal, lane, xyz(elements(normals, index)));
        if (wants_uv) store(vertices.uv, lane, uvs.empty() ? splat(Vec2{}) : xy(elements(uvs.data(), index)));
        if (wants_color)
            store(vertices.color, lane, colors.empty() ? splat(gray(1)) : as_rgba(elements(colors.data(), index)));
    }
}

inline void store_vertices(const Vertices& vertices, std::size_t first, MovedVertices& into) {
    for (int lane = 0; lane < packet_size; lane += lanes) {
        store(&into.positions[first + lane], load(vertices.position, lane));
        store(&into.normals[first + lane], load(vertices.normal, lane));
        if (into.uvs) store(&into.uvs[first + lane], load(vertices.uv, lane));
        if (into.colors) store(&into.colors[first + lane], load(vertices.color, lane));
    }
}

/// An affine matrix for each lane: where it takes the three axes, and the origin.
struct Affine {
    Float3 x, y, z, origin;

    MULTUM_INLINE Float3 point(Float3 p) const { return x * p.x + y * p.y + z * p.z + origin; }

    /// A normal goes by the inverse transpose. That is these cross products over the determinant, of which only the
    /// sign matters here, so a matrix that flattens the mesh needs no special case.
    MULTUM_INLINE Float3 normal(Float3 n) const {
        const Float3 yz = cross(y, z), turned = yz * n.x + cross(z, x) * n.y + cross(x, y) * n.z;
        return turned * select(dot(x, yz) < 0.f, Float(-1.f), Float(1.f));
    }
};

template <class MatrixOf>
MULTUM_INLINE Affine load_affine(const MatrixOf& matrix_of) {
    const auto column = [&](int i) MULTUM_LAMBDA {
        return xyz(load_four([&](int lane) MULTUM_LAMBDA { return &matrix_of(lane)->column[i]; }));
    };
    return {column(0), column(1), column(2), column(3)};
}

/// `places` start with that of instance `first`.
inline void place_instances(const Mat4* places, std::uint32_t first, Vertices& vertices) {
    for (int lane = 0; lane < packet_size; lane += lanes) {
        const std::uint32_t* instance = vertices.instance.lanes + lane;
        const Affine place = load_affine([&](int i) MULTUM_LAMBDA { return places + (instance[i] - first); });
        store(vertices.position, lane, place.point(load(vertices.position, lane)));
        store(vertices.normal, lane, place.normal(load(vertices.normal, lane)));
    }
}

inline void skin_vertices(const SkinVertex* skin, const Mat4* motions, Vertices& vertices) {
    for (int lane = 0; lane < packet_size; lane += lanes) {
        const std::uint32_t* index = vertices.index.lanes + lane;
        const Float4 four = load_four([&](int i) MULTUM_LAMBDA { return skin[index[i]].weights; });
        const Float weights[] = {four.x, four.y, four.z, four.w};
        const Float3 zero = splat(Vec3{});
        Affine sum = {zero, zero, zero, zero};
        for (int j = 0; j < 4; ++j) {
            const Float w = weights[j];
            if (all(w == 0.f)) continue;
            const Affine m = load_affine([&](int i) MULTUM_LAMBDA { return motions + skin[index[i]].joints[j]; });
            sum = {sum.x + m.x * w, sum.y + m.y * w, sum.z + m.z * w, sum.origin + m.origin * w};
        }
        store(vertices.position, lane, sum.point(load(vertices.position, lane)));
        store(vertices.normal, lane, normalize(sum.normal(load(vertices.normal, lane))));
    }
}

inline void add_weighted(const Vec3* offsets, float weight, const IndexPacket& index, Vec3s& values) {
    for (int lane = 0; lane < packet_size; lane += lanes)
        store(values, lane, load(values, lane) + xyz(elements(offsets, index.lanes + lane)) * weight);
}
