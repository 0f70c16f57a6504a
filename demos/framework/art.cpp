#include "framework/art.hpp"

#include <algorithm>

#include "framework/magnitude.hpp"

namespace multum::demos {
namespace {

float longest_side(const Bounds& box) {
    const Vec3 size = box.high - box.low;
    return std::max({size.x, size.y, size.z});
}

}  // namespace

Image paint_with(int width, int height, const Shader& shader) {
    Frame frame(width, height);
    frame.view().fill(shader);
    return frame.image();
}

Image image_or(const Arguments& arguments, std::string_view name, Image (*paint)()) {
    const auto file = arguments.text(name);
    return file ? load_image(*file) : paint();
}

std::vector<Surface> load_fitted(const std::string& file, const Bounds& place, std::vector<std::string>& warnings) {
    Model model = tamed(load_model(file));
    const Bounds bounds = model.bounds();
    if (model.parts.empty() || longest_side(bounds) == 0) throw Error(file + ": the model has no faces to draw");
    warnings.insert(warnings.end(), model.warnings.begin(), model.warnings.end());

    const Mat4 fit =
        translate(place.center()) * scale(longest_side(place) / longest_side(bounds)) * translate(-bounds.center());
    for (ModelPart& part : model.parts) part.mesh = transformed(part.mesh, fit);
    return surfaces_of(model);
}

}  // namespace multum::demos
