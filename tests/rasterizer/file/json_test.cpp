#include "multum/json.hpp"

#include <doctest/doctest.h>

#include <cstdint>
#include <limits>

#include "file/utf8.hpp"
#include "multum/error.hpp"

using namespace multum;

namespace {

std::u32string decoded(std::string_view utf8) {
    std::u32string text;
    while (!utf8.empty()) text += detail::take_character(utf8);
    return text;
}

}  // namespace

TEST_CASE("UTF-8 is decoded from the first to the last code point of each length") {
    CHECK(decoded("\x7F\xC2\x80\xDF\xBF") == std::u32string{0x7F, 0x80, 0x7FF});
    CHECK(decoded("\xE0\xA0\x80\xED\x9F\xBF\xEE\x80\x80\xEF\xBF\xBF") == std::u32string{0x800, 0xD7FF, 0xE000, 0xFFFF});
    CHECK(decoded("\xF0\x90\x80\x80\xF4\x8F\xBF\xBF") == std::u32string{0x10000, 0x10FFFF});
}

TEST_CASE("each byte that is not UTF-8 is one replacement character, and takes no good one with it") {
    // A stray tail, one cut short, three that are too long, a surrogate, one past U+10FFFF, and a five-byte form.
    for (const std::string bad : {"\x80", "\xE2\x82", "\xC1\xBF", "\xE0\x9F\xBF", "\xF0\x8F\xBF\xBF", "\xED\xA0\x80",
                                  "\xF4\x90\x80\x80", "\xF8\x90\x80\x80\x80"}) {
        const std::u32string marks(bad.size(), 0xFFFD);
        CHECK(decoded(bad) == marks);
        CHECK(decoded(bad + "z") == marks + U"z");
    }
}

TEST_CASE("a JSON string is valid whatever its bytes") {
    CHECK(Json("caf\xC3\xA9").text() == "\"caf\xC3\xA9\"");
    CHECK(Json("caf\xE9.ppm").text() == "\"caf\\ufffd.ppm\"");
    CHECK(Json(std::string("\"\\\n\0", 4)).text() == "\"\\u0022\\u005c\\u000a\\u0000\"");
    CHECK(Json::object({{"\xFF", 1}}).text() == "{\"\\ufffd\": 1}");
}

TEST_CASE("a JSON number reads back as itself, and is null unless it is finite") {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const std::vector<Json> finite = {0.1F, 0.1 + 0.2, Json::rounded(1234.5678), std::uint8_t{200}, -3, true};
    CHECK(Json(finite).text() == "[0.1, 0.30000000000000004, 1234.57, 200, -3, true]");
    const std::vector<Json> others = {std::numeric_limits<float>::quiet_NaN(), infinity, Json::rounded(-infinity)};
    CHECK(Json(others).text() == "[null, null, null]");
}

TEST_CASE("JSON objects and arrays nest, merge and keep their order") {
    const Json first = Json::object({{"z", std::optional<int>()}, {"a", std::vector{1, 2}}});
    const Json second = Json::object({{"none", std::vector<float>()}}), empty = Json::object({});
    CHECK(Json::merged(first, second).text() == R"({"z": null, "a": [1, 2], "none": []})");
    CHECK(Json::merged(empty, second).text() == second.text());
    CHECK(Json::merged(second, empty).text() == second.text());
    CHECK_THROWS_AS(static_cast<void>(Json::merged(first, "{}")), Error);
    CHECK(Json::lines({1, Json::lines({2, 3})}).text() == "[\n  1,\n  [\n    2,\n    3]]");
}
