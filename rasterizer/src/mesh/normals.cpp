#include "mesh/normals.hpp"

namespace multum::detail {

std::vector<Vec3> smooth_normals(std::span<const Vec3> positions, std::span<const std::uint32_t> indices) {
    std::vector<Precise> sums(positions.size());
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const auto corners = indices.subspan(i, 3);
        const Precise normal = area_normal(positions, corners.data());
        for (const std::uint32_t corner : corners) sums[corner] = sums[corner] + normal;
    }
    std::vector<Vec3> normals;
    normals.reserve(sums.size() + 1);  // a Mesh appends a spare one
    for (const Precise& sum : sums) normals.push_back(dot(sum, sum) > 0 ? narrow(normalize(sum)) : Vec3{0, 0, 1});
    return normals;
}

}  // namespace multum::detail
