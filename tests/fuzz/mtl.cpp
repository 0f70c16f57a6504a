#include "fuzz.hpp"

void multum::test::fuzz(std::string_view bytes) {
    std::vector<std::string> warnings;
    for (const detail::MaterialEntry& entry : detail::read_mtl({"input", bytes}, warnings)) {
        if (!(entry.material.opacity >= 0 && entry.material.opacity <= 1)) std::abort();
    }
}
