#pragma once

#include <bit>
#include <span>
#include <type_traits>

#include "multum/index_packet.hpp"
#include "multum/packet.hpp"
#include "multum/uv.hpp"

namespace multum {

class Fragment;
struct Fog;
struct Light;

/// The most floats that a vertex shader may hand to its pixels.
inline constexpr int max_varyings = 32;

namespace detail {

struct DrawFacts;
class PacketMemory;

/// What a pipeline interpolates in one go.
enum class Attribute {
    weights,
    pixel,
    depth,
    facing,
    origin,
    barycentric,
    uv,
    color,
    position,
    normal,
    position_slopes,
    normal_slopes,
    varyings,
    varying_slopes,
    second_uv,
    tangents
};

struct Attributes {
    Vec2s weights, weights_dx, weights_dy;
    Vec2s pixel;
    Floats depth;
    Vec3s barycentric;
    Uvs uv;
    Colors color;
    Vec3s position, position_dx, position_dy;
    Vec3s normal, normal_dx, normal_dy;
    Floats varyings[max_varyings], varyings_dx[max_varyings], varyings_dy[max_varyings];
    Uvs second_uv;
    Vec3s tangent, bitangent;
    IndexPacket instance, primitive;
    Mask front_facing;
};

[[nodiscard]] bool pixel_is_watched();

/// Its address tells one struct of varyings from another.
template <class Varyings>
inline char varyings_tag = 0;

/// How many floats of `Varyings` come before `member`.
template <class Varyings, class Value>
int first_float_of(Value Varyings::*member) {
    const Varyings probe{};
    const auto bytes = reinterpret_cast<const char*>(&(probe.*member)) - reinterpret_cast<const char*>(&probe);
    return static_cast<int>(bytes / static_cast<int>(sizeof(float)));
}

}  // namespace detail

/// The pixels that a wide shader is given: up to 64 of one draw, from any of its triangles, in no fixed order.
/// A value is interpolated when it is first asked for. The references last until the shader returns.
class Fragments {
protected:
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
    /// Which copy of the mesh, in `View::draw_instances`. In any other draw it is 0.
    [[nodiscard]] const IndexPacket& instance() const { return get(Attribute::origin).instance; }
    /// Which of the mesh's triangles, lines or points.
    [[nodiscard]] const IndexPacket& primitive() const { return get(Attribute::origin).primitive; }
    /// The perspective-correct weights of the triangle's three vertices.
    [[nodiscard]] const Vec3s& barycentric() const { return get(Attribute::barycentric).barycentric; }

    [[nodiscard]] const Uvs& uv() const { return get(Attribute::uv).uv; }
    /// The vertex color; white if the mesh has none.
    [[nodiscard]] const Colors& color() const { return get(Attribute::color).color; }
    /// In world space.
    [[nodiscard]] const Vec3s& position() const { return get(Attribute::position).position; }
    /// In world space, of length 1, and not flipped on a back face.
    [[nodiscard]] const Vec3s& normal() const { return get(Attribute::normal).normal; }

    /// From the mesh's `second_uvs`; (0, 0) if it has none.
    [[nodiscard]] const Uvs& second_uv() const { return get(Attribute::second_uv).second_uv; }
    /// From the mesh's `tangents`: the ways that u and v grow, in world space and of length 1. They are zero if it has
    /// none, and in a draw of instances or of a deformed shader.
    [[nodiscard]] const Vec3s& tangent() const { return get(Attribute::tangents).tangent; }
    [[nodiscard]] const Vec3s& bitangent() const { return get(Attribute::tangents).bitangent; }

    /// The change for one pixel to the right (dx) and one pixel down (dy).
    [[nodiscard]] const Vec3s& position_dx() const { return get(Attribute::position_slopes).position_dx; }
    [[nodiscard]] const Vec3s& position_dy() const { return get(Attribute::position_slopes).position_dy; }
    [[nodiscard]] const Vec3s& normal_dx() const { return get(Attribute::normal_slopes).normal_dx; }
    [[nodiscard]] const Vec3s& normal_dy() const { return get(Attribute::normal_slopes).normal_dy; }

    /// A member of what the draw's vertex shader returned, interpolated: `f.varying(&MyVaryings::tangent)`. It is a
    /// `float`, `Vec2`, `Vec3` or `Color`. Throws if the vertex shader returns another struct, or there is none.
    template <class Varyings, class Value>
    [[nodiscard]] Packet<Value> varying(Value Varyings::*member) const {
        const Floats* v = varyings<Varyings>(Attribute::varyings).varyings + detail::first_float_of(member);
        if constexpr (std::is_same_v<Value, float>) return v[0];
        if constexpr (std::is_same_v<Value, Vec2>) return {v[0], v[1]};
        if constexpr (std::is_same_v<Value, Vec3>) return {v[0], v[1], v[2]};
        if constexpr (std::is_same_v<Value, Color>) return {v[0], v[1], v[2], v[3]};
    }

    /// The same with its derivatives, for sampling a texture.
    template <class Varyings>
    [[nodiscard]] Uvs varying_uv(Vec2 Varyings::*member) const {
        const detail::Attributes& all = varyings<Varyings>(Attribute::varying_slopes);
        const int u = detail::first_float_of(member), v = u + 1;
        return uv().moved_to(varying(member), {all.varyings_dx[u], all.varyings_dx[v]},
                             {all.varyings_dy[u], all.varyings_dy[v]});
    }

    // What the whole draw shares.
    [[nodiscard]] Vec3 eye() const { return eye_; }
    [[nodiscard]] std::span<const Light> lights() const;
    /// Null if the view has none.
    [[nodiscard]] const Fog* fog() const;
    /// False where `color()` is white everywhere, so that a shader can skip it.
    [[nodiscard]] bool has_colors() const;
    /// False where `tangent()` is zero everywhere.
    [[nodiscard]] bool has_tangents() const;

    /// Whether this is the pixel of `Frame::watch`, alone in its packet: the condition for a breakpoint.
    [[nodiscard]] bool watched() const { return size_ == 1 && detail::pixel_is_watched(); }
    /// Adds a value to that pixel's history. For any other pixel, it does nothing.
    template <class Values>
    void note(const char* name, const Values& values) const {
        if (watched()) record(name, values[0]);
    }

    Fragments(const Fragments&) = delete;
    Fragments& operator=(const Fragments&) = delete;

protected:
    // The library derives from this class once for each instruction set.
    explicit Fragments(detail::Attributes& storage) : values_(storage) {}
    virtual ~Fragments();
    virtual void interpolate(Attribute attribute, detail::Attributes& into) const = 0;

    /// Forgets the previous packet.
    void start(const detail::DrawFacts& facts, Vec3 eye, int size) {
        facts_ = &facts;
        eye_ = eye;
        size_ = size;
        values_.uv.size = values_.second_uv.size = size;
        ready_ = 0;
        ++packet_number_;
    }

    const detail::Attributes& get(Attribute attribute) const {
        const unsigned bit = 1u << static_cast<unsigned>(attribute);
        if ((ready_ & bit) == 0) {
            interpolate(attribute, values_);
            ready_ |= bit;
        }
        return values_;
    }

private:
    friend class Fragment;
    friend class detail::PacketMemory;

    template <class Varyings>
    const detail::Attributes& varyings(Attribute attribute) const {
        check_varyings(&detail::varyings_tag<Varyings>);
        return get(attribute);
    }
    void check_varyings(const char* tag) const;

    void record(const char* name, float value) const;
    void record(const char* name, Vec2 value) const;
    void record(const char* name, Vec3 value) const;
    void record(const char* name, Color value) const;
    void record(const char* name, const Uv& value) const;

    const detail::DrawFacts* facts_ = nullptr;
    Vec3 eye_;
    int size_ = 0;
    mutable unsigned ready_ = 0;
    detail::Attributes& values_;
    std::uint64_t packet_number_ = 0;
    /// Made when a plain shader first calls a map or a material.
    mutable detail::PacketMemory* memory_ = nullptr;
};

/// The one pixel that a plain shader is given. `Fragments` says what each value means.
class Fragment {
public:
    Fragment(const Fragments& packet, int lane) : packet_(&packet), lane_(lane) {}

    [[nodiscard]] Vec2 pixel() const { return packet_->pixel()[lane_]; }
    [[nodiscard]] float depth() const { return packet_->depth()[lane_]; }
    [[nodiscard]] bool front_facing() const { return packet_->front_facing()[lane_]; }
    [[nodiscard]] std::uint32_t instance() const { return packet_->instance()[lane_]; }
    [[nodiscard]] std::uint32_t primitive() const { return packet_->primitive()[lane_]; }
    [[nodiscard]] Vec3 barycentric() const { return packet_->barycentric()[lane_]; }

    [[nodiscard]] Uv uv() const { return packet_->uv()[lane_]; }
    [[nodiscard]] Color color() const { return packet_->color()[lane_]; }
    [[nodiscard]] Vec3 position() const { return packet_->position()[lane_]; }
    [[nodiscard]] Vec3 normal() const { return packet_->normal()[lane_]; }
    [[nodiscard]] Uv second_uv() const { return packet_->second_uv()[lane_]; }
    [[nodiscard]] Vec3 tangent() const { return packet_->tangent()[lane_]; }
    [[nodiscard]] Vec3 bitangent() const { return packet_->bitangent()[lane_]; }

    [[nodiscard]] Vec3 position_dx() const { return packet_->position_dx()[lane_]; }
    [[nodiscard]] Vec3 position_dy() const { return packet_->position_dy()[lane_]; }
    [[nodiscard]] Vec3 normal_dx() const { return packet_->normal_dx()[lane_]; }
    [[nodiscard]] Vec3 normal_dy() const { return packet_->normal_dy()[lane_]; }

    /// All of what the draw's vertex shader returned, interpolated.
    template <class Varyings>
    [[nodiscard]] Varyings varyings() const {
        const Floats* from = packet_->varyings<Varyings>(detail::Attribute::varyings).varyings;
        struct {
            float values[sizeof(Varyings) / sizeof(float)];
        } floats;
        for (float& value : floats.values) value = (*from++)[lane_];
        return std::bit_cast<Varyings>(floats);
    }

    template <class Varyings, class Value>
    [[nodiscard]] Value varying(Value Varyings::*member) const {
        return varyings<Varyings>().*member;
    }

    template <class Varyings>
    [[nodiscard]] Uv varying_uv(Vec2 Varyings::*member) const {
        const detail::Attributes& all = packet_->varyings<Varyings>(detail::Attribute::varying_slopes);
        const int u = detail::first_float_of(member), v = u + 1;
        return {varying(member),
                {all.varyings_dx[u][lane_], all.varyings_dx[v][lane_]},
                {all.varyings_dy[u][lane_], all.varyings_dy[v][lane_]}};
    }

    [[nodiscard]] Vec3 eye() const { return packet_->eye(); }
    [[nodiscard]] const Fog* fog() const { return packet_->fog(); }
    [[nodiscard]] std::span<const Light> lights() const;
    [[nodiscard]] bool has_colors() const { return packet_->has_colors(); }
    [[nodiscard]] bool has_tangents() const { return packet_->has_tangents(); }

    [[nodiscard]] bool watched() const { return packet_->watched(); }
    template <class Value>
    void note(const char* name, const Value& value) const {
        if (watched()) packet_->record(name, value);
    }

    /// The packet that this pixel travels in, and its place there.
    [[nodiscard]] const Fragments& packet() const { return *packet_; }
    [[nodiscard]] int lane() const { return lane_; }

private:
    const Fragments* packet_;
    int lane_;
};

inline Fragment Fragments::operator[](int lane) const { return {*this, lane}; }

}  // namespace multum
