// The chapters of docs/tour/ against the textbook: their code against its source, and their numbers against a run.

#include <algorithm>
#include <filesystem>
#include <map>

#include "course.hpp"
#include "multum/file.hpp"
#include "support/checks.hpp"
#include "tests.hpp"

namespace multum::textbook {
namespace {

namespace fs = std::filesystem;

std::string text_of(const fs::path& file) {
    std::string text = load_bytes(file);
    std::erase(text, '\r');
    return text;
}

/// The text of each file in a folder of the project, by its name.
std::map<std::string, std::string> files_in(const char* folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : fs::directory_iterator(fs::path(MULTUM_SOURCE_DIR) / folder))
        files[entry.path().filename().string()] = text_of(entry.path());
    return files;
}

/// Each stretch of `text` that follows `open`, up to the next `close`.
std::vector<std::string> parts_between(const std::string& text, const std::string& open, const std::string& close) {
    std::vector<std::string> parts;
    for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at + 1)) {
        const std::size_t from = at + open.size();
        parts.push_back(text.substr(from, text.find(close, from) - from));
    }
    return parts;
}

/// The numbers in a text, as they are written.
std::vector<std::string> numbers_in(const std::string& text) {
    std::vector<std::string> numbers;
    const auto digit = [&](std::size_t i) { return text[i] >= '0' && text[i] <= '9'; };
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!digit(i)) continue;
        const std::size_t from = i > 0 && text[i - 1] == '-' ? i - 1 : i;
        while (digit(i) || (text[i] == '.' && digit(i + 1))) ++i;
        numbers.push_back(text.substr(from, i - from));
    }
    return numbers;
}

struct Numbers : std::vector<double> {
    Numbers& operator<<(double x) { return push_back(x), *this; }
    Numbers& operator<<(Vec2 v) { return *this << v.x << v.y; }
    Numbers& operator<<(Vec3 v) { return *this << v.x << v.y << v.z; }
    Numbers& operator<<(Rgba8 p) { return *this << p.r << p.g << p.b; }
    Numbers& operator<<(const Vertex& v) { return *this << v.x << v.y << v.z << v.w; }
};

/// Takes the scene of docs/tour.md through the stages, and gives each chapter's numbers in the order of its text.
std::map<int, Numbers> follow_the_pixel() {
    const Mesh mesh({.positions = {{0, 0, 3}, {2, 0, -4}, {-2, 0, -4}}, .uvs = {{0.5f, 0}, {1, 1}, {0, 1}}});
    Image checks(64, 64);
    for (int i = 0; i < 64 * 64; ++i)
        checks.pixels()[i] = (i % 64 / 8 + i / 64 / 8) % 2 == 0 ? Rgba8{255, 255, 255} : Rgba8{204, 51, 26};
    const Texture texture = mipmapped(checks);
    constexpr Vec3 eye = {0, 1, 2}, to_light = {-1, 1, -3};
    constexpr Vec2 size = {64, 48}, center = {22.5f, 21.5f};
    const Mat4 camera = perspective(degrees(45), size.x / size.y, 2, 10) * look_at(eye, {0, 0, -1}, {0, 1, 0});
    std::map<int, Numbers> in;

    std::vector<Vertex> vertices;
    for (std::size_t i = 0; i < 3; ++i) {
        vertices.push_back(transform({mesh.positions()[i], mesh.normals()[i], mesh.uvs()[i]}, camera, {}, {}));
        in[1] << mesh.positions()[i] << vertices[i];
    }
    const Corner second = to_screen(vertices[1], size);
    in[1] << Vec3{float(vertices[1].x), float(vertices[1].y), float(vertices[1].z)} * second.inverse_w << size
          << second.pixel << second.depth;

    const double behind = vertices[0].z + vertices[0].w, ahead = vertices[1].z + vertices[1].w;
    in[2] << behind << ahead << ahead / (ahead - behind);
    std::vector<Corner> corners;
    for (const Vertex& vertex : clip(vertices, size)) {
        corners.push_back(to_screen(vertex, size));
        in[2] << vertex << vertex.attributes.uv << corners.back().pixel;
    }

    std::vector<Triangle> fan;
    for (std::size_t k = 2; k < corners.size(); ++k) {
        const Triangle& t = fan.emplace_back(set_up(corners[0], corners[k - 1], corners[k], Cull::none, size).value());
        in[3] << edge(corners[0].pixel, corners[k - 1].pixel, corners[k].pixel) << t.a.pixel << t.b.pixel << t.c.pixel
              << t.left << t.right << t.top << t.bottom;
    }

    in[4] << center;
    for (const Triangle& t : fan)
        in[4] << edge(t.a.pixel, t.b.pixel, center) << edge(t.b.pixel, t.c.pixel, center)
              << edge(t.c.pixel, t.a.pixel, center);
    REQUIRE((!covers(fan[0], center) && covers(fan[1], center)));
    const Triangle& t = fan[1];

    const Vec3 on_screen = barycentric(t, center), depths = {t.a.depth, t.b.depth, t.c.depth};
    in[5] << edge(t.a.pixel, t.b.pixel, t.c.pixel) << on_screen << depths << dot(on_screen, depths)
          << Framebuffer(1, 1).depth[0];

    // The rest is what the shader is really given, and what really reaches the frame.
    Framebuffer frame(64, 48, {0.1f, 0.2f, 0.4f});
    const Rgba8 before = frame.color.at(22, 21);
    Fragment f;
    const auto shader = [&](const Fragment& each) {
        const Vec3 p = each.position;
        const Vec4 c = camera * Vec4{p.x, p.y, p.z, 1};
        if (length(to_screen({c.x, c.y, c.z, c.w}, size).pixel - center) < 0.1f) f = each;
        return with_alpha(phong(sample(texture, each), each.normal, to_light, eye - p), 0.8f);
    };
    draw(frame, mesh, camera, shader, {.blend = true});

    const Vec2 affine =
        t.a.attributes.uv * on_screen.x + t.b.attributes.uv * on_screen.y + t.c.attributes.uv * on_screen.z;
    in[6] << on_screen << Vec3{t.a.inverse_w, t.b.inverse_w, t.c.inverse_w} << perspective_correct(t, on_screen) << f.uv
          << affine << f.uv_dx << f.uv_dy;

    in[7] << size_of(checks) << double(texture.levels.size()) << checks.at(0, 0) << checks.at(8, 0) << 3 << 4
          << texture.levels[4].at(0, 0);

    const float level = level_of_detail(size_of(checks), f.uv_dx, f.uv_dy);
    in[8] << length(f.uv_dx * size_of(checks)) << length(f.uv_dy * size_of(checks)) << level;
    for (const int n : {int(level), int(level) + 1}) {
        const Image& image = texture.levels[n];
        const Vec2 p = f.uv * size_of(image) - Vec2{0.5f, 0.5f};
        in[8] << n << size_of(image) << p;
        for (const int tap : {0, 1, 2, 3})
            in[8] << to_color(image.at(int(p.x) + tap % 2, image.height() - 1 - int(p.y) - tap / 2)).g;
        in[8] << trilinear(texture, f.uv, float(n)).g;
    }
    const Color surface = sample(texture, f);
    in[8] << fract(level) << rgb(surface);

    const Vec3 n = normalize(f.normal), l = normalize(to_light), v = normalize(eye - f.position), r = reflect(-l, n);
    const Material material;
    const Color lit = phong(surface, n, l, v);
    in[9] << n << l << v << r << dot(n, l) << material.ambient.r << material.diffuse.r << dot(n, l)
          << phong(gray(1), n, l, v, {.specular = gray(0)}).r << dot(r, v) << material.shininess
          << phong(gray(0), n, l, v, {.specular = gray(1)}).r << material.specular.r << rgb(lit);

    in[10] << before << rgb(to_color(before)) << rgb(lit) << 0.8 << rgb(blend(with_alpha(lit, 0.8f), to_color(before)))
           << frame.color.at(22, 21);
    return in;
}

}  // namespace

TEST_CASE("the textbook is at most 500 lines of plain C++") {
    std::ptrdiff_t lines = 0;
    for (const auto& file : files_in("rasterizer/textbook")) {
        const std::string& text = file.second;
        CAPTURE(file.first);
        lines += test::count(text, '\n');
        for (const char* word : {"#define", "#if", "template", "auto ", "auto&", "virtual", "detail::", "exact::"})
            CHECK_MESSAGE(text.find(word) == std::string::npos, std::string(word));
        for (const std::string& header : parts_between(text, "#include <multum/", ">"))
            CHECK((header == "image.hpp" || header == "matrix.hpp" || header == "mesh.hpp"));
    }
    CHECK(lines > 100);
    CHECK(lines <= 500);
}

TEST_CASE("the chapters' code is the textbook's, and shows every function that the course asks for") {
    std::string source, shown;
    for (const auto& [name, text] : files_in("rasterizer/textbook")) source += text;
    for (const auto& file : files_in("docs/tour")) {
        CAPTURE(file.first);
        for (const std::string& code : parts_between(file.second, "```cpp\n", "```")) {
            CHECK_MESSAGE(source.find(code) != std::string::npos, code);
            shown += code;
        }
    }
    for (const Test& test : course_tests) {
        const std::string function = parts_between(test.name, "-", "-")[0];
        CHECK_MESSAGE(shown.find(function + '(') != std::string::npos, function);
    }
}

TEST_CASE("every number of the worked pixel is what a run gives, rounded") {
    std::map<int, Numbers> run = follow_the_pixel();
    for (const auto& file : files_in("docs/tour")) {
        CAPTURE(file.first);
        for (const std::string& section : parts_between(file.second, "\n## Our pixel\n", "\n## ")) {
            const std::vector<std::string> written = numbers_in(section);
            const Numbers numbers = std::move(run.extract(std::stoi(file.first)).mapped());
            REQUIRE(written.size() == numbers.size());
            for (std::size_t i = 0; i < written.size(); ++i) {
                const std::size_t point = written[i].find('.');
                const double digits = point == std::string::npos ? 0 : double(written[i].size() - point - 1);
                const double allowed = digits == 0 ? 1e-4 : 0.51 * std::pow(10, -digits);
                CHECK_MESSAGE(abs(std::stod(written[i]) - numbers[i]) <= allowed, written[i], " should be ",
                              numbers[i]);
            }
        }
    }
    CHECK(run.empty());
}

}  // namespace multum::textbook
