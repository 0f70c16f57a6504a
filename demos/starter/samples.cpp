// Writes files for part1 and part2 into the current folder, for those who have none of their own yet.
#include <cstdio>
#include <multum/multum.hpp>
#include <sstream>
using namespace multum;

namespace {

/// A flag on each face shows which way is up, and whether it is mirrored. The background is loud, to show any bleeding.
Image cross_image() {
    constexpr Rect faces[] = {{6, 202, 125, 125},   {131, 202, 124, 125}, {255, 202, 128, 125},
                              {383, 202, 123, 125}, {255, 80, 128, 122},  {255, 327, 128, 122}};
    constexpr Rgba8 colors[] = {{140, 110, 210}, {60, 170, 110}, {230, 90, 80},
                                {60, 140, 230},  {240, 180, 50}, {50, 170, 180}};
    Image image(512, 512, Rgba8{255, 0, 255});
    for (int i = 0; i < 6; ++i) {
        for (int y = 0; y < faces[i].height; ++y) {
            for (int x = 0; x < faces[i].width; ++x) {
                const bool pole = x >= 36 && x < 44 && y >= 20 && y < 104,
                           cloth = x >= 44 && x < 96 - 2 * std::abs(y - 44);
                image.at(faces[i].x + x, faces[i].y + y) = pole || cloth ? Rgba8{255, 255, 255} : colors[i];
            }
        }
    }
    return image;
}

Color ring_color(Vec2 uv) {
    const bool odd = static_cast<int>(uv.x * 24) % 2 != static_cast<int>(uv.y * 8) % 2;
    return odd ? Color{0.95f, 0.9f, 0.8f} : Color{0.85f, 0.25f + uv.y / 2, 0.2f};
}

std::string ply_text(const Mesh& mesh) {
    std::ostringstream ply;
    ply << "ply\nformat ascii 1.0\nelement vertex " << mesh.positions().size() << '\n';
    for (const char* name : {"x", "y", "z", "nx", "ny", "nz", "u", "v"}) ply << "property float " << name << '\n';
    ply << "element face " << mesh.triangle_count() << "\nproperty list uchar int vertex_indices\nend_header\n";
    for (std::size_t i = 0; i < mesh.positions().size(); ++i) {
        for (const Vec3 v : {mesh.positions()[i], mesh.normals()[i]}) ply << v.x << ' ' << v.y << ' ' << v.z << ' ';
        ply << mesh.uvs()[i].x << ' ' << mesh.uvs()[i].y << '\n';
    }
    const auto corners = mesh.indices();
    for (std::size_t i = 0; i < corners.size(); i += 3)
        ply << "3 " << corners[i] << ' ' << corners[i + 1] << ' ' << corners[i + 2] << '\n';
    return ply.str();
}

}  // namespace

int main() try {
    save_image(cross_image(), "sample_cube.ppm");
    save_bytes(ply_text(torus()), "sample_ring.ply");
    save_image(Texture(768, 256, ring_color).image(), "sample_ring.ppm");
    std::puts("Wrote sample_cube.ppm, sample_ring.ply and sample_ring.ppm");
} catch (const Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
