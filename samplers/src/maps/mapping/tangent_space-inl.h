// Turning normals, with a frame that is worked out at each pixel.

/// What is left of `v` in the plane whose unit normal is `normal`.
MULTUM_INLINE Float3 along_surface(Float3 v, Float3 normal) { return v - normal * dot(v, normal); }

MULTUM_INLINE Float3 bump(Float3 normal, Float3 gradient) {
    return normalize(normal - along_surface(gradient, normal));
}

/// What one step across the screen does.
struct Step {
    Float3 position;
    Float2 uv;
};

MULTUM_INLINE Float3 to_world(Float3 direction, Float3 normal, const Step& right, const Step& down) {
    // For either step, position = along_u uv.x + along_v uv.y. Cramer's rule solves the pair for both. Only their
    // directions matter, so the determinant's sign stands in for dividing by it.
    const Float determinant = right.uv.x * down.uv.y - down.uv.x * right.uv.y;
    const Float sign = select(determinant > 0.f, Float(1.f), select(determinant < 0.f, Float(-1.f), Float(0.f)));
    const Float3 along_u = (right.position * down.uv.y - down.position * right.uv.y) * sign;
    const Float3 along_v = (down.position * right.uv.x - right.position * down.uv.x) * sign;

    const Float3 tangent = normalize(along_surface(along_u, normal));
    const Float3 bitangent = cross(normal, tangent);
    const Float y = select(dot(bitangent, along_v) < 0.f, -direction.y, direction.y);
    return tangent * direction.x + bitangent * y + normal * direction.z;
}

inline Vec3s bump_packet(const Vec3s& normals, const Vec3s& gradients) {
    Vec3s result;
    for (int lane = 0; lane < packet_size; lane += lanes)
        store(result, lane, bump(load(normals, lane), load(gradients, lane)));
    return result;
}

inline Vec3s packet_to_world(const Fragments& f, const Uvs& uv, const Vec3s& directions) {
    const Vec3s &normals = f.normal(), &dx = f.position_dx(), &dy = f.position_dy();
    Vec3s result;
    for (int lane = 0; lane < packet_size; lane += lanes) {
        const Step right = {load(dx, lane), load(uv.dx, lane)}, down = {load(dy, lane), load(uv.dy, lane)};
        store(result, lane, to_world(load(directions, lane), load(normals, lane), right, down));
    }
    return result;
}
