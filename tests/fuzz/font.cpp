#include "fuzz.hpp"
#include "multum/text.hpp"

void multum::test::fuzz(std::string_view bytes) {
    const TextOptions options = {.size = 13.5f, .font = Font(bytes, "input")};
    static_cast<void>(text_image("AB C\tD\xE2\x82\xAC?", options));
}
