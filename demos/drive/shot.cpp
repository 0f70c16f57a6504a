#include "drive/shot.hpp"

#include "drive/dice.hpp"

namespace multum::demos::drive {
namespace {

/// A thump that falls in pitch from `hertz`, under a burst of hiss with nothing much above ten times that.
Sound bang(float seconds, float hertz) {
    Dice dice;
    Sound sound(static_cast<std::size_t>(seconds * sound_rate));
    float hiss = 0, turns = 0;
    for (std::size_t i = 0; i < sound.size(); ++i) {
        const float elapsed = static_cast<float>(i) / static_cast<float>(sound.size()), left = 1 - elapsed;
        const float step = hertz * (0.3f + 0.7f * left * left) / sound_rate;
        turns = exact::fract(turns + step);
        hiss += (dice.between(-1, 1) - hiss) * 20 * pi * step;

        const float loudness = exact::min(elapsed * 200, 1) * left * left * left;
        sound[i] = exact::clamp(0.35f * exact::sin(2 * pi * turns) + 1.2f * hiss, -0.8f, 0.8f) * loudness;
    }
    return sound;
}

}  // namespace

std::optional<Vec3> Shot::advance(float dt) {
    // Under constant acceleration the mean of the two velocities is exact, so every step ends on the true parabola.
    const Shot before = *this;
    velocity = before.velocity + gravity * dt;
    position += (before.velocity + velocity) * dt / 2;
    if (position.y > 0) return std::nullopt;

    // It is underground by now. Solve y + v t + g t^2 / 2 = 0 for the moment at which it went in.
    const float y = before.position.y, v = before.velocity.y;
    const float t = (v + exact::sqrt(v * v - 2 * gravity.y * y)) / -gravity.y;
    return Vec3{before.position.x + before.velocity.x * t, 0, before.position.z + before.velocity.z * t};
}

float Explosion::size() const {
    const float left = 1 - age / lifetime;
    return full_size * (1 - left * left * left);
}

float Explosion::opacity() const { return 1 - exact::smoothstep(0.7f * lifetime, lifetime, age); }

Mat4 Explosion::model(Vec3 vehicle) const {
    return axial_billboard(position, vehicle) * scale(size()) * translate({0, 0.85f, 0});
}

Sound firing_sound() { return bang(0.3f, 260); }
Sound explosion_sound() { return bang(1.4f, 70); }

}  // namespace multum::demos::drive
