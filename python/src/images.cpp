// Images as arrays, their files, and comparing them.

#include "multum/comparison.hpp"
#include "multum/float_files.hpp"
#include "options.hpp"

namespace multum::python {
namespace {

template <class Picture, class Pixel, class Source>
Picture picture_of(const Source& pixels) {
    const auto side = [&](int axis) { return static_cast<int>(std::min<std::size_t>(pixels.shape(axis), INT_MAX)); };
    return Picture(side(1), side(0), std::span(reinterpret_cast<const Pixel*>(pixels.data()), pixels.size() / 4));
}

template <class T, class Picture>
Array<T> pixels_of(Picture picture) {
    const auto height = static_cast<std::size_t>(picture.height()), width = static_cast<std::size_t>(picture.width());
    return array_in<T>(std::move(picture), [](Picture& held) { return held.pixels().data(); }, {height, width, 4});
}

ComparisonOptions comparison_options(nb::handle given) {
    ComparisonOptions options;
    Options(given, "the options").take("tolerance", options.tolerance);
    options.share = nb::cast<double>(given["share"]);
    return options;
}

}  // namespace

Image image_of(const Pixels& pixels) { return picture_of<Image, Rgba8>(pixels); }
RgbaFloatImage image_of(const FloatPixels& pixels) { return picture_of<RgbaFloatImage, Color>(pixels); }
Array<std::uint8_t> array_of(Image image) { return pixels_of<std::uint8_t>(std::move(image)); }
Array<float> array_of(RgbaFloatImage image) { return pixels_of<float>(std::move(image)); }

void bind_images(nb::module_& module) {
    module.def("load_image", [](const nb::bytes& path) {
        return array_of(without_gil([name = view_of(path)] { return load_image(name); }));
    });
    module.def("load_float_image", [](const nb::bytes& path) {
        return array_of(without_gil([name = view_of(path)] { return load_float_image(name); }));
    });
    module.def("save_image", [](const Pixels& pixels, const nb::bytes& path) {
        without_gil([image = image_of(pixels), name = view_of(path)] { save_image(image, name); });
    });
    module.def("save_float_image", [](const FloatPixels& pixels, const nb::bytes& path) {
        without_gil([image = image_of(pixels), name = view_of(path)] { save_float_image(image, name); });
    });
    module.def("png_bytes", [](const Pixels& pixels) { return bytes_of(png_bytes(image_of(pixels))); });
    module.def("compare_images", [](const Pixels& expected, const Pixels& actual, const nb::dict& options) {
        const Comparison comparison = compare_images(image_of(expected), image_of(actual), comparison_options(options));
        return std::pair(describe(comparison), to_json(comparison));
    });
    module.def("difference_image", [](const Pixels& expected, const Pixels& actual, const nb::dict& options) {
        return array_of(difference_image(image_of(expected), image_of(actual), comparison_options(options)));
    });
}

}  // namespace multum::python
