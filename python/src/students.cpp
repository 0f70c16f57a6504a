// A student's Python functions where the library wants a function pointer: in the graders, and in the filter lab.

#include "multum/filter_lab.hpp"
#include "multum/stage_checks.hpp"
#include "options.hpp"

namespace multum::python {
namespace {

/// The function that this thread is trying, for as long as this lives. The GIL is held throughout.
class Student {
public:
    explicit Student(nb::handle function) : function_(function), outer_(std::exchange(present, this)) {}
    Student(const Student&) = delete;
    Student& operator=(const Student&) = delete;
    ~Student() { present = outer_; }

    /// A grader takes a `std::exception` for a wrong answer, and goes on. This is none, so it gets out.
    struct Escape {
        std::exception_ptr thrown;
    };

    /// The package wraps each function, so that it raises `AssertionError` for what a grader should report.
    template <class... Arguments>
    static nb::object ask(Arguments&&... arguments) {
        try {
            return present->function_(std::forward<Arguments>(arguments)...);
        } catch (const nb::python_error& error) {
            if (error.matches(PyExc_AssertionError)) throw std::runtime_error(nb::str(error.value()).c_str());
            throw Escape{std::current_exception()};
        }
    }

    template <class Work>
    static auto trying(nb::handle function, const Work& work) {
        const Student student(function);
        try {
            return work();
        } catch (const Escape& escape) {
            std::rethrow_exception(escape.thrown);
        }
    }

private:
    static inline thread_local Student* present = nullptr;
    nb::handle function_;
    Student* outer_;
};

/// Any struct of floats crosses as a flat list of them.
template <class Struct>
auto flat(const Struct& value) {
    return std::bit_cast<std::array<float, sizeof value / sizeof(float)>>(value);
}

std::vector<ClipVertex> students_clip(const std::array<ClipVertex, 3>& triangle) {
    std::vector<ClipVertex> polygon;
    for (const auto& vertex : nb::cast<std::vector<std::array<float, 6>>>(Student::ask(flat(triangle))))
        polygon.push_back(std::bit_cast<ClipVertex>(vertex));
    return polygon;
}

bool students_coverage(const std::array<Vec2, 3>& corners, Vec2 sample) {
    return nb::cast<bool>(Student::ask(flat(corners), flat(sample)));
}

Vec3 students_weights(const std::array<ScreenCorner, 3>& corners, Vec2 pixel) {
    return value_of<Vec3>(Student::ask(flat(corners), flat(pixel)), "the answer");
}

float students_level(Vec2 dx, Vec2 dy) { return value_of<float>(Student::ask(flat(dx), flat(dy)), "the answer"); }

Image students_downsampling(const Image& level) { return image_of(nb::cast<Pixels>(Student::ask(array_of(level)))); }

Color students_filter(const Texture& texture, const Uv& uv, float level) {
    // The lab's texture counts its reads in a variable that will be gone, so a function that keeps it keeps a blank.
    static const Texture blank(Image(1, 1));
    const nb::object lent = nb::cast(texture, nb::rv_policy::copy);
    const std::unique_ptr<Texture, void (*)(Texture*)> loan(&nb::cast<Texture&>(lent),
                                                            [](Texture* kept) { *kept = blank; });
    return value_of<Color>(Student::ask(lent, flat(uv.value), flat(uv.dx), flat(uv.dy), level), "the answer");
}

std::optional<CheckFailure> run_check(int which) {
    switch (which) {
        case 0: return check_clip(students_clip);
        case 1: return check_coverage(students_coverage);
        case 2: return check_top_left_rule(students_coverage);
        case 3: return check_interpolation(students_weights);
        case 4: return check_level(students_level);
        case 5: return check_downsampling(students_downsampling, ImageSides::powers_of_two);
        case 6: return check_downsampling(students_downsampling, ImageSides::any);
        default: return check_trilinear(students_filter);
    }
}

std::optional<std::array<std::string, 4>> check(nb::handle stage, const nb::callable& function) {
    const int which = choice_of(stage, "the stage",
                                {"clip", "coverage", "top_left_rule", "interpolation", "level", "downsampling",
                                 "odd_downsampling", "trilinear"});
    const auto failure = Student::trying(function, [&] { return run_check(which); });
    if (!failure) return std::nullopt;
    return std::array{failure->input, failure->how, failure->likely_cause, describe(*failure)};
}

auto measure(const FilterLab& lab, const Texture& texture, const std::optional<nb::callable>& filter) {
    FilterScore score =
        filter ? Student::trying(*filter, [&] { return lab.measure(texture.with_filter(students_filter)); })
               : without_gil([&, texture] { return lab.measure(texture); });
    return std::pair(
        std::array{score.wide_nanoseconds, score.scalar_nanoseconds, score.texels, score.psnr, score.flicker},
        array_of(std::move(score.picture)));
}

}  // namespace

void bind_students(nb::module_& module) {
    module.def("check", check);
    nb::class_<FilterLab>(module, "FilterLab")
        .def("measure", measure, nb::arg("texture"), nb::arg("filter").none())
        .def("truth", [](const FilterLab& lab) { return array_of(lab.truth()); });
    module.def("make_lab", [](const Texture& texture, int width, int height, int frames) {
        return without_gil([=] { return FilterLab(texture, {width, height, frames}); });
    });
}

}  // namespace multum::python
