#include "terrain/terrain.hpp"

#include "framework/widgets.hpp"
#include "multum/float_files.hpp"
#include "terrain/bake.hpp"
#include "terrain/details.hpp"

namespace multum::demos {
namespace {

using namespace terrain;
using Mode = TerrainDemo::Mode;

constexpr Named<Mode> mode_names[] = {{"1  No detail", Mode::plain},
                                      {"2  Classic: a second pass", Mode::classic},
                                      {"3  Cured: layers in one pass", Mode::cured}};
constexpr Named<int> resolutions[] = {{"32", 32}, {"64", 64}, {"128", 128}, {"256", 256}, {"512", 512}, {"1024", 1024}};

int resolution(const Arguments& arguments) { return arguments.choice("--resolution", resolutions).value_or(512); }

Land land_from(const Arguments& arguments) {
    LandOptions options = {.cells = resolution(arguments)};
    options.relief = arguments.number("--relief", 1, 2000).value_or(options.relief);
    options.sea = arguments.number("--sea", 0, 1).value_or(options.sea);
    const auto file = arguments.text("HEIGHTS");
    return file ? land_from_image(load_float_image(*file), options) : make_island(options);
}

/// The user's file, or else what `paint(side)` gives.
template <class Paint>
Texture art(const Arguments& arguments, const char* name, const Paint& paint, const TextureOptions& options = {}) {
    const auto file = arguments.text(name);
    return Texture(file ? load_image(*file) : paint(resolution(arguments)), options);
}

/// For the maps that cover the whole land.
constexpr TextureOptions whole_land = {.wrap = Wrap::clamp, .alpha_is_data = true};

/// From the bottom up. Our textures have sunlight painted in, so their hexagons turn only a little.
std::vector<DetailLayer> layers_from(const Arguments& arguments, Vec2 size) {
    constexpr HexTilingOptions hexagons = {.spacing = 0.9f, .rotation = degrees(25)};
    // Ground is seen at a slant, where trilinear filtering blurs too much. A bias wins some of that back.
    const auto detail = [&](const char* name, Image (*paint)(int)) {
        return art(arguments, name, paint, {.level_bias = -0.6f});
    };
    const auto tile = [&](float meters) { return size / meters; };
    return {
        {.texture = detail("--grass", paint_grass), .repeats = tile(30), .hex_tiling = hexagons},
        {.texture = detail("--heath", paint_heath),
         .repeats = tile(36),
         .mask = MaskChannel::red,
         .hex_tiling = hexagons},
        {.texture = detail("--sand", paint_sand), .repeats = tile(24), .height = beach_heights, .hex_tiling = hexagons},
        {.texture = detail("--rock", paint_rock),
         .repeats = tile(56),
         .slope_degrees = rock_slopes,
         .hex_tiling = hexagons},
        {.texture = detail("--snow", paint_snow),
         .repeats = tile(50),
         .mask = MaskChannel::green,
         .hex_tiling = hexagons},
    };
}

/// How far from the eye the mesh keeps every vertex.
float reach(bool coarse) { return coarse ? 0.001f : 110; }

}  // namespace

TerrainDemo::TerrainDemo(const Arguments& arguments)
    : land(land_from(arguments)),
      flight(land),
      chunks(land.mesh(), resolution(arguments)),
      mask_(art(
          arguments, "--mask", [&](int) { return paint_mask(land); }, whole_land)),
      colors_(art(
          arguments, "COLORS", [&](int) { return bake_colors(land, mask_); }, whole_land)),
      noise_(art(arguments, "--noise", paint_noise)),
      layers_(layers_from(arguments, land.size)),
      hex_tiled_(cured(true)),
      repeating_(cured(false)),
      scenery_{land.size,
               art(
                   arguments, "--water", [&](int) { return bake_sea(land); }, whole_land),
               HexTiling(art(arguments, "--waves", paint_waves), {.spacing = 1.5f}),
               art(arguments, "--clouds", paint_clouds)} {
    chunks.update(flight.position, reach(coarse));
}

Map<Color> TerrainDemo::cured(bool with_hexagons) const {
    std::vector<DetailLayer> layers = layers_;
    for (DetailLayer& layer : layers) {
        if (!with_hexagons) layer.hex_tiling.reset();
    }
    return with_detail(colors_, layers, {.mask = mask_, .fade_start = 450, .fade_end = 800});
}

Shader TerrainDemo::second_pass() const {
    constexpr float alpha = 0.4f, meters_a_tile = 14, fade_end = 110;
    const Shader noise = wide([this](const Fragments& f) {
        return fogged(noise_.sample(f.uv() * Vec2s(land.size / meters_a_tile)) * f.color(), f);
    });
    // Only vertices know their distance. Across a large triangle, that is a poor guess at a pixel's.
    return noise.with_vertex_colors(wide([fades = classic_fades](const Fragments& vertex) {
        const Floats nearness = clamp(1 - length(vertex.position() - vertex.eye()) / fade_end, 0, 1);
        return with_alpha(Colors(gray(1)), fades ? nearness * alpha : Floats(alpha));
    }));
}

void TerrainDemo::draw_land(const View& view) const {
    const std::vector<Mesh> meshes = chunks.visible(view, 0);
    const auto draw_pass = [&](const Shader& shader, const DrawOptions& options) {
        for (const Mesh& mesh : meshes) view.draw(mesh, shader, options);
    };
    const Map<Color>& detailed = hex_tiling ? hex_tiled_ : repeating_;
    draw_pass(Unlit{mode == Mode::cured ? detailed : Map<Color>(colors_)}, {.cull = Cull::back});

    DrawOptions on_top = {.cull = Cull::back, .blend = Blend::over, .depth_write = false, .depth_offset = {-1, -1}};
    if (mode == Mode::classic) draw_pass(second_pass(), on_top);
    on_top.wireframe = true;
    if (wireframe) draw_pass(Unlit{gray(0.05f), 0.4f}, on_top);
}

void TerrainDemo::draw(Frame& frame) const {
    const View view = frame.view(flight.camera(), {.fog = haze});
    scenery_.draw_sea_depth(view);
    draw_land(view);
    scenery_.draw(view, seconds_);
}

void TerrainDemo::update(float dt, const Input& input) {
    for (const Named<Mode>& choice : mode_names) {
        if (input.pressed(choice.name[0])) mode = choice.value;
    }
    if (input.pressed('f')) classic_fades = !classic_fades;
    if (input.pressed('h')) hex_tiling = !hex_tiling;
    if (input.pressed('c')) coarse = !coarse;
    if (input.pressed('m')) wireframe = !wireframe;
    if (input.pressed('r')) flight = Flight(land);

    flight.update(dt, input, land);
    if (!flight.paused) seconds_ += dt;
    chunks.update(flight.position, reach(coarse));
}

void TerrainDemo::panel() {
    if (mode == Mode::classic) ImGui::Checkbox("Fade by each vertex's distance", &classic_fades);
    if (mode == Mode::cured) ImGui::Checkbox("Hex-tiling", &hex_tiling);
    ImGui::Checkbox("Coarse mesh", &coarse);
    ImGui::SameLine();
    ImGui::Checkbox("Wireframe", &wireframe);
    ImGui::Checkbox("Autopilot", &flight.autopilot);
    ImGui::SameLine();
    ImGui::TextDisabled("%.0f m/s, %.0f m up", flight.paused ? 0 : flight.speed, flight.position.y);

    if (!ImGui::CollapsingHeader("Textures")) return;
    widgets::image(colors_, {116, 116});
    ImGui::SameLine();
    widgets::image(mode == Mode::classic ? noise_ : mask_, {116, 116});
    for (const DetailLayer& layer : layers_) {
        if (&layer != layers_.data()) ImGui::SameLine(0, 5);
        widgets::image(layer.texture, {44, 44});
    }
}

void TerrainDemo::overlay() {
    std::string caption = mode_names[index_of(mode, mode_names)].name;
    if (mode == Mode::classic) caption += classic_fades ? ", fading by vertex" : ", at 40% everywhere";
    if (mode == Mode::cured) caption += hex_tiling ? ", hex-tiled" : ", repeating";
    imgui_label(caption, {0.5f, 0.98f}, {0.5f, 1});
}

DemoInfo terrain_demo() {
    return {.name = "terrain",
            .summary = "A flight over a height field, with layers of detail",
            .parameters = {{.name = "HEIGHTS", .help = "Your own height map: white is high, and the top is north"},
                           {.name = "COLORS", .help = "Its color map, with the lighting baked in"},
                           {"--relief", "METERS", "The height from black to white; 180"},
                           {"--sea", "SHARE", "How much of that is under water, from 0 to 1; 0.08"},
                           {"--resolution", "N", "Of the grid and of our textures: 32, 64 and so on to 1024; 512"},
                           {"--mask", "IMAGE", "Where heath (red) and snow (green) lie"},
                           {"--grass", "IMAGE", "The detail that lies everywhere else"},
                           {"--heath", "IMAGE", "The detail where the mask is red"},
                           {"--sand", "IMAGE", "The detail of the beach"},
                           {"--rock", "IMAGE", "The detail of steep slopes"},
                           {"--snow", "IMAGE", "The detail where the mask is green"},
                           {"--noise", "IMAGE", "The detail of the classic mode"},
                           {"--water", "IMAGE", "The sea's color map"},
                           {"--waves", "IMAGE", "The sea's ripples, in gray"},
                           {"--clouds", "IMAGE", "The clouds, white on black"}},
            .keys = {{"1 2 3", "none, classic, cured"},
                     {"f", "classic: fade by vertex"},
                     {"h", "cured: hex-tiling"},
                     {"c", "coarse mesh"},
                     {"m", "wireframe"},
                     {"arrows, drag", "steer"},
                     {"w s, wheel", "speed"},
                     {"a", "autopilot"},
                     {"space", "pause"},
                     {"r", "back to the start"}},
            .tour = R"(multum-script 1
                2    key 1                            # a blur
                3.5  key 2                            # washed out, and repeating
                5    key f
                6    key c                            # triangular patches
                7    key m
                8    key c                            # coarser with distance
                9.5  key m
                9.5  key 3
                10   key up 1                         # climb, and look down
                10   key w 1.5
                13   key space
                13   drag left 0.6 0.1 0.6 0.9 1
                14.5 key h                            # the same tile, over and over
                16   key h
                17   key r
                20   end)",
            .make = make_demo<TerrainDemo>};
}

}  // namespace multum::demos
