#include "multum/image.hpp"

#include "fuzz.hpp"

void multum::test::fuzz(std::string_view bytes) { static_cast<void>(decode_image(bytes, "input")); }
