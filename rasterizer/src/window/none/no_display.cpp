#include "multum/error.hpp"
#include "window/display.hpp"

namespace multum::detail {

std::unique_ptr<Display> open_display(const std::string& /*title*/, int /*width*/, int /*height*/) {
    throw Error(std::string("cannot open a window: multum was built with MULTUM_WINDOW=OFF. ") + headless_advice);
}

}  // namespace multum::detail
