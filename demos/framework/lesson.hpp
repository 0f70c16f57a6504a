#pragma once

#include <functional>
#include <string>
#include <vector>

#include "multum/window.hpp"

namespace multum::demos {

/// A file of demos/lessons: a whole program, which also runs inside this one.
struct Lesson {
    std::string name = {};
    std::string summary = {};
    int (*main)(int argc, char** argv) = nullptr;
};

[[nodiscard]] std::vector<Lesson> all_lessons();

/// What a lesson follows where a demo would follow its tour: it turns the scene, and turns it back.
[[nodiscard]] Script lesson_tour();

/// What takes the place of a lesson's command line, and of its call to `Window::run`.
struct LessonRunner {
    /// The window's options, from the lesson's own.
    std::function<WindowOptions(WindowOptions)> options = {};
    std::function<void(App&, Window&)> run = [](App& app, Window& window) { window.run(app); };
};

/// Calls the lesson's `main`.
void run_lesson(const Lesson& lesson, const LessonRunner& runner);

}  // namespace multum::demos
