#include "filters/summed_area.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "multum/error.hpp"
#include "simd/lanes.hpp"

namespace multum::detail {
namespace {

#include "simd/scalar_lanes-inl.h"
// The table is made from the pyramid's texels.
#include "texture/texels-inl.h"

std::array<double, 4> channels_at(const Pyramid& pyramid, int column, int row) {
    const Texel texel = read_texel(pyramid, word_at(first_level(pyramid), column, row));
    const auto low = [](int word) { return static_cast<double>(word & 0xffff); };
    return {low(texel.red_blue), low(texel.green_alpha), low(texel.red_blue >> 16), low(texel.green_alpha >> 16)};
}

/// One side of the rectangle, in texels.
struct Extent {
    double from, to;
};

/// The rectangle has the footprint's spread along each axis. At its least, one texel, this is bilinear filtering.
Extent extent_of(float coordinate, float across, float down, int size, Wrap mode) {
    const double half = 0.5 * max(length(Vec2{across, down}), 1.f);
    if (mode == Wrap::repeat || mode == Wrap::mirror) {
        const double center = static_cast<double>(wrap(mode, coordinate)) * size;
        return {center - half, center + half};
    }
    const double center = std::clamp(static_cast<double>(max(coordinate, -infinity)) * size, -half, size + half);
    return {center - half, center + half};
}

/// The sum along one axis of the wrapped texture, as a weighted sum of the table's entries along that axis.
class Terms {
public:
    struct Term {
        int entry;
        double weight;
    };

    Terms(Extent extent, int size, Wrap mode) : size_(size) {
        add_sum_up_to(extent.to, 1, mode);
        add_sum_up_to(extent.from, -1, mode);
    }

    [[nodiscard]] std::span<const Term> all() const { return {terms_.data(), count_}; }

private:
    void add(int entry, double weight) {
        if (weight != 0) terms_[count_++] = {entry, weight};
    }

    /// Within a texel, the sum grows in a straight line.
    void add_within(double x, double sign) {
        const int before = std::clamp(static_cast<int>(x), 0, size_ - 1);
        add(before, sign * (before + 1 - x));
        add(before + 1, sign * (x - before));
    }

    void add_sum_up_to(double x, double sign, Wrap mode) {
        if (mode == Wrap::border) return add_within(std::clamp<double>(x, 0, size_), sign);
        // The line of an edge's texel simply goes on.
        if (mode == Wrap::clamp || (x >= 0 && x <= size_)) return add_within(x, sign);

        // Whole copies of the texture, and a part of one more. A mirrored copy is counted from its far end.
        const double copies = std::floor(x / size_), rest = x - copies * size_;
        const bool mirrored = mode == Wrap::mirror && static_cast<int>(copies) % 2 != 0;
        add(size_, sign * (mirrored ? copies + 1 : copies));
        add_within(mirrored ? size_ - rest : rest, mirrored ? -sign : sign);
    }

    int size_;
    std::array<Term, 6> terms_{};
    std::size_t count_ = 0;
};

/// How much of the extent is not on a border.
double length_inside(Extent extent, int size, Wrap mode) {
    if (mode != Wrap::border) return extent.to - extent.from;
    return std::clamp<double>(extent.to, 0, size) - std::clamp<double>(extent.from, 0, size);
}

}  // namespace

SummedAreas::SummedAreas(const Pyramid& pyramid)
    : width_(static_cast<int>(pyramid.width[0])),
      height_(static_cast<int>(pyramid.height[0])),
      wrap_(pyramid.wrap),
      border_(channels_at(pyramid, 0, 0)) {
    if (width_ * height_ > max_summed_area_texels) {
        throw Error("the texture is " + std::to_string(width_) + "x" + std::to_string(height_) +
                    ": the summed-area filter takes no more texels than 8192x8192, whose table is 2 GiB");
    }
    const int stride = width_ + 1;
    sums_.resize(static_cast<std::size_t>(stride) * (height_ + 1));
    for (int y = 1; y <= height_; ++y) {
        Channels in_row = {};
        for (int x = 1; x <= width_; ++x) {
            const Channels texel = channels_at(pyramid, x, y);
            for (int c = 0; c < 4; ++c) {
                in_row[c] += texel[c];
                sums_[y * stride + x][c] = sums_[(y - 1) * stride + x][c] + in_row[c];
            }
        }
    }
}

Vec4 SummedAreas::mean(Vec2 uv, Vec2 across, Vec2 down) const {
    const Extent u = extent_of(uv.x, across.x, down.x, width_, wrap_.u);
    const Extent v = extent_of(uv.y, across.y, down.y, height_, wrap_.v);
    const Terms columns(u, width_, wrap_.u), rows(v, height_, wrap_.v);

    const double area = (u.to - u.from) * (v.to - v.from);
    const double on_border = area - length_inside(u, width_, wrap_.u) * length_inside(v, height_, wrap_.v);
    double r = on_border * border_[0], g = on_border * border_[1], b = on_border * border_[2],
           a = on_border * border_[3];
    for (const Terms::Term& row : rows.all()) {
        for (const Terms::Term& column : columns.all()) {
            const Channels& entry = sums_[row.entry * (width_ + 1) + column.entry];
            const double weight = row.weight * column.weight;
            r += weight * entry[0];
            g += weight * entry[1];
            b += weight * entry[2];
            a += weight * entry[3];
        }
    }
    const auto per_texel = [scale = 1 / area](double sum) { return static_cast<float>(sum * scale); };
    return {per_texel(r), per_texel(g), per_texel(b), per_texel(a)};
}

std::size_t SummedAreas::entries_read(Vec2 uv, Vec2 across, Vec2 down) const {
    const Terms columns(extent_of(uv.x, across.x, down.x, width_, wrap_.u), width_, wrap_.u);
    const Terms rows(extent_of(uv.y, across.y, down.y, height_, wrap_.v), height_, wrap_.v);
    return columns.all().size() * rows.all().size();
}

std::vector<TexelRead> SummedAreas::shares(Vec2 uv, Vec2 across, Vec2 down) const {
    const Extent u = extent_of(uv.x, across.x, down.x, width_, wrap_.u);
    const Extent v = extent_of(uv.y, across.y, down.y, height_, wrap_.v);
    std::vector<TexelRead> texels;
    if ((u.to - u.from) * (v.to - v.from) > 65536) return texels;

    const auto share = [](Extent extent, int i) {
        return (std::min<double>(i + 1, extent.to) - std::max<double>(i, extent.from)) / (extent.to - extent.from);
    };
    for (int y = static_cast<int>(std::floor(v.from)); y < v.to; ++y) {
        for (int x = static_cast<int>(std::floor(u.from)); x < u.to; ++x) {
            texels.push_back({0, wrapped_index(x, width_, wrap_.u), wrapped_index(y, height_, wrap_.v), Color{},
                              static_cast<float>(share(u, x) * share(v, y))});
        }
    }
    return texels;
}

}  // namespace multum::detail
