#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <memory>

#include "gil.hpp"
#include "multum/multum.hpp"

// What the files of multum._core share. python/multum/ is the package that users see. It makes each array into the type
// and the shape that is asked for here, and says what was wrong with one that it cannot.
namespace multum::python {

namespace nb = nanobind;

template <class T, nb::ssize_t... sides>
using Given = nb::ndarray<const T, nb::shape<sides...>, nb::c_contig, nb::device::cpu>;
/// Rows of floats, laid out in any way.
using Table = nb::ndarray<const float, nb::ndim<2>, nb::device::cpu>;
template <class T>
using Array = nb::ndarray<nb::numpy, T>;

/// An array of the `T`s at `place(owner)`. `owner` lives for as long as the array does.
template <class T, class Owner, class Place>
Array<T> array_in(Owner owner, const Place& place, std::initializer_list<std::size_t> shape) {
    auto held = std::make_unique<Owner>(std::move(owner));
    T* const first = reinterpret_cast<T*>(place(*held));
    const nb::capsule keeper(held.release(), [](void* kept) noexcept { delete static_cast<Owner*>(kept); });
    return {first, shape, keeper};
}

template <class T>
Array<T> array_of(std::vector<T> values, std::initializer_list<std::size_t> shape) {
    return array_in<T>(
        std::move(values), [](std::vector<T>& held) { return held.data(); }, shape);
}

using Pixels = Given<std::uint8_t, -1, -1, 4>;
using FloatPixels = Given<float, -1, -1, 4>;
[[nodiscard]] Image image_of(const Pixels& pixels);
[[nodiscard]] RgbaFloatImage image_of(const FloatPixels& pixels);
[[nodiscard]] Array<std::uint8_t> array_of(Image image);
[[nodiscard]] Array<float> array_of(RgbaFloatImage image);
[[nodiscard]] Array<float> array_of(const Mat4& matrix);

/// What comes from a file need not be UTF-8.
[[nodiscard]] nb::str text_of(std::string_view bytes);
[[nodiscard]] inline std::string_view view_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }
[[nodiscard]] inline nb::bytes bytes_of(std::string_view bytes) { return nb::bytes(bytes.data(), bytes.size()); }

void bind_images(nb::module_& module);
void bind_meshes(nb::module_& module);
void bind_textures(nb::module_& module);
void bind_frames(nb::module_& module);
void bind_models(nb::module_& module);
void bind_students(nb::module_& module);

}  // namespace multum::python
