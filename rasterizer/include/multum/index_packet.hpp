#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "multum/packet.hpp"

namespace multum {

namespace detail {
[[noreturn]] void refuse_index(std::uint32_t index, std::size_t count);
}

/// A whole number for each lane: which instance, primitive or vertex it belongs to.
struct IndexPacket {
    alignas(64) std::uint32_t lanes[packet_size];
    /// Only the first `size` lanes are in use.
    int size;

    [[nodiscard]] std::uint32_t operator[](int lane) const { return lanes[lane]; }

    /// Exact up to 2^24.
    [[nodiscard]] Floats floats() const {
        Floats numbers = 0;
        for (int lane = 0; lane < size; ++lane) numbers.set(lane, static_cast<float>(lanes[lane]));
        return numbers;
    }

    /// `table[index]` for each lane, from an array of `float`, `Vec2`, `Vec3` or `Color`. Throws if one is past its
    /// end.
    template <class Table>
    [[nodiscard]] auto pick(const Table& table) const {
        using Value = std::remove_cvref_t<decltype(table[0])>;
        Packet<Value> values = Value{};
        for (int lane = 0; lane < size; ++lane) {
            if (lanes[lane] >= std::size(table)) detail::refuse_index(lanes[lane], std::size(table));
            values.set(lane, table[lanes[lane]]);
        }
        return values;
    }
};

}  // namespace multum
