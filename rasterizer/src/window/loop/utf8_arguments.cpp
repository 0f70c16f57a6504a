#include "window/loop/utf8_arguments.hpp"

#include <algorithm>

#ifdef _WIN32
#include <windows.h>
// This one needs that one first.
#include <shellapi.h>
#endif

namespace multum::detail {
namespace {

#ifdef _WIN32
std::string narrowed(const wchar_t* word, UINT code_page) {
    const int size = WideCharToMultiByte(code_page, 0, word, -1, nullptr, 0, nullptr, nullptr);
    std::string text(size, '\0');
    WideCharToMultiByte(code_page, 0, word, -1, text.data(), size, nullptr, nullptr);
    if (!text.empty()) text.pop_back();  // the terminator
    return text;
}

std::vector<Spellings> own_command_line() {
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<Spellings> line;
    for (int i = 1; i < count; ++i) line.push_back({narrowed(words[i], CP_ACP), narrowed(words[i], CP_UTF8)});
    LocalFree(words);
    return line;
}
#else
std::vector<Spellings> own_command_line() { return {}; }
#endif

}  // namespace

void respell(std::vector<std::string>& words, std::span<const Spellings> command_line) {
    auto unused = command_line.begin();
    for (std::string& word : words) {
        const auto found =
            std::find_if(unused, command_line.end(), [&](const Spellings& s) { return s.in_code_page == word; });
        if (found == command_line.end()) continue;
        word = found->in_utf8;
        unused = found + 1;
    }
}

std::vector<std::string> utf8_arguments(int argc, const char* const* argv) {
    if (argc <= 1) return {};
    std::vector<std::string> words(argv + 1, argv + argc);
    respell(words, own_command_line());
    return words;
}

}  // namespace multum::detail
