// The tiled pipeline's queue of draws, and how its work is cut into batches and shared among threads.

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "pipeline/renderer.hpp"
#include "pipeline/tiled/batch.hpp"
#include "shading/stock.hpp"

namespace multum::detail {
namespace {

/// A batch ends when its screen triangles and bins take this much, so a draw of any size needs bounded memory.
constexpr std::size_t batch_bytes = 24 << 20;
constexpr std::size_t max_queued_draws = 8192;
static_assert(max_queued_draws <= 1 << 16, "a `ScreenTriangle` has 16 bits for its draw");
/// Of meshes, textures and shaded vertices that were made while the queue waited, and that it may be keeping alive.
constexpr std::size_t max_new_bytes = 32 << 20;

/// With fewer tiles than this, a batch is drawn sooner than another thread could be brought in.
constexpr int least_tiles_to_share = 5;

/// What one thread needs.
struct Worker {
    explicit Worker(const Target& target) : bins(target) {}

    Bins bins;
    TileMemory memory;
    std::vector<std::span<const Bins::Entry>> unmerged;
};

class TiledRenderer final : public Renderer {
public:
    TiledRenderer(int width, int height, const FrameOptions& frame_options)
        : Renderer(width, height, frame_options),
          workers_(threads.size()),
          // Even if each primitive of a job covers every tile, its bins stay within a few megabytes.
          job_size_(std::clamp((1 << 20) / target.tile_count, 16, 2048)) {}

    void clear(const Clear& clear) override {
        if (clear.color && clear.box == target.box()) {
            forget_queue();  // none of it would be seen
        } else {
            finish();
        }
        clear_ = clear;
    }

    void draw(Draw&& draw) override {
        if (draw.primitive_count == 0) return;

        // A user's function must run before we return, and what it throws must not cost the draws before it.
        const bool may_wait = is_self_contained(draw.shader) && is_self_contained(draw.view->lights);
        if (!may_wait && !draws_.empty()) finish();

        if (draws_.empty()) memory_at_start_ = new_memory_so_far();
        draw_starts_.push_back(primitive_count_);
        primitive_count_ += draw.primitive_count;
        draws_.push_back(std::move(draw));
        const bool is_full =
            draws_.size() >= max_queued_draws || new_memory_so_far() - memory_at_start_ >= max_new_bytes;
        if (!may_wait || is_full) finish();
    }

    void finish() override {
        try {
            for (std::size_t done = 0; done < primitive_count_ || clear_;) {
                done = run_front_end(done);
                run_back_end();
            }
        } catch (...) {
            // The clear may not have reached every tile. Doing it again takes back part of the draw that failed.
            forget_queue();
            throw;
        }
        forget_queue();
    }

    void resolve() override { for_each_row(resolve_row); }
    void encode_image() override { for_each_row(encode_row); }

private:
    void for_each_row(void (*step)(Target&, int)) {
        constexpr int rows = 16;
        threads.for_each((target.height + rows - 1) / rows, [&](std::size_t band, int /*thread*/) {
            const int top = static_cast<int>(band) * rows;
            for (int y = top; y < std::min(top + rows, target.height); ++y) step(target, y);
        });
    }

    void forget_queue() {
        draws_.clear();
        draw_starts_.clear();
        primitive_count_ = 0;
    }

    Worker& worker(int thread) {
        if (!workers_[thread]) workers_[thread] = std::make_unique<Worker>(target);
        return *workers_[thread];
    }

    /// Sets up the queue's primitives, counted across its draws, from `first` until memory is full. Returns where
    /// the next batch begins.
    std::size_t run_front_end(std::size_t first) {
        for (const auto& each : workers_) {
            if (each) each->bins.clear();
        }
        const std::size_t jobs = (primitive_count_ - first + job_size_ - 1) / job_size_;
        const std::size_t jobs_done = threads.for_each(jobs, [this, first](std::size_t job, int thread) {
            Bins& bins = worker(thread).bins;
            bins.job = static_cast<std::uint32_t>(job);
            const std::size_t begin = first + job * job_size_;
            set_up(begin, std::min(begin + job_size_, primitive_count_), bins);
            if (bins.bytes() > batch_bytes / threads.size()) threads.stop_early();
        });
        return std::min(first + jobs_done * job_size_, primitive_count_);
    }

    void set_up(std::size_t begin, std::size_t end, Bins& bins) const {
        auto index = static_cast<std::uint32_t>(std::upper_bound(draw_starts_.begin(), draw_starts_.end(), begin) -
                                                draw_starts_.begin() - 1);
        for (; index < draws_.size() && draw_starts_[index] < end; ++index) {
            const Draw& draw = draws_[index];
            const std::size_t start = draw_starts_[index];
            set_up_primitives(draw, index, std::max(begin, start) - start, std::min(end - start, draw.primitive_count),
                              bins);
        }
    }

    void run_back_end() {
        list_tiles();
        if (tiles_.size() < least_tiles_to_share) {
            for (const int tile : tiles_) run_tile(tile, worker(0));
        } else {
            threads.for_each(tiles_.size(),
                             [this](std::size_t job, int thread) { run_tile(tiles_[job], worker(thread)); });
        }
        clear_.reset();
    }

    /// Finds the tiles that have anything to do, and the threads whose bins hold anything.
    void list_tiles() {
        tiles_.clear();
        filled_bins_.clear();
        for (const auto& each : workers_) {
            if (!each || each->bins.tiles_used.empty()) continue;
            filled_bins_.push_back(&each->bins);
            tiles_.insert(tiles_.end(), each->bins.tiles_used.begin(), each->bins.tiles_used.end());
        }
        for (int tile = 0; clear_ && tile < target.tile_count; ++tile) {
            if (!intersect(box_of_tile(tile), clear_->box).empty()) tiles_.push_back(tile);
        }
        std::sort(tiles_.begin(), tiles_.end());
        tiles_.erase(std::unique(tiles_.begin(), tiles_.end()), tiles_.end());
    }

    [[nodiscard]] Box box_of_tile(int tile) const {
        const int left = tile % target.tile_columns * tile_side, top = tile / target.tile_columns * tile_side;
        return intersect({left, top, left + tile_side, top + tile_side}, target.box());
    }

    void run_tile(int tile, Worker& worker) {
        merge_bins(tile, worker);
        const auto has_large = [&](const Bins* bins) { return bins->has_large[tile]; };
        draw_tile({target, box_of_tile(tile), draws_, clear_, worker.memory,
                   std::any_of(filled_bins_.begin(), filled_bins_.end(), has_large)});
    }

    /// Each thread's bin is in drawing order, and each job's triangles are all in one thread's. So the tile's are
    /// put in order by taking, again and again, the earliest job that is at the front of any bin.
    void merge_bins(int tile, Worker& worker) const {
        std::vector<const ScreenTriangle*>& merged = worker.memory.triangles;
        auto& rest = worker.unmerged;
        merged.clear();
        rest.clear();
        for (const Bins* bins : filled_bins_) rest.emplace_back(bins->of_tile[tile]);

        const auto comes_first = [](auto a, auto b) { return !a.empty() && (b.empty() || a[0].job < b[0].job); };
        for (;;) {
            const auto next = std::min_element(rest.begin(), rest.end(), comes_first);
            if (next == rest.end() || next->empty()) return;
            const ScreenTriangle* triangles = filled_bins_[next - rest.begin()]->triangles.data();
            const std::span<const Bins::Entry> entries = *next;
            std::size_t taken = 0;
            for (; taken < entries.size() && entries[taken].job == entries[0].job; ++taken)
                merged.push_back(triangles + entries[taken].triangle);
            *next = entries.subspan(taken);
        }
    }

    // The queue: a clear, and the draws that follow it.
    std::optional<Clear> clear_;
    std::vector<Draw> draws_;
    std::vector<std::size_t> draw_starts_;
    std::size_t primitive_count_ = 0, memory_at_start_ = 0;

    std::vector<std::unique_ptr<Worker>> workers_;
    std::size_t job_size_;
    std::vector<int> tiles_;
    std::vector<const Bins*> filled_bins_;
};

}  // namespace

std::shared_ptr<Renderer> tiled_renderer(int width, int height, const FrameOptions& options) {
    return std::make_shared<TiledRenderer>(width, height, options);
}

}  // namespace multum::detail
