#include "math/number_text.hpp"

#include <charconv>
#include <iterator>

namespace multum::detail {

std::string to_text(float value) {
    char text[32];
    return {std::begin(text), std::to_chars(std::begin(text), std::end(text), value).ptr};
}

std::string to_text(Vec2 value) { return "(" + to_text(value.x) + ", " + to_text(value.y) + ")"; }

std::string to_text(Vec3 value) {
    return "(" + to_text(value.x) + ", " + to_text(value.y) + ", " + to_text(value.z) + ")";
}

std::string to_text(Vec4 value) {
    return "(" + to_text(value.x) + ", " + to_text(value.y) + ", " + to_text(value.z) + ", " + to_text(value.w) + ")";
}

}  // namespace multum::detail
