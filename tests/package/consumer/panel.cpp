#include <cstdio>

#include "multum/imgui.hpp"

int main(int argc, char** argv) {
    int level = 3;
    multum::Window window(argc, argv);
    multum::Panel panel(window);
    panel.slider("Level", level, 1, 7);
    panel.imgui([] { ImGui::Bullet(); });
    window.run([](float /*dt*/, const multum::Input& /*input*/) {}, [](multum::Frame& /*frame*/) {});
    std::printf("%d\n", level);
}
