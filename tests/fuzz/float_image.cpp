#include "fuzz.hpp"
#include "multum/float_files.hpp"

void multum::test::fuzz(std::string_view bytes) {
    const RgbaFloatImage image = decode_float_image(bytes, "input");
    if (image.pixels().size() > 10'000) return;

    // Whatever the writers are given, the readers take back, and a second trip changes nothing.
    try {
        for (const auto write : {pfm_bytes, hdr_bytes}) {
            const std::string file = write(image);
            if (write(decode_float_image(file, "output")) != file) std::abort();
        }
    } catch (const Error&) {
        std::abort();
    }
}
