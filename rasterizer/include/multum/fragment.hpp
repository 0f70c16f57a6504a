#pragma once

#include <span>

#include "multum/packet.hpp"
#include "multum/uv.hpp"

namespace multum {

class Fragment;
struct Light;

namespace detail {

struct Draw;

/// What a pipeline interpolates in one go.
enum class Attribute { pixel, depth, facing, barycentric, uv, color, position, normal, position_slopes, normal_slopes };

struct Attributes {
    Vec2s pixel;
    Floats depth;
    Vec3s barycentric;
    Uvs uv;
    Colors color;
    Vec3s position, position_dx, position_dy;
    Vec3s normal, normal_dx, normal_dy;
    Mask front_facing;
};

}  // namespace detail

/// The pixels that a wide shader is given: up to 64 of one draw, from any of its triangles, in no fixed order.
/// A value is interpolated when it is first asked for. The references last until the shader returns.
class Fragments {
    using Attribute = detail::Attribute;

public:
    /// How many lanes belong to pixels. What is computed in the others is thrown away.
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Fragment operator[](int lane) const;

    /// The pixel's center in the frame: (0.5, 0.5) at the top left.
    [[nodiscard]] const Vec2s& pixel() const { return get(Attribute::pixel).pixel; }
    /// As the z-buffer stores it: 0 at the near plane, 1 at the far one.
    [[nodiscard]] const Floats& depth() const { return get(Attribute::depth).depth; }
    [[nodiscard]] Mask front_facing() const { return get(Attribute::facing).front_facing; }
    /// The perspective-correct weights of the triangle's three vertices.
    [[nodiscard]] const Vec3s& barycentric() const { return get(Attribute::barycentric).barycentric; }

    [[nodiscard]] const Uvs& uv() const { return get(Attribute::uv).uv; }
    /// The vertex color; white if the mesh has none.
    [[nodiscard]] const Colors& color() const { return get(Attribute::color).color; }
    /// In world space.
    [[nodiscard]] const Vec3s& position() const { return get(Attribute::position).position; }
    /// In world space, of length 1, and not flipped on a back face.
    [[nodiscard]] const Vec3s& normal() const { return get(Attribute::normal).normal; }

    /// The change for one pixel to the right (dx) and one pixel down (dy).
    [[nodiscard]] const Vec3s& position_dx() const { return get(Attribute::position_slopes).position_dx; }
    [[nodiscard]] const Vec3s& position_dy() const { return get(Attribute::position_slopes).position_dy; }
    [[nodiscard]] const Vec3s& normal_dx() const { return get(Attribute::normal_slopes).normal_dx; }
    [[nodiscard]] const Vec3s& normal_dy() const { return get(Attribute::normal_slopes).normal_dy; }

    // What the whole draw shares.
    [[nodiscard]] Vec3 eye() const;
    [[nodiscard]] std::span<const Light> lights() const;
    /// False where `color()` is white everywhere, so that a shader can skip it.
    [[nodiscard]] bool has_colors() const;

    Fragments(const Fragments&) = delete;
    Fragments& operator=(const Fragments&) = delete;

protected:
    // Each pipeline derives from this class and interpolates in its own way.
    Fragments() = default;
    virtual ~Fragments() = default;
    virtual void interpolate(Attribute attribute, detail::Attributes& into) const = 0;

    /// Forgets the previous packet.
    void start(const detail::Draw& draw, int size) {
        draw_ = &draw;
        size_ = size;
        values_.uv.size = size;
        ready_ = 0;
    }
    [[nodiscard]] const detail::Draw& draw() const { return *draw_; }

private:
    const detail::Attributes& get(Attribute attribute) const {
        const unsigned bit = 1u << static_cast<unsigned>(attribute);
        if ((ready_ & bit) == 0) {
            interpolate(attribute, values_);
            ready_ |= bit;
        }
        return values_;
    }

    const detail::Draw* draw_ = nullptr;
    int size_ = 0;
    mutable unsigned ready_ = 0;
    mutable detail::Attributes values_{};
};

/// The one pixel that a plain shader is given. `Fragments` says what each value means.
class Fragment {
public:
    Fragment(const Fragments& packet, int lane) : packet_(&packet), lane_(lane) {}

    [[nodiscard]] Vec2 pixel() const { return packet_->pixel()[lane_]; }
    [[nodiscard]] float depth() const { return packet_->depth()[lane_]; }
    [[nodiscard]] bool front_facing() const { return packet_->front_facing()[lane_]; }
    [[nodiscard]] Vec3 barycentric() const { return packet_->barycentric()[lane_]; }

    [[nodiscard]] Uv uv() const { return packet_->uv()[lane_]; }
    [[nodiscard]] Color color() const { return packet_->color()[lane_]; }
    [[nodiscard]] Vec3 position() const { return packet_->position()[lane_]; }
    [[nodiscard]] Vec3 normal() const { return packet_->normal()[lane_]; }

    [[nodiscard]] Vec3 position_dx() const { return packet_->position_dx()[lane_]; }
    [[nodiscard]] Vec3 position_dy() const { return packet_->position_dy()[lane_]; }
    [[nodiscard]] Vec3 normal_dx() const { return packet_->normal_dx()[lane_]; }
    [[nodiscard]] Vec3 normal_dy() const { return packet_->normal_dy()[lane_]; }

    [[nodiscard]] Vec3 eye() const { return packet_->eye(); }
    [[nodiscard]] std::span<const Light> lights() const;
    [[nodiscard]] bool has_colors() const { return packet_->has_colors(); }

    /// The packet that this pixel travels in, and its place there.
    [[nodiscard]] const Fragments& packet() const { return *packet_; }
    [[nodiscard]] int lane() const { return lane_; }

private:
    const Fragments* packet_;
    int lane_;
};

inline Fragment Fragments::operator[](int lane) const { return {*this, lane}; }

}  // namespace multum
