// grade [--course] [RESULTS.json [SECONDS]]: marks the course, or else the five exercises, and writes the marks as
// Gradescope reads them.
//
// None of the student's code is in this program. Each test is a run of `check`, which must be in the same folder, so
// one that crashes, hangs or exits takes no other with it.
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <multum/error.hpp>
#include <multum/file.hpp>
#include <multum/json.hpp>
#include <span>

#include "tests.hpp"

namespace fs = std::filesystem;
using multum::Json;

namespace {

/// "passed", or what went wrong.
std::string verdict_on(const Test& test, long seconds) {
    if (!fs::exists("check") && !fs::exists("check.exe"))
        return "The program `check` is missing. Does your code compile?";

    const std::string file = std::string(test.name) + ".verdict";
    const std::string command = (fs::path(".") / "check").string() + ' ' + test.name + ' ' + std::to_string(seconds);
    fs::remove(file);
    const int status = std::system((command + ' ' + file).c_str());
    if (!fs::exists(file)) {
        return std::string(status == 0 ? "It ended the program" : "It crashed") + ". Run `check " + test.name +
               "` in a debugger.";
    }
    std::string verdict = multum::load_bytes(file);
    fs::remove(file);
    return verdict;
}

}  // namespace

int main(int argc, char** argv) try {
    std::vector<std::string> words(argv + 1, argv + argc);
    const bool is_course = std::erase(words, "--course") > 0;
    const long seconds = words.size() > 1 ? std::strtol(words[1].c_str(), nullptr, 10) : 10;
    if (words.size() > 2 || seconds < 1 || (!words.empty() && words[0].starts_with('-')))
        throw multum::Error("usage: grade [--course] [RESULTS.json [SECONDS for each test]]");
    const fs::path results = fs::absolute(words.empty() ? "results.json" : words[0]);
    fs::current_path(fs::absolute(argv[0]).parent_path());

    std::vector<Json> entries;
    int total = 0, most = 0;
    for (const Test& test : is_course ? std::span<const Test>(course_tests) : tests) {
        const std::string verdict = verdict_on(test, seconds);
        const bool passed = verdict == "passed";
        const int score = passed ? test.points : 0;
        total += score;
        most += test.points;
        std::printf("%2d/%-2d %s: %s\n", score, test.points, test.name, verdict.c_str());
        std::fflush(stdout);

        entries.push_back(Json::object({{"name", test.title},
                                        {"score", score},
                                        {"max_score", test.points},
                                        {"status", passed ? "passed" : "failed"},
                                        {"output", verdict}}));
        // Saved after every test, so that the marks so far outlive the grader itself.
        multum::save_bytes(Json::object({{"score", total}, {"tests", Json::lines(entries)}}).text() + '\n', results);
    }
    std::printf("%d of %d points\n", total, most);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
