// How a plain shader calls a map or a material, which work on whole packets.
//
// The first time that we meet one, it runs on a packet of that one pixel, since it may have been made for this pixel
// alone. If it comes again, it runs on the pixel's whole packet, and the other pixels look their values up.

#include <optional>
#include <tuple>

#include "multum/materials.hpp"
#include "multum/pbr.hpp"

namespace multum {
namespace detail {

class PacketMemory {
public:
    template <class Value, class Source>
    static Value value_of(const Source& source, const Fragment& fragment) {
        const Fragments& packet = fragment.packet();
        if (packet.size() == 1) return source(packet)[0];
        if (packet.memory_ == nullptr) packet.memory_ = new PacketMemory;

        auto& recent = std::get<Recent<Source, Value>>(packet.memory_->recent_);
        const auto* known = recent.find(source);
        if (known == nullptr) {
            recent.add(source);
            return source(Alone(fragment))[0];
        }
        if (known->packet_number == packet.packet_number_) return known->values[fragment.lane()];

        const Packet<Value> values = source(packet);
        // It may have called others, which may have taken its place.
        if (auto* entry = recent.find(source)) {
            entry->values = values;
            entry->packet_number = packet.packet_number_;
        }
        return values[fragment.lane()];
    }

private:
    /// The sources of one type that were called last.
    template <class Source, class Value>
    class Recent {
    public:
        struct Entry {
            /// A copy keeps its functions alive, so that no others can take their addresses.
            std::optional<Source> source;
            std::uint64_t last_used = 0, packet_number = 0;
            Packet<Value> values;
        };

        Recent() {}  // NOLINT(modernize-use-equals-default): the default one would zero the values

        Entry* find(const Source& source) {
            for (Entry& entry : entries_) {
                if (!entry.source) return nullptr;
                if (!(*entry.source == source)) continue;
                entry.last_used = ++clock_;
                return &entry;
            }
            return nullptr;
        }

        void add(const Source& source) {
            Entry* oldest = entries_;
            for (Entry& entry : entries_) oldest = entry.last_used < oldest->last_used ? &entry : oldest;
            oldest->source = source;
            oldest->last_used = ++clock_;
            oldest->packet_number = 0;
        }

    private:
        Entry entries_[12];
        std::uint64_t clock_ = 0;
    };

    /// One pixel of a packet, as a packet of its own.
    class Alone final : public Fragments {
    public:
        explicit Alone(const Fragment& fragment)
            : Fragments(storage_), from_(fragment.packet()), lane_(fragment.lane()) {
            start(*from_.facts_, from_.eye(), 1);
        }

    private:
        void interpolate(Attribute attribute, Attributes& into) const override {
            const Attributes& all = from_.get(attribute);
            const auto copy = [&](auto... members) { ((into.*members = (all.*members)[lane_]), ...); };
            const auto copy_varyings = [&](auto member) {
                for (int i = 0; i < max_varyings; ++i) (into.*member)[i] = (all.*member)[i][lane_];
            };
            const auto copy_uv = [&](Uvs Attributes::*member) {
                (into.*member).value = (all.*member).value[lane_];
                (into.*member).dx = (all.*member).dx[lane_];
                (into.*member).dy = (all.*member).dy[lane_];
            };
            using A = Attributes;
            switch (attribute) {
                case Attribute::weights: return copy(&A::weights, &A::weights_dx, &A::weights_dy);
                case Attribute::pixel: return copy(&A::pixel);
                case Attribute::depth: return copy(&A::depth);
                case Attribute::facing: into.front_facing = all.front_facing[lane_] ? !Mask{} : Mask{}; return;
                case Attribute::origin:
                    into.instance = {{all.instance[lane_]}, 1};
                    into.primitive = {{all.primitive[lane_]}, 1};
                    return;
                case Attribute::barycentric: return copy(&A::barycentric);
                case Attribute::uv: return copy_uv(&A::uv);
                case Attribute::second_uv: return copy_uv(&A::second_uv);
                case Attribute::tangents: return copy(&A::tangent, &A::bitangent);
                case Attribute::color: return copy(&A::color);
                case Attribute::position: return copy(&A::position);
                case Attribute::normal: return copy(&A::normal);
                case Attribute::position_slopes: return copy(&A::position_dx, &A::position_dy);
                case Attribute::normal_slopes: return copy(&A::normal_dx, &A::normal_dy);
                case Attribute::varyings: return copy_varyings(&A::varyings);
                case Attribute::varying_slopes: copy_varyings(&A::varyings_dx); return copy_varyings(&A::varyings_dy);
            }
        }

        Attributes storage_;
        const Fragments& from_;
        int lane_;
    };

    std::tuple<Recent<Map<float>, float>, Recent<Map<Vec2>, Vec2>, Recent<Map<Vec3>, Vec3>, Recent<Map<Color>, Color>,
               Recent<Unlit, Color>, Recent<Phong, Color>, Recent<Pbr, Color>>
        recent_;
};

}  // namespace detail

Fragments::~Fragments() { delete memory_; }

template <class T>
T Map<T>::value_at(const Fragment& fragment) const {
    if (call_for_one_ != nullptr) return call_for_one_(function_.get(), fragment);
    return detail::PacketMemory::value_of<T>(*this, fragment);
}

template float Map<float>::value_at(const Fragment&) const;
template Vec2 Map<Vec2>::value_at(const Fragment&) const;
template Vec3 Map<Vec3>::value_at(const Fragment&) const;
template Color Map<Color>::value_at(const Fragment&) const;

Color Unlit::operator()(const Fragment& fragment) const {
    return detail::PacketMemory::value_of<Color>(*this, fragment);
}

Color Pbr::operator()(const Fragment& fragment) const { return detail::PacketMemory::value_of<Color>(*this, fragment); }

Color Phong::operator()(const Fragment& fragment) const {
    return detail::PacketMemory::value_of<Color>(*this, fragment);
}

}  // namespace multum
