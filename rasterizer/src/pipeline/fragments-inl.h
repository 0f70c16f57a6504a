// Applies interpolate-inl.h to each attribute that a shader may ask for.

#include "pipeline/interpolate-inl.h"
#include "pipeline/lane_triangles-inl.h"

/// What a shader is handed. It does each attribute when first asked for it, a vector of pixels at a time.
class PixelFragments final : public Fragments {
public:
    explicit PixelFragments(Attributes& storage) : Fragments(storage) {}

    MULTUM_INLINE void start(const Draw& draw, const PixelPacket& pixels) {
        Fragments::start(draw, draw.view->camera.eye, pixels.size);
        pixels_ = pixels;
        triangles_.start(pixels);
    }

    /// From the first corner of each pixel's triangle to a place in the pixel.
    MULTUM_INLINE Float2 offset(int lane, GridPoint place) const {
        const Float4 corner = triangles_.four(lane, offsetof(ScreenTriangle, corners));
        const Int pixel = load(pixels_.places + lane);
        return {pixels_between(bits_of(corner.x), ((pixel & 0xffff) << subpixel_bits) + place.x),
                pixels_between(bits_of(corner.y), (pixel >> 16 << subpixel_bits) + place.y)};
    }

    MULTUM_INLINE Float depth(int lane, GridPoint place) const {
        return depth_at(plane(lane, offsetof(ScreenTriangle, planes.depth)), offset(lane, place));
    }

private:
    MULTUM_INLINE Plane plane(int lane, std::size_t member) const {
        const Float4 words = triangles_.four(lane, member);
        return {words.x, words.y, words.z};
    }

    /// `stride` is the bytes from one vertex to the next.
    MULTUM_INLINE AtVertices at_vertices(int lane, const void* array, std::size_t stride) const {
        return {triangles_.at_vertex(lane, 0, array, stride), triangles_.at_vertex(lane, 1, array, stride),
                triangles_.at_vertex(lane, 2, array, stride)};
    }

    template <class Step>
    MULTUM_INLINE void for_each_vector(const Step& step) const {
        for (int lane = 0, end = size(); lane < end; lane += lanes) step(lane);
    }

    void interpolate(Attribute attribute, Attributes& into) const override {
        if (attribute >= Attribute::barycentric) get(Attribute::weights);
        switch (attribute) {
            case Attribute::weights: return weights(into);
            case Attribute::pixel: return pixels(into);
            case Attribute::depth: return depths(into);
            case Attribute::facing: return facings(into);
            case Attribute::barycentric: return barycentrics(into);
            case Attribute::uv: return uvs(into);
            case Attribute::color: return colors(into);
            case Attribute::position: return positions(into);
            case Attribute::normal: return normals(into);
            case Attribute::position_slopes: return position_slopes(into);
            case Attribute::normal_slopes: return normal_slopes(into);
            case Attribute::varyings: return varyings(into.varyings, into.weights, true);
            case Attribute::varying_slopes:
                varyings(into.varyings_dx, into.weights_dx, false);
                return varyings(into.varyings_dy, into.weights_dy, false);
        }
    }

    void weights(Attributes& into) const {
        for_each_vector([&](int lane) MULTUM_LAMBDA {
            const Weights weights = weights_at(plane(lane, offsetof(ScreenTriangle, planes.inverse_w)),
                                               plane(lane, offsetof(ScreenTriangle, planes.second_weight_over_w)),
                                               plane(lane, offsetof(ScreenTriangle, planes.third_weight_over_w)),
                                               offset(lane, pixel_center[0]));
            store(into.weights, lane, weights.at);
            store(into.weights_dx, lane, weights.dx);
            store(into.weights_dy, lane, weights.dy);
        });
    }

    void pixels(Attributes& into) const {
        for_each_vector([&](int lane) MULTUM_LAMBDA {
            const Int place = load(pixels_.places + lane);
            store(into.pixel, lane, Float2{to_float(place & 0xffff) + 0.5f, to_float(place >> 16) + 0.5f});
        });
    }

    void depths(Attributes& into) const {
        for_each_vector([&](int lane) MULTUM_LAMBDA { store(into.depth, lane, depth(lane, pixel_center[0])); });
    }

    void facings(Attributes& into) const {
        into.front_facing = {};
        for_each_vector([&](int lane) MULTUM_LAMBDA {
            const Float4 vertices_then_facing = triangles_.four(lane, offsetof(ScreenTriangle, vertices));
            store(into.front_facing, lane, bits_of(vertices_then_facing.w) != 0);
        });
    }

    void barycentrics(Attributes& into) const {
        for_each_vector([&](int lane) MULTUM_LAMBDA {
            const Float2 weights = load(into.weights, lane);
            store(into.barycentric, lane, Float3{1.f - weights.x - weights.y, weights.x, weights.y});
        });
    }

    void uvs(Attributes& into) const {
        const Vec2* array = draw().uvs;
        if (array == nullptr) {
            into.uv.value = into.uv.dx = into.uv.dy = Vec2{};
            return;
        }
        for_each_vector([&](int lane) MULTUM_LAMBDA {
            const AtVertices uv = at_vertices(lane, array, sizeof *array);
            store(into.uv.value, lane, xy(uv.at(load(into.weights, lane))));
            store(into.uv.dx, lane, xy(uv.change(load(into.weights_dx, lane))));
            store(into.uv.dy, lane, xy(uv.change(load(into.weights_dy, lane))));
        });
    }

    void colors(Attributes& into) const {
        const Color* array = draw().colors;
        for_each_vector([&](int lane) MULTUM_LAMBDA {
            if (array == nullptr) return store(into.color, lane, splat(gray(1)));
            store(into.color, lane, as_rgba(at_vertices(lane, array, sizeof *array).at(load(into.weights, lane))));
        });
    }

    // Positions and normals are interpolated in the mesh's space and then taken to the world's. Both steps are
    // linear, so their order makes no difference, and this way a vertex that is never seen costs nothing.

    MULTUM_INLINE Float3 direction_in_world(const Mat4& matrix, Float4 v) const {
        return draw().moved ? transform_direction(matrix, xyz(v)) : xyz(v);
    }

    void positions(Attributes& into) const {
        for_each_vector([&](int lane) MULTUM_LAMBDA {
            const Float3 position = xyz(at_vertices(lane, draw().positions, sizeof(Vec3)).at(load(into.weights, lane)));
            store(into.position, lane, draw().moved ? transform_point(draw().options.model, position) : position);
        });
    }

    void normals(Attributes& into) const {
        for_each_vector([&](int lane) MULTUM_LAMBDA {
            const Float4 normal = at_vertices(lane, draw().normals, sizeof(Vec3)).at(load(into.weights, lane));
            store(into.normal, lane, normalize(direction_in_world(draw().normal_from_model, normal)));
        });
    }

    void position_slopes(Attributes& into) const {
        for_each_vector([&](int lane) MULTUM_LAMBDA {
            const AtVertices position = at_vertices(lane, draw().positions, sizeof(Vec3));
            const Mat4& model = draw().options.model;
            store(into.position_dx, lane, direction_in_world(model, position.change(load(into.weights_dx, lane))));
            store(into.position_dy, lane, direction_in_world(model, position.change(load(into.weights_dy, lane))));
        });
    }

    void normal_slopes(Attributes& into) const {
        for_each_vector([&](int lane) MULTUM_LAMBDA {
            const AtVertices normal = at_vertices(lane, draw().normals, sizeof(Vec3));
            const Float3 raw = direction_in_world(draw().normal_from_model, normal.at(load(into.weights, lane)));
            const Float3 unit = normalize(raw);

            // Normalizing drops the part of a change that lies along the normal, and divides the rest by the length.
            const auto slope = [&](const Vec2s& weights) MULTUM_LAMBDA {
                const Float3 change = direction_in_world(draw().normal_from_model, normal.change(load(weights, lane)));
                return (change - unit * dot(unit, change)) / length(raw);
            };
            store(into.normal_dx, lane, slope(into.weights_dx));
            store(into.normal_dy, lane, slope(into.weights_dy));
        });
    }

    /// Their values, or with the weights' derivatives, their derivatives.
    void varyings(Floats* into, const Vec2s& weights, bool are_values) const {
        const int count = draw().vertex_stage()->varying_count;
        for (int first = 0; first < count; first += 4) {
            for_each_vector([&](int lane) MULTUM_LAMBDA {
                const AtVertices varying = at_vertices(lane, &draw().varyings[first], count * sizeof(float));
                const Float4 four = are_values ? varying.at(load(weights, lane)) : varying.change(load(weights, lane));
                store(into[first], lane, four.x);
                store(into[first + 1], lane, four.y);
                store(into[first + 2], lane, four.z);
                store(into[first + 3], lane, four.w);
            });
        }
    }

    PixelPacket pixels_ = {};
    LaneTriangles triangles_;
};
