#pragma once

#include "multum/map.hpp"

namespace multum::detail {

/// A map, evaluated for a packet. A constant stays one value: filling a packet with it would cost more than its use.
template <class Value>
struct Input {
    const Value* constant;
    Packet<Value> values;

    Input(const Map<Value>& map, const Fragments& fragments) : constant(map.constant()) {
        if (constant == nullptr) new (&values) Packet<Value>(map(fragments));  // in place, to spare a copy
    }
};

}  // namespace multum::detail
