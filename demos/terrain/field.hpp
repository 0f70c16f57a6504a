#pragma once

#include <algorithm>
#include <type_traits>
#include <vector>

#include "multum/packet.hpp"

namespace multum::demos::terrain {

/// A square grid of numbers, laid out like an image: row 0 is at v = 1. Samples lie on the edges of uv's square.
class Field {
public:
    /// From `function(uv)`, which takes a `Vec2`, or for speed a packet of them.
    template <class Function>
    Field(int side, const Function& function) : side_(side), values_(static_cast<std::size_t>(side * side)) {
        for (int first = 0; first < side * side; first += packet_size) {
            Vec2s uv;
            for (int lane = 0; lane < packet_size; ++lane)
                uv.set(lane, uv_of((first + lane) % side, (first + lane) / side));
            const Floats values = evaluate(function, uv);
            std::copy_n(values.lanes, std::min(packet_size, side * side - first), values_.begin() + first);
        }
    }

    [[nodiscard]] int side() const { return side_; }
    [[nodiscard]] const std::vector<float>& values() const { return values_; }

    [[nodiscard]] float& operator()(int x, int y) { return values_[y * side_ + x]; }
    /// Past an edge, the nearest sample.
    [[nodiscard]] float operator()(int x, int y) const {
        return values_[std::clamp(y, 0, side_ - 1) * side_ + std::clamp(x, 0, side_ - 1)];
    }

    /// Interpolated between the four samples round `uv`.
    [[nodiscard]] float at(Vec2 uv) const {
        const Vec2 place = Vec2{exact::clamp(uv.x, 0, 1), 1 - exact::clamp(uv.y, 0, 1)} * static_cast<float>(side_ - 1);
        const int x = static_cast<int>(place.x), y = static_cast<int>(place.y);
        const Vec2 t = place - Vec2{static_cast<float>(x), static_cast<float>(y)};
        const Field& f = *this;
        return exact::lerp(exact::lerp(f(x, y), f(x + 1, y), t.x), exact::lerp(f(x, y + 1), f(x + 1, y + 1), t.x), t.y);
    }

    [[nodiscard]] Vec2 uv_of(int x, int y) const {
        return Vec2{static_cast<float>(x), static_cast<float>(side_ - 1 - y)} / static_cast<float>(side_ - 1);
    }

private:
    template <class Function>
    static Floats evaluate(const Function& function, const Vec2s& uv) {
        if constexpr (std::is_invocable_v<Function, Vec2s>) {
            return function(uv);
        } else {
            Floats values;
            for (int lane = 0; lane < packet_size; ++lane) values.set(lane, function(uv[lane]));
            return values;
        }
    }

    int side_;
    std::vector<float> values_;
};

}  // namespace multum::demos::terrain
