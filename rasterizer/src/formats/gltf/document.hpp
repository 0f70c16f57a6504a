#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "file/companion.hpp"
#include "file/source.hpp"
#include "formats/gltf/value.hpp"
#include "multum/error.hpp"

// A glTF file is JSON, whose records name each other by their places in its lists, and some buffers of bytes. Every
// index and range is checked where it is used. Errors are thrown without the file's name, which gltf.cpp puts on.
namespace multum::detail::gltf {

class Document {
public:
    /// Throws if the file is not glTF 2, or needs an extension without which it cannot be shown.
    Document(const Source& source, const Companions& companions);

    [[nodiscard]] const JsonValue& operator[](std::string_view name) const { return root_[name]; }

    /// The bytes of a buffer view. Throws if they are not all inside its buffer.
    [[nodiscard]] std::string_view view(int index) const;
    /// In all of the buffers.
    [[nodiscard]] std::size_t buffer_bytes() const { return buffer_bytes_; }

    /// What a URI holds or names, which lasts as long as the document. A file is read once, however it is spelled.
    /// Throws if it is missing. `role` is like "the texture".
    [[nodiscard]] std::string_view bytes_at(const std::string& uri, const std::string& role);

    /// Fills `numbers` from a number or a list of them. If the value is absent, it leaves them and gives false, and so
    /// it does with a warning if the value is anything else.
    bool read(const JsonValue& value, std::span<float> numbers);
    [[nodiscard]] float number(const JsonValue& value, float otherwise);

    /// Adds a warning, unless it is there already.
    void warn(const std::string& cause);
    std::vector<std::string> warnings;

    /// A small file may use one accessor any number of times. This counts the elements that are made of them, before
    /// they are made, and throws at the limit.
    void spend(std::size_t elements);

    /// Keeps bytes for as long as the document lasts.
    std::string& keep(std::string bytes);

private:
    struct Buffer {
        std::string_view bytes;
        /// Why it has none. That matters only if it is used.
        std::string fault;
    };

    void check_extensions();
    void warn_of_extension(const std::string& name);
    void warn_of_extensions_in(const JsonValue& value);
    std::string_view read_buffer(const JsonValue& record, std::optional<std::string_view> binary_chunk);

    Source source_;
    const Companions& companions_;
    JsonValue root_;
    std::vector<Buffer> buffers_;
    std::size_t buffer_bytes_ = 0, spent_ = 0;
    std::deque<std::string> kept_;
    std::map<std::string, std::string_view> files_;
    std::set<std::string> warned_;
};

/// An object in a list, checked. `kind` is like "accessor".
[[nodiscard]] const JsonValue& record_at(const JsonValue& list, int index, const char* kind);

/// Like "accessor 3".
[[nodiscard]] std::string numbered(const char* kind, std::ptrdiff_t index);

/// Throws the error again, saying where in the file it arose.
[[noreturn]] void fail_within(const char* kind, int index, const Error& error);

/// A whole number in 1 to 4 bytes, lowest first.
[[nodiscard]] inline std::uint32_t little_endian(const char* bytes, std::size_t size) {
    std::uint32_t value = 0;
    for (std::size_t i = size; i > 0; --i) value = value << 8 | static_cast<unsigned char>(bytes[i - 1]);
    return value;
}

/// Nothing if the URI is not a data URI. Throws if it is a bad one.
[[nodiscard]] std::optional<std::string> bytes_in_data_uri(std::string_view uri);

/// With "%20" as a space, and so on. A plus sign is a plus sign.
[[nodiscard]] std::string percent_decoded(std::string_view text);

inline constexpr char draco_extension[] = "KHR_draco_mesh_compression";

}  // namespace multum::detail::gltf
