#pragma once

#include <memory>

#include "pipeline/draw/draw.hpp"
#include "pipeline/inspection.hpp"
#include "pipeline/pixels/target.hpp"
#include "pipeline/threads/thread_pool.hpp"

namespace multum::detail {

/// What a frame and its views share. Each pipeline derives from it.
class Renderer {
public:
    Renderer(int width, int height, const FrameOptions& frame_options)
        : options(frame_options), target(width, height, options.samples, options.srgb), threads(options.threads) {}
    virtual ~Renderer() = default;

    virtual void clear(const Clear& clear) = 0;
    virtual void draw(Draw&& draw) = 0;
    /// Brings the target's samples up to date.
    virtual void finish() = 0;
    /// Makes the target's image from its four samples.
    virtual void resolve() = 0;

    const FrameOptions options;
    Target target;
    ThreadPool threads;
    Inspection inspection;
    /// Whether a shader may be running.
    bool busy = false;
    bool resolved = false;
};

[[nodiscard]] std::shared_ptr<Renderer> reference_renderer(int width, int height, const FrameOptions& options);
[[nodiscard]] std::shared_ptr<Renderer> tiled_renderer(int width, int height, const FrameOptions& options);

}  // namespace multum::detail
