// Each pixel of a packet may belong to another triangle. This fetches, for each lane, something of its own triangle.

class LaneTriangles {
public:
    MULTUM_INLINE void start(const PixelPacket& pixels) {
        mixed_ = 0;
        Int differences = 0;
        for (int lane = 0; lane < pixels.size; lane += lanes)
            differences = differences | (load(pixels.ids + lane) ^ pixels.ids[0]);
        all_one_ = all(differences == 0);
        if (all_one_) {
            of_lane_[0] = pixels.triangles[pixels.ids[0]];
            return;
        }
        for (int lane = 0; lane < pixels.size; lane += lanes) {
            const std::int32_t* ids = pixels.ids + lane;
            of_lane_[lane] = pixels.triangles[ids[0]];
            if (all(load(ids) == ids[0])) continue;
            mixed_ |= std::uint64_t{1} << lane;
            for (int i = 1; i < lanes; ++i) of_lane_[lane + i] = pixels.triangles[ids[i]];
        }
    }

    /// Whether the whole packet lies in one triangle. If so, only lane 0 may be asked for it.
    MULTUM_INLINE bool all_one() const { return all_one_; }

    /// The four words that start `member` bytes into the triangle.
    MULTUM_INLINE Float4 four(int lane, std::size_t member) const {
        return fetch(lane, [&](const ScreenTriangle* triangle)
                               MULTUM_LAMBDA { return reinterpret_cast<const char*>(triangle) + member; });
    }

    /// The four floats of `array` that start at one of the triangle's vertices.
    MULTUM_INLINE Float4 at_vertex(int lane, int corner, const void* array, std::size_t stride) const {
        return fetch(lane, [&](const ScreenTriangle* triangle) MULTUM_LAMBDA {
            return static_cast<const char*>(array) + triangle->vertices[corner] * stride;
        });
    }

private:
    template <class AddressOf>
    MULTUM_INLINE Float4 fetch(int lane, const AddressOf& address_of) const {
        const ScreenTriangle* const* triangles = of_lane_ + lane;
        if ((mixed_ >> lane & 1) != 0) return load_four([&](int i) MULTUM_LAMBDA { return address_of(triangles[i]); });

        // Mostly, a whole vector lies in one triangle.
        const char* words = address_of(triangles[0]);
        const auto word = [&](int i) MULTUM_LAMBDA {
            float value = 0;
            std::memcpy(&value, words + i * sizeof value, sizeof value);
            return value;
        };
        return {word(0), word(1), word(2), word(3)};
    }

    const ScreenTriangle* of_lane_[packet_size];
    /// The bit of a vector's first lane is set if its triangles differ. If not, only that lane's is filled in.
    std::uint64_t mixed_ = 0;
    bool all_one_ = false;
};
