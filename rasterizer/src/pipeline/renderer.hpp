#pragma once

#include <memory>
#include <mutex>

#include "pipeline/draw/draw.hpp"
#include "pipeline/inspection.hpp"
#include "pipeline/pixels/target.hpp"
#include "pipeline/threads/thread_pool.hpp"
#include "pipeline/threads/turns.hpp"

namespace multum::detail {

/// What a frame and its views share. Each pipeline derives from it.
class Renderer {
public:
    Renderer(int width, int height, const FrameOptions& frame_options)
        : options(frame_options), target(width, height, options), threads(options.threads) {}
    virtual ~Renderer() = default;

    virtual void clear(const Clear& clear) = 0;
    virtual void draw(Draw&& draw) = 0;
    /// Brings the target's samples up to date.
    virtual void finish() = 0;
    /// Makes each layer's picture from its four samples.
    virtual void resolve() = 0;
    /// Makes the image of a target of floats.
    virtual void encode_image() = 0;

    /// The target, with all that has been drawn. Any number of threads may ask at once.
    Target& finished_target() {
        turns.read([this] {
            finish();
            if (target.samples > 1) resolve();
            image_is_stale_ = true;
        });
        return target;
    }

    const Image& finished_image() {
        if (finished_target().floats) {
            const std::lock_guard lock(encoding_);
            if (image_is_stale_) encode_image();
            image_is_stale_ = false;
        }
        return target.image();
    }

    const FrameOptions options;
    Target target;
    ThreadPool threads;
    Inspection inspection;
    Turns turns;

private:
    std::mutex encoding_;
    bool image_is_stale_ = true;
};

[[noreturn]] void refuse_missing_stencil();

/// Throws if a value is out of range.
void clear(Renderer& renderer, Clear clear);

[[nodiscard]] std::shared_ptr<Renderer> reference_renderer(int width, int height, const FrameOptions& options);
[[nodiscard]] std::shared_ptr<Renderer> tiled_renderer(int width, int height, const FrameOptions& options);

}  // namespace multum::detail
