// Only ever compiled, to time that.
#include <multum/multum.hpp>

int main() {
    using namespace multum;
    const Texture texture = load_texture("texture.ppm");
    Frame frame(640, 480);
    frame.view().draw(sphere(),
                      [&](const Fragment& f) { return texture.sample(f.uv() * 4) * exact::max(f.normal().y, 0.2f); });
    save_image(frame.image(), "ball.ppm");
}
