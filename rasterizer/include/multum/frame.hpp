#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "multum/camera.hpp"
#include "multum/draw_options.hpp"
#include "multum/fog.hpp"
#include "multum/frame_layer.hpp"
#include "multum/history.hpp"
#include "multum/image.hpp"
#include "multum/light.hpp"
#include "multum/memory.hpp"
#include "multum/mesh.hpp"
#include "multum/report.hpp"
#include "multum/shader.hpp"

namespace multum {

namespace detail {
class Renderer;
struct ViewState;
}  // namespace detail

/// A rectangle of pixels. (x, y) is its top left corner.
struct Rect {
    int x = 0, y = 0, width = 0, height = 0;
    friend constexpr bool operator==(Rect, Rect) = default;
};

/// The two give the same bytes.
enum class Pipeline {
    /// In tiles, on every thread, a vector of pixels at a time.
    tiled,
    /// One triangle and one pixel at a time, on the calling thread.
    reference,
};

/// What draws show in place of their shaders' colors.
enum class DebugView {
    none,
    /// White at the near plane and black at the far one, by distance along the view.
    depth,
    /// (normal + 1) / 2, in world space.
    normals,
    /// The fractions of u and v, as red and green.
    uv,
    /// The level of the shader's first look-up: red, orange, yellow, green, cyan, blue, violet, and round again.
    /// White where the texture is magnified, and gray where none is read.
    mip_level,
    /// Each triangle that covers a pixel, hidden or not, brightens it: through red and yellow to white at 16.
    overdraw,
    wireframe,
    /// Magenta where the shader's color is NaN or infinite, and a dim gray version of it elsewhere.
    nan,
};

struct FrameOptions {
    /// What a new frame holds, and what `clear()` returns it to.
    Color background = {0, 0, 0, 1};
    /// The calling thread counts as one. 0 is one for each core. If the system will not start that many, the frame
    /// draws on one.
    int threads = 0;
    Pipeline pipeline = Pipeline::tiled;
    /// Shaders and clears give linear light, which is blended as such. Bytes, and `image()`, hold it as sRGB.
    bool srgb = false;
    /// 1, or 4 for multisampling: coverage and depth at four places in each pixel, and one color for each triangle.
    int samples = 1;
    /// Keeps four floats for each color, in place of four bytes, so that nothing is clamped to [0, 1] or rounded to 255
    /// steps. NaN is kept as 0, and nothing beyond 1e30 either way.
    bool floats = false;
    /// How many colors each pixel has, from 1 to `max_frame_layers`. A shader that returns fewer leaves the rest alone.
    int layers = 1;
    /// Gives each sample a number from 0 to 255, for `DrawOptions::stencil`.
    bool stencil = false;

    friend bool operator==(const FrameOptions&, const FrameOptions&) = default;
};

struct ViewOptions {
    /// Where the camera's picture goes; the whole frame if not set. It may reach outside the frame.
    std::optional<Rect> rect = {};
    /// Nothing outside this is drawn or cleared. In the frame's pixels, as `rect` is.
    std::optional<Rect> scissor = {};
    std::vector<Light> lights = {headlight()};
    std::optional<Fog> fog = {};
};

/// A rectangle of a frame, a camera and lights: what is drawn into. Made by `Frame::view`, and cheap to copy.
/// Drawing and clearing throw once its frame has been destroyed, or replaced by another.
class View {
public:
    // With no moves of its own, a view that has been moved from still works.
    View(const View&) = default;
    View& operator=(const View&) = default;
    ~View() = default;

    /// Behaves as if it had finished on return. Throws if `options` holds a number that is not finite.
    void draw(const Mesh& mesh, const Shader& shader, const DrawOptions& options = {}) const;

    /// Draws a copy of `mesh` for each matrix, which moves, turns and scales it before `options.model` does.
    /// A shader tells them apart by `f.instance()`. Throws if a matrix is not finite, or is a perspective.
    void draw_instances(const Mesh& mesh, std::span<const Mat4> places, const Shader& shader,
                        const DrawOptions& options = {}) const;
    /// The same with all copies in one place, for a deformation or a vertex shader to move by `Vertex::instance`.
    void draw_instances(const Mesh& mesh, std::size_t count, const Shader& shader,
                        const DrawOptions& options = {}) const;

    /// Runs `shader` on every pixel of the view, at depth 1. `uv()` runs from (0, 0) at the bottom left to (1, 1), and
    /// `position()` is far along the pixel's ray from `eye()`. A vertex shader gives its varyings, but moves no corner.
    ///
    /// It neither tests nor writes depth, unless `options` name a test other than `Compare::less`, which nothing at
    /// depth 1 could pass. With `Compare::less_equal`, it draws a sky. A shader that returns a depth has it
    /// tested and written as in any draw, if options are given: `fill(shader, {})`.
    void fill(const Shader& shader,
              const DrawOptions& options = {.depth_test = Compare::always, .depth_write = false}) const;

    /// Sets the color of the view's pixels in every layer, and their depth. Their stencil becomes 0.
    void clear(Color color, float depth = 1) const;
    void clear_depth(float depth = 1) const;
    /// Throws if the frame has no stencil, or `value` is not from 0 to 255.
    void clear_stencil(int value = 0) const;

    [[nodiscard]] Rect rect() const;
    [[nodiscard]] const Camera& camera() const;
    [[nodiscard]] const Mat4& clip_from_world() const;

private:
    friend class Frame;
    View(const std::shared_ptr<detail::Renderer>& renderer, std::shared_ptr<const detail::ViewState> state);

    std::weak_ptr<detail::Renderer> renderer_;
    detail::Handle<detail::ViewState> state_;
};

/// An image to draw into, with its z-buffer and its threads. Any number of threads, and the shaders of
/// other frames, may read it at once. Drawing needs it alone, and throws if it is not. It may be used after `fork`.
/// All but assignment throws once it has been moved from.
class Frame {
public:
    /// Throws unless both sides are from 1 to `max_image_side`.
    Frame(int width, int height, const FrameOptions& options = {});

    Frame(Frame&&) noexcept = default;
    Frame& operator=(Frame&&) noexcept = default;
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;
    ~Frame() = default;

    [[nodiscard]] int width() const;
    [[nodiscard]] int height() const;
    /// Width over height.
    [[nodiscard]] float aspect() const;
    /// As given, but with `threads` set to the number in use.
    [[nodiscard]] const FrameOptions& options() const;

    /// Throws if the camera cannot see, or the rectangle has a side that is not from 1 to `max_image_side`.
    [[nodiscard]] View view(const Camera& camera = {}, const ViewOptions& options = {});

    /// Sets every pixel's color in every layer, its depth to 1, and its stencil to 0.
    void clear();
    void clear(Color color);

    /// What has been drawn so far. Ask again after drawing more: draws may be queued until the frame is read.
    /// It is the first layer. Floats are clamped, so tone map them into another frame if they go above 1.
    [[nodiscard]] const Image& image() const&;
    /// A temporary frame gives a copy, which outlives it.
    [[nodiscard]] Image image() &&;

    /// The z-buffer at a pixel (at its first sample, if it has four). Throws outside the frame.
    [[nodiscard]] float depth(int x, int y) const;
    /// The same for every pixel, row after row.
    [[nodiscard]] std::vector<float> depths() const;
    /// The stencil buffer at a pixel's first sample. Throws outside the frame, or if it has no stencil.
    [[nodiscard]] int stencil(int x, int y) const;

    /// What has been drawn so far, for a later pass to read. Nothing is copied. Throws if there is no such layer.
    [[nodiscard]] FrameLayer<Color> layer(int index = 0) const;
    [[nodiscard]] FrameLayer<float> depth_layer() const;

    // Ways to ask why. Each acts on the draws that follow it, none but `show` changes a pixel, and none costs
    // anything until it is called.

    /// Starts a new record of one pixel. Each draw also takes that pixel through the reference pipeline on the calling
    /// thread, where `f.watched()` is true in its shader. Throws outside the frame.
    void watch(int x, int y);
    /// Stops watching, and hands over the record. Throws if no pixel is watched.
    [[nodiscard]] PixelHistory history();

    /// The history of a pixel in `draw(*this)`, followed into the passes that it read from by a `FrameLayer`: in each
    /// of their frames, the first pixel that was read is watched too. `draw` is called again for each pass that is
    /// found, so it must start from a clear and draw the same each time, and those frames must outlive it.
    template <class DrawScene>
    [[nodiscard]] PixelHistory trace(int x, int y, DrawScene draw) {
        return follow(x, y, call_scene<DrawScene>, &draw);
    }

    /// Sends draws through the reference pipeline, which counts what becomes of their triangles and pixels.
    void start_reports();
    /// Stops counting, and hands over a report for each draw. Throws if it was not started.
    [[nodiscard]] std::vector<DrawReport> reports();

    /// Calls `draw(*this)`, checking each stage that was replaced against the library's own, on the same input.
    template <class DrawScene>
    [[nodiscard]] std::optional<Departure> first_departure(DrawScene draw) {
        return audit(call_scene<DrawScene>, &draw);
    }

    void show(DebugView debug_view);

private:
    template <class DrawScene>
    static void call_scene(const void* draw, Frame& frame) {
        (*static_cast<const DrawScene*>(draw))(frame);
    }
    PixelHistory follow(int x, int y, void (*call)(const void*, Frame&), const void* draw);
    std::optional<Departure> audit(void (*call)(const void*, Frame&), const void* draw);
    [[nodiscard]] detail::Renderer& renderer() const;

    std::shared_ptr<detail::Renderer> renderer_;
};

/// The instruction set in use: "scalar", "ssse3", "sse4", "avx2", "avx512", "neon" or "wasm". It is the best that the
/// CPU has, unless the environment variable MULTUM_ISA names a lesser one. Throws if that variable holds anything else.
[[nodiscard]] std::string instruction_set();

}  // namespace multum
