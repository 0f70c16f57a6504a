#include "cli/run/console.hpp"

namespace multum::cli {

std::string printable(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    const auto byte = [&](std::size_t i) -> unsigned {
        return i < text.size() ? static_cast<unsigned char>(text[i]) : 0;
    };
    std::string safe;
    for (std::size_t i = 0; i < text.size(); ++i) {
        // U+0080 to U+009F are controls too. In UTF-8, each is 0xC2 and then its own number.
        const bool high_control = byte(i) == 0xC2 && byte(i + 1) >= 0x80 && byte(i + 1) <= 0x9F;
        if (high_control) ++i;
        if (high_control || byte(i) < 0x20 || byte(i) == 0x7F) {
            safe += {'\\', 'x', digits[byte(i) / 16], digits[byte(i) % 16]};
        } else {
            safe += text[i];
        }
    }
    return safe;
}

void Console::error(std::string_view message) const { err << "multum: " << printable(message) << '\n'; }

void Console::warn(std::string_view message) const { err << "multum: warning: " << printable(message) << '\n'; }

void Progress::show(std::string text) {
    if (!console_.is_terminal) return;
    text.resize(40, ' ');
    console_.err << '\r' << text << '\r' << std::flush;
    shown_ = true;
}

void Progress::wipe() {
    if (shown_) show("");
    shown_ = false;
}

}  // namespace multum::cli
