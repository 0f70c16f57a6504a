// Models whose size is near either end of what a float can hold.

#include <cmath>
#include <iomanip>

#include "demos/cli/program.hpp"
#include "multum/file.hpp"
#include "support/folder.hpp"

namespace multum::test {
namespace {

/// `value` times 2 to the power `exponent`.
std::string length_text(double value, int exponent) {
    std::ostringstream text;
    text << std::setprecision(17) << std::ldexp(value, exponent);
    return text.str();
}

/// A lopsided tent, with `more` after it in the file.
void save_tent(int exponent, const std::string& more = "") {
    std::string obj;
    for (const Vec3 p : {Vec3{-1, -1, 1}, {1.5f, -1, 0.5f}, {0, 1, 0}, {0, -0.5f, -1}}) {
        obj += 'v';
        for (const float coordinate : {p.x, p.y, p.z}) obj.append(" ").append(length_text(coordinate, exponent));
        obj += '\n';
    }
    save_bytes(obj + "f 1 2 3\nf 2 4 3\nf 4 1 3\n" + more, "tent.obj");
}

}  // namespace

TEST_CASE("a model and its camera give the same picture, highlight and all, at any scale") {
    const CurrentFolder folder;
    const auto pictures = [](int exponent) {
        save_tent(exponent);
        const std::string one = length_text(1, exponent), more = length_text(1.75, exponent);
        const std::string camera = " --fov 100 --eye 0,0," + more + " --target 0,0,0 --near " + one + " --far " + more;
        std::vector<Image> images;
        for (const std::string& command :
             std::vector<std::string>{"render tent.obj --spin 40 --frames 2", "render tent.obj" + camera,
                                      "view tent.obj --no-ui --tour --frames 120"}) {
            images.push_back(picture_from(command + " --size 32x24"));
        }
        return images;
    };
    const std::vector<Image> usual = pictures(0);
    // 2^-140 is below the least normal float, and 1.75 x 2^127 is 3e38.
    for (const int exponent : {-140, -70, 70, 127}) CHECK_MESSAGE((pictures(exponent) == usual), "at 2^", exponent);
}

TEST_CASE("one stray vertex does not change what a camera placed by hand sees") {
    const CurrentFolder folder;
    const std::string render = "render tent.obj --size 32x24 --eye 0,0,4 --target 0,0,0 --near 1 --far 9";
    save_tent(0);
    const Image usual = picture_from(render);
    save_tent(0, "v 0 3e38 0\nf 5 5 5\n");
    CHECK(picture_from(render) == usual);
    CHECK(run_multum("render tent.obj --size 32x24 -o a.png").code == 0);

    save_tent(0, "v 3e38 3e38 3e38\nv -3e38 -3e38 -3e38\nf 5 6 5\n");
    check_refusal("render tent.obj -o a.png --eye 0,0,4 --target 0,0,0", "tent.obj: the model is too large");
}

TEST_CASE("the demos take a model of any size, or refuse it by name") {
    const CurrentFolder folder;
    for (const std::string demo : {"noise ", "walker --part head=", "viewdep --resolution 32 "}) {
        const auto picture = [&](int exponent) {
            save_tent(exponent);
            return picture_from("demo " + demo + "tent.obj --size 32x24 --frames 1 --no-ui");
        };
        const Image usual = picture(0);
        for (const int exponent : {-140, 127}) CHECK_MESSAGE(picture(exponent) == usual, demo, "at 2^", exponent);
    }
    check_refusal("demo viewdep --resolution 32 --mesh tent.obj -o a.png", "tent.obj: the model is too large");
}

}  // namespace multum::test
