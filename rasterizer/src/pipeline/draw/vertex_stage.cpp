// Stage 0, for instances and for shaders that have one: the work that is done once for each vertex.

#include <algorithm>
#include <memory>
#include <utility>

#include "multum/memory.hpp"
#include "pipeline/draw/draw.hpp"
#include "pipeline/threads/thread_pool.hpp"

namespace multum::detail {
namespace {

/// Vertices for each job of a thread: a whole number of packets.
constexpr std::size_t job_size = 2048;

Vertex vertex_of(const Draw& draw, std::size_t index) {
    Vertex vertex = {draw.positions[index], draw.normals[index], draw.uvs != nullptr ? draw.uvs[index] : Vec2{},
                     draw.colors != nullptr ? draw.colors[index] : gray(1), static_cast<std::uint32_t>(index)};
    if (draw.instances) {
        const auto in_mesh = static_cast<std::uint32_t>(draw.mesh.positions().size());
        vertex.instance = draw.instances->first + vertex.index / in_mesh;
        vertex.index %= in_mesh;
    }
    return vertex;
}

/// Vertices, dressed as fragments, so that any map or material can be evaluated at them.
class VertexFragments final : public Fragments {
public:
    VertexFragments(const Draw& draw, std::size_t first, int size, Attributes& storage)
        : Fragments(storage), draw_(draw), first_(first) {
        start(draw.facts, draw.view->camera.eye, size);
    }

private:
    void interpolate(Attribute attribute, Attributes& into) const override {
        const auto copy = [&](auto& packet, auto member) {
            for (int lane = 0; lane < size(); ++lane) packet.set(lane, vertex_of(draw_, first_ + lane).*member);
        };
        // Whatever else is asked for stays zero, as the storage began.
        if (attribute == Attribute::uv) copy(into.uv.value, &Vertex::uv);
        if (attribute == Attribute::second_uv && draw_.second_uvs != nullptr) {
            for (int lane = 0; lane < size(); ++lane) into.second_uv.value.set(lane, draw_.second_uvs[first_ + lane]);
        }
        if (attribute == Attribute::color) copy(into.color, &Vertex::color);
        if (attribute == Attribute::facing) into.front_facing = !Mask{};
        if (attribute == Attribute::origin) {
            into.instance.size = into.primitive.size = size();
            for (int lane = 0; lane < size(); ++lane)
                into.instance.lanes[lane] = vertex_of(draw_, first_ + lane).instance;
        }
        if (attribute == Attribute::position) {
            copy(into.position, &Vertex::position);
            into.position = transform_point(draw_.options.model, into.position);
        }
        if (attribute == Attribute::normal) {
            copy(into.normal, &Vertex::normal);
            into.normal = normalize(transform_direction(draw_.normal_from_model, into.normal));
        }
    }

    const Draw& draw_;
    std::size_t first_;
};

void evaluate_colors(const Draw& draw, const Map<Color>& map, std::size_t first, std::span<Color> colors) {
    const auto storage = std::make_unique<Attributes>();
    for (std::size_t done = 0; done < colors.size(); done += packet_size) {
        const auto size = static_cast<int>(std::min<std::size_t>(packet_size, colors.size() - done));
        const Colors packet = map(VertexFragments(draw, first + done, size, *storage));
        for (int lane = 0; lane < size; ++lane) colors[done + lane] = packet[lane];
    }
}

}  // namespace

void Draw::shade_vertices(ThreadPool& threads, std::span<const Mat4> places) {
    // The stage may hold anything of the user's, so it does not go into the queue with the draw.
    const auto stage = std::exchange(shader.vertex_stage_, {});
    const Deformer* deformer = stage ? stage->deformer.get() : nullptr;
    if (deformer != nullptr || instances) move_vertices(deformer, places, threads);
    if (stage && (stage->colors || stage->call != nullptr)) run(stage.get(), threads);
    if (!fills_view) return;
    clip_positions.clear();
    for (const Vec2 uv : mesh.uvs()) clip_positions.push_back({2 * uv.x - 1, 2 * uv.y - 1, 1, 1});
}

void Draw::move_vertices(const Deformer* deformer, std::span<const Mat4> places, ThreadPool& threads) {
    const VertexSource source = {mesh, deformer, instances.value_or(InstanceRange{0, 1}), places};
    moved_vertices = std::make_shared<MovedVertices>(source);
    MovedVertices& made = *moved_vertices;
    threads.for_each((made.count + job_size - 1) / job_size, [&](std::size_t job, int /*thread*/) {
        made.make(source, job * job_size, std::min(job * job_size + job_size, made.count));
    });

    positions = made.positions.get();
    normals = made.normals.get();
    if (made.uvs) uvs = made.uvs.get();
    if (made.colors) colors = made.colors.get();
    if (made.indices) indices = made.indices.get();
    primitive_count *= source.instances.count;
    facts.has_colors = colors != nullptr;
    tangents = nullptr;  // they have not moved with the rest
    facts.has_tangents = false;
    if (second_uvs == nullptr || source.instances.count == 1) return;
    repeated_second_uvs.resize(made.count + 1);  // they are loaded four floats at a time
    for (std::size_t i = 0; i < made.count; ++i) repeated_second_uvs[i] = second_uvs[i % mesh.positions().size()];
    second_uvs = repeated_second_uvs.data();
    count_new_memory(repeated_second_uvs.size() * sizeof(Vec2));
}

void Draw::run(const VertexStage* stage, ThreadPool& threads) {
    varying_count = stage->varying_count;
    const std::size_t count = moved_vertices ? moved_vertices->count : mesh.positions().size();
    const auto stride = static_cast<std::size_t>(stage->varying_count);
    if (stage->colors) vertex_colors.resize(count);
    if (stage->back_colors) back_colors.resize(count);
    if (stage->call != nullptr) {
        clip_positions.resize(count);
        varyings.resize(count * stride + 3);  // they are loaded four at a time
    }

    threads.for_each((count + job_size - 1) / job_size, [&](std::size_t job, int /*thread*/) {
        const std::size_t first = job * job_size, end = std::min(first + job_size, count);
        if (stage->colors)
            evaluate_colors(*this, *stage->colors, first, std::span(vertex_colors).subspan(first, end - first));
        if (stage->back_colors)
            evaluate_colors(*this, *stage->back_colors, first, std::span(back_colors).subspan(first, end - first));
        for (std::size_t i = first; stage->call != nullptr && i < end; ++i) {
            clip_positions[i] = stage->call(stage->function.get(), vertex_of(*this, i), &varyings[i * stride]);
        }
    });
    if (stage->colors) colors = vertex_colors.data();
    facts.has_colors = colors != nullptr;
    facts.varyings_tag = stage->varyings_tag;
    count_new_memory((vertex_colors.size() + back_colors.size()) * sizeof(Color) +
                     clip_positions.size() * sizeof(Vec4) + varyings.size() * sizeof(float));
}

}  // namespace multum::detail
