#include "mesh/normals.hpp"

#include "math/precise.hpp"

namespace multum::detail {

std::vector<Vec3> smooth_normals(std::span<const Vec3> positions, std::span<const std::uint32_t> indices) {
    std::vector<Precise> sums(positions.size());
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const auto corners = indices.subspan(i, 3);
        const Precise origin = widen(positions[corners[0]]);
        // The cross product's length is twice the triangle's area, which is the weight that we want.
        const Precise normal = cross(widen(positions[corners[1]]) - origin, widen(positions[corners[2]]) - origin);
        for (const std::uint32_t corner : corners) sums[corner] = sums[corner] + normal;
    }
    std::vector<Vec3> normals;
    normals.reserve(sums.size() + 1);  // a Mesh appends a spare one
    for (const Precise& sum : sums) normals.push_back(dot(sum, sum) > 0 ? narrow(normalize(sum)) : Vec3{0, 0, 1});
    return normals;
}

}  // namespace multum::detail
