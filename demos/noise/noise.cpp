#include "noise/noise.hpp"

#include <algorithm>

#include "framework/widgets.hpp"

namespace multum::demos {
namespace {

using Page = NoiseDemo::Page;

constexpr Named<Page> page_names[] = {{"solids", Page::solids}, {"bumps", Page::bumps}, {"fading", Page::fading}};

constexpr const char* captions[3][6] = {
    {"marble", "wood", "malachite", "magma", "verdigris", "no mesh: a full-screen shader"},
    {"the noise", "bare recipe: N - gradient", "its inward normals, in magenta", "cured, by forward differences",
     "cured, analytic", "analytic, with no mesh"},
    {"every octave, everywhere", "octaves fade with the footprint"}};

constexpr int shape_count = 5, ball = 3, faked_cell = 5, most_octaves = 8;

Substance glaze() { return {.color = Color{0.16f, 0.42f, 0.86f}, .gloss = 0.85f}; }

/// Lights a solid, with whatever bumps it has.
template <class Solid>
Carver made_of(Solid solid) {
    return [solid](const Hit& hit) {
        const Substance substance = solid(hit.probe);
        return light_hit(hit, bumped(hit.normal, substance.slope), substance);
    };
}

}  // namespace

NoiseDemo::NoiseDemo(const Arguments& arguments)
    : exhibits_(five_blanks()), bumped_(arguments.has("MODEL") ? 0 : ball) {
    replace_exhibits(exhibits_, arguments.all("MODEL"));
    gallery.arrange(3, 2);
}

void NoiseDemo::update(float dt, const Input& input) {
    if (input.pressed('1')) page = Page::solids;
    if (input.pressed('2')) page = Page::bumps;
    if (input.pressed('3')) page = Page::fading;
    if (input.pressed('f')) fade_octaves = !fade_octaves;
    if (input.pressed('n')) shift = (shift + 1) % shape_count;

    int& count = page == Page::bumps ? bumps.octaves : octaves;
    if (input.pressed(Key::up)) ++count;
    if (input.pressed(Key::down)) --count;
    count = std::clamp(count, 1, most_octaves);

    gallery.arrange(page == Page::fading ? 2 : 3, page == Page::fading ? 1 : 2);
    gallery.update(dt, input);
}

Carver NoiseDemo::glazed(BumpMethod method) const {
    return [this, method](const Hit& hit) {
        return light_hit(hit, bumpy_normal(method, bumps, hit.probe, hit.normal), glaze());
    };
}

void NoiseDemo::show(Frame& frame, int cell, const Exhibit& exhibit, const Carver& carver) const {
    if (const auto view = gallery.open(frame, cell))
        gallery.draw(*view, exhibit, carved(carving(exhibit.lean), carver));
}

void NoiseDemo::draw_solids(Frame& frame) const {
    const auto seconds = static_cast<float>(gallery.seconds);
    const Carver solids[shape_count] = {made_of(marble), made_of(wood), made_of(malachite),
                                        made_of([seconds](const Probe& at) { return magma(at, seconds); }),
                                        made_of(verdigris)};
    for (int cell = 0; cell < shape_count; ++cell)
        show(frame, cell, exhibits_[(cell + shift) % shape_count], solids[cell]);
}

void NoiseDemo::draw_bumps(Frame& frame) const {
    const Exhibit& exhibit = exhibits_[(bumped_ + shift) % shape_count];
    show(frame, 0, exhibit, [&](const Hit& hit) {
        return light_hit(hit, hit.normal, {.color = gray(0.55f + 0.7f * bump_height(bumps, hit.probe)), .gloss = 0});
    });
    show(frame, 1, exhibit, glazed(BumpMethod::bare));
    show(frame, 2, exhibit, [&](const Hit& hit) {
        const Vec3s normal = bumpy_normal(BumpMethod::bare, bumps, hit.probe, hit.normal);
        return select(dot(normal, hit.normal) < 0, Color{1, 0, 1}, light_hit(hit, normal, glaze()));
    });
    show(frame, 3, exhibit, glazed(BumpMethod::differences));
    show(frame, 4, exhibit, glazed(BumpMethod::analytic));
}

/// Clouds out to the horizon, where a pixel covers more of them than any octave's cell.
void NoiseDemo::draw_clouds(Frame& frame, int cell, bool fade) const {
    const auto rect = gallery.rect(cell, {static_cast<float>(frame.width()), static_cast<float>(frame.height())});
    if (!rect) return;
    const Angle heading = degrees(gallery.seconds / 2);
    const Vec3 eye = {200 * sin(heading), 6 / gallery.zoom, 200 * cos(heading)};
    const Camera camera = {.eye = eye, .target = {0, eye.y - 50, 0}, .near_plane = 0.1f, .far_plane = 5000};
    const View view = frame.view(camera, {.rect = rect});

    const auto clouds = [&](const Fragments& f) {
        constexpr float frequency = 0.12f;
        const Floats pixel = fade ? footprint(f) * frequency : 0;
        const Floats cover = fbm(f.position() * frequency, pixel, {.count = octaves, .lacunarity = 3, .gain = 0.75f});
        return lerp(Color{0.1f, 0.27f, 0.55f}, Color{1, 0.97f, 0.94f}, 0.45f + 0.75f * cover);
    };
    view.draw(quad(), wide(clouds), {.model = rotate(degrees(-90), {1, 0, 0}) * scale(3000)});
    const auto sky = [](const Fragments& f) {
        return lerp(Color{0.95f, 0.8f, 0.66f}, Color{0.2f, 0.36f, 0.66f}, smoothstep(0.76f, 1.05f, f.uv().value.y));
    };
    view.fill(wide(sky), {.depth_test = Compare::less_equal});
}

void NoiseDemo::draw(Frame& frame) const {
    if (page == Page::fading) {
        draw_clouds(frame, 0, false);
        draw_clouds(frame, 1, fade_octaves);
        return;
    }
    if (page == Page::solids) draw_solids(frame);
    if (page == Page::bumps) draw_bumps(frame);
    if (const auto view = gallery.open(frame, faked_cell))
        draw_faked_ball(*view, carving(degrees(10)), glazed(BumpMethod::analytic));
}

void NoiseDemo::overlay() {
    for (int cell = 0; cell < (page == Page::fading ? 2 : 6); ++cell)
        gallery.caption(cell, captions[index_of(page, page_names)][page == Page::fading && !fade_octaves ? 0 : cell]);
}

void NoiseDemo::panel() {
    constexpr ImGuiSliderFlags clamped = ImGuiSliderFlags_AlwaysClamp;
    widgets::choose("Page", page, page_names);
    ImGui::SliderInt("Octaves", page == Page::bumps ? &bumps.octaves : &octaves, 1, most_octaves, "%d", clamped);
    if (page != Page::fading) {
        ImGui::SliderFloat("Bump scale", &bumps.frequency, 1, 30, "%.1f", clamped);
        ImGui::SliderFloat("Bump depth", &bumps.strength, 0, 1.5f, "%.2f", clamped);
    }
    ImGui::Checkbox("Fade octaves", &fade_octaves);
    gallery.panel();

    constexpr const char* lessons[] = {
        "Each color is a function of the\npoint in space. There are no\nimages here, and no uv.",
        "Only the gradient's part along\nthe surface should tilt a normal.\nThe rest turns one in ten\ninside out.",
        "Detail finer than a pixel can\nonly shimmer. Left out, it also\ncosts no time."};
    ImGui::TextDisabled("%s", lessons[index_of(page, page_names)]);
}

DemoInfo noise_demo() {
    return {.name = "noise",
            .summary = "Marble, wood and other solid textures, and bump mapping, from gradient noise",
            .parameters = {{.name = "MODEL", .help = "PLY or OBJ files to carve; up to five", .many = true}},
            .keys = Gallery::with_keys({{"1 2 3", "solids, bumps, fading"},
                                        {"f", "fade octaves"},
                                        {"up down", "more, fewer octaves"},
                                        {"n", "next shapes"}}),
            .tour = R"(multum-script 1
                1    drag left 0.6 0.4 0.7 0.6 1
                2.5  key r
                3    key n
                4    move 0.41 0.75
                4.1  key z                            # the magma, close up
                4.5  wheel 6 1
                5.5  key up                           # nearer, finer octaves have room
                6    key up
                6.5  key down
                6.6  key down
                7    key r
                7    key z
                7.1  key n
                7.2  key n
                7.3  key n
                7.4  key n
                8    key 2
                10   key space
                10.5 key up
                11.5 key down
                12   key space
                13   key 3
                15   key f
                16.5 key f
                18   key 1
                20   end)",
            .make = make_demo<NoiseDemo>};
}

}  // namespace multum::demos
