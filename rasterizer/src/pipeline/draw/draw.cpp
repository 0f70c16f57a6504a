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

void check(const StencilRule& rule) {
    check_stencil_value(rule.reference, "a stencil rule's reference");
    check_stencil_value(rule.read_mask, "a stencil rule's read_mask");
    check_stencil_value(rule.write_mask, "a stencil rule's write_mask");
}

const DrawOptions& checked(const DrawOptions& options) {
    if (!is_finite(options.model)) throw Error("the model matrix holds a NaN or an infinity");
    if (!is_finite(Vec2{options.depth_offset.slope, options.depth_offset.units}))
        throw Error("depth_offset is NaN or infinite");
    if (!is_finite(options.alpha_test.value_or(0))) throw Error("alpha_test is NaN or infinite");
    if (!is_finite(options.blend.constant)) throw Error("the blend's constant color is NaN or infinite");
    check_width(options.line_width, "line_width");
    check_width(options.point_size, "point_size");
    check(options.stencil);
    if (options.back_stencil) check(*options.back_stencil);
    return options;
}

template <class Value>
const Value* first_or_null(std::span<const Value> values) {
    return values.empty() ? nullptr : values.data();
}

}  // namespace

void check_stencil_value(int value, const char* name) {
    if (value < 0 || value > 255) throw Error(name + (" is " + std::to_string(value)) + ": it must be from 0 to 255");
}

Draw::Draw(std::shared_ptr<const ViewState> into, Mesh drawn, Shader shading, const DrawOptions& settings)
    : view(std::move(into)),
      mesh(std::move(drawn)),
      shader(std::move(shading)),
      options(checked(settings)),
      clip_from_model(view->clip_from_world * options.model),
      normal_from_model(normal_matrix(options.model)),
      moved(options.model != Mat4{}),
      uses_stencil(stencil_rule(true) != StencilRule{} || stencil_rule(false) != StencilRule{}),
      positions(mesh.positions().data()),
      normals(mesh.normals().data()),
      uvs(first_or_null(mesh.uvs())),
      colors(first_or_null(mesh.colors())),
      second_uvs(first_or_null(mesh.second_uvs())),
      tangents(first_or_null(mesh.tangents())),
      indices(mesh.indices().data()),
      topology(mesh.topology()),
      primitive_count(mesh.primitive_count()),
      primitives_in_mesh(static_cast<std::uint32_t>(primitive_count)),
      facts{.lights = view->lights,
            .fog = view->fog ? &*view->fog : nullptr,
            .has_colors = colors != nullptr,
            .has_tangents = tangents != nullptr} {}

}  // namespace multum::detail
