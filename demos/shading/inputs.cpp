// A texture need not be a color. Any input of the lighting can be a map, and so differ at every pixel.

#include "shading/inputs.hpp"

namespace multum::demos {

LitMaterial drive_input(Driven input, const Map<Color>& picture, const Map<Vec3>& normals) {
    constexpr Vec3 lamp = Gallery::sun * 6;
    Phong material = {.ambient = Color{0.15f, 0.16f, 0.2f},
                      .diffuse = Color{0.54f, 0.53f, 0.5f},
                      .specular = gray(0.45f),
                      .shininess = 16};
    Light light = point_light(lamp);

    switch (input) {
        case Driven::ambient:  // shows even where no light falls
            material.ambient = wide([picture](const Fragments& f) { return picture(f) * 0.6f; });
            break;
        case Driven::diffuse:  // fades into the shade, under a white highlight
            material.diffuse = picture;
            break;
        case Driven::specular_color:  // shows only in the highlight, so make that a broad one on a dark surface
            material.specular = wide([picture](const Fragments& f) { return picture(f) * 1.2f; });
            material.diffuse = gray(0.15f);
            material.shininess = 1;
            break;
        case Driven::specular_power:  // the less red a texel, the glossier
            material.shininess = wide([picture](const Fragments& f) { return exp2(7 - 8 * picture(f).r); });
            break;
        case Driven::normal: material.normal = normals; break;
        case Driven::light_color:  // tints the highlight too, and leaves the shade alone
            light.color = wide([picture](const Fragments& f) { return picture(f) * 1.5f; });
            break;
        case Driven::light_position:  // red, green and blue move the lamp along x, y and z
            light.place = wide([picture, lamp](const Fragments& f) {
                return lamp + (rgb(picture(f)) - Vec3{0.3f, 0.5f, 0.4f}) * 14;
            });
            break;
    }
    return {material, light};
}

}  // namespace multum::demos
