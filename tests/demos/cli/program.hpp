#pragma once

#include <iterator>
#include <sstream>

#include "cli/command.hpp"
#include "multum/image.hpp"
#include "support/checks.hpp"

namespace multum::test {

struct Outcome {
    int code = 0;
    std::string out, err;
};

/// Runs the `multum` program inside this one. `line` is split at its spaces.
inline Outcome run_multum(const std::string& line) {
    std::istringstream words(line);
    std::ostringstream out, err;
    const int code = cli::run_program({std::istream_iterator<std::string>(words), {}}, {out, err});
    return {code, out.str(), err.str()};
}

/// What a command saves when it is given -o. It must succeed.
inline Image picture_from(const std::string& line) {
    const Outcome outcome = run_multum(line + " -o picture.png");
    REQUIRE_MESSAGE(outcome.code == 0, outcome.err);
    return load_image("picture.png");
}

/// Checks for exit code 2, and a message of one line that holds `words`.
inline void check_refusal(const std::string& line, const std::string& words) {
    const Outcome outcome = run_multum(line);
    INFO(line, " said ", outcome.err);
    CHECK(outcome.code == 2);
    CHECK(outcome.out.empty());
    CHECK(outcome.err.find(words) != std::string::npos);
    CHECK(test::count(outcome.err, '\n') == 1);
}

}  // namespace multum::test
