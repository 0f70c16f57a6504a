#include "shading/mirrored_share.hpp"

#include <array>

#include "multum/angle.hpp"
#include "simd/scalar.hpp"

namespace multum::detail {
namespace mirrored_share {
namespace {

using namespace scalar;
#include "shading/microfacets-inl.h"

constexpr int sample_count = 256;

/// Points that are spread evenly over a hemisphere's worth of choices: an angle round the normal, and a height.
struct Choice {
    float cosine, sine, height;
};

std::array<Choice, sample_count> even_choices() {
    std::array<Choice, sample_count> choices = {};
    for (int i = 0; i < sample_count; ++i) {
        const float middle = static_cast<float>(i) + 0.5f;
        const Angle turn = degrees(180 * exact::fract(middle * 0.618034f));  // the other half is its mirror image
        choices[i] = {multum::cos(turn), multum::sin(turn), middle / sample_count};
    }
    return choices;
}

/// The mean over the microfacets that the eye sees, which are drawn from a spherical cap (Dupuy and Benyoub, 2023).
/// Drawn so, each counts by F and by the share of its reflection that gets out.
Vec2 integrate(float n_dot_v, float alpha, const std::array<Choice, sample_count>& choices) {
    const float alpha2 = alpha * alpha;
    const Vec3 to_eye = {exact::sqrt(1 - n_dot_v * n_dot_v), 0, n_dot_v};
    const Vec3 stretched = multum::normalize(Vec3{to_eye.x * alpha, 0, to_eye.z});
    const float seen = 2 * n_dot_v / (n_dot_v + exact::sqrt(alpha2 + (1 - alpha2) * n_dot_v * n_dot_v));

    Vec2 sum;
    for (const Choice& choice : choices) {
        const float z = 1 - choice.height * (1 + stretched.z), radius = exact::sqrt(exact::max(1 - z * z, 0));
        const Vec3 on_cap = stretched + Vec3{radius * choice.cosine, radius * choice.sine, z};
        const Vec3 facet = multum::normalize(Vec3{on_cap.x * alpha, on_cap.y * alpha, on_cap.z});
        const float n_dot_l = reflect(-to_eye, facet).z;
        if (n_dot_l <= 0) continue;
        const float gets_out = 4 * n_dot_l * n_dot_v * visibility(n_dot_l, n_dot_v, alpha2) / seen;
        const float white = grazing(dot(to_eye, facet));
        sum += Vec2{1 - white, white} * gets_out;
    }
    return sum / sample_count;
}

MirroredShare integrate_all() {
    constexpr int side = MirroredShare::side;
    const std::array<Choice, sample_count> choices = even_choices();
    MirroredShare table = {};
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const float roughness = static_cast<float>(row) / (side - 1),
                        root = static_cast<float>(column) / (side - 1);
            const Vec2 share = integrate(exact::max(root * root, 1e-3f), roughness * roughness, choices);
            table.scale[row * side + column] = share.x;
            table.bias[row * side + column] = share.y;
        }
    }
    return table;
}

}  // namespace
}  // namespace mirrored_share

const MirroredShare& MirroredShare::table() {
    static const MirroredShare made = mirrored_share::integrate_all();
    return made;
}

}  // namespace multum::detail
