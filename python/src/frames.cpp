// Frames: drawing into them, reading them, and asking why.

#include "canvas.hpp"
#include "multum/html.hpp"
#include "multum/window.hpp"

namespace multum::python {
namespace {

Canvas make_canvas(nb::handle width, nb::handle height, const nb::dict& given) {
    FrameOptions o;
    Options(given, "the frame's options")
        .take("background", o.background)
        .take("threads", o.threads)
        .choose("pipeline", o.pipeline, {"tiled", "reference"})
        .take("srgb", o.srgb)
        .take("samples", o.samples)
        .take("floats", o.floats)
        .take("stencil", o.stencil)
        .finish();
    return {Frame(value_of<int>(width, "width"), value_of<int>(height, "height"), o)};
}

Lens make_lens(Canvas& canvas, nb::handle camera, const nb::dict& options) {
    Lens lens = {value_of<Camera>(camera, "camera"), view_options_of(options)};
    static_cast<void>(canvas.frame.view(lens.camera, lens.options));  // so that a bad camera is refused at once
    return lens;
}

/// `shader` is a material, or a function.
void draw_by(Canvas& canvas, const Lens& lens, const Submit& submit, nb::handle shader, const DrawOptions& options) {
    if (PyCallable_Check(shader.ptr()) != 0)
        return canvas.alone([&] { draw_with_numpy(canvas, lens, submit, shader, options); });
    const Shader material = material_of(shader);
    canvas.alone([&] { submit(canvas.frame.view(lens.camera, lens.options), material, options); });
}

void draw_mesh(Canvas& canvas, const Lens& lens, const Mesh& mesh, nb::handle shader, const nb::dict& options) {
    const auto submit = [&](const View& view, const Shader& with, const DrawOptions& how) {
        view.draw(mesh, with, how);
    };
    draw_by(canvas, lens, submit, shader, draw_options_of(options));
}

void draw_copies(Canvas& canvas, const Lens& lens, const Mesh& mesh, const Given<float, -1, 4, 4>& matrices,
                 nb::handle shader, const nb::dict& options) {
    std::vector<Mat4> places(matrices.shape(0));
    for (std::size_t i = 0; i < places.size(); ++i) places[i] = transpose(Mat4::from_columns(matrices.data() + 16 * i));
    const auto submit = [&](const View& view, const Shader& with, const DrawOptions& how) {
        view.draw_instances(mesh, places, with, how);
    };
    draw_by(canvas, lens, submit, shader, draw_options_of(options));
}

void fill_view(Canvas& canvas, const Lens& lens, nb::handle shader, const nb::dict& options) {
    const auto submit = [](const View& view, const Shader& with, const DrawOptions& how) { view.fill(with, how); };
    draw_by(canvas, lens, submit, shader,
            draw_options_of(options, {.depth_test = Compare::always, .depth_write = false}));
}

Array<float> depths_of(Canvas& canvas, const Lens* lens) {
    std::vector<float> depths = canvas.alone([&] {
        std::vector<float> values = canvas.frame.depths();
        for (std::size_t i = 0; lens != nullptr && i < values.size(); ++i)
            values[i] = lens->camera.distance_at(values[i]);
        return values;
    });
    return array_of(std::move(depths),
                    {static_cast<std::size_t>(canvas.frame.height()), static_cast<std::size_t>(canvas.frame.width())});
}

}  // namespace

std::array<std::string, 3> forms_of(const PixelHistory& history, const Image& image) {
    return {describe(history), to_json(history), to_html(history, image)};
}

void bind_frames(nb::module_& module) {
    nb::class_<Lens>(module, "Lens").def("eye", [](const Lens& lens) {
        return std::bit_cast<std::array<float, 3>>(lens.camera.eye);
    });
    nb::class_<Canvas>(module, "Canvas")
        .def("size", [](const Canvas& c) { return std::pair(c.frame.width(), c.frame.height()); })
        .def("lens", make_lens)
        .def("draw", draw_mesh)
        .def("draw_instances", draw_copies)
        .def("fill", fill_view)
        .def(
            "clear",
            [](Canvas& c, nb::handle given) {
                const Color color =
                    value_of<std::optional<Color>>(given, "color").value_or(c.frame.options().background);
                c.alone([&] { c.frame.clear(color); });
            },
            nb::arg("color").none())
        .def(
            "clear_view",
            [](Canvas& c, const Lens& lens, nb::handle given, float depth) {
                const auto color = value_of<std::optional<Color>>(given, "color");
                const View view = c.frame.view(lens.camera, lens.options);
                c.alone([&] { color ? view.clear(*color, depth) : view.clear_depth(depth); });
            },
            nb::arg("lens"), nb::arg("color").none(), nb::arg("depth"))
        .def("image", [](Canvas& c) { return array_of(c.alone([&] { return c.frame.image(); })); })
        .def("float_image", [](Canvas& c) { return array_of(c.alone([&] { return c.frame.layer().float_image(); })); })
        .def("depths", depths_of, nb::arg("lens").none())
        .def("show", [](Canvas& c, const std::string& name) { c.alone([&] { c.frame.show(debug_view_named(name)); }); })
        .def("watch",
             [](Canvas& c, int x, int y) {
                 c.alone([&] { c.frame.watch(x, y); });
                 c.is_watched = true;
             })
        .def("history",
             [](Canvas& c) {
                 auto forms = c.alone([&] { return forms_of(c.frame.history(), c.frame.image()); });
                 c.is_watched = false;
                 return forms;
             })
        .def("start_reports", [](Canvas& c) { c.alone([&] { c.frame.start_reports(); }); })
        .def("reports", [](Canvas& c) {
            std::vector<std::string> sentences;
            for (const DrawReport& report : c.alone([&] { return c.frame.reports(); }))
                sentences.push_back(describe(report));
            return sentences;
        });
    module.def("make_canvas", make_canvas);
}

}  // namespace multum::python
