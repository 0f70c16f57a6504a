#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace multum::detail {

/// A file's name and bytes, both owned by someone else. Readers fail through it, so that every error has the form
/// "name: place: cause". A place is a pointer into `bytes`: lines are counted only when there is something to say.
struct Source {
    std::string_view name;
    std::string_view bytes;
    /// Of the first byte, for a file that is read a block at a time.
    std::size_t first_line = 1;

    [[nodiscard]] std::string message(const std::string& cause) const;
    [[nodiscard]] std::string message_on_line(const char* place, const std::string& cause) const;

    [[noreturn]] void fail(const std::string& cause) const;
    [[noreturn]] void fail_on_line(const char* place, const std::string& cause) const;
    [[noreturn]] void fail_at_byte(const char* place, const std::string& cause) const;
};

/// `text` with its control characters spelled out, so that a file cannot send commands to a terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// Printable, cut short if it is long, and in quotation marks.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// Changes A to Z alone, whatever the locale.
[[nodiscard]] std::string lower_case(std::string_view text);

/// Windows editors start UTF-8 text with three bytes that mean nothing.
[[nodiscard]] std::string_view without_byte_order_mark(std::string_view bytes);

/// Whether `bytes` has line feeds and each follows a carriage return, as after Windows writes in text mode.
[[nodiscard]] bool has_only_crlf(std::string_view bytes);

inline constexpr char text_mode_damage[] =
    "the binary data was written in Windows text mode, which puts a byte 13 before every byte 10: "
    "open the file with std::ios::binary or \"wb\"";

}  // namespace multum::detail
