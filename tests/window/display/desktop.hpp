#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "multum/image.hpp"

namespace multum::test {

/// Whether `condition` comes true. Only a failure waits for long.
template <class Condition>
bool eventually(const Condition& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

/// A program that the test has started, and will stop.
class Process {
public:
    /// `environment` is all that it gets, so it never sees the display of whoever runs the tests.
    explicit Process(const std::vector<std::string>& words, const std::vector<std::string>& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Empty while it runs. Death by a signal gives 128 more than the signal's number.
    [[nodiscard]] std::optional<int> exit_code();
    /// Waits for the next line of its standard output and error. Empty if it ends first.
    [[nodiscard]] std::string read_line() const;
    /// As Ctrl-C does.
    void interrupt() const;

private:
    int id_ = 0, output_ = -1;
    std::optional<int> exit_code_;
};

/// An X server of our own, with no window manager.
class Desktop {
public:
    Desktop();
    ~Desktop();

    /// What a program needs to open its window here.
    [[nodiscard]] std::vector<std::string> environment() const;
    /// Runs xdotool with these space-separated words, and returns the first line that it prints.
    std::string xdotool(const std::string& line) const;
    /// The top left of the screen.
    [[nodiscard]] Image capture(int width, int height) const;

private:
    struct Connection;
    Process server_;
    std::string name_;
    std::unique_ptr<Connection> connection_;
};

}  // namespace multum::test
