// What users' own shaders, many draws and large inputs cost, each against a baseline timed in turns with it.

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <string>
#include <vector>

#include "support/ratio.hpp"
#include "support/scenes.hpp"
#include "support/student_shaders.hpp"

namespace multum::bench {
namespace {

bool agree(const Image& a, const Image& b) {
    return std::equal(a.pixels().begin(), a.pixels().end(), b.pixels().begin(), b.pixels().end(), [](Rgba8 p, Rgba8 q) {
        return std::abs(p.r - q.r) <= 1 && std::abs(p.g - q.g) <= 1 && std::abs(p.b - q.b) <= 1;
    });
}

/// Against stock Phong, on the floor.
void own_shader(benchmark::State& state, Shader (*make)(const Texture&, Vec3)) {
    Player player(floor_scene(), 1);
    const Shader shader = make(player.texture(), normalize(toward_light));
    player.draw();
    const Image stock = player.image();
    player.draw(shader);
    if (!agree(stock, player.image())) state.SkipWithError("the pictures differ");
    report_ratio(
        state, [&] { player.draw(shader); }, [&] { player.draw(); });
}

/// A cube map's reflection, called from a plain shader, against the same map inside `Unlit`.
void map_from_plain_shader(benchmark::State& state) {
    Player player(floor_scene(), 1);
    const Map<Color> map = CubeMap(256, [](Vec3 direction) { return to_color(direction * direction); }).reflection();
    report_ratio(
        state, [&] { player.draw([&](const Fragment& f) { return map(f); }); }, [&] { player.draw(Unlit{map}); });
}

/// 2,000 draws of a cube about 100 pixels in area, against the same cubes as one mesh with the same shader.
void many_draws(benchmark::State& state, bool own_shader) {
    const Mesh one = cube();
    std::vector<DrawOptions> placements;
    MeshData joined;
    for (int i = 0; i < 2000; ++i) {
        const int column = i % 50, row = i / 50;
        const Vec3 center = {(static_cast<float>(column) - 24.5f) * 38, (static_cast<float>(row) - 19.5f) * 26, -100};
        const Mat4 turn = rotate(degrees(7 * i), {1, 2, 3}), model = translate(center) * turn * scale(4.1f);
        placements.push_back({.model = model, .cull = Cull::back});
        for (const std::uint32_t index : one.indices())
            joined.indices.push_back(static_cast<std::uint32_t>(joined.positions.size()) + index);
        for (const Vec3 position : one.positions()) joined.positions.push_back(transform_point(model, position));
        for (const Vec3 normal : one.normals()) joined.normals.push_back(transform_direction(turn, normal));
        joined.uvs.insert(joined.uvs.end(), one.uvs().begin(), one.uvs().end());
    }
    const Mesh all(std::move(joined));
    const Texture texture(floor_scene().picture);
    Frame frame(1920, 1080, {.threads = 2});
    const View view =
        frame.view({.far_plane = 200, .orthographic_height = 1080}, {.lights = {directional_light(toward_light)}});

    // The material is written out at each draw, as a user would.
    const auto draw = [&](const Mesh& mesh, const DrawOptions& options) {
        if (own_shader) return view.draw(mesh, optimized::wide_phong(texture, normalize(toward_light)), options);
        view.draw(mesh, Phong{texture}, options);
    };
    const auto frame_of = [&](const Mesh& mesh, const std::vector<DrawOptions>& draws) {
        frame.clear();
        for (const DrawOptions& options : draws) draw(mesh, options);
        benchmark::DoNotOptimize(&frame.image());
    };
    report_ratio(
        state, [&] { frame_of(one, placements); }, [&] { frame_of(all, {{.cull = Cull::back}}); });
    const std::vector<float> depths = frame.depths();
    const auto covered = std::count_if(depths.begin(), depths.end(), [](float depth) { return depth < 1; });
    state.counters["pixels_each"] = static_cast<double>(covered) / 2000;
}

/// A line of Linux's /proc/self/status, in MB. 0 on other systems.
double memory_mb(const std::string& key) {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (double kilobytes = 0; word == key && status >> kilobytes) return kilobytes / 1024;
    }
    return 0;
}

void ten_times_the_triangles(benchmark::State& state) {
    Player few(knot_scene(1'000'000), 2), many(knot_scene(10'000'000), 2);

    std::ofstream("/proc/self/clear_refs") << "5";  // forgets the peak so far
    const double before = memory_mb("VmRSS:");
    many.draw();
    state.counters["working_mb"] = memory_mb("VmHWM:") - before;

    report_ratio(
        state, [&] { many.draw(); }, [&] { few.draw(); });
}

void ten_times_the_pixels(benchmark::State& state) {
    Scene scene = floor_scene();
    Player few(scene, 2);
    scene.width = 6072;  // the square root of 10 times each side
    scene.height = 3415;
    Player many(scene, 2);
    report_ratio(
        state, [&] { many.draw(); }, [&] { few.draw(); });
}

/// A student's file with one shader, against one with three standard headers.
void compile_time(benchmark::State& state, const char* level) {
    const auto compile = [&](const char* file) {
        const std::string command =
            std::string(MULTUM_COMPILE_COMMAND " ") + level + " \"" MULTUM_BENCH_DIR "/support/" + file + "\"";
        if (std::system(command.c_str()) != 0) state.SkipWithError("the compiler failed");
    };
    report_ratio(
        state, [&] { compile("one_shader.cpp"); }, [&] { compile("three_headers.cpp"); });
}

BENCHMARK_CAPTURE(own_shader, wide, optimized::wide_phong)->Name("ratio/wide-shader")->Iterations(30);
BENCHMARK_CAPTURE(own_shader, wide, unoptimized::wide_phong)->Name("ratio/wide-shader-O0")->Iterations(30);
BENCHMARK_CAPTURE(own_shader, plain, optimized::plain_phong)->Name("ratio/plain-shader")->Iterations(10);
BENCHMARK(map_from_plain_shader)->Name("ratio/map-from-plain-shader")->Iterations(10);
BENCHMARK_CAPTURE(many_draws, stock, false)->Name("ratio/2000-draws-stock")->Iterations(100);
BENCHMARK_CAPTURE(many_draws, own, true)->Name("ratio/2000-draws-wide-shader")->Iterations(100);
BENCHMARK(ten_times_the_triangles)->Name("ratio/10x-triangles")->Iterations(5);
BENCHMARK(ten_times_the_pixels)->Name("ratio/10x-pixels")->Iterations(10);
BENCHMARK_CAPTURE(compile_time, debug, "-O0")->Name("ratio/compile-time-O0")->Iterations(3);
BENCHMARK_CAPTURE(compile_time, release, "-O2")->Name("ratio/compile-time-O2")->Iterations(3);

}  // namespace
}  // namespace multum::bench
