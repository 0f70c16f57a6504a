// Each pixel of a packet may belong to another triangle. This fetches, for each lane, something of its own triangle.
//
// Fetching costs the same for each lane, and neighbors mostly share a triangle. So the pixels are cut into runs of one
// triangle, and vectors are put in groups that have at most `lanes` runs in all. A group is fetched once, with a run to
// each lane, and each of its vectors then copies from that.

/// A triangle for each lane.
class Runs {
public:
    /// The four words that start `member` bytes into the triangle.
    MULTUM_INLINE Float4 four(std::size_t member) const {
        return fetch([&](const ScreenTriangle* triangle)
                         MULTUM_LAMBDA { return reinterpret_cast<const char*>(triangle) + member; });
    }

    /// The four floats of `array` that start at one of the triangle's vertices.
    MULTUM_INLINE Float4 at_vertex(int corner, const void* array, std::size_t stride) const {
        return fetch([&](const ScreenTriangle* triangle) MULTUM_LAMBDA {
            return static_cast<const char*>(array) + triangle->vertices[corner] * stride;
        });
    }

    const ScreenTriangle* const* triangles;
    /// Then only the first is read.
    bool all_one;

private:
    template <class AddressOf>
    MULTUM_INLINE Float4 fetch(const AddressOf& address_of) const {
        if (!all_one) return load_four([&](int i) MULTUM_LAMBDA { return address_of(triangles[i]); });
        const char* words = address_of(triangles[0]);
        const auto word = [&](int i) MULTUM_LAMBDA {
            float value = 0;
            std::memcpy(&value, words + i * sizeof value, sizeof value);
            return value;
        };
        return {word(0), word(1), word(2), word(3)};
    }
};

/// Gives each pixel of a vector what was fetched for its run.
struct Spread {
    Int run;

    MULTUM_INLINE Float operator()(Float of_runs) const { return from_lanes(of_runs, run); }
    MULTUM_INLINE Float4 operator()(const Float4& v) const {
        return {(*this)(v.x), (*this)(v.y), (*this)(v.z), (*this)(v.w)};
    }
};

/// The same where there is only one run, which is already in every lane.
struct Keep {
    MULTUM_INLINE const Float4& operator()(const Float4& same) const { return same; }
};

class LaneTriangles {
public:
    MULTUM_INLINE void start(const PixelPacket& pixels) {
        size_ = pixels.size;
        Int differences = 0;
        for (int lane = 0; lane < size_; lane += lanes)
            differences = differences | (load(pixels.ids + lane) ^ pixels.ids[0]);
        all_one_ = all(differences == 0);
        triangles_[0] = pixels.triangles[pixels.ids[0]];
        if (!all_one_) group_runs(pixels);
    }

    /// Calls `step(lane, fetched, own)` for each vector. `fetched` is `fetch(runs)`, made of `Float4`s, and `own` of
    /// one of those is its value for that vector's pixels.
    template <class Fetch, class Step>
    MULTUM_INLINE void for_each_vector(const Fetch& fetch, const Step& step) const {
        if (all_one_) {
            const auto fetched = fetch(Runs{triangles_, true});
            for (int lane = 0, end = size_; lane < end; lane += lanes) step(lane, fetched, Keep{});
            return;
        }
        for (int group = 0, lane = 0, end = size_; lane < end; ++group) {
            const auto fetched = fetch(Runs{triangles_ + group * lanes, false});
            for (; lane < group_ends_[group]; lane += lanes) step(lane, fetched, Spread{load(run_of_lane_ + lane)});
        }
    }

private:
    /// For each lane, how many of `bits` are set up to and with its own.
    MULTUM_INLINE static Int running_count(std::uint32_t bits) {
        Int count = load(up_to_lane) & static_cast<std::int32_t>(bits);
        count = count - (count >> 1 & 0x5555);
        count = (count & 0x3333) + (count >> 2 & 0x3333);
        count = (count + (count >> 4)) & 0x0f0f;
        return (count + (count >> 8)) & 0x1f;
    }

    void group_runs(const PixelPacket& pixels) {
        int group = -1, runs = lanes;
        for (int lane = 0; lane < size_; lane += lanes) {
            const Int ids = load(pixels.ids + lane);
            const Int before = bits_of(from_lanes(float_from_bits(ids), max(lane_index() - 1, 0)));
            const std::uint32_t starts = lane_bits(ids != before) | 1;
            if (runs + std::popcount(starts) > lanes) {
                // Spare lanes get a real triangle, so that whatever they fetch is there.
                const ScreenTriangle* const spare = triangles_[0];
                ++group;
                runs = 0;
                MULTUM_UNROLL
                for (int i = 0; i < lanes; ++i) triangles_[group * lanes + i] = spare;
            }
            store(run_of_lane_ + lane, running_count(starts) + (runs - 1));
            for (std::uint32_t rest = starts; rest != 0; rest &= rest - 1)
                triangles_[group * lanes + runs++] = pixels.triangles[pixels.ids[lane + std::countr_zero(rest)]];
            group_ends_[group] = lane + lanes;
        }
    }

    static constexpr std::int32_t up_to_lane[max_lanes] = {0x1,   0x3,   0x7,   0xf,   0x1f,   0x3f,   0x7f,   0xff,
                                                           0x1ff, 0x3ff, 0x7ff, 0xfff, 0x1fff, 0x3fff, 0x7fff, 0xffff};

    /// Of each run, group after group.
    const ScreenTriangle* triangles_[packet_size];
    /// Within its group.
    std::int32_t run_of_lane_[packet_size];
    int group_ends_[packet_size / lanes];
    int size_ = 0;
    bool all_one_ = false;
};
