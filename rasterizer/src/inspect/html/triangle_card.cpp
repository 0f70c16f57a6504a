// A visit's triangle on the screen, and where the pixel lies in it.

#include <algorithm>

#include "inspect/html/markup.hpp"

namespace multum::detail::markup {
namespace {

/// A square of the frame's pixels.
struct Crop {
    int left, top, side;

    [[nodiscard]] Vec2 place_of(Vec2 pixel) const {
        return (pixel - Vec2{static_cast<float>(left), static_cast<float>(top)}) *
               (card_side / static_cast<float>(side));
    }
};

/// It holds the pixel, and as much of the triangle as is in the frame.
Crop crop_round(const Visit& visit, Vec2 pixel, const Image* image) {
    const auto width = static_cast<float>(image != nullptr ? image->width() : max_image_side);
    const auto height = static_cast<float>(image != nullptr ? image->height() : max_image_side);
    Vec2 low = pixel, high = pixel;
    for (const Visit::Corner& corner : visit.corners) {
        const Vec2 p = {exact::clamp(corner.place.x, 0, width), exact::clamp(corner.place.y, 0, height)};
        low = {std::min(low.x, p.x), std::min(low.y, p.y)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y)};
    }
    const float side = exact::floor(1.3f * std::max(high.x - low.x, high.y - low.y)) + 4;
    const Vec2 corner = (low + high - Vec2{side, side}) / 2;
    return {static_cast<int>(exact::floor(corner.x + 0.5f)), static_cast<int>(exact::floor(corner.y + 0.5f)),
            static_cast<int>(side)};
}

Image cut_out(const Image& image, const Crop& crop) {
    const int side = std::min(crop.side, static_cast<int>(card_side));
    Image piece(side, side, Rgba8{0, 0, 0, 0});
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const int x = crop.left + column * crop.side / side, y = crop.top + row * crop.side / side;
            if (x >= 0 && y >= 0 && x < image.width() && y < image.height()) piece.at(column, row) = image.at(x, y);
        }
    }
    return piece;
}

}  // namespace

std::string triangle_card(const Visit& visit, Vec2 pixel_center, const Image* image) {
    const Crop crop = crop_round(visit, pixel_center, image);
    const Vec2 pixel = crop.place_of(pixel_center);
    std::vector<Vec2> corners;
    Vec2 middle;
    std::string spokes, names;
    for (const Visit::Corner& corner : visit.corners) {
        middle += corners.emplace_back(crop.place_of(corner.place)) / 3;
        spokes += line(pixel, corners.back(), "spoke");
    }

    // A corner that the clipper made has no name.
    bool is_whole = true;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3 weights = visit.corners[i].barycentric;
        const int vertex = weights.x == 1 ? 0 : weights.y == 1 ? 1 : weights.z == 1 ? 2 : -1;
        is_whole = is_whole && vertex >= 0;
        if (vertex < 0) continue;
        const Vec2 outward = normalize(corners[i] - middle) * Vec2{22, 13};
        names += label(corners[i] + outward, "ABC"[vertex] + (" " + percent(visit.barycentric[vertex])));
    }

    const std::string behind = image != nullptr ? backdrop(cut_out(*image, crop), true) : "";
    const Vec3 mix = visit.barycentric;
    return card("The triangle", svg(behind + spokes + polygon(corners, "triangle") + marker(pixel) + names),
                written("$ the pixel's center. The pixel's uv, normal and place are $ vertex A's, $ B's and $ C's.",
                        {is_whole ? "It covers" : "It was cut up, and this piece covers", percent(mix.x),
                         percent(mix.y), percent(mix.z)}));
}

}  // namespace multum::detail::markup
