#pragma once

#include <algorithm>

namespace multum::detail {

/// The pixels with left <= x < right and top <= y < bottom.
struct Box {
    int left = 0, top = 0, right = 0, bottom = 0;

    [[nodiscard]] int width() const { return right - left; }
    [[nodiscard]] int height() const { return bottom - top; }
    [[nodiscard]] bool empty() const { return left >= right || top >= bottom; }
    [[nodiscard]] bool holds(int x, int y) const { return x >= left && x < right && y >= top && y < bottom; }
    friend bool operator==(Box, Box) = default;
};

inline Box intersect(Box a, Box b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
}

inline Box enclose(Box a, Box b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

template <class Action>
void for_each_pixel(Box box, const Action& action) {
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) action(x, y);
    }
}

}  // namespace multum::detail
