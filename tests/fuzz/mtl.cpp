#include "fuzz.hpp"

// The input is the library of a model that uses its materials a and b, and that has two small images beside it.
void multum::test::fuzz(std::string_view bytes) {
    const Model model = decode_model(
        "mtllib m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt -1 0\nvt 2 1\nusemtl a\nf 1/1 2/2 3/1\nusemtl b\nf 1 2 3\nl 1 2",
        "input", {{"m", bytes}, {"c", "P3 2 1 255 1 2 3 4 5 6"}, {"d", "P2 1 3 255 0 99 255"}});
    for (const ModelPart& part : model.parts) {
        const ModelMaterial& material = part.material;
        for (const float share : {material.opacity, material.roughness, material.metalness}) {
            if (!(share >= 0 && share <= 1)) std::abort();
        }
    }
}
