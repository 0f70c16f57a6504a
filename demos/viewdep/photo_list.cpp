#include "viewdep/photo_list.hpp"

#include <algorithm>
#include <filesystem>
#include <iomanip>
#include <sstream>

#include "framework/arguments.hpp"
#include "viewdep/impostor.hpp"

namespace multum::demos::viewdep {
namespace {

using std::filesystem::path;

path path_of(const std::string& utf8) { return std::u8string(utf8.begin(), utf8.end()); }

/// A line is pairs of words: a name, and its value. A word that begins with # starts a comment.
Arguments read_line(const std::string& line, std::vector<std::string>& names) {
    Arguments values;
    std::istringstream words(line);
    for (std::string name, value; words >> name && name[0] != '#';) {
        if (!(words >> std::quoted(value, '"', '\0'))) throw Error("'" + name + "' has no value");
        if (values.has(name)) throw Error("'" + name + "' is given twice");
        values.add(name, value);
        names.push_back(name);
    }
    return values;
}

/// Throws unless the line has all of `needed`, and nothing else but `optional`.
void expect(const std::vector<std::string>& names, const std::vector<std::string>& needed,
            const std::vector<std::string>& optional = {}) {
    const auto holds = [](const auto& list, const std::string& name) {
        return std::find(list.begin(), list.end(), name) != list.end();
    };
    for (const std::string& name : names) {
        if (holds(needed, name) || holds(optional, name)) continue;
        throw Error("'" + name + "' does not belong here: this line takes " + [&] {
            std::string all;
            for (const auto& list : {needed, optional}) {
                for (const std::string& each : list) all.append(all.empty() ? "" : ", ").append(each);
            }
            return all;
        }());
    }
    for (const std::string& name : needed) {
        if (!holds(names, name)) throw Error("'" + name + "' is missing");
    }
}

Bounds read_box(const Arguments& line) {
    const Vec3 size = line.vec3("box").value_or(Vec3{});
    if (!(size.x > 0 && size.y > 0 && size.z > 0)) line.refuse("box", "its width, height and length must be above 0");
    return {{-size.x / 2, 0, -size.z / 2}, {size.x / 2, size.y, size.z / 2}};
}

Camera camera_by_corners(const Arguments& line, const Bounds& box, Vec2 size) {
    const auto faces = faces_of(box);
    const auto face =
        std::find_if(faces.begin(), faces.end(), [&](const auto& f) { return line.text("face") == f.name; });
    if (face == faces.end()) line.refuse("face", "it must be front, right, back, left or top");

    const std::vector<double> pixels = read_numbers(line.text("corners").value_or(""));
    if (pixels.size() != 8) line.refuse("corners", "it must be x,y of four corners: eight numbers with commas between");
    PictureCorners corners;
    for (std::size_t i = 0; i < 4; ++i)
        corners[i] = {static_cast<float>(pixels[2 * i]) / size.x, 1 - static_cast<float>(pixels[2 * i + 1]) / size.y};
    return camera_from_corners(face->value, corners, size.x / size.y);
}

Camera camera_as_given(const Arguments& line, const Bounds& box) {
    Camera camera = {.eye = line.vec3("eye").value_or(Vec3{}),
                     .target = line.vec3("target").value_or(box.center()),
                     .up = line.vec3("up").value_or(Vec3{0, 1, 0}),
                     .fov = degrees(line.number("fov", 1, 179).value_or(45))};
    const float distance = length(camera.eye - box.center()) + box.radius();
    camera.near_plane = line.number("near", 1e-6f, 1e9f).value_or(distance / 100);
    camera.far_plane = line.number("far", 1e-6f, 1e9f).value_or(distance * 2);
    return camera;
}

/// The image runs evenly from white at the near plane to black at the far one. A z-buffer runs with 1 / distance.
std::vector<float> depths_in(const Image& image, const Camera& camera) {
    std::vector<float> depths;
    for (const Rgba8 pixel : image.pixels()) {
        const float t = 1 - to_color(pixel).r;
        depths.push_back(exact::min(t * camera.far_plane / (camera.near_plane * (1 - t) + camera.far_plane * t), 1));
    }
    return depths;
}

Photograph read_photo(const Arguments& line, const path& folder, const Bounds& box, const Mesh& proxy) {
    const auto image_of = [&](const char* name) { return load_image(folder / path_of(line.text(name).value_or(""))); };
    const Image image = image_of("photo");
    const Vec2 size = {static_cast<float>(image.width()), static_cast<float>(image.height())};
    const Camera camera = line.has("eye") ? camera_as_given(line, box) : camera_by_corners(line, box, size);

    Frame frame(image.width(), image.height());
    frame.view(camera).draw(proxy, Unlit{});
    Photograph photo = {Texture(image, {.wrap = Wrap::clamp}), camera, frame.depths()};
    if (*std::min_element(photo.depths.begin(), photo.depths.end()) == 1)
        throw Error("this camera does not see the box");

    if (line.has("depth")) {
        const Image depths = image_of("depth");
        if (depths.width() != image.width() || depths.height() != image.height())
            line.refuse("depth", "it must be the same size as the photo");
        photo.depths = depths_in(depths, camera);
    }
    return photo;
}

}  // namespace

Shoot load_photo_list(const std::string& path, const std::optional<Mesh>& proxy) {
    const std::string text = load_bytes(path);
    std::istringstream lines(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    std::optional<Bounds> box;
    std::vector<Photograph> photographs;
    int number = 1;
    for (std::string words; std::getline(lines, words); ++number) {
        try {
            std::vector<std::string> names;
            const Arguments line = read_line(words, names);
            if (names.empty()) continue;
            if (!box) {
                if (!line.has("box")) throw Error("the list must begin with 'box WIDTH,HEIGHT,LENGTH'");
                expect(names, {"box"});
                box = read_box(line);
                continue;
            }
            if (line.has("depth")) {
                expect(names, {"photo", "eye", "depth", "near", "far"}, {"target", "up", "fov"});
            } else if (line.has("eye")) {
                expect(names, {"photo", "eye"}, {"target", "up", "fov"});
            } else {
                expect(names, {"photo", "face", "corners"}, {});
            }
            photographs.push_back(read_photo(line, path_of(path).parent_path(), *box, proxy.value_or(box_mesh(*box))));
        } catch (const Error& error) {
            throw Error(path + ": line " + std::to_string(number) + ": " + error.what());
        }
    }
    if (!box || photographs.empty()) throw Error(path + ": the list names no photo");
    return {*box, photographs};
}

}  // namespace multum::demos::viewdep
