// grade [RESULTS.json [SECONDS]]: marks every test, and writes the marks as Gradescope reads them.
//
// None of the student's code is in this program. Each test is a run of `check`, which must be in the same folder, so
// one that crashes, hangs or exits takes no other with it.
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <multum/error.hpp>
#include <multum/file.hpp>

#include "tests.hpp"

namespace fs = std::filesystem;

namespace {

/// A JSON string. A student's exception may hold any bytes, so all but printable ASCII become '?'.
std::string json_string(std::string_view text) {
    std::string json = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\') json += '\\';
        json += c >= ' ' && c <= '~' ? c : '?';
    }
    return json + '"';
}

/// "passed", or what went wrong.
std::string verdict_on(const Test& test, int seconds) {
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
    const int seconds = argc > 2 ? std::atoi(argv[2]) : 10;
    if (argc > 3 || seconds < 1 || (argc > 1 && argv[1][0] == '-'))
        throw multum::Error("usage: grade [RESULTS.json [SECONDS for each test]]");
    const fs::path results = fs::absolute(argc > 1 ? argv[1] : "results.json");
    fs::current_path(fs::absolute(argv[0]).parent_path());

    std::string entries;
    int total = 0, most = 0;
    for (const Test& test : tests) {
        const std::string verdict = verdict_on(test, seconds);
        const bool passed = verdict == "passed";
        const int score = passed ? test.points : 0;
        total += score;
        most += test.points;
        std::printf("%2d/%-2d %s: %s\n", score, test.points, test.name, verdict.c_str());
        std::fflush(stdout);

        entries += entries.empty() ? "\n" : ",\n";
        entries += R"(  {"name": )" + json_string(test.title) + R"(, "score": )" + std::to_string(score) +
                   R"(, "max_score": )" + std::to_string(test.points) + R"(, "status": )" +
                   json_string(passed ? "passed" : "failed") + R"(, "output": )" + json_string(verdict) + "}";
        // Saved after every test, so that the marks so far outlive the grader itself.
        multum::save_bytes(R"({"score": )" + std::to_string(total) + R"(, "tests": [)" + entries + "\n]}\n", results);
    }
    std::printf("%d of %d points\n", total, most);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
