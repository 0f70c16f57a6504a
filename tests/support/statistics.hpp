#pragma once

#include "multum/image.hpp"

namespace multum::test {

/// Of red, green and blue together, from 0 to 255.
inline double mean_brightness(const Image& image) {
    double sum = 0;
    for (const Rgba8 pixel : image.pixels()) sum += pixel.r + pixel.g + pixel.b;
    return sum / 3 / static_cast<double>(image.pixels().size());
}

/// How alike the image's brightness is to itself, shifted by (dx, dy): 1 if it repeats there, and near 0 if unrelated.
inline double autocorrelation(const Image& image, int dx, int dy) {
    const double mean = mean_brightness(image);
    const auto departure = [&](int x, int y) {
        const Rgba8 pixel = image.at(x, y);
        return (pixel.r + pixel.g + pixel.b) / 3.0 - mean;
    };
    double together = 0, apart = 0;
    for (int y = 0; y + dy < image.height(); ++y) {
        for (int x = 0; x + dx < image.width(); ++x) {
            const double here = departure(x, y), there = departure(x + dx, y + dy);
            together += here * there;
            apart += (here * here + there * there) / 2;
        }
    }
    return together / apart;
}

}  // namespace multum::test
