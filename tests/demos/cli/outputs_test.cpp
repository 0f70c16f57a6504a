#include "demos/cli/program.hpp"
#include "multum/file.hpp"
#include "multum/writable.hpp"
#include "support/folder.hpp"

namespace multum::test {

TEST_CASE("every command refuses an output that it cannot write, before it reads any input") {
    const CurrentFolder folder;
    save_bytes("", "file");
    for (const char* name : {"folder.png", "folder.html"}) std::filesystem::create_directory(name);
    for (const std::string command :
         {"render gone.obj", "view gone.obj", "demo noise gone.obj", "compare gone.png gone.png"}) {
        check_refusal(command + " -o a.jpg", "a.jpg: cannot tell which format");
        check_refusal(command + " -o absent/a.png", "the folder \"absent\" does not exist");
        check_refusal(command + " -o folder.png", "folder.png: this is a folder");
        check_refusal(command + " -o file/a.png", "file/a.png: cannot write");
    }
    check_refusal("render gone.obj --first-frame 7 -o absent/%03d.png", "absent/007.png: cannot write");
    check_refusal("filters gone.png -o absent/a.html", "the folder \"absent\" does not exist");
    check_refusal("filters gone.png -o folder.html", "folder.html: this is a folder");
    CHECK(folder.file_count() == 3);
}

TEST_CASE("checking an output changes nothing, and says what saving would") {
    const CurrentFolder folder;
    save_bytes("old", "a.png");
    check_image_writable("a.png");
    check_image_writable("B.PPM");
    check_writable("c.txt");
    CHECK(load_bytes("a.png") == "old");
    CHECK(folder.file_count() == 1);

    // The administrator may write to a read-only file or folder, and then both must succeed.
    namespace fs = std::filesystem;
    fs::create_directory("locked");
    fs::permissions("locked", fs::perms::owner_read | fs::perms::owner_exec);
    fs::permissions("a.png", fs::perms::owner_read);
    for (const std::string& name : std::vector<std::string>{"a.png", "locked/a.png", "a.jpg", "a", "", "a.png/",
                                                            std::string(300, 'a') + ".png"}) {
        const std::string foretold = error_of([&] { check_image_writable(name); });
        CHECK(foretold == error_of([&] { save_image(Image(1, 1), name); }));
    }
    fs::permissions("locked", fs::perms::owner_all);
}

}  // namespace multum::test
