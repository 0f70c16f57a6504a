#include "pipeline/draw/draw.hpp"

#include <string>
#include <utility>

#include "math/finite.hpp"
#include "math/number_text.hpp"
#include "multum/error.hpp"

namespace multum::detail {
namespace {

void check_width(float width, const char* name) {
    if (width > 0 && width <= max_line_width) return;
    throw Error(std::string(name) + " is " + to_text(width) + ": it must be above 0 and at most " +
                to_text(max_line_width));
}

const DrawOptions& checked(const DrawOptions& options) {
    if (!is_finite(options.model)) throw Error("the model matrix holds a NaN or an infinity");
    if (!is_finite(Vec2{options.depth_offset.slope, options.depth_offset.units}))
        throw Error("depth_offset is NaN or infinite");
    if (!is_finite(options.alpha_test.value_or(0))) throw Error("alpha_test is NaN or infinite");
    if (!is_finite(options.blend.constant)) throw Error("the blend's constant color is NaN or infinite");
    check_width(options.line_width, "line_width");
    check_width(options.point_size, "point_size");
    return options;
}

template <class Value>
const Value* first_or_null(std::span<const Value> values) {
    return values.empty() ? nullptr : values.data();
}

}  // namespace

Draw::Draw(std::shared_ptr<const ViewState> into, Mesh drawn, Shader shading, const DrawOptions& settings)
    : view(std::move(into)),
      mesh(std::move(drawn)),
      shader(std::move(shading)),
      options(checked(settings)),
      clip_from_model(view->clip_from_world * options.model),
      normal_from_model(normal_matrix(options.model)),
      moved(options.model != Mat4{}),
      positions(mesh.positions().data()),
      normals(mesh.normals().data()),
      uvs(first_or_null(mesh.uvs())),
      colors(first_or_null(mesh.colors())),
      indices(mesh.indices().data()),
      topology(mesh.topology()),
      primitive_count(mesh.primitive_count()),
      facts{.lights = view->lights, .fog = view->fog ? &*view->fog : nullptr, .has_colors = colors != nullptr} {}

}  // namespace multum::detail
