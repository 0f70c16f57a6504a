#pragma once

#include <algorithm>
#include <bit>
#include <cstring>

#include "formats/ply/ply_header.hpp"

// Two ways to read the values after a PLY header, with the same members. Every type comes out as a double, which holds
// any index exactly.
namespace multum::detail::ply {

class TextValues {
public:
    explicit TextValues(const Scanner& text) : text_(text) {}

    [[nodiscard]] bool at_end() { return !text_.skip_space(); }
    [[nodiscard]] std::size_t room() const { return text_.rest().size(); }

    double next(Type type, const Property& property) {
        if (is_whole(type)) {
            if (const auto value = text_.try_integer()) return static_cast<double>(*value);
        } else if (double value = 0; text_.try_number(value)) {
            return value;
        }
        return next_on_any_line(property);
    }

    /// Some programs declare a list that they never write.
    bool omits_list() { return !text_.line_has_more(); }

    /// A row may take several lines, but must end with one. Otherwise a wrong header would shift every later value.
    void end_row(const Element& element) {
        if (text_.line_has_more()) {
            fail("the values here do not match the header's " + std::to_string(element.properties.size()) +
                 " properties of " + element.name + ": a row ends in the middle of this line");
        }
    }

    void end_file() {
        if (double unused = 0; text_.skip_space() && text_.try_number(unused))
            fail("there are more rows than the header declares");
    }

    [[noreturn]] void fail(const std::string& cause) const { text_.fail(cause); }

private:
    double next_on_any_line(const Property& property) {
        text_.skip_space();
        return text_.number(property.name);
    }

    Scanner text_;
};

class BinaryValues {
public:
    BinaryValues(const Source& source, std::string_view data, Format format)
        : source_(source),
          rest_(data),
          swap_((format == Format::big_endian) != (std::endian::native == std::endian::big)) {}

    [[nodiscard]] bool at_end() const { return rest_.empty(); }
    [[nodiscard]] std::size_t room() const { return rest_.size(); }

    double next(Type type, const Property& /*property*/) {
        switch (type) {
            case Type::int8: return take<std::int8_t>();
            case Type::uint8: return take<std::uint8_t>();
            case Type::int16: return take<std::int16_t>();
            case Type::uint16: return take<std::uint16_t>();
            case Type::int32: return take<std::int32_t>();
            case Type::uint32: return take<std::uint32_t>();
            case Type::int64: return take<std::int64_t>();
            case Type::uint64: return take<std::uint64_t>();
            case Type::float32: return take<float>();
            default: return take<double>();
        }
    }

    static bool omits_list() { return false; }
    static void end_row(const Element& /*element*/) {}

    void end_file() const {
        // Padding is harmless, unless it is what Windows text mode has pushed along.
        const bool pushed_along = !rest_.empty() && rest_ != "\r\n" && has_only_crlf(source_.bytes);
        if (pushed_along || !std::all_of(rest_.begin(), rest_.end(), is_space)) {
            fail(std::to_string(rest_.size()) + " bytes follow the last row that the header declares");
        }
    }

    [[noreturn]] void fail(const std::string& cause) const { source_.fail_at_byte(rest_.data(), cause); }

private:
    [[noreturn]] void fail_truncated() const { fail("the file is truncated: it ends in the middle of a row"); }

    template <class Number>
    double take() {
        char bytes[sizeof(Number)];
        if (rest_.size() < sizeof bytes) fail_truncated();
        std::memcpy(bytes, rest_.data(), sizeof bytes);
        rest_.remove_prefix(sizeof bytes);
        if (swap_) std::reverse(std::begin(bytes), std::end(bytes));
        Number number;
        std::memcpy(&number, bytes, sizeof bytes);
        return static_cast<double>(number);
    }

    Source source_;
    std::string_view rest_;
    bool swap_;
};

}  // namespace multum::detail::ply
