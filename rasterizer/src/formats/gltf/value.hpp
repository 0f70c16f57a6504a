#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace multum::detail::gltf {

/// A JSON value. One that is absent is null, and so are its members: `material["extensions"]["KHR_materials_unlit"]`.
/// The JSON library is slow to compile, so only parse_json.cpp sees it.
struct JsonValue {
    enum class Kind { null, boolean, number, text, list, object };

    Kind kind = Kind::null;
    /// A boolean is 0 or 1.
    double number = 0;
    std::string text = {};
    /// Its name in the object that holds it, or that of the list that does.
    std::string key = {};
    std::vector<JsonValue> items = {};

    explicit operator bool() const { return kind != Kind::null; }
    [[nodiscard]] const JsonValue& operator[](std::string_view name) const;

    /// Each is empty for a value of another kind.
    [[nodiscard]] std::span<const JsonValue> list() const;
    [[nodiscard]] std::span<const JsonValue> members() const;

    /// A count or an offset, which may be written as 100, 100.0 or 1e2. Throws if it is anything else but null.
    [[nodiscard]] std::size_t whole(std::size_t otherwise = 0) const;
    /// The same for a place in a list. Null is -1, which some programs write for none.
    [[nodiscard]] int index() const;
};

/// Throws, with the line, if the text is not JSON.
[[nodiscard]] JsonValue parse_json(std::string_view text);

}  // namespace multum::detail::gltf
