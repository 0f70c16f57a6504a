#include "framework/gallery.hpp"

#include <algorithm>
#include <utility>

#include "framework/magnitude.hpp"
#include "framework/widgets.hpp"

namespace multum::demos {
namespace {

constexpr Color dusk = {0.13f, 0.145f, 0.185f}, spotlit = {0.41f, 0.42f, 0.46f};
constexpr float panel_points = 290;

}  // namespace

Mesh fitted(const Mesh& mesh) {
    const float radius = mesh.bounds().radius();
    if (radius == 0) return mesh;
    const Mesh near_fit = transformed(transformed(mesh, translate(-mesh.bounds().center())), scale(1 / radius));
    float farthest = 0;
    for (const Vec3 position : near_fit.positions()) farthest = std::max(farthest, length(position));
    return transformed(near_fit, scale(1 / farthest));
}

void replace_exhibits(std::vector<Exhibit>& exhibits, const std::vector<std::string>& files) {
    if (files.size() > exhibits.size()) {
        throw Error(files[exhibits.size()] + ": too many models; the limit is " + std::to_string(exhibits.size()));
    }
    for (std::size_t i = 0; i < files.size(); ++i)
        exhibits[i] = {files[i].substr(files[i].find_last_of("/\\") + 1), fitted(tamed(load_mesh(files[i])))};
}

std::vector<KeyHelp> Gallery::with_keys(std::vector<KeyHelp> keys) {
    keys.insert(keys.end(), {{"z", "enlarge under the mouse"},
                             {"drag", "turn"},
                             {"wheel", "zoom"},
                             {"space", "pause"},
                             {"r", "reset the view"}});
    return keys;
}

void Gallery::arrange(int columns, int rows) {
    if (columns != columns_ || rows != rows_) enlarged.reset();
    columns_ = columns;
    rows_ = rows;
}

void Gallery::update(float dt, const Input& input) {
    size_ = input.size();
    margin_ = std::exchange(panel_shown_, false) ? std::min(panel_points * input.scale() / size_.x, 0.4f) : 0;

    arcball_.update(input);
    zoom = std::clamp(zoom * exact::exp2(input.wheel() / 5), 1 / 16.f, 32.f);
    if (input.pressed(Key::space)) spinning = !spinning;
    if (spinning) seconds += dt;
    if (input.pressed('z')) enlarged = enlarged ? std::nullopt : std::optional(cell_at(input.mouse()));
    if (input.pressed('r')) {
        arcball_.reset();
        zoom = 1;
    }
}

void Gallery::panel() {
    panel_shown_ = true;
    ImGui::Checkbox("Move", &spinning);
}

int Gallery::cell_at(Vec2 point) const {
    const auto step = [](float share, int count) {
        return std::clamp(static_cast<int>(share * static_cast<float>(count)), 0, count - 1);
    };
    return step(point.y / size_.y, rows_) * columns_ + step((point.x / size_.x - margin_) / (1 - margin_), columns_);
}

std::optional<Rect> Gallery::rect(int cell, Vec2 size) const {
    if (enlarged && *enlarged != cell) return std::nullopt;
    const int columns = enlarged ? 1 : columns_, rows = enlarged ? 1 : rows_;
    const int gap = static_cast<int>(size.y) / 120, left = static_cast<int>(margin_ * size.x) + gap;
    const int width = (static_cast<int>(size.x) - left) / columns, height = (static_cast<int>(size.y) - gap) / rows;
    if (width <= gap || height <= gap) return std::nullopt;
    return Rect{left + cell % columns * width, gap + cell / columns % rows * height, width - gap, height - gap};
}

void Gallery::caption(int cell, const std::string& text) const {
    const std::optional<Rect> r = rect(cell, size_);
    if (!r) return;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float room = static_cast<float>(r->width) / size_.x * screen.x - 14;

    // In a narrow cell it takes two lines, and in a tiny one it is left out.
    std::string lines = text;
    const auto fits = [&] { return ImGui::CalcTextSize(lines.c_str()).x <= room; };
    const std::size_t space = text.rfind(' ', text.size() / 2 + 2);
    if (!fits() && space != std::string::npos) lines[space] = '\n';
    const Vec2 foot = {static_cast<float>(r->x + r->x + r->width) / 2, static_cast<float>(r->y + r->height)};
    if (fits()) imgui_label(lines, foot / size_ - Vec2{0, 6 / screen.y}, {0.5f, 1});
}

Camera Gallery::camera(float aspect) const {
    // It steps back to zoom out, but narrows its lens to zoom in, so that it never enters an exhibit.
    const float distance = 6 / std::min(zoom, 1.f);
    const float half_height = std::max(1.27f, 1.1f / aspect) / zoom;
    const Vec3 target = {0, -0.11f / std::max(zoom, 1.f), 0};
    return {.eye = target + Vec3{0, 0.28f, 0.96f} * distance,
            .target = target,
            .fov = radians(2 * exact::atan2(half_height, distance)),
            .near_plane = distance / 4,
            .far_plane = distance + 10};
}

std::optional<View> Gallery::open(Frame& frame, int cell, const Light& light) const {
    const std::optional<Rect> r = rect(cell, {static_cast<float>(frame.width()), static_cast<float>(frame.height())});
    if (!r) return std::nullopt;
    View view = frame.view(camera(static_cast<float>(r->width) / static_cast<float>(r->height)),
                           {.rect = r, .lights = {light}});
    view.clear(dusk);
    return view;
}

Mat4 Gallery::pose(Angle lean) const {
    // The arcball steers a camera. Its rotation turns the exhibits instead, so that the floor stays level.
    Mat4 dragged = arcball_.camera().view_from_world();
    dragged.column[3] = {0, 0, 0, 1};
    return dragged * rotate(lean, {1, 0, 0.35f}) * rotate(degrees(25 + 18 * seconds), {0, 1, 0});
}

void Gallery::draw(const View& view, const Exhibit& exhibit, const Shader& shader) const {
    const Mat4 model = pose(exhibit.lean);
    view.draw(exhibit.mesh, shader, {.model = model, .cull = exhibit.cull});

    // A small map, so that its filter gives the shadow a soft edge.
    Frame depths(128, 128, {.threads = 1});
    const View from_sun =
        depths.view(shadow_camera(directional_light(sun), {{-0.62f, -0.62f, -0.62f}, {0.62f, 0.62f, 0.62f}}));
    from_sun.draw(exhibit.mesh, Unlit{}, {.model = model, .cull = exhibit.cull, .color_mask = ColorMask::none});
    draw_floor(view, ShadowMap(depths, from_sun, {.bias = 0}).masking());
}

void Gallery::draw_floor(const View& view, const Map<Color>& sunlight) {
    constexpr float radius = 3.6f;
    const auto pool_of_light = [&](const Fragments& f) {
        const Floats squared_distance = dot(f.position(), f.position()) - 1;
        const Floats nearness = max(1 - squared_distance * (1 / (radius * radius)), 0);
        return lerp(dusk, spotlit, nearness * nearness * nearness * (0.12f + 0.88f * sunlight(f).g));
    };
    view.draw(quad(), wide(pool_of_light),
              {.model = translate({0, -1, 0}) * rotate(degrees(-90), {1, 0, 0}) * scale(radius)});
}

}  // namespace multum::demos
