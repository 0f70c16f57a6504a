#include "shading/shading.hpp"

#include <algorithm>

#include "framework/widgets.hpp"
#include "shading/art.hpp"
#include "shading/inputs.hpp"

namespace multum::demos {
namespace {

using Page = ShadingDemo::Page;
using UvFrom = ShadingDemo::UvFrom;

constexpr Named<Page> page_names[] = {
    {"lighting", Page::lighting}, {"mappings", Page::mappings}, {"inputs", Page::inputs}};
constexpr Named<UvFrom> uv_names[] = {
    {"own uv", UvFrom::parameters}, {"cylindrical", UvFrom::cylinder}, {"spherical", UvFrom::sphere}};
constexpr Named<Driven> input_names[] = {{"ambient", Driven::ambient},
                                         {"diffuse", Driven::diffuse},
                                         {"specular color", Driven::specular_color},
                                         {"specular power", Driven::specular_power},
                                         {"normal", Driven::normal},
                                         {"light color", Driven::light_color},
                                         {"light position", Driven::light_position}};

constexpr int columns = 4, mirror_cell = 7;
constexpr int fewest_slices = 12, most_slices = 192;
/// Projections go round in u, but end in v.
constexpr TextureOptions round_in_u = {.wrap = {Wrap::repeat, Wrap::clamp}};

/// A model's own uv may repeat along both axes.
TextureOptions wrap_for(const Arguments& arguments) { return arguments.has("--model") ? TextureOptions{} : round_in_u; }

/// The same surface for either `Gouraud` or `Phong`.
template <class Material>
Material glossy(const Map<Color>& picture) {
    return {.color = picture, .ambient = gray(0.33f), .diffuse = gray(0.55f), .specular = gray(0.7f), .shininess = 40};
}

/// The flaw: where u falls from 1 to 0, the difference says that one pixel spans the whole texture.
Uvs by_differences(const Mapping& mapping, const Fragments& f) {
    const auto uv_at = [&](const Vec3s& step) { return mapping(Uvws{f.position() + step, step, step}).value; };
    const Uvs uv = mapping(f);
    return uv.moved_to(uv.value, uv_at(f.position_dx()) - uv.value, uv_at(f.position_dy()) - uv.value);
}

CubeMap surroundings_from(const Arguments& arguments) {
    const auto file = arguments.text("--panorama");
    if (!file) return CubeMap(192, sunset);
    const Texture panorama = load_texture(*file, round_in_u);
    const Mapping globe = spherical_mapping();
    const float level = exact::log2(static_cast<float>(panorama.width()) / (4 * 256));
    // A panorama is seen from inside its sphere, and so mirrored.
    return CubeMap(256, [&](Vec3 d) { return panorama.sample(globe(Uvw{{-d.x, d.y, d.z}}).value, level); });
}

}  // namespace

ShadingDemo::ShadingDemo(const Arguments& arguments)
    : ShadingDemo(arguments, arguments.has("TEXTURE") ? load_image(*arguments.text("TEXTURE")) : paint_world()) {}

ShadingDemo::ShadingDemo(const Arguments& arguments, const Image& image)
    : texture_(image, wrap_for(arguments)),
      relief_(normals_from_heights(image, static_cast<float>(image.width()) / 110), wrap_for(arguments)),
      surroundings_(surroundings_from(arguments)),
      exhibits_(four_shapes(slices)),
      models_(arguments.all("--model").size()) {
    replace_exhibits(exhibits_, arguments.all("--model"));
    gallery.arrange(columns, 2);
}

void ShadingDemo::update(float dt, const Input& input) {
    if (input.pressed('1')) page = Page::lighting;
    if (input.pressed('2')) page = Page::mappings;
    if (input.pressed('3')) page = Page::inputs;
    if (input.pressed('m')) uv_from = next_of(uv_from, uv_names);
    if (input.pressed('s')) naive_seam = !naive_seam;
    if (input.pressed('w')) wireframe = !wireframe;
    if (input.pressed('n')) shape = (shape + 1) % columns;
    if (input.pressed(Key::up)) slices *= 2;
    if (input.pressed(Key::down)) slices /= 2;

    slices = std::clamp(slices, fewest_slices, most_slices);
    if (slices != cut_slices_) {
        const std::vector<Exhibit> shapes = four_shapes(slices);
        for (std::size_t i = models_; i < shapes.size(); ++i) exhibits_[i] = shapes[i];
        cut_slices_ = slices;
    }
    gallery.arrange(columns, page == Page::mappings ? 3 : 2);
    gallery.update(dt, input);
}

std::optional<Mapping> ShadingDemo::projection(const Exhibit& exhibit, UvFrom from) const {
    // It turns with the exhibit, and a cylinder is as tall as it.
    const Mat4 pose = gallery.pose(exhibit.lean);
    if (from == UvFrom::sphere) return spherical_mapping(pose);
    if (from == UvFrom::cylinder)
        return cylindrical_mapping(pose * scale({1, std::max(exhibit.mesh.bounds().high.y, 0.01f), 1}));
    return std::nullopt;
}

Map<Color> ShadingDemo::picture(const Exhibit& exhibit, UvFrom from) const {
    const std::optional<Mapping> mapping = projection(exhibit, from);
    if (!mapping) return texture_;
    if (!naive_seam) return mapped(texture_, *mapping);
    return wide([this, mapping](const Fragments& f) { return texture_.sample(by_differences(*mapping, f)); });
}

void ShadingDemo::show(Frame& frame, int cell, const Exhibit& exhibit, const Shader& shader, const Light& light) const {
    const std::optional<View> view = gallery.open(frame, cell, light);
    if (!view) return;
    gallery.draw(*view, exhibit, shader);
    if (wireframe) {
        view->draw(exhibit.mesh, Unlit{gray(0.05f)},
                   {.model = gallery.pose(exhibit.lean), .depth_offset = {-1, -2000}, .wireframe = true});
    }
}

void ShadingDemo::draw_inputs(Frame& frame) const {
    const Exhibit& exhibit = exhibits_[shape];
    const Map<Vec3> normals = normal_map(relief_, {.mapping = projection(exhibit, uv_from)});
    for (int cell = 0; cell < mirror_cell; ++cell) {
        const auto [material, light] = drive_input(input_names[cell].value, picture(exhibit, uv_from), normals);
        show(frame, cell, exhibit, material, light);
    }
    show(frame, mirror_cell, exhibit, Unlit{surroundings_.reflection()});
}

void ShadingDemo::draw(Frame& frame) const {
    if (page == Page::inputs) return draw_inputs(frame);
    for (int column = 0; column < columns; ++column) {
        Exhibit exhibit = exhibits_[column];
        if (page == Page::lighting) {
            show(frame, column, exhibit, glossy<Gouraud>(picture(exhibit, uv_from)));
            show(frame, columns + column, exhibit, glossy<Phong>(picture(exhibit, uv_from)));
        } else {
            exhibit.lean = std::max(exhibit.lean, -exhibit.lean);  // to show the top, where projections differ most
            for (int row = 0; row < 3; ++row)
                show(frame, row * columns + column, exhibit, glossy<Phong>(picture(exhibit, uv_names[row].value)));
        }
    }
}

void ShadingDemo::overlay() {
    for (int cell = 0; cell < columns * (page == Page::mappings ? 3 : 2); ++cell) {
        const std::string& name = exhibits_[cell % columns].name;
        const int row = cell / columns;
        if (page == Page::lighting) gallery.caption(cell, name + (row == 0 ? ", per vertex" : ", per pixel"));
        if (page == Page::mappings) gallery.caption(cell, name + ", " + uv_names[row].name);
        if (page == Page::inputs) gallery.caption(cell, cell == mirror_cell ? "cube map" : input_names[cell].name);
    }
}

void ShadingDemo::panel() {
    widgets::choose("Page", page, page_names);
    if (page != Page::mappings) widgets::choose("Mapping", uv_from, uv_names);
    if (page == Page::inputs && ImGui::Button("Next shape")) shape = (shape + 1) % columns;
    ImGui::SliderInt("Slices", &slices, fewest_slices, most_slices);
    ImGui::Checkbox("Blur a projection's seam", &naive_seam);
    ImGui::Checkbox("Wireframe", &wireframe);
    gallery.panel();
    widgets::image(texture_, {240, 120});

    constexpr const char* lessons[] = {
        "Lit at its vertices, a mesh loses\nthe highlights between them, and\nthe texture darkens the rest.",
        "A projection needs no uv, but\nsmears where the surface lies\nalong its rays.",
        "The texture drives one input at a\ntime. The last cell is a mirror."};
    ImGui::TextDisabled("%s", lessons[index_of(page, page_names)]);
}

DemoInfo shading_demo() {
    return {.name = "shading",
            .summary = "Gouraud beside Phong, three mappings, and a texture on each input of the lighting",
            .parameters =
                {{.name = "TEXTURE", .help = "Your own picture"},
                 {.name = "--model", .value = "FILE", .help = "A PLY or OBJ file in place of a shape; up to four"},
                 {.name = "--panorama", .value = "IMAGE", .help = "What the mirror reflects, 360 by 180 degrees"}},
            .keys = Gallery::with_keys({{"1 2 3", "lighting, mappings, inputs"},
                                        {"m", "next mapping"},
                                        {"s", "blurred seam"},
                                        {"n", "next shape, on page 3"},
                                        {"up down", "finer, coarser meshes"},
                                        {"w", "wireframe"}}),
            .tour = R"(multum-script 1
                1.5  key down
                2    key down                         # a coarse mesh loses its highlights
                2.5  key w
                4    key w
                4    key up
                4.5  key up
                5    key up                           # a fine one still tints them
                6    key 2
                7.5  move 0.41 0.85
                7.6  key z                            # the seam has come round to the front
                8    key s
                9.5  key s
                10.3 key z
                11   key 3
                13   move 0.41 0.75
                13.1 key z                            # the normal map, close up
                13.5 wheel 3 0.5
                14   key space
                14   drag left 0.6 0.4 0.7 0.6 0.8
                15   key space
                15   key r
                15   key z
                15.5 key n
                16.5 key n
                17.5 key m
                18.5 key m
                19.5 key m
                19.5 key 1
                19.5 key down
                21   end)",
            .make = make_demo<ShadingDemo>};
}

}  // namespace multum::demos
