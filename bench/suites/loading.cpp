// How long a PLY file takes to become a mesh with normals, from the operating system's cache. Assimp, where it is
// installed, reads the same files with no post-processing.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <random>
#include <string>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef MULTUM_HAVE_ASSIMP
#include <assimp/scene.h>

#include <assimp/Importer.hpp>
#endif

#include "multum/file.hpp"
#include "multum/model.hpp"

namespace {

/// A bumpy grid with positions, normals and uv, as Blender would export it, in a file that lives as long as this does.
class GridFile {
public:
    GridFile(int triangles, bool binary) : binary_(binary) {
        constexpr int columns = 1000;
        const int rows = triangles / (2 * columns);
        bytes_ = std::string("ply\nformat ") + (binary ? "binary_little_endian" : "ascii") + " 1.0\nelement vertex " +
                 std::to_string((rows + 1) * (columns + 1)) + "\n";
        for (const std::string name : {"x", "y", "z", "nx", "ny", "nz", "s", "t"}) {
            bytes_ += "property float " + name + "\n";
        }
        bytes_ +=
            "element face " + std::to_string(triangles) + "\nproperty list uchar int vertex_indices\nend_header\n";

        for (int row = 0; row <= rows; ++row) {
            for (int column = 0; column <= columns; ++column) {
                const float u = static_cast<float>(column) / columns;
                const float v = static_cast<float>(row) / static_cast<float>(rows);
                const multum::Vec3 normal = normalize(multum::Vec3{-std::cos(40 * u), std::sin(40 * v), 1});
                put_row({u, v, (std::sin(40 * u) + std::cos(40 * v)) / 40, normal.x, normal.y, normal.z, u, v});
            }
        }
        for (int cell = 0; cell < rows * columns; ++cell) {
            const int low = cell + cell / columns, high = low + columns + 1;
            put_triangle(low, low + 1, high + 1);
            put_triangle(low, high + 1, high);
        }
        multum::save_bytes(bytes_, path);
        std::string().swap(bytes_);
    }
    GridFile(const GridFile&) = delete;
    GridFile& operator=(const GridFile&) = delete;
    ~GridFile() { std::filesystem::remove(path); }

    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("multum-" + std::to_string(std::random_device()()) + ".ply");

private:
    template <class Number>
    void put_row(std::initializer_list<Number> numbers) {
        for (const Number number : numbers) {
            if (binary_) {
                for (const int shift : {0, 8, 16, 24}) {
                    bytes_ += static_cast<char>(std::bit_cast<std::uint32_t>(number) >> shift);
                }
            } else {
                char text[32];
                bytes_.append(text, std::to_chars(text, text + sizeof text, number).ptr) += ' ';
            }
        }
        if (!binary_) bytes_.back() = '\n';
    }

    void put_triangle(int a, int b, int c) {
        bytes_ += binary_ ? "\3" : "3 ";
        put_row({a, b, c});
    }

    bool binary_;
    std::string bytes_;
};

/// `load` returns the number of triangles that it read.
void measure(benchmark::State& state, std::size_t (*load)(const std::filesystem::path&)) {
    const auto triangles = static_cast<int>(state.range(1) * 1'000'000);
    const GridFile file(triangles, state.range(0) != 0);
    while (state.KeepRunning()) {
        // The best of five, because a virtual machine is slow to supply memory that it has not used lately.
        std::chrono::duration<double> best = std::chrono::hours(1);
        for (int attempt = 0; attempt < 5; ++attempt) {
#ifdef __GLIBC__
            // A program loads a model once, into new pages. Left alone, malloc would reuse them for small files only.
            malloc_trim(0);
#endif
            const auto start = std::chrono::steady_clock::now();
            if (load(file.path) != static_cast<std::size_t>(triangles)) return state.SkipWithError("lost triangles");
            best = std::min<std::chrono::duration<double>>(best, std::chrono::steady_clock::now() - start);
        }
        state.SetIterationTime(best.count());
    }
    state.SetItemsProcessed(state.iterations() * triangles);
}

void for_each_file(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgNames({"binary", "millions"})->ArgsProduct({{0, 1}, {1, 10}});
    benchmark->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(1);
}

void load_ply(benchmark::State& state) {
    measure(state, [](const std::filesystem::path& path) { return multum::load_mesh(path).triangle_count(); });
}
BENCHMARK(load_ply)->Apply(for_each_file);

#ifdef MULTUM_HAVE_ASSIMP
void load_ply_with_assimp(benchmark::State& state) {
    measure(state, [](const std::filesystem::path& path) -> std::size_t {
        Assimp::Importer importer;
        const aiScene* scene = importer.ReadFile(path.string(), 0);
        return scene != nullptr ? scene->mMeshes[0]->mNumFaces : 0;
    });
}
BENCHMARK(load_ply_with_assimp)->Apply(for_each_file);
#endif

}  // namespace
