#include "cube/cross.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string_view>

namespace multum::demos {
namespace {

/// A square of the cross, and where it goes on the cube.
struct Face {
    /// In pixels from the image's top left.
    Vec2 top_left, bottom_right;
    /// The directions on the cube of the image's right and up.
    Vec3 right, up;
    Color color;
    /// Its letter: strokes through the points "xy" of a grid that runs from 00 at the top left to 48.
    std::string_view letter;
};

constexpr Face faces[] = {
    {{6, 202}, {131, 327}, {-1, 0, 0}, {0, 1, 0}, {0.55f, 0.42f, 0.82f}, "0800304143340434454738 0838"},  // ABMN
    {{131, 202}, {255, 327}, {0, 0, 1}, {0, 1, 0}, {0.25f, 0.68f, 0.42f}, "000848"},                      // BCLM
    {{255, 202}, {383, 327}, {1, 0, 0}, {0, 1, 0}, {0.9f, 0.36f, 0.3f}, "080040 0434"},                   // CFIL
    {{383, 202}, {506, 327}, {0, 0, -1}, {0, 1, 0}, {0.24f, 0.54f, 0.9f}, "08003041433404 2448"},         // FGHI
    {{255, 80}, {383, 202}, {1, 0, 0}, {0, 0, -1}, {0.96f, 0.7f, 0.2f}, "000718384740"},                  // DEFC
    {{255, 327}, {383, 449}, {1, 0, 0}, {0, 0, 1}, {0.18f, 0.68f, 0.72f}, "00204246280800"},              // LIJK
};

/// The pixels of `cross` to one of ours.
float scale_of(const Image& cross) {
    return cross.width() >= 506 && cross.width() <= 640 ? 1 : static_cast<float>(cross.width()) / 512;
}

float distance_to_segment(Vec2 p, Vec2 a, Vec2 b) {
    return length(p - lerp(a, b, exact::clamp(dot(p - a, b - a) / dot(b - a, b - a), 0, 1)));
}

float distance_to_letter(Vec2 p, std::string_view letter) {
    const auto point = [&](std::size_t i) {
        return Vec2{static_cast<float>(letter[i] - '0'), static_cast<float>(letter[i + 1] - '0')};
    };
    float nearest = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i + 2 < letter.size();) {
        const bool lifts_pen = letter[i + 2] == ' ';
        if (!lifts_pen) nearest = exact::min(nearest, distance_to_segment(p, point(i), point(i + 2)));
        i += lifts_pen ? 3 : 2;
    }
    return nearest;
}

/// `at` runs from (0, 0) at the face's top left to (1, 1).
Color face_color(const Face& face, Vec2 at) {
    const bool dark_square = static_cast<int>(at.x * 8) % 2 != static_cast<int>(at.y * 8) % 2;
    Color color = face.color * (dark_square ? 0.92f : 1);

    const float to_edge = 0.5f - exact::max(exact::abs(at.x - 0.5f), exact::abs(at.y - 0.5f));
    color = lerp(face.color * 0.55f, color, exact::smoothstep(0.028f, 0.04f, to_edge));

    const Vec2 on_grid = (at - Vec2{0.5f, 0.5f}) * 15 + Vec2{2, 4};
    const float shadow = distance_to_letter(on_grid - Vec2{0.25f, 0.3f}, face.letter);
    color = lerp(color * 0.6f, color, exact::smoothstep(0.4f, 0.95f, shadow));
    return lerp(gray(1), color, exact::smoothstep(0.52f, 0.68f, distance_to_letter(on_grid, face.letter)));
}

}  // namespace

bool holds_cross(const Image& image) {
    return image.width() >= 16 && static_cast<float>(image.height()) >= 449 * scale_of(image);
}

Image paint_cross() {
    Image image(512, 512, Rgba8{255, 0, 255});
    for (const Face& face : faces) {
        for (int y = static_cast<int>(face.top_left.y); y < static_cast<int>(face.bottom_right.y); ++y) {
            for (int x = static_cast<int>(face.top_left.x); x < static_cast<int>(face.bottom_right.x); ++x) {
                const Vec2 center = {static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f};
                const Vec2 at = (center - face.top_left) / (face.bottom_right - face.top_left);
                image.at(x, y) = to_rgba8(face_color(face, at));
            }
        }
    }
    return image;
}

Mesh cross_cube(const Image& cross) {
    const Vec2 size = Vec2{static_cast<float>(cross.width()), static_cast<float>(cross.height())} / scale_of(cross);
    MeshData data;
    for (const Face& face : faces) {
        const Vec3 normal = multum::cross(face.right, face.up);
        const auto first = static_cast<std::uint32_t>(data.positions.size());
        for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
            const Vec2 pixel = {corner.x < 0 ? face.top_left.x : face.bottom_right.x,
                                corner.y > 0 ? face.top_left.y : face.bottom_right.y};
            data.positions.push_back(normal + face.right * corner.x + face.up * corner.y);
            data.normals.push_back(normal);
            data.uvs.push_back({pixel.x / size.x, 1 - pixel.y / size.y});  // pixels run down, and v runs up
        }
        for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) data.indices.push_back(first + corner);
    }
    return Mesh(std::move(data));
}

Image pad_cross(const Image& cross) {
    // The cross is two bars. Their outermost pixels go too, since a drawn or resized edge is mixed with the background.
    const float scale = scale_of(cross);
    const auto after = [&](float edge) { return static_cast<int>(std::ceil((edge + 1) * scale)); };
    const auto before = [&](float edge) { return static_cast<int>(std::floor((edge - 1) * scale)) - 1; };
    struct Bar {
        int left, top, right, bottom;
    };
    const auto bar = [&](const Face& from, const Face& to) {
        return Bar{after(from.top_left.x), after(from.top_left.y), before(to.bottom_right.x),
                   before(to.bottom_right.y)};
    };
    const Bar bars[] = {bar(faces[0], faces[3]), bar(faces[4], faces[5])};

    Image padded = cross;
    for (int y = 0; y < cross.height(); ++y) {
        for (int x = 0; x < cross.width(); ++x) {
            int nearest = std::numeric_limits<int>::max();
            for (const Bar& b : bars) {
                const int from_x = std::clamp(x, b.left, b.right), from_y = std::clamp(y, b.top, b.bottom);
                const int distance = std::abs(x - from_x) + std::abs(y - from_y);
                if (distance < nearest) padded.at(x, y) = cross.at(from_x, from_y);
                nearest = std::min(nearest, distance);
            }
        }
    }
    return padded;
}

}  // namespace multum::demos
