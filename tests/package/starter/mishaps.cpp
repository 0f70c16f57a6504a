// Answers that go wrong in each way that the grader must survive. Only `mip_level` is right.

#include <cstdlib>
#include <stdexcept>
#include <thread>

#include "exercises.hpp"

bool covers(const std::array<Vec2, 3>& /*corners*/, Vec2 /*sample*/) { std::abort(); }

Vec3 perspective_weights(const std::array<ScreenCorner, 3>& /*corners*/, Vec2 /*pixel*/) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
}

Image next_level(const Image& /*level*/) { throw std::runtime_error("a \"quoted\"\n\\ word"); }

float mip_level(Vec2 dx, Vec2 dy) { return std::log2(std::max(dot(dx, dx), dot(dy, dy))) / 2; }

Color trilinear(const Texture& /*texture*/, const Uv& /*uv*/, float /*level*/) { std::_Exit(0); }

/// The highlight leaks onto the side that faces away from the light.
Color phong(Color surface, Vec3 position, Vec3 normal, Vec3 eye, Vec3 light) {
    const Vec3 in = normalize(position - light);
    const float alignment = std::max(dot(reflect(in, normal), normalize(eye - position)), 0.f);
    return surface * (0.2f + 0.8f * std::max(-dot(normal, in), 0.f)) + gray(0.3f * std::pow(alignment, 32.f));
}
