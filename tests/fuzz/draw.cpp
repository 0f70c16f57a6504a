// Draws wild vertices, matrices and uv. Nothing may crash or hang, nothing outside the view may change, and the two
// pipelines must agree.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <span>
#include <vector>

#include "multum/multum.hpp"

namespace multum {
namespace {

/// Hands out the input piece by piece, and zeros once it has run out.
class Feed {
public:
    explicit Feed(std::span<const std::uint8_t> bytes) : rest_(bytes) {}

    int below(int count) { return next<std::uint8_t>() % count; }

    /// Mostly a number near the view, and otherwise any bits at all.
    float number() { return below(4) != 3 ? static_cast<float>(next<std::int8_t>()) / 64 : next<float>(); }
    Vec4 vector() { return {number(), number(), number(), number()}; }

private:
    template <class Value>
    Value next() {
        Value value{};
        const std::size_t count = std::min(sizeof value, rest_.size());
        if (count > 0) std::memcpy(&value, rest_.data(), count);
        rest_ = rest_.subspan(count);
        return value;
    }

    std::span<const std::uint8_t> rest_;
};

Texture small_texture(Feed& feed) {
    const auto paint = [](Vec2 uv) { return Color{uv.x, uv.y, 1, uv.x + 0.3f}; };
    TextureOptions options;
    options.filter = static_cast<Filter>(feed.below(static_cast<int>(Filter::summed_area) + 1));
    options.wrap = {static_cast<Wrap>(feed.below(4)), static_cast<Wrap>(feed.below(4))};
    return {5, 3, paint, options};
}

Image draw(Feed feed, Pipeline pipeline) {
    Frame frame(12, 8, {.threads = 1, .pipeline = pipeline, .samples = feed.below(2) == 0 ? 1 : 4});
    const Texture texture = small_texture(feed);
    DrawOptions options;
    options.blend = feed.below(2) == 0 ? Blend::replace : Blend::over;
    options.wireframe = feed.below(4) == 3;
    options.depth_offset = {feed.number(), feed.number()};
    for (Vec4& column : options.model.column) column += feed.vector();
    const bool has_vertex_shader = feed.below(2) == 1;

    MeshData mesh = {.topology = static_cast<Topology>(feed.below(3))};
    std::vector<Vec4> clip_positions;
    for (int i = 0; i < 6; ++i) {
        clip_positions.push_back(feed.vector());
        mesh.positions.push_back(has_vertex_shader ? feed.vector().xyz() : clip_positions.back().xyz());
        mesh.uvs.push_back({feed.number(), feed.number()});
    }
    Shader shader = Phong{texture};
    if (has_vertex_shader) shader = shader.with_vertex_shader([&](const Vertex& v) { return clip_positions[v.index]; });

    const View view = frame.view({}, {.rect = Rect{2, 2, 8, 4}});
    view.draw(Mesh(std::move(mesh)), shader, options);
    Image image = frame.image();
    view.clear(Color{});
    if (frame.image() != Image(12, 8)) std::abort();
    return image;
}

}  // namespace
}  // namespace multum

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using multum::Pipeline;
    const multum::Feed feed({data, size});
    try {
        if (draw(feed, Pipeline::reference) != draw(feed, Pipeline::tiled)) std::abort();
    } catch (const multum::Error&) {
        // Refusing what is not finite is right.
    }
    return 0;
}
