#include "multum/writable.hpp"

#include "file/save_bytes.hpp"
#include "file/source.hpp"

namespace multum {

void check_image_writable(const Path& path) {
    const std::string name = detail::lower_case(path.utf8());
    if (!name.ends_with(".png") && !name.ends_with(".ppm") && !detail::is_stream(path)) {
        detail::Source{path.utf8(), {}}.fail("cannot tell which format to write: end the name in .ppm or .png");
    }
    check_writable(path);
}

}  // namespace multum
