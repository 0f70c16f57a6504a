#include "multum/view_dependent.hpp"

#include <algorithm>
#include <utility>

#include "math/finite.hpp"
#include "math/number_text.hpp"
#include "multum/error.hpp"
#include "shading/stock.hpp"

namespace multum {
namespace {

struct Straightened {
    Texture texture;
    Homography picture_from_facade;
    float degrees;

    [[nodiscard]] Colors sample(const Uvs& uv) const { return texture.sample(picture_from_facade(uv)); }
};

std::vector<Straightened> from_left_to_right(const std::vector<FacadePicture>& pictures) {
    if (pictures.empty()) throw Error("a view-dependent texture needs at least one picture");
    std::vector<Straightened> sorted;
    for (const FacadePicture& picture : pictures) {
        const float angle = picture.angle.in_degrees();
        if (!(exact::abs(angle) <= 180)) {
            throw Error("a picture's angle is " + detail::to_text(angle) + " degrees: it must be from -180 to 180");
        }
        const auto next = std::find_if(sorted.begin(), sorted.end(), [&](const auto& s) { return s.degrees >= angle; });
        if (next != sorted.end() && next->degrees == angle) {
            throw Error("two pictures were taken from " + detail::to_text(angle) + " degrees: give each its own angle");
        }
        sorted.insert(next, {picture.texture, Homography(picture.corners), angle});
    }
    return sorted;
}

/// `lerp`, with each color counting as much as its alpha.
Colors cross_fade(const Colors& from, const Colors& to, float t) {
    const Floats alpha = lerp(from.a, to.a, t);
    return with_alpha(lerp(from, to, to.a * t / max(alpha, 1e-20f)), alpha);
}

}  // namespace

Map<Color> view_dependent(const Facade& facade, const std::vector<FacadePicture>& pictures) {
    if (!detail::is_finite(facade.corner) || !(length(facade.normal()) > 0.5f)) {
        throw Error("the facade must be finite, and have an area");
    }
    auto blend = [facade, sorted = from_left_to_right(pictures)](const Fragments& f) {
        const float eye = facade.angle_to(f.eye()).in_degrees();
        const auto right = std::find_if(sorted.begin(), sorted.end(), [&](const auto& s) { return s.degrees > eye; });
        if (right == sorted.begin()) return sorted.front().sample(f.uv());
        if (right == sorted.end()) return sorted.back().sample(f.uv());

        const auto left = right - 1;
        const Colors from_left = left->sample(f.uv()), from_right = right->sample(f.uv());
        return cross_fade(from_left, from_right, (eye - left->degrees) / (right->degrees - left->degrees));
    };
    return detail::stock(std::move(blend), pictures);
}

}  // namespace multum
