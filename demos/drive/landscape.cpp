#include "drive/landscape.hpp"

#include <filesystem>
#include <random>
#include <string>
#include <system_error>

#include "drive/vehicle.hpp"

namespace multum::demos::drive {
namespace {

constexpr Color haze = {0.76f, 0.85f, 0.94f};

/// A flat valley round the origin, foothills, and then ridges, out to a distance of 1.
Mesh make_mountains() {
    constexpr int side = 256;
    std::vector<float> heights;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Vec3 p = Vec3{static_cast<float>(column), 0, static_cast<float>(row)} / (side / 2.f) - Vec3{1, 0, 1};
            const float distance = length(p);
            // Turbulence has creases at 0. Upside down, they are ridges.
            const float ridge =
                exact::max(1 - 1.1f * turbulence(p * 2.5f + Vec3{7, 2.4f, 3}, 0, {.count = 5, .gain = 0.45f}), 0);
            const float peaks = exact::smoothstep(0.3f, 0.85f, distance) * (0.05f + 0.19f * ridge * ridge);
            const float hills =
                exact::smoothstep(0.1f, 0.3f, distance) * (0.02f + 0.017f * noise(p * 9 + Vec3{0, 0.5f, 0}));
            heights.push_back(peaks + hills - 0.001f);
        }
    }
    return height_field(side, side, heights);
}

Colors shade_mountains(const Fragments& f) {
    const Vec3s& p = f.position();
    const NoiseSamples crags = fbm_with_gradient(p * 42, 0, {.count = 4, .gain = 0.55f});
    const Floats altitude = p.y + crags.value * 0.022f;
    const Floats bare = smoothstep(0.075f, 0.11f, altitude);
    const Vec3s normal = normalize(f.normal() - crags.gradient * (0.05f + bare * 0.13f));

    const Floats treetops = noise(p * Vec3s(Vec3{620, 420, 620}));
    const Floats wooded = smoothstep(-0.04f, 0.04f, crags.value * 0.6f + treetops * 0.2f + p.y * 7 - 0.03f);
    const Colors green =
        lerp(Color{0.42f, 0.57f, 0.22f}, Colors(Color{0.13f, 0.29f, 0.16f}) * (1 + treetops * 0.7f), wooded);
    const Colors ground = lerp(green, Color{0.5f, 0.46f, 0.44f}, bare);
    const Colors land = lerp(ground, gray(1), smoothstep(0.2f, 0.21f, altitude + normal.y * 0.075f));

    const Floats sunlit = max(dot(normal, normalize(toward_sun)), 0);
    const Colors light = Colors(Color{0.36f, 0.44f, 0.6f}) + Colors(Color{0.8f, 0.68f, 0.48f}) * sunlit;
    return lerp(land * light, Color{0.6f, 0.73f, 0.9f}, 1 - exp(length(p) * -0.5f));
}

Colors shade_sky(const Fragments& f) {
    // At the walls' top corners, a ray rises by 0.468. From there up, the sky must be plain.
    const Vec3s ray = normalize(f.position());
    const Colors air = lerp(haze, sky_color, smoothstep(-0.1f, 0.46f, ray.y));
    const Floats density = fbm(ray * Vec3s(Vec3{3.4f, 11, 3.4f}), 0, {.count = 5}) - smoothstep(0.3f, 0.46f, ray.y);
    const Colors cloud = lerp(gray(1), Color{0.84f, 0.88f, 0.95f}, smoothstep(0.3f, 0.7f, density));
    return lerp(air, cloud, smoothstep(0.05f, 0.42f, density) * (1 - smoothstep(0.4f, 0.46f, ray.y)));
}

/// What the origin sees through one wall. So the four are the sides of a cube map, and meet without a seam.
Image photograph(const Mesh& mountains, int wall) {
    constexpr float rise = wall_height / world_reach;
    constexpr int width = 1280, height = static_cast<int>(width / 2.f * rise);
    const Camera camera = {.eye = {},
                           .target = direction_of(degrees(180 - 90 * wall)),
                           .fov = radians(2 * exact::atan2(rise, 1)),
                           .near_plane = 0.01f,
                           .far_plane = 2};
    Frame frame(width, height);
    // The horizon is the wall's foot, so the lower half of the view lies outside the frame.
    const View view = frame.view(camera, {.rect = Rect{0, 0, width, 2 * height}});
    view.draw(mountains, wide(shade_mountains), {.cull = Cull::back});
    view.fill(wide(shade_sky), {.depth_test = Compare::less_equal});
    return frame.image();
}

Image by_way_of_a_file(const Image& picture) {
    namespace fs = std::filesystem;
    std::error_code failure;
    const fs::path folder = fs::temp_directory_path(failure);
    if (failure) {
        throw Error("there is no temporary folder for the walls' PPM files (" + failure.message() +
                    "): set TMPDIR, or name two pictures of your own");
    }
    const fs::path file = folder / ("multum-wall-" + std::to_string(std::random_device()()) + ".ppm");
    save_image(picture, file);
    Image read = load_image(file);
    fs::remove(file);
    return read;
}

}  // namespace

std::vector<Image> landscapes_from(const Arguments& arguments) {
    const std::vector<std::string> files = arguments.all("WALL");
    if (files.size() > 4) arguments.refuse("WALL", "there are only four walls");

    std::vector<Image> pictures;
    pictures.reserve(4);
    for (const std::string& file : files) pictures.push_back(load_image(file));
    if (pictures.size() == 4) return pictures;

    const Mesh mountains = make_mountains();
    for (int wall = static_cast<int>(files.size()); wall < 4; ++wall) {
        const Image picture = photograph(mountains, wall);
        pictures.push_back(wall < 2 ? by_way_of_a_file(picture) : picture);
    }
    return pictures;
}

}  // namespace multum::demos::drive
