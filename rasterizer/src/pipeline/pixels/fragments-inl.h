// Applies interpolate-inl.h to each attribute that a shader may ask for.

#include "pipeline/pixels/lane_triangles-inl.h"
#include "stages/interpolate-inl.h"

/// What a shader is handed. It does each attribute when first asked for it, a vector of pixels at a time.
class PixelFragments final : public Fragments {
public:
    explicit PixelFragments(Attributes& storage) : Fragments(storage) {}

    MULTUM_INLINE void start(const Draw& draw, const PixelPacket& pixels) {
        Fragments::start(draw.facts, draw.view->camera.eye, pixels.size);
        draw_ = &draw;
        // A member at a time: they have only just been stored so, and one wide load would wait for them.
        pixels_.places = pixels.places;
        pixels_.ids = pixels.ids;
        pixels_.triangles = pixels.triangles;
        triangles_.start(pixels);
    }

    /// At one sample's place, for one vector.
    MULTUM_INLINE Float depth(int lane, GridPoint place) const {
        const ScreenTriangle* triangles[lanes];
        for (int i = 0; i < lanes; ++i) triangles[i] = pixels_.triangles[pixels_.ids[lane + i]];
        const Runs each = {triangles, false};
        return depth_at(as_plane(each.four(offsetof(ScreenTriangle, planes.depth))),
                        offset(each.four(offsetof(ScreenTriangle, corners)), lane, place));
    }

private:
    [[nodiscard]] const Draw& draw() const { return *draw_; }

    /// From the first corner of each pixel's triangle to a place in the pixel.
    MULTUM_INLINE Float2 offset(const Float4& corners, int lane, GridPoint place) const {
        const Int pixel = load(pixels_.places + lane);
        return {pixels_between(bits_of(corners.x), ((pixel & 0xffff) << subpixel_bits) + place.x),
                pixels_between(bits_of(corners.y), (pixel >> 16 << subpixel_bits) + place.y)};
    }

    MULTUM_INLINE static Plane as_plane(const Float4& words) { return {words.x, words.y, words.z}; }

    // A long formula is split into several loops over the packet. A CPU overlaps many rounds of a short loop, but in a
    // long one it mostly waits for the previous instruction.
    template <class Step>
    MULTUM_INLINE void for_each_vector(const Step& step) const {
        for (int lane = 0, end = size(); lane < end; lane += lanes) step(lane);
    }

    /// Gives `step` an attribute at the vertices. `stride` is the bytes from one vertex to the next.
    template <class Step>
    MULTUM_INLINE void for_each_vector(const void* array, std::size_t stride, const Step& step) const {
        const auto fetch = [&](const Runs& runs) MULTUM_LAMBDA {
            return at_vertices(runs.at_vertex(0, array, stride), runs.at_vertex(1, array, stride),
                               runs.at_vertex(2, array, stride));
        };
        triangles_.for_each_vector(fetch, [&](int lane, const AtVertices& all, const auto& own) MULTUM_LAMBDA {
            step(lane, AtVertices{own(all.first), own(all.to_second), own(all.to_third)});
        });
    }

    void interpolate(Attribute attribute, Attributes& into) const override {
        if (attribute >= Attribute::barycentric) get(Attribute::weights);
        switch (attribute) {
            case Attribute::weights: return weights(into);
            case Attribute::pixel: return pixels(into);
            case Attribute::depth: return depths(into);
            case Attribute::facing: return facings(into);
            case Attribute::origin: return origins(into);
            case Attribute::barycentric: return barycentrics(into);
            case Attribute::uv: return uvs(draw().uvs, into, into.uv);
            case Attribute::second_uv: return uvs(draw().second_uvs, into, into.second_uv);
            case Attribute::tangents: return tangents(into);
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
        struct Needed {
            Float4 corners, inverse_w, second, third;
        };
        const auto fetch = [&](const Runs& runs) MULTUM_LAMBDA {
            return Needed{runs.four(offsetof(ScreenTriangle, corners)),
                          runs.four(offsetof(ScreenTriangle, planes.inverse_w)),
                          runs.four(offsetof(ScreenTriangle, planes.second_weight_over_w)),
                          runs.four(offsetof(ScreenTriangle, planes.third_weight_over_w))};
        };
        triangles_.for_each_vector(fetch, [&](int lane, const Needed& all, const auto& own) MULTUM_LAMBDA {
            const Weights weights =
                weights_at(as_plane(own(all.inverse_w)), as_plane(own(all.second)), as_plane(own(all.third)),
                           offset(own(all.corners), lane, pixel_center[0]));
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
        struct Needed {
            Float4 corners, depth;
        };
        const auto fetch = [&](const Runs& runs) MULTUM_LAMBDA {
            return Needed{runs.four(offsetof(ScreenTriangle, corners)),
                          runs.four(offsetof(ScreenTriangle, planes.depth))};
        };
        triangles_.for_each_vector(fetch, [&](int lane, const Needed& all, const auto& own) MULTUM_LAMBDA {
            store(into.depth, lane,
                  depth_at(as_plane(own(all.depth)), offset(own(all.corners), lane, pixel_center[0])));
        });
    }

    void facings(Attributes& into) const {
        into.front_facing = {};
        const auto fetch = [&](const Runs& runs)
                               MULTUM_LAMBDA { return runs.four(offsetof(ScreenTriangle, vertices)); };
        triangles_.for_each_vector(
            fetch, [&](int lane, const Float4& vertices_then_facing, const auto& own)
                       MULTUM_LAMBDA { store(into.front_facing, lane, bits_of(own(vertices_then_facing).w) != 0); });
    }

    void origins(Attributes& into) const {
        into.instance.size = into.primitive.size = size();
        for (int lane = 0; lane < size(); ++lane) {
            const Draw::Origin origin = draw().origin_of(pixels_.triangles[pixels_.ids[lane]]->primitive);
            into.instance.lanes[lane] = origin.instance;
            into.primitive.lanes[lane] = origin.primitive;
        }
    }

    void barycentrics(Attributes& into) const {
        for_each_vector([&](int lane) MULTUM_LAMBDA {
            const Float2 weights = load(into.weights, lane);
            store(into.barycentric, lane, Float3{1.f - weights.x - weights.y, weights.x, weights.y});
        });
    }

    void uvs(const Vec2* array, const Attributes& known, Uvs& into) const {
        if (array == nullptr) {
            into.value = into.dx = into.dy = Vec2{};
            return;
        }
        for_each_vector(array, sizeof *array, [&](int lane, const AtVertices& uv) MULTUM_LAMBDA {
            store(into.value, lane, xy(uv.at(load(known.weights, lane))));
            store(into.dx, lane, xy(uv.change(load(known.weights_dx, lane))));
            store(into.dy, lane, xy(uv.change(load(known.weights_dy, lane))));
        });
    }

    void colors(Attributes& into) const {
        if (draw().colors == nullptr) {
            into.color = gray(1);
            return;
        }
        values(draw().colors, into.weights, into.color);
        if (draw().back_colors.empty()) return;
        Colors back = Color{};
        values(draw().back_colors.data(), into.weights, back);
        into.color = multum::select(front_facing(), into.color, back);
    }

    void values(const Color* array, const Vec2s& weights, Colors& into) const {
        for_each_vector(array, sizeof *array, [&](int lane, const AtVertices& color) MULTUM_LAMBDA {
            store(into, lane, as_rgba(color.at(load(weights, lane))));
        });
    }

    // Positions and normals are interpolated in the mesh's space and then taken to the world's. Both steps are
    // linear, so their order makes no difference, and this way a vertex that is never seen costs nothing.

    void values(const Vec3* array, const Vec2s& weights, Vec3s& into) const {
        for_each_vector(array, sizeof *array, [&](int lane, const AtVertices& value) MULTUM_LAMBDA {
            store(into, lane, xyz(value.at(load(weights, lane))));
        });
    }

    void changes(const Vec3* array, const Vec2s& weights, Vec3s& into) const {
        for_each_vector(array, sizeof *array, [&](int lane, const AtVertices& value) MULTUM_LAMBDA {
            store(into, lane, xyz(value.change(load(weights, lane))));
        });
    }

    void turn_to_world(const Mat4& world_from_mesh, Vec3s& directions) const {
        const Mat4 matrix = world_from_mesh;  // no store can change a copy, so it stays in registers
        for_each_vector([&](int lane) MULTUM_LAMBDA {
            store(directions, lane, transform_direction(matrix, load(directions, lane)));
        });
    }

    void positions(Attributes& into) const {
        values(draw().positions, into.weights, into.position);
        if (!draw().moved) return;
        const Mat4 model = draw().options.model;
        for_each_vector([&](int lane) MULTUM_LAMBDA {
            store(into.position, lane, transform_point(model, load(into.position, lane)));
        });
    }

    /// Not yet of length 1.
    void raw_normals(const Vec2s& weights, Vec3s& into) const {
        values(draw().normals, weights, into);
        if (draw().moved) turn_to_world(draw().normal_from_model, into);
    }

    void normals(Attributes& into) const {
        raw_normals(into.weights, into.normal);
        for_each_vector([&](int lane) MULTUM_LAMBDA { store(into.normal, lane, normalize(load(into.normal, lane))); });
    }

    /// The bitangent is found in the mesh's space, so a model matrix that mirrors takes it to the right side.
    void tangents(Attributes& into) const {
        const Vec4* array = draw().tangents;
        if (array == nullptr) {
            into.tangent = into.bitangent = Vec3{};
            return;
        }
        Vec3s normals;
        values(draw().normals, into.weights, normals);
        const Mat4 model = draw().options.model;
        for_each_vector(array, sizeof *array, [&](int lane, const AtVertices& value) MULTUM_LAMBDA {
            const Float4 tangent = value.at(load(into.weights, lane));
            const Float3 bitangent = cross(load(normals, lane), xyz(tangent)) * tangent.w;
            store(into.tangent, lane, normalize(transform_direction(model, xyz(tangent))));
            store(into.bitangent, lane, normalize(transform_direction(model, bitangent)));
        });
    }

    void slopes(const Vec3* array, const Mat4& matrix, const Attributes& known, Vec3s& dx, Vec3s& dy) const {
        changes(array, known.weights_dx, dx);
        changes(array, known.weights_dy, dy);
        if (!draw().moved) return;
        turn_to_world(matrix, dx);
        turn_to_world(matrix, dy);
    }

    void position_slopes(Attributes& into) const {
        slopes(draw().positions, draw().options.model, into, into.position_dx, into.position_dy);
    }

    void normal_slopes(Attributes& into) const {
        Vec3s raws;
        raw_normals(into.weights, raws);
        slopes(draw().normals, draw().normal_from_model, into, into.normal_dx, into.normal_dy);

        // Normalizing drops the part of a change that lies along the normal, and divides the rest by the length.
        for_each_vector([&](int lane) MULTUM_LAMBDA {
            const Float3 raw = load(raws, lane), unit = normalize(raw);
            for (Vec3s* slope : {&into.normal_dx, &into.normal_dy}) {
                const Float3 change = load(*slope, lane);
                store(*slope, lane, (change - unit * dot(unit, change)) / length(raw));
            }
        });
    }

    /// Their values, or with the weights' derivatives, their derivatives.
    void varyings(Floats* into, const Vec2s& weights, bool are_values) const {
        const int count = draw().varying_count;
        for (int first = 0; first < count; first += 4) {
            const auto step = [&](int lane, const AtVertices& varying) MULTUM_LAMBDA {
                const Float4 four = are_values ? varying.at(load(weights, lane)) : varying.change(load(weights, lane));
                store(into[first], lane, four.x);
                store(into[first + 1], lane, four.y);
                store(into[first + 2], lane, four.z);
                store(into[first + 3], lane, four.w);
            };
            for_each_vector(&draw().varyings[first], count * sizeof(float), step);
        }
    }

    const Draw* draw_ = nullptr;
    PixelPacket pixels_ = {};
    LaneTriangles triangles_;
};
