#include "inspect/graders/trial.hpp"

#include <random>

#include "multum/error.hpp"

namespace multum {

std::string describe(const CheckFailure& failure) {
    const std::string text = "Given " + failure.input + ", " + failure.how + ".";
    return failure.likely_cause.empty() ? text : text + " Likely cause: " + failure.likely_cause + ".";
}

namespace detail {

void require_function(bool is_there, const char* check) {
    if (!is_there) throw Error(std::string(check) + " was given a null function");
}

Image scrambled_image(int width, int height) {
    // The standard fixes this engine's numbers, though not its distributions'.
    std::minstd_rand random(1000 * width + height);
    const auto byte = [&] { return static_cast<std::uint8_t>(random() >> 12); };
    Image image(width, height);
    for (Rgba8& pixel : image.pixels()) pixel = {byte(), byte(), byte()};
    return image;
}

}  // namespace detail
}  // namespace multum
