#include "course_exam.hpp"

#include <algorithm>
#include <multum/error.hpp>

namespace multum::textbook::course {
namespace {

/// With no numbers if the function throws.
Answer answer_to(const Question& question, const Rasterizer& rasterizer) try {
    Answer answer = question.ask(rasterizer);
    answer.text.insert(0, "answers ");
    return answer;
} catch (const std::exception& error) {
    return {{}, text("throws \"", error.what(), '"')};
}

bool agree(const Answer& a, const Answer& b, double tolerance) {
    const auto same = [&](double x, double y) {
        return x == y || std::abs(x - y) <= tolerance || (std::isnan(x) && std::isnan(y));
    };
    return std::equal(a.numbers.begin(), a.numbers.end(), b.numbers.begin(), b.numbers.end(), same);
}

/// The first question that the two answer differently, or null.
const Question* first_difference(const Exam& exam, const Rasterizer& a, const Rasterizer& b) {
    for (const Question& question : exam.questions) {
        if (!agree(answer_to(question, a), answer_to(question, b), exam.tolerance)) return &question;
    }
    return nullptr;
}

std::optional<CheckFailure> sit(const Exam& exam, const Rasterizer& rasterizer) {
    const Question* question = first_difference(exam, rasterizer, {});
    if (question == nullptr) return std::nullopt;

    const std::string theirs = answer_to(*question, rasterizer).text, ours = answer_to(*question, {}).text;
    CheckFailure failure = {question->input, text("it ", theirs, ", but the textbook ", ours)};
    if (theirs == ours)
        failure.how = text("it ", theirs, ", which is right, but a member that is not shown here is wrong");
    for (const Mistake& mistake : exam.mistakes) {
        if (first_difference(exam, rasterizer, mistake.rasterizer) != nullptr) continue;
        failure.likely_cause = mistake.cause;
        break;
    }
    return failure;
}

std::optional<CheckFailure> check_phong(const Rasterizer& rasterizer) {
    if (auto failure = sit(phong_exam(true), rasterizer)) {
        // A cause must account for the answers to the longer vectors too.
        const auto with_any_vectors = sit(phong_exam(false), rasterizer);
        if (!with_any_vectors || with_any_vectors->likely_cause != failure->likely_cause) failure->likely_cause.clear();
        return failure;
    }
    auto failure = sit(phong_exam(false), rasterizer);
    if (failure) failure->likely_cause = "a vector is not normalized: it is right whenever all three have length 1";
    return failure;
}

}  // namespace

std::ostream& operator<<(std::ostream& out, Vec2 v) { return out << '(' << v.x << ", " << v.y << ')'; }
std::ostream& operator<<(std::ostream& out, Vec3 v) { return out << '(' << v.x << ", " << v.y << ", " << v.z << ')'; }
std::ostream& operator<<(std::ostream& out, Vec4 v) {
    return out << '(' << v.x << ", " << v.y << ", " << v.z << ", " << v.w << ')';
}
std::ostream& operator<<(std::ostream& out, Color c) { return out << Vec4{c.r, c.g, c.b, c.a}; }
std::ostream& operator<<(std::ostream& out, const Triangle& t) {
    return out << "corners " << t.a.pixel << ", " << t.b.pixel << " and " << t.c.pixel;
}

std::optional<CheckFailure> check(std::string_view test, const Rasterizer& rasterizer) {
    if (test == "1-transform") return sit(transform_exam(), rasterizer);
    if (test == "1-to_screen") return sit(to_screen_exam(), rasterizer);
    if (test == "2-clip_to_plane") return sit(clip_exam(), rasterizer);
    if (test == "3-set_up") return sit(set_up_exam(), rasterizer);
    if (test == "4-covers") return sit(covers_exam(), rasterizer);
    if (test == "5-barycentric") return sit(barycentric_exam(), rasterizer);
    if (test == "5-depth_test") return sit(depth_exam(), rasterizer);
    if (test == "6-perspective_correct") return sit(perspective_exam(), rasterizer);
    if (test == "6-uv_derivative") return sit(derivative_exam(), rasterizer);
    if (test == "7-next_level") return sit(even_pyramid_exam(), rasterizer);
    if (test == "7-next_level-odd") return sit(odd_pyramid_exam(), rasterizer);
    if (test == "8-wrap") return sit(wrap_exam(), rasterizer);
    if (test == "8-level_of_detail") return sit(level_exam(), rasterizer);
    if (test == "8-trilinear") return sit(trilinear_exam(), rasterizer);
    if (test == "9-phong") return check_phong(rasterizer);
    if (test == "10-blend") return sit(blend_exam(), rasterizer);
    throw Error(text("the course has no test named '", test, "'"));
}

}  // namespace multum::textbook::course
