#include "formats/gltf/value.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "file/source.hpp"
#include "multum/error.hpp"

namespace multum::detail::gltf {

const JsonValue& JsonValue::operator[](std::string_view name) const {
    static const JsonValue absent;
    const std::span<const JsonValue> all = members();
    for (std::size_t i = all.size(); i > 0; --i) {  // of two with one name, the later counts
        if (all[i - 1].key == name) return all[i - 1];
    }
    return absent;
}

std::span<const JsonValue> JsonValue::list() const { return {items.data(), kind == Kind::list ? items.size() : 0}; }

std::span<const JsonValue> JsonValue::members() const {
    return {items.data(), kind == Kind::object ? items.size() : 0};
}

std::size_t JsonValue::whole(std::size_t otherwise) const {
    if (kind == Kind::null) return otherwise;
    if (kind != Kind::number || number < 0 || number != std::floor(number))
        throw Error(in_quotes(key) + " must be a whole number from 0");
    if (number > std::min(0x1p53, static_cast<double>(SIZE_MAX))) throw Error(in_quotes(key) + " is too large");
    return static_cast<std::size_t>(number);
}

int JsonValue::index() const {
    if (kind == Kind::null || number == -1) return -1;
    if (whole() > INT32_MAX) throw Error(in_quotes(key) + " is too large");
    return static_cast<int>(number);
}

}  // namespace multum::detail::gltf
