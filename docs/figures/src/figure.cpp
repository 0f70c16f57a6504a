#include "figure.hpp"

#include <algorithm>
#include <cstdio>
#include <set>
#include <utility>

#include "multum/error.hpp"
#include "multum/text.hpp"

namespace multum::figures {

Figure::Figure(const char* file_name, Image (*function)()) noexcept
    : name(file_name), draw(function), next(std::exchange(first, this)) {}

Image strip(const std::vector<Panel>& panels, int columns) {
    constexpr int gap = 6, caption_height = 18;
    int width = 0, height = 0;
    for (const Panel& panel : panels) {
        width = std::max(width, panel.picture.width() + gap);
        height = std::max(height, panel.picture.height() + caption_height + gap);
    }
    const int count = static_cast<int>(panels.size()), rows = (count + columns - 1) / columns;
    const auto left = [&](int i) { return gap + i % columns * width; };
    const auto top = [&](int i) { return gap + i / columns * height; };
    Frame frame(gap + std::min(count, columns) * width, gap / 2 + rows * height, {.background = gray(1)});

    for (int i = 0; i < count; ++i) {
        const Vec2 place = {static_cast<float>(left(i)),
                            static_cast<float>(top(i) + height - caption_height - gap + 3)};
        draw_text(frame, panels[i].caption, place, {.size = 12, .color = gray(0)});
    }

    Image sheet = frame.image();
    for (int i = 0; i < count; ++i) {
        const Image& picture = panels[i].picture;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) sheet.at(left(i) + x, top(i) + y) = picture.at(x, y);
        }
    }
    for (Rgba8& pixel : sheet.pixels()) pixel.a = 255;  // as a window would show it
    return sheet;
}

Image enlarged(const Image& image, int factor) {
    Image large(image.width() * factor, image.height() * factor);
    for (int y = 0; y < large.height(); ++y) {
        for (int x = 0; x < large.width(); ++x) large.at(x, y) = image.at(x / factor, y / factor);
    }
    return large;
}

namespace {

void draw_figures(const std::string& folder, std::set<std::string> names) {
    const bool all = names.empty();
    for (const Figure* figure = Figure::first; figure != nullptr; figure = figure->next) {
        if (all || names.erase(figure->name) != 0) save_image(figure->draw(), folder + "/" + figure->name + ".png");
    }
    if (!names.empty()) throw Error("there is no figure named '" + *names.begin() + "'");
}

}  // namespace
}  // namespace multum::figures

int main(int count, char** words) {
    try {
        if (count < 2) throw multum::Error("usage: multum_figures FOLDER [NAME...]");
        multum::figures::draw_figures(words[1], {words + 2, words + count});
        return 0;
    } catch (const std::exception& error) {
        static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
        return 2;
    }
}
