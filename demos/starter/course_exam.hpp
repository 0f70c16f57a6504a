#pragma once

// How a function is checked. It is asked questions, the simplest first, and its answers are compared with the
// textbook's. If one is wrong, each usual mistake sits the same exam, and is named only if all its answers are the
// same.

#include <functional>
#include <ostream>
#include <sstream>
#include <string>

#include "course.hpp"

namespace multum::textbook::course {

struct Answer {
    /// What is compared. Where the contract leaves a choice, all right answers give the same numbers.
    std::vector<double> numbers;
    /// What is shown.
    std::string text;
};

struct Question {
    std::string input;
    std::function<Answer(const Rasterizer&)> ask;
};

struct Mistake {
    const char* cause;
    Rasterizer rasterizer;
};

struct Exam {
    std::vector<Question> questions = {};
    /// How far each number may be off.
    double tolerance = 0;
    std::vector<Mistake> mistakes = {};
};

// Steps 1 to 3 are in course_geometry.cpp, 4 to 6 in course_pixels.cpp, and 7 to 10 in course_shading.cpp.
Exam transform_exam();
Exam to_screen_exam();
Exam clip_exam();
Exam set_up_exam();
Exam covers_exam();
Exam barycentric_exam();
Exam depth_exam();
Exam perspective_exam();
Exam derivative_exam();
Exam even_pyramid_exam();
Exam odd_pyramid_exam();
Exam wrap_exam();
Exam level_exam();
Exam trilinear_exam();
Exam phong_exam(bool unit_vectors);
Exam blend_exam();

std::ostream& operator<<(std::ostream& out, Vec2 v);
std::ostream& operator<<(std::ostream& out, Vec3 v);
std::ostream& operator<<(std::ostream& out, Vec4 v);
std::ostream& operator<<(std::ostream& out, Color c);
std::ostream& operator<<(std::ostream& out, const Triangle& t);

/// The parts, one after another.
template <class... Parts>
std::string text(const Parts&... parts) {
    std::ostringstream out;
    out.precision(7);
    out << std::boolalpha;
    (out << ... << parts);
    return out.str();
}

}  // namespace multum::textbook::course
