#include "mipmaps/mipmaps.hpp"

#include "framework/widgets.hpp"
#include "mipmaps/diagrams.hpp"

namespace multum::demos {
namespace {

using namespace mipmaps;

constexpr Color sky = {0.09f, 0.11f, 0.16f};

Texture texture_from(const Arguments& arguments) {
    const auto file = arguments.text("TEXTURE");
    Image image = file ? load_image(*file) : paint_mosaic();
    for (Rgba8& pixel : image.pixels()) pixel.a = 255;  // a floor has no holes
    return Texture(image);
}

/// How much the diagrams grow in a frame of this size.
float zoom_for(Vec2 size) { return exact::min(size.x / 1280, size.y / 720); }

float loupe_top(Vec2 size) { return exact::floor(size.y - loupe_size.y * zoom_for(size)); }

Filter stepped(Filter filter, bool backward) {
    constexpr std::size_t count = std::size(filter_names);
    return filter_names[(index_of(filter, filter_names) + (backward ? count - 1 : 1)) % count].value;
}

}  // namespace

MipmapsDemo::MipmapsDemo(const Arguments& arguments)
    : plain_(texture_from(arguments)), floor_{plain_.texture, plain_.texture} {
    look_.left = arguments.choice("--left", filter_names).value_or(look_.left);
    look_.right = arguments.choice("--right", filter_names).value_or(look_.right);
    dress_floor();
}

void MipmapsDemo::dress_floor() {
    shown_ = look_;
    if (look_.dyed && !dyed_) dyed_.emplace(dyed(plain_.texture));
    floor_.left = pyramid().texture.with_filter(look_.left);
    floor_.right = pyramid().texture.with_filter(look_.right);
}

void MipmapsDemo::read_keys(const Input& input) {
    if (input.pressed('1')) look_.left = stepped(look_.left, input.held(Key::shift));
    if (input.pressed('2')) look_.right = stepped(look_.right, input.held(Key::shift));
    if (input.pressed('c')) look_.dyed = !look_.dyed;
    if (input.pressed('a')) floor_.affine = !floor_.affine;
    if (input.pressed('l')) show_loupe_ = !show_loupe_;
    if (input.pressed('p')) show_pyramid_ = !show_pyramid_;
    if (input.pressed(Key::space)) moving_ = !moving_;
}

void MipmapsDemo::aim_loupe(const Input& input) {
    const bool clicked = input.pressed(Key::mouse_right);
    const bool follows = clicked || (!pinned_ && input.motion() != Vec2{});
    const bool on_loupe = show_loupe_ && input.mouse().y >= loupe_top(input.size());
    if (follows && !on_loupe) {
        aim_ = Vec2{exact::floor(input.mouse().x) + 0.5f, exact::floor(input.mouse().y) + 0.5f} / input.size();
    }
    if (clicked) pinned_ = !pinned_;

    const auto axis = [&](Key less, Key more) {
        return (input.pressed(more) ? 1.f : 0.f) - (input.pressed(less) ? 1.f : 0.f);
    };
    aim_ += Vec2{axis(Key::left, Key::right), axis(Key::up, Key::down)} / input.size();
}

void MipmapsDemo::update(float dt, const Input& input) {
    read_keys(input);
    if (look_ != shown_) dress_floor();
    aim_loupe(input);
    if (input.held(Key::mouse_left) || input.released(Key::mouse_left))
        floor_.split = exact::clamp(input.mouse().x / input.size().x, 0, 1);
    floor_.eye_height = exact::clamp(floor_.eye_height * exact::exp2(-input.wheel() / 6), 0.25f, 8);
    if (!moving_) return;

    // A slow walk, since that is when aliasing crawls the most. The sway keeps the footprints from lining up with u.
    sway_ += degrees(15 * dt);
    floor_.heading = degrees(14 * sin(sway_ + degrees(40)));
    floor_.slide.y = exact::fract(floor_.slide.y + dt * 0.04f);
}

void MipmapsDemo::draw(Frame& frame) const { floor_.draw(frame, {0, 0, frame.width(), frame.height()}); }

PixelPlace MipmapsDemo::loupe_pixel(Vec2 size) const {
    return {static_cast<int>(exact::clamp(aim_.x * size.x, 0, size.x - 1)),
            static_cast<int>(exact::clamp(aim_.y * size.y, 0, size.y - 1))};
}

Sighting MipmapsDemo::sighting(Vec2 size) const {
    const PixelPlace pixel = loupe_pixel(size);
    return floor_.sight(pixel.x, pixel.y, static_cast<int>(size.x), static_cast<int>(size.y), sky);
}

void MipmapsDemo::panel() {
    widgets::choose("Left", look_.left, filter_names);
    widgets::choose("Right", look_.right, filter_names);
}

void MipmapsDemo::draw_split(Vec2 screen) const {
    const float zoom = zoom_for(screen), x = exact::floor(floor_.split * screen.x + 0.5f);
    const float top = screen.y * 0.24f, bottom = show_loupe_ ? loupe_top(screen) : screen.y;
    const Pen points;
    points.fill({x - 2, top}, {4, bottom - top}, paper);
    points.fill({x - 1, top}, {2, bottom - top}, ink);

    const Pen pen = {{x, bottom}, zoom};
    const auto name = [&](const std::string& words, float direction) {
        const float width = 14 * static_cast<float>(words.size()) + 20, middle = direction * (8 + width / 2);
        pen.fill({middle - width / 2, -42}, {width, 34}, with_alpha(paper, 0.85f));
        pen.text({middle, -26}, words, ink, {0.5f, 0.5f}, 2);
    };
    name(std::string(name_of(shown_.left)) + (floor_.affine ? ", affine" : ""), -1);
    name(std::string(name_of(shown_.right)) + (floor_.affine ? ", perspective-correct" : ""), 1);
}

void MipmapsDemo::overlay() {
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 screen = {io.DisplaySize.x, io.DisplaySize.y};
    const float zoom = zoom_for(screen), scale = io.DisplayFramebufferScale.x;
    draw_split(screen);

    std::optional<Lookup> lookup;
    if (show_loupe_) {
        const Vec2 size = screen * scale;
        const PixelPlace pixel = loupe_pixel(size);
        const Vec2 center = Vec2{static_cast<float>(pixel.x) + 0.5f, static_cast<float>(pixel.y) + 0.5f} / scale;
        const Vec2 corners[] = {{-7, -7}, {7, -7}, {7, 7}, {-7, 7}};
        Pen{center}.polygon(corners, pinned_ ? ink : footprint_color);

        const float top = loupe_top(screen);
        const bool on_left = pixel.x < floor_.split_column(static_cast<int>(size.x));
        Sighting seen = sighting(size);
        Pen{}.fill({0, top}, screen - Vec2{0, top}, paper);
        draw_loupe({{exact::floor((screen.x - loupe_size.x * zoom) / 2), top}, zoom}, seen, pyramid(),
                   on_left ? shown_.left : shown_.right);
        lookup = std::move(seen.lookup);
    }
    if (show_pyramid_)
        draw_pyramid({{exact::floor(screen.x - (chart_size.x + 10) * zoom), 10}, zoom}, pyramid(), lookup);
}

DemoInfo mipmaps_demo() {
    return {.name = "mipmaps",
            .summary = "A receding floor under any two filters, with a loupe on one pixel",
            .parameters = {{.name = "TEXTURE", .help = "Your own image for the floor"},
                           {"--left", "FILTER", list_of(filter_names, ", ") + " [nearest]"},
                           {"--right", "FILTER", "The same for the right of the line [trilinear]"}},
            .keys = {{"1, 2", "left, right filter"},
                     {"drag", "move the line"},
                     {"right click", "pin the loupe"},
                     {"arrows", "nudge it"},
                     {"space", "stop, go"},
                     {"wheel", "height"},
                     {"c", "levels as colors"},
                     {"a", "affine uv on the left"},
                     {"l, p", "loupe, pyramid"}},
            .tour = R"(multum-script 1
                1    drag left 0.5 0.45 0.85 0.45 1.5    # what nearest does to the distance
                2.5  drag left 0.85 0.45 0.5 0.45 1.5
                4    key space
                4.1  move 0.62 0.58 0.62 0.29 4          # up through the levels
                8.2  move 0.62 0.29 0.4 0.36 1           # one texel, of all that the pixel covers
                10   key 1                               # bilinear
                11   key 1
                11   key c                               # bands on the left, blends on the right
                12   key 1
                13   key 1
                14   key 1
                14   key c
                14   key 2                               # trilinear beside anisotropic
                14.1 key 2
                14.2 click right 0.66 0.36
                14.5 key up
                15   key space
                15.5 wheel -5 1
                16.5 wheel 5 1
                17.5 key shift 0.3
                17.6 key 2
                17.7 key 2
                18   key l
                18   key p
                18   key a
                21   key a
                21   key l
                21   key p
                22   end)",
            .background = sky,
            .make = make_demo<MipmapsDemo>};
}

}  // namespace multum::demos
