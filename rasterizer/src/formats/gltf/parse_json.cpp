#define JSON_NO_IO
#define JSON_HAS_FILESYSTEM 0
#define JSON_HAS_EXPERIMENTAL_FILESYSTEM 0
#define JSON_HAS_RANGES 0
#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "file/source.hpp"
#include "formats/gltf/value.hpp"
#include "multum/error.hpp"

namespace multum::detail::gltf {
namespace {

using Kind = JsonValue::Kind;

/// Hears of each thing that the parser meets, and makes a tree of them.
class TreeBuilder {
public:
    explicit TreeBuilder(std::string_view text) : text_(text) {}

    JsonValue root;

    bool null() { return add(Kind::null); }
    bool boolean(bool value) { return add(Kind::boolean, value ? 1 : 0); }
    bool number_integer(std::int64_t value) { return add(Kind::number, static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add(Kind::number, static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*spelling*/) { return add(Kind::number, value); }
    bool string(std::string& value) {
        next(Kind::text).text.swap(value);
        return true;
    }
    bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
    bool key(std::string& name) {
        key_.swap(name);
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(Kind::object); }
    bool start_array(std::size_t /*size*/) { return open(Kind::list); }
    bool end_object() {
        open_.pop_back();
        return true;
    }
    bool end_array() { return end_object(); }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/, const std::exception& error) const {
        const std::string_view read = text_.substr(0, bytes_read - 1);
        const std::string line = "line " + std::to_string(std::count(read.begin(), read.end(), '\n') + 1) + ": ";
        if (bytes_read > text_.size()) {
            throw Error(line +
                        "the file is truncated, or a bracket or quotation mark is missing: the JSON does not end");
        }
        // The library says: [its code] where - why; what it last read, which may be a whole data URI.
        std::string_view why = error.what();
        why = why.substr(0, why.find("; last read"));
        why.remove_prefix(why.find(" - ") != std::string_view::npos ? why.find(" - ") + 3 : why.find(' ') + 1);
        throw Error(line + "the JSON is not valid: " + printable(why.substr(0, 200)));
    }

private:
    JsonValue& next(Kind kind) {
        JsonValue& value = open_.empty() ? root : open_.back()->items.emplace_back();
        value.kind = kind;
        if (open_.empty()) return value;
        value.key = open_.back()->kind == Kind::object ? key_ : open_.back()->key.substr(0, 32);
        return value;
    }

    bool add(Kind kind, double number = 0) {
        next(kind).number = number;
        return true;
    }

    bool open(Kind kind) {
        constexpr std::size_t deepest = 100;  // a tree is destroyed by recursion
        if (open_.size() == deepest) throw Error("the JSON is nested more than " + std::to_string(deepest) + " deep");
        open_.push_back(&next(kind));
        return true;
    }

    std::string_view text_;
    std::string key_;
    std::vector<JsonValue*> open_;
};

}  // namespace

JsonValue parse_json(std::string_view text) {
    TreeBuilder builder(text);
    nlohmann::json::sax_parse(text.begin(), text.end(), &builder);
    return std::move(builder.root);
}

}  // namespace multum::detail::gltf
