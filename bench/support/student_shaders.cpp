#include "support/student_shaders.hpp"

namespace multum::bench::STUDENT_BUILD {

Shader wide_phong(const Texture& texture, Vec3 light) {
    return wide([&texture, light](const Fragments& f) {
        const Floats facing = dot(f.normal(), light);
        const Vec3s mirrored = f.normal() * (2 * facing) - light;
        const Vec3s to_eye = normalize(f.eye() - f.position());
        const Floats highlight = select(facing > 0, pow(max(dot(mirrored, to_eye), 0), 32), 0);
        return texture.sample(f.uv()) * (0.2f + 0.8f * max(facing, 0)) + gray(0.3f * highlight);
    });
}

Shader plain_phong(const Texture& texture, Vec3 light) {
    return [&texture, light](const Fragment& f) {
        const float facing = dot(f.normal(), light);
        const Vec3 mirrored = f.normal() * (2 * facing) - light;
        const Vec3 to_eye = normalize(f.eye() - f.position());
        const float highlight = facing > 0 ? exact::pow(exact::max(dot(mirrored, to_eye), 0), 32) : 0;
        return texture.sample(f.uv()) * (0.2f + 0.8f * exact::max(facing, 0)) + gray(0.3f * highlight);
    };
}

}  // namespace multum::bench::STUDENT_BUILD
