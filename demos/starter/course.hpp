#pragma once

// What `check` and `show` know of the course. You need not read the course_* files, and should not change them.

#include <multum/camera.hpp>
#include <multum/pipeline_checks.hpp>
#include <optional>
#include <string_view>

#include "textbook.hpp"

namespace multum::textbook {

#include "course_functions.inc"

namespace student {
#include "course_functions.inc"  // NOLINT(readability-duplicate-include)
decltype(textbook::phong) phong;
decltype(textbook::mipmapped) mipmapped;
decltype(textbook::sample) sample;
decltype(textbook::draw) draw;
}  // namespace student

namespace course {

/// One version of each function. Whichever is not given is the textbook's.
struct Rasterizer {
    decltype(&textbook::transform) transform = textbook::transform;
    decltype(&textbook::to_screen) to_screen = textbook::to_screen;
    decltype(&textbook::clip_to_plane) clip_to_plane = textbook::clip_to_plane;
    decltype(&textbook::set_up) set_up = textbook::set_up;
    decltype(&textbook::covers) covers = textbook::covers;
    decltype(&textbook::barycentric) barycentric = textbook::barycentric;
    decltype(&textbook::depth_test) depth_test = textbook::depth_test;
    decltype(&textbook::perspective_correct) perspective_correct = textbook::perspective_correct;
    decltype(&textbook::uv_derivative) uv_derivative = textbook::uv_derivative;
    decltype(&textbook::next_level) next_level = textbook::next_level;
    decltype(&textbook::wrap) wrap = textbook::wrap;
    decltype(&textbook::level_of_detail) level_of_detail = textbook::level_of_detail;
    decltype(&textbook::trilinear) trilinear = textbook::trilinear;
    decltype(&textbook::phong) phong = textbook::phong;
    decltype(&textbook::blend) blend = textbook::blend;
    // These are given, but call the ones above.
    decltype(&textbook::clip) clip = textbook::clip;
    decltype(&textbook::mipmapped) mipmapped = textbook::mipmapped;
    decltype(&textbook::sample) sample = textbook::sample;
    decltype(&textbook::draw) draw = textbook::draw;
};

/// Those of rasterizer.cpp.
inline Rasterizer yours() {
    return {student::transform,     student::to_screen,   student::clip_to_plane, student::set_up,
            student::covers,        student::barycentric, student::depth_test,    student::perspective_correct,
            student::uv_derivative, student::next_level,  student::wrap,          student::level_of_detail,
            student::trilinear,     student::phong,       student::blend,         student::clip,
            student::mipmapped,     student::sample,      student::draw};
}

/// Runs one of `course_tests`, by its name. Nothing if it passes.
[[nodiscard]] std::optional<CheckFailure> check(std::string_view test, const Rasterizer& rasterizer);

inline constexpr int step_count = 10;
inline constexpr int picture_side = 240;
inline const Camera first_camera = {.eye = {2.2f, 1.5f, 3.4f}};

/// What a step draws. It needs that step's functions and the earlier ones. Only `camera`'s place and aim are used.
[[nodiscard]] Image picture(int step, const Rasterizer& rasterizer, const Camera& camera = first_camera);

}  // namespace course
}  // namespace multum::textbook
