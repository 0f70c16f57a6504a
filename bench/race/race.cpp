// Draws each scene with multum and with Mesa's llvmpipe, in turns, and checks that both drew the same picture.

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <sstream>
#include <string>
#include <vector>

#include "multum/file.hpp"
#include "race/llvmpipe.hpp"
#include "support/timing.hpp"

namespace multum::bench {
namespace {

/// llvmpipe rounds its lerps and levels more coarsely than we do, and older releases estimate the level besides.
/// Drawing with the wrong filter, light or wrap mode scores below this.
constexpr double least_psnr = 35;

struct Result {
    std::string name;
    double our_ms, their_ms, psnr;

    [[nodiscard]] double speed_up() const { return their_ms / our_ms; }
};

bool is_behind(const Result& a, const Result& b) { return a.speed_up() < b.speed_up(); }

double psnr(const Image& a, const Image& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.pixels().size(); ++i) {
        const Vec3 difference = rgb(to_color(a.pixels()[i]) - to_color(b.pixels()[i]));
        sum += dot(difference, difference);
    }
    return -10 * std::log10(sum / 3 / static_cast<double>(a.pixels().size()));
}

Result race(const NamedScene& named, int threads, int rounds) {
    const Scene scene = named.make();
    Player ours(scene, threads);
    const GlPlayer theirs(scene);
    BestTime our_time, their_time;
    for (int round = 0; round < rounds; ++round) {
        // Twice each, so that each has a run with its own data in the cache.
        for (int i = 0; i < 2; ++i) our_time.run([&] { ours.draw(); });
        for (int i = 0; i < 2; ++i) their_time.run([&] { theirs.draw(); });
    }
    return {named.name, our_time.ms(), their_time.ms(), psnr(ours.image(), theirs.image())};
}

/// A bar for each scene's speed-up, with a line at llvmpipe's own speed.
std::string chart(const std::vector<Result>& results, const std::string& title) {
    constexpr int left = 170, row = 24, top = 40, longest = 500;
    const double per_unit = longest / std::max_element(results.begin(), results.end(), is_behind)->speed_up();
    const auto height = static_cast<int>(results.size()) * row + top;
    std::ostringstream svg;
    svg.precision(1);
    svg << std::fixed << R"(<svg xmlns="http://www.w3.org/2000/svg" width="730" height=")" << height + row
        << R"(" font-family="sans-serif" font-size="13"><rect width="100%" height="100%" fill="white"/>)"
        << R"(<text x="10" y="22" font-weight="bold">)" << title << "</text>\n";
    int y = top;
    for (const Result& result : results) {
        const double length = result.speed_up() * per_unit;
        svg << R"(<text text-anchor="end" x=")" << left - 8 << R"(" y=")" << y + 14 << R"(">)" << result.name
            << R"(</text><rect fill="#3b78b5" height="18" x=")" << left << R"(" y=")" << y << R"(" width=")" << length
            << R"("/><text x=")" << left + length + 6 << R"(" y=")" << y + 14 << R"(">)" << result.speed_up()
            << "x</text>\n";
        y += row;
    }
    svg << R"(<path stroke="#d9822b" stroke-width="2" d="M)" << left + per_unit << ' ' << top - 4 << 'V' << height
        << R"("/><text text-anchor="middle" x=")" << left + per_unit << R"(" y=")" << height + 15
        << R"(">llvmpipe</text></svg>)" << '\n';
    return svg.str();
}

int run(int threads, int rounds, const std::vector<std::string>& only, const std::string& chart_path) {
    const std::string setting =
        instruction_set() + ", " + std::to_string(threads) + (threads == 1 ? " thread" : " threads");
    std::printf("multum (%s) against %s\n", setting.c_str(), start_llvmpipe(threads).c_str());
    std::printf("%-22s%10s%13s%10s%9s\n", "scene", "multum ms", "llvmpipe ms", "speed-up", "PSNR dB");

    std::vector<Result> results;
    double log_sum = 0;
    bool all_agree = true;
    for (const NamedScene& scene : all_scenes()) {
        if (!only.empty() && std::find(only.begin(), only.end(), scene.name) == only.end()) continue;
        const Result& result = results.emplace_back(race(scene, threads, rounds));
        const bool agree = result.psnr >= least_psnr;
        std::printf("%-22s%10.2f%13.2f%9.2fx%9.1f%s\n", result.name.c_str(), result.our_ms, result.their_ms,
                    result.speed_up(), result.psnr, agree ? "" : "  the pictures differ");
        std::fflush(stdout);
        log_sum += std::log(result.speed_up());
        all_agree = all_agree && agree;
    }
    std::printf("geometric mean %.2fx, least %.2fx\n", std::exp(log_sum / static_cast<double>(results.size())),
                std::min_element(results.begin(), results.end(), is_behind)->speed_up());
    if (!chart_path.empty()) save_bytes(chart(results, "Times llvmpipe's speed (" + setting + ")"), chart_path);
    return all_agree ? 0 : 1;
}

}  // namespace
}  // namespace multum::bench

int main(int argc, char** argv) {
    int threads = 1, rounds = 3;
    std::vector<std::string> names, only;
    std::string chart_path;
    for (const auto& scene : multum::bench::all_scenes()) names.push_back(scene.name);

    CLI::App app("Races multum against Mesa's llvmpipe. Exits with 1 if their pictures differ.");
    app.add_option("--threads", threads, "For each of the two")->check(CLI::Range(1, 32))->capture_default_str();
    app.add_option("--rounds", rounds, "Turns that each takes")->check(CLI::PositiveNumber)->capture_default_str();
    app.add_option("--scene", only, "Only these")->check(CLI::IsMember(names));
    app.add_option("--chart", chart_path, "Write the speed-ups to this SVG file");
    try {
        app.parse(argc, argv);
        return multum::bench::run(threads, rounds, only, chart_path);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    } catch (const multum::Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
