#include <iostream>

#include "cli/command.hpp"

#ifdef _WIN32
#include <io.h>

#include <filesystem>

// Only the wide entry point gets file names in every script. The library takes them in UTF-8.
int wmain(int argc, wchar_t** argv) {
    std::vector<std::string> words;
    for (int i = 1; i < argc; ++i) words.push_back(multum::Path(std::filesystem::path(argv[i])).utf8());
    return multum::cli::run_program(words, {std::cout, std::cerr, _isatty(2) != 0});
}
#else
#include <unistd.h>

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + (argc > 0 ? 1 : 0), argv + argc);
    return multum::cli::run_program(words, {std::cout, std::cerr, isatty(STDERR_FILENO) != 0});
}
#endif
