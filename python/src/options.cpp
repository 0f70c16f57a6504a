#include "options.hpp"

#include <algorithm>

#include "multum/filter_lab.hpp"

namespace multum::python {
namespace {

template <class T>
T cast_or_refuse(nb::handle value, const char* name, const char* wanted) {
    T result = {};
    if (!nb::try_cast(value, result)) refuse(value, name, wanted);
    return result;
}

std::string listed(const std::vector<const char*>& words) {
    std::string list;
    for (const char* word : words) list.append(list.empty() ? "" : ", ").append(word);
    return list;
}

}  // namespace

void refuse(nb::handle value, const char* name, const std::string& wanted) {
    const auto shown = nb::cast<std::string>(nb::module_::import_("reprlib").attr("repr")(value));
    throw Error(std::string(name) + " is " + shown + ": it must be " + wanted);
}

int choice_of(nb::handle value, const char* name, const std::vector<const char*>& words) {
    std::string word;
    const auto found = nb::try_cast(value, word) ? std::find(words.begin(), words.end(), word) : words.end();
    if (found == words.end()) refuse(value, name, "one of " + listed(words));
    return static_cast<int>(found - words.begin());
}

void read(nb::handle value, const char* name, bool& into) {
    into = cast_or_refuse<double>(value, name, "True or False") != 0;
}

void read(nb::handle value, const char* name, int& into) { into = cast_or_refuse<int>(value, name, "a whole number"); }

void read(nb::handle value, const char* name, float& into) { into = cast_or_refuse<float>(value, name, "a number"); }

void read(nb::handle value, const char* name, Angle& into) {
    into = degrees(cast_or_refuse<double>(value, name, "a number of degrees"));
}

void read(nb::handle value, const char* name, Vec2& into) {
    into = std::bit_cast<Vec2>(cast_or_refuse<std::array<float, 2>>(value, name, "2 numbers"));
}

void read(nb::handle value, const char* name, Vec3& into) {
    into = std::bit_cast<Vec3>(cast_or_refuse<std::array<float, 3>>(value, name, "3 numbers"));
}

void read(nb::handle value, const char* name, Color& into) {
    std::vector<float> c;
    if (!nb::try_cast(value, c)) c.assign(3, cast_or_refuse<float>(value, name, "a gray, or 3 or 4 numbers"));
    if (c.size() != 3 && c.size() != 4) refuse(value, name, "a gray, or 3 or 4 numbers");
    into = {c[0], c[1], c[2], c.size() == 4 ? c[3] : 1};
}

void read(nb::handle value, const char* name, Mat4& into) {
    using Rows = std::array<std::array<float, 4>, 4>;
    into = transpose(std::bit_cast<Mat4>(cast_or_refuse<Rows>(value, name, "a matrix of shape (4, 4)")));
}

void read(nb::handle value, const char* name, Rect& into) {
    into = std::bit_cast<Rect>(cast_or_refuse<std::array<int, 4>>(value, name, "4 whole numbers: x, y, width, height"));
}

void read(nb::handle value, const char* name, Filter& into) {
    std::vector<const char*> words;
    for (const Filter filter : all_filters) words.push_back(name_of(filter));
    into = all_filters[choice_of(value, name, words)];
}

void read(nb::handle value, const char* name, Wraps& into) {
    const auto wrap = [&](nb::handle word) {
        return static_cast<Wrap>(choice_of(word, name, {"repeat", "clamp", "mirror", "border"}));
    };
    const bool is_pair = (nb::isinstance<nb::tuple>(value) || nb::isinstance<nb::list>(value)) && nb::len(value) == 2;
    into = is_pair ? Wraps(wrap(nb::object(value[0])), wrap(nb::object(value[1]))) : Wraps(wrap(value));
}

void read(nb::handle value, const char* name, Camera& into) {
    Options(value, name)
        .take("eye", into.eye)
        .take("target", into.target)
        .take("up", into.up)
        .take("fov", into.fov)
        .take("near_plane", into.near_plane)
        .take("far_plane", into.far_plane)
        .take("orthographic_height", into.orthographic_height)
        .take("projection", into.projection)
        .finish();
}

void read(nb::handle value, const char* name, Map<Color>& into) {
    if (nb::hasattr(value, "_native")) {
        into = native<Texture>(value, name, "a color or a Texture");
    } else {
        into = value_of<Color>(value, name);
    }
}

void read(nb::handle value, const char* name, Map<float>& into) { into = value_of<float>(value, name); }

void read(nb::handle value, const char* name, Map<Vec3>& into) { into = value_of<Vec3>(value, name); }

// It takes a copy, which no conversion's Python code can change under it.
Options::Options(nb::handle given, const char* name) {
    const nb::object fields =
        nb::isinstance<nb::dict>(given) ? nb::borrow(given) : nb::getattr(given, "__dict__", nb::none());
    if (!nb::isinstance<nb::dict>(fields)) refuse(given, name, "one of multum's objects of that name");
    given_.update(fields);
}

nb::handle Options::find(const char* name) {
    known_.push_back(name);
    return PyDict_GetItemString(given_.ptr(), name);
}

void Options::finish() const {
    for (const auto& [key, value] : given_) {
        const std::string name = nb::str(key).c_str();
        if (std::find(known_.begin(), known_.end(), name) == known_.end())
            throw nb::type_error(("there is no option '" + name + "': the options are " + listed(known_)).c_str());
    }
}

}  // namespace multum::python
