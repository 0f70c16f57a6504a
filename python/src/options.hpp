#pragma once

#include "binding.hpp"
#include "multum/light_probe.hpp"

// From Python's values to the library's. Each `read` throws, with the `name` of the option, if the value is of no use.
namespace multum::python {

void read(nb::handle value, const char* name, bool& into);
void read(nb::handle value, const char* name, int& into);
void read(nb::handle value, const char* name, float& into);
/// In degrees.
void read(nb::handle value, const char* name, Angle& into);
void read(nb::handle value, const char* name, Vec2& into);
void read(nb::handle value, const char* name, Vec3& into);
/// A gray, or three or four numbers.
void read(nb::handle value, const char* name, Color& into);
/// Row after row.
void read(nb::handle value, const char* name, Mat4& into);
void read(nb::handle value, const char* name, Rect& into);
void read(nb::handle value, const char* name, Filter& into);
void read(nb::handle value, const char* name, Wraps& into);
void read(nb::handle value, const char* name, Camera& into);
/// A color or a texture.
void read(nb::handle value, const char* name, Map<Color>& into);
void read(nb::handle value, const char* name, Map<float>& into);
void read(nb::handle value, const char* name, Map<Vec3>& into);

template <class T>
void read(nb::handle value, const char* name, std::optional<T>& into) {
    if (value.is_none()) return into.reset();
    read(value, name, into.emplace());
}

template <class T>
[[nodiscard]] T value_of(nb::handle value, const char* name) {
    T result = {};
    read(value, name, result);
    return result;
}

[[noreturn]] void refuse(nb::handle value, const char* name, const std::string& wanted);

/// The place of `value` among `words`.
[[nodiscard]] int choice_of(nb::handle value, const char* name, const std::vector<const char*>& words);

/// The C++ object inside one of the package's, such as a `Texture`.
template <class T>
[[nodiscard]] T& native(nb::handle value, const char* name, const char* wanted) {
    const nb::object inner = nb::getattr(value, "_native", nb::none());
    if (!nb::isinstance<T>(inner) || !nb::inst_ready(inner)) refuse(value, name, wanted);
    return nb::cast<T&>(inner);
}

/// Keyword arguments, or a dataclass's fields, on their way into an options struct. What is not given keeps its
/// default.
class Options {
public:
    Options(nb::handle given, const char* name);

    template <class T>
    Options& take(const char* name, T& into) {
        if (const nb::handle value = find(name)) read(value, name, into);
        return *this;
    }

    /// `words` are in the enum's order.
    template <class Enum>
    Options& choose(const char* name, Enum& into, const std::vector<const char*>& words) {
        if (const nb::handle value = find(name)) into = static_cast<Enum>(choice_of(value, name, words));
        return *this;
    }

    /// Null if it was not given.
    [[nodiscard]] nb::handle find(const char* name);

    /// Throws if one was given that has not been asked for.
    void finish() const;

private:
    nb::dict given_;
    std::vector<const char*> known_;
};

/// An `Unlit`, `Gouraud`, `Phong` or `Pbr`.
[[nodiscard]] Shader material_of(nb::handle material);
[[nodiscard]] ViewOptions view_options_of(nb::handle given);
[[nodiscard]] DrawOptions draw_options_of(nb::handle given, DrawOptions defaults = {});

}  // namespace multum::python
