#include <filesystem>
#include <string>
#include <vector>

#ifndef _WIN32
#include <sys/resource.h>

#include <csignal>
#endif

#include "multum/file.hpp"
#include "multum/image.hpp"
#include "support/checks.hpp"
#include "support/folder.hpp"
#include "support/random.hpp"

using namespace multum;
using namespace std::string_literals;

namespace {

Image decode(const std::string& bytes) { return decode_image(bytes, "in"); }
Image row(const std::vector<Rgba8>& pixels) { return {static_cast<int>(pixels.size()), 1, pixels}; }

std::string tga(char type, char bits, char flags, const std::string& data) {
    return "\0\0"s + type + std::string(9, '\0') + "\2\0\1\0"s + bits + flags + data;  // 2x1
}

}  // namespace

TEST_CASE("Netpbm files give the same pixels however the header is spaced") {
    // The first samples are a line feed, '#' and a space, which a careless reader takes for more header.
    const std::string samples = "\n# abc";
    const Image expected = row({{10, 35, 32}, {97, 98, 99}});
    for (const char* header :
         {"P6\n2 1\n255\n", "P6 2 1 255 ", "P6#a\n2# 3\n1\n255#b\n", "P6\r\n2 1\r\n255\r\n", "P6\n2 1\n255 \n",
          "P6\n2 1\n255\n# made by me\n", "P7\nWIDTH 2\nHEIGHT 1\nDEPTH 3\nMAXVAL 255\nTUPLTYPE RGB\nENDHDR\n"}) {
        CHECK_MESSAGE(decode(header + samples) == expected, std::string(header));
    }
    CHECK(decode("P6\n2 1\n255\n" + samples + "\n") == expected);
    CHECK(decode("P6\n1 1\n255 \nabc\n") == row({{97, 98, 99}}));

    const std::string text = "P3\r\n2 1\r\n255 # max\r\n10\t35 32\r\n97 98 99";
    std::string utf16 = "\xff\xfe";
    for (const char c : text) utf16 += {c, '\0'};
    for (const std::string& file : {text, "\xef\xbb\xbf" + text, utf16}) CHECK(decode(file) == expected);
}

TEST_CASE("Netpbm samples are scaled by the maxval, and a bitmap's 1 is black") {
    CHECK(decode("P2 2 1 7 2 7") == row({{73, 73, 73}, {255, 255, 255}}));  // 2/7 of 255 is 72.9
    CHECK(decode("P5 1 1 1020 \1\4") == row({{65, 65, 65}}));               // 260 of 1020
    CHECK(decode("P7\nWIDTH 1\nHEIGHT 1\nDEPTH 2\nMAXVAL 5\nENDHDR\n\1\2") == row({{51, 51, 51, 102}}));

    const Rgba8 ink = {0, 0, 0}, paper = {255, 255, 255};
    const Image bitmap(3, 2, std::vector{ink, paper, paper, paper, ink, ink});
    CHECK(decode("P1 3 2 100\n0 11") == bitmap);
    CHECK(decode("P4 3 2\n\x9f\x60") == bitmap);
}

TEST_CASE("TGA pixels are blue first, may be run-length coded, and may be padded") {
    CHECK(decode(tga(2, 24, 0, "\1\2\3\4\5\6")) == row({{3, 2, 1}, {6, 5, 4}}));
    CHECK(decode(tga(2, 24, 16, "\1\2\3\4\5\6")) == row({{6, 5, 4}, {3, 2, 1}}));
    CHECK(decode(tga(10, 32, 8, "\x81\1\2\3\4")) == row({{3, 2, 1, 4}, {3, 2, 1, 4}}));
    CHECK(decode(tga(10, 32, 0, "\x81\1\2\3\0"s)) == row({{3, 2, 1}, {3, 2, 1}}));
    CHECK_ERROR(decode(tga(10, 24, 0, "\1\1\2\3\4")), "truncated");
}

TEST_CASE("a bad image is refused with the place and the cause") {
    CHECK_ERROR(decode(""), "in: the file is empty");
    CHECK_ERROR(decode("\n<!DOCTYPE html>"), "an HTML page");
    CHECK_ERROR(decode("version https://git-lfs.github.com/spec/v1"), "a Git LFS pointer");
    CHECK_ERROR(decode("GIF89a"), "a GIF image");
    CHECK_ERROR(decode("\x1b[2J"), "starts with \"\\x1b[2J\"");
    CHECK_ERROR(decode("P6 16385 1 255 abc"), "from 1 to 16384");
    CHECK_ERROR(decode("P6 16000 16000 255 abc"), "room for at most 1");
    CHECK_ERROR(decode("P2 1 1 0 0"), "the maxval is 0");
    CHECK_ERROR(decode("P2\n2 1\n9\n1\n10"), "in: line 5: the sample 10");
    CHECK_ERROR(decode("P2 2 1 9 1 0.5"), "must be a whole number, not \"0.5\"");
    CHECK_ERROR(decode("P2 2 1 9 1 2 3"), "more samples");
    CHECK_ERROR(decode("P5 2 1 9 \1\x0b"), "in: byte 10: the sample 11");
    CHECK_ERROR(decode("P5 2 1 255\nabcdef"), "need 2 bytes, but 6");
    CHECK_ERROR(decode("P6\r\n1 1\r\n255\r\na\r\nb"), "Windows text mode");
    CHECK_ERROR(decode("\xff\xd8\xff\xc4\x01\x23" + std::string(289, '\x11')),
                "byte 6: a Huffman table");  // 16 x 17 values
    CHECK_ERROR(load_image("absent.png"), "absent.png: cannot open");
}

TEST_CASE("images come back as they were saved, whatever their names") {
    const test::CurrentFolder folder;
    const Image opaque = test::Random(1).image(7, 5), translucent = test::Random(2).image(3, 9, true);
    for (const char* name : {"a b.ppm", "\xe7\x89\x9b.PNG"}) {
        save_image(opaque, name);
        CHECK(load_image(name) == opaque);
    }
    save_image(translucent, "t.png");
    const std::string png = load_bytes("t.png");
    CHECK(decode(png) == translucent);
    for (std::size_t size = 4; size < png.size(); size += 9) CHECK_ERROR(decode(png.substr(0, size)), "truncated");

    save_image(row({{10, 26, 13, 9}}), "bytes.ppm");
    CHECK(load_bytes("bytes.ppm") == "P6\n1 1\n255\n\n\x1a\r");
    CHECK_ERROR(save_image(opaque, "a.bmp"), ".ppm or .png");
    CHECK_ERROR(save_image(opaque, "absent/a.ppm"), "the folder \"absent\" does not exist");
    CHECK_ERROR(save_bytes("", "."), "is a folder");
    CHECK(folder.file_count() == 4);
}

#ifndef _WIN32
TEST_CASE("a write that runs out of room keeps the old file and leaves no other") {
    const test::CurrentFolder folder;
    save_bytes("old", "out");

    rlimit before = {};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small = {1000, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const std::string message = test::error_of([] { save_bytes(std::string(5000, 'x'), "out"); });
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);

    CHECK(message.starts_with("out: cannot write the file"));
    CHECK(load_bytes("out") == "old");
    CHECK(folder.file_count() == 1);
}

TEST_CASE("saving goes through links, keeps permissions, and writes to devices") {
    namespace fs = std::filesystem;
    const test::CurrentFolder folder;
    fs::create_symlink("real", "link");
    save_bytes("first", "link");
    fs::permissions("real", fs::perms::owner_all);
    save_bytes("second", "link");
    CHECK(fs::is_symlink("link"));
    CHECK(load_bytes("real") == "second");
    CHECK(fs::status("real").permissions() == fs::perms::owner_all);

    save_image(Image(1, 1), "/dev/null");
    CHECK(fs::is_character_file("/dev/null"));
}
#endif
