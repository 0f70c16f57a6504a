#pragma once

#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

#include "multum/map.hpp"
#include "multum/memory.hpp"
#include "multum/shader_outputs.hpp"

namespace multum {

/// What a vertex shader is given: a vertex as the mesh holds it, once it has been deformed and its instance placed.
struct Vertex {
    Vec3 position;
    Vec3 normal;
    Vec2 uv;
    Color color;
    std::uint32_t index = 0;
    /// Which copy of the mesh, in `View::draw_instances`.
    std::uint32_t instance = 0;
};

/// What a vertex shader returns. `Varyings` is your own struct, whose members are made of floats alone.
template <class Varyings>
struct ShadedVertex {
    Vec4 clip_position;
    Varyings varyings;
};

template <class Varyings>
ShadedVertex(Vec4, Varyings) -> ShadedVertex<Varyings>;

namespace detail {

struct Deformer;
struct Draw;
struct Sequel;

/// What a shader does at each vertex.
struct VertexStage {
    std::optional<Map<Color>> colors = {};
    /// For back faces, if theirs differ.
    std::optional<Map<Color>> back_colors = {};
    std::shared_ptr<const void> function = {};
    /// Writes the varyings, and returns the position in clip space.
    Vec4 (*call)(const void* function, const Vertex& vertex, float* varyings) = nullptr;
    int varying_count = 0;
    const char* varyings_tag = nullptr;
    /// It comes before all of the above.
    std::shared_ptr<const Deformer> deformer = {};
};

/// A stock material, which converts itself to a `Shader`.
template <class T>
inline constexpr bool is_material = false;

}  // namespace detail

/// What gives each pixel of a draw its color. Any of these converts to one:
///
///     Unlit, Gouraud, Phong                          the stock materials
///     Map<Color>                                     its value, as it is
///     [](const Fragment& f) -> Color                 one pixel at a time
///     [](const Fragment& f) -> std::optional<Color>  likewise; std::nullopt discards the pixel
///     wide([](const Fragments& f) -> Colors)         64 pixels at a time
///     wide([](const Fragments& f) -> MaybeColors)    likewise, and may discard
///
/// It may also return a color for each of a frame's layers, and a depth: see shader_outputs.hpp.
///
/// A shader must be pure: it runs on several threads at once, in any order, and perhaps never for hidden pixels.
/// It has finished when `draw` returns, so it may capture locals by reference, and what it throws reaches the caller.
class Shader {
public:
    template <class Function>
    requires(!std::is_same_v<Function, Shader> && !std::is_same_v<Function, Map<Color>> &&
             !detail::is_material<Function>) Shader(Function function) {
        using Output = typename decltype(detail::output_of<Function, Fragment, Color, std::optional<Color>>())::type;
        constexpr bool fits = detail::kind_of<Output>.layers > 0 && !detail::kind_of<Output>.wide;
        static_assert(fits || detail::has_an_error_of_its_own<Function, Fragment>(),
                      "a shader takes (const Fragment&), is not mutable, and returns Color or std::optional<Color>; "
                      "a vector goes inside to_color(...), and a number inside gray(...); "
                      "a shader that takes (const Fragments&) goes inside wide(...); a texture or a color goes inside "
                      "Unlit{...} or Phong{...}");
        if constexpr (fits) {
            hold<Output>(std::move(function));
            call_ = [](const void* held, const Fragments& fragments, detail::MoreOutputs& more) {
                return detail::shade_each<Output>(*static_cast<const Function*>(held), fragments, more);
            };
        }
    }

    /// A template, so that nothing is converted to a map on its way here.
    template <class ColorMap>
    requires std::is_same_v<ColorMap, Map<Color>> Shader(const ColorMap& map)
        : Shader(detail::Stock<ColorMap>{{map}, map.self_contained()}) {}

    template <class Function>
    Shader(Wide<Function> shader) {
        using Output = typename decltype(detail::output_of<Function, Fragments, Colors, MaybeColors>())::type;
        constexpr bool fits = detail::kind_of<Output>.layers > 0 && detail::kind_of<Output>.wide;
        static_assert(fits || detail::has_an_error_of_its_own<Function, Fragments>(),
                      "a wide shader takes (const Fragments&), is not mutable, and returns Colors or MaybeColors; "
                      "a vector goes inside to_color(...), and a number inside gray(...)");
        if constexpr (fits) {
            hold<Output>(std::move(shader.function));
            call_ = [](const void* held, const Fragments& fragments, detail::MoreOutputs& more) {
                return detail::shade_all<Output>(*static_cast<const Function*>(held), fragments, more);
            };
        }
    }

    template <class Function>
    Shader(detail::Stock<Function> shader) : Shader(std::move(shader.wide)) {
        self_contained_ = shader.self_contained;
    }

    /// This shader, with `map` evaluated once at each vertex. It finds the result, interpolated, in `f.color()`.
    /// At a vertex, `map` sees the position, normal, uv and color; their derivatives, the pixel and the depth are 0.
    [[nodiscard]] Shader with_vertex_colors(Map<Color> map) const;
    /// The same, with one map for front faces and another for back faces.
    [[nodiscard]] Shader with_two_sided_vertex_colors(Map<Color> front, Map<Color> back) const;

    /// This shader, with `function` deciding where each vertex lands. It takes a `const Vertex&`, and returns a `Vec4`
    /// in clip space or a `ShadedVertex`, whose varyings the pixels read with `f.varying`. It must be pure.
    /// `f.position()`, `f.normal()` and `f.uv()` still come from the mesh and the draw's `model`.
    template <class Function>
    [[nodiscard]] Shader with_vertex_shader(Function function) const {
        static_assert(
            std::is_invocable_v<const Function&, const Vertex&> || detail::has_an_error_of_its_own<Function, Vertex>(),
            "a vertex shader takes (const Vertex&), and is not mutable");
        using Output = std::invoke_result_t<const Function&, const Vertex&>;
        static_assert(
            std::is_same_v<Output, Vec4> || requires { &Output::varyings; },
            "a vertex shader returns a Vec4 in clip space, or a ShadedVertex");
        detail::VertexStage stage = {.function = detail::share(std::move(function))};
        if constexpr (std::is_same_v<Output, Vec4>) {
            stage.call = [](const void* held, const Vertex& vertex, float* /*varyings*/) {
                return (*static_cast<const Function*>(held))(vertex);
            };
        } else if constexpr (requires { &Output::varyings; }) {
            using Varyings = decltype(Output::varyings);
            static_assert(std::is_trivially_copyable_v<Varyings> && sizeof(Varyings) % sizeof(float) == 0 &&
                              sizeof(Varyings) <= max_varyings * sizeof(float),
                          "varyings are a plain struct of at most 32 floats");
            stage.varying_count = sizeof(Varyings) / sizeof(float);
            stage.varyings_tag = &detail::varyings_tag<Varyings>;
            stage.call = [](const void* held, const Vertex& vertex, float* varyings) {
                const Output output = (*static_cast<const Function*>(held))(vertex);
                std::memcpy(varyings, &output.varyings, sizeof(Varyings));
                return output.clip_position;
            };
        }
        return with_vertex_stage(std::move(stage));
    }

    /// Its first color.
    [[nodiscard]] MaybeColors operator()(const Fragments& fragments) const;

    [[nodiscard]] bool may_discard() const { return outputs_.may_discard; }
    [[nodiscard]] bool returns_depth() const { return outputs_.depth; }
    /// How many colors it returns.
    [[nodiscard]] int layers() const { return outputs_.layers; }

    /// Whether the shader is free of users' functions, so that its draw can be queued.
    [[nodiscard]] bool self_contained() const { return self_contained_; }

private:
    friend struct detail::Deformer;
    friend struct detail::Draw;
    friend struct detail::Sequel;
    [[nodiscard]] Shader with_vertex_stage(detail::VertexStage stage) const;

    template <class Output, class Function>
    void hold(Function function) {
        static_assert(detail::kind_of<Output>.layers <= max_frame_layers, "a shader returns at most four colors");
        outputs_ = detail::kind_of<Output>;
        function_ = detail::share(std::move(function));
    }

    detail::Handle<void> function_;
    MaybeColors (*call_)(const void*, const Fragments&, detail::MoreOutputs&) = nullptr;
    detail::Handle<detail::VertexStage> vertex_stage_;
    detail::OutputKind outputs_;
    bool self_contained_ = false;
};

}  // namespace multum
