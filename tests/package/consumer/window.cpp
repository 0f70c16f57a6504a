#include "multum/window.hpp"

int main(int argc, char** argv) {
    multum::Window window(argc, argv);
    window.run([](float /*dt*/, const multum::Input& /*input*/) {}, [](multum::Frame& frame) { frame.clear(); });
}
