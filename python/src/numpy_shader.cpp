// A shader that is written with NumPy wants thousands of fragments at a time, and the pipeline gives 64. So its draw is
// made twice. The first time, into a scratch frame, only collects fragments, and has Python color them in large
// batches. The second is the real draw, whose shader looks those colors up. Blending, the stencil and MSAA then work as
// ever.

#include <cstring>

#include "canvas.hpp"

namespace multum::python {
namespace {

/// NumPy is quickest when its temporaries stay in the cache.
constexpr std::size_t batch_size = 16384;
/// `Fragments`, in python/multum/shaders.py, says which of a batch's rows is which.
constexpr std::size_t batch_rows = 24;

/// Which fragment of a pixel it is.
struct FragmentKey {
    std::uint32_t primitive, instance;
    float depth;
    friend bool operator==(const FragmentKey&, const FragmentKey&) = default;
};

class Recording {
public:
    Recording(const Frame& frame, nb::handle function)
        : function_(function),
          width_(frame.width()),
          latest_(static_cast<std::size_t>(width_) * frame.height(), none) {}

    void add(const Fragments& f) {
        if (waiting_ + f.size() > batch_size) shade_batch();
        if (!batch_) batch_ = std::make_unique_for_overwrite<float[]>(batch_rows * batch_size);
        const Uvs& uv = f.uv();
        const Floats front = select(f.front_facing(), Floats(1), Floats(0));
        const void* const rows[batch_rows] = {
            // clang-format off
            &f.pixel().x, &f.pixel().y, &f.depth(), &front, f.primitive().lanes, f.instance().lanes,
            &uv.value.x, &uv.value.y, &uv.dx.x, &uv.dx.y, &uv.dy.x, &uv.dy.y,
            &f.position().x, &f.position().y, &f.position().z, &f.normal().x, &f.normal().y, &f.normal().z,
            &f.color().r, &f.color().g, &f.color().b, &f.color().a, &f.barycentric().y, &f.barycentric().z,
            // clang-format on
        };
        for (std::size_t row = 0; row < batch_rows; ++row)
            std::memcpy(&batch_[row * batch_size + waiting_], rows[row], f.size() * sizeof(float));
        waiting_ += f.size();

        if (entries_.size() >= none - packet_size)
            throw Error("a NumPy shader can color at most 4 billion fragments in a draw");
        for (int lane = 0; lane < f.size(); ++lane) {
            const auto index = static_cast<std::uint32_t>(entries_.size());
            entries_.push_back({key_of(f[lane]), std::exchange(latest_[pixel_of(f[lane])], index), {}});
        }
    }

    /// Has Python color all that is waiting.
    void shade_batch() {
        if (waiting_ == 0) return;
        const nb::gil_scoped_acquire gil;
        const auto first = [](const std::unique_ptr<float[]>& held) { return held.get(); };
        const auto colors =
            nb::cast<Table>(function_(array_in<float>(std::move(batch_), first, {batch_rows, batch_size}), waiting_));
        if (colors.shape(0) != waiting_ || colors.shape(1) != 4)
            throw Error("the shader's colors have the wrong shape");
        const auto c = colors.view();
        Entry* const entries = &entries_[entries_.size() - waiting_];
        for (std::size_t i = 0; i < waiting_; ++i) entries[i].color = {c(i, 0), c(i, 1), c(i, 2), c(i, 3)};
        waiting_ = 0;
    }

    /// A fragment that was not recorded is one that a nearer one will cover.
    [[nodiscard]] Color color_of(const Fragment& f) const {
        const FragmentKey key = key_of(f);
        std::uint32_t index = latest_[pixel_of(f)];
        while (index != none && entries_[index].key != key) index = entries_[index].earlier;
        return index == none ? Color{} : entries_[index].color;
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Entry {
        FragmentKey key;
        /// The one before it in the same pixel.
        std::uint32_t earlier;
        Color color;
    };

    static FragmentKey key_of(const Fragment& f) { return {f.primitive(), f.instance(), f.depth()}; }
    [[nodiscard]] std::size_t pixel_of(const Fragment& f) const {
        return static_cast<std::size_t>(static_cast<int>(f.pixel().y)) * width_ + static_cast<int>(f.pixel().x);
    }

    nb::handle function_;
    int width_;
    std::vector<std::uint32_t> latest_;
    std::vector<Entry> entries_;
    std::unique_ptr<float[]> batch_;
    std::size_t waiting_ = 0;
};

/// Whether nothing is left of any fragment but each sample's nearest.
bool keeps_only_the_nearest(const DrawOptions& o) {
    return o.blend == Blend::replace && (o.depth_test == Compare::less || o.depth_test == Compare::less_equal) &&
           o.depth_write && !o.alpha_test && !o.alpha_to_coverage && o.stencil == StencilRule{} && !o.back_stencil;
}

}  // namespace

void draw_with_numpy(Canvas& canvas, const Lens& lens, const Submit& submit, nb::handle function,
                     const DrawOptions& options) {
    Frame& frame = canvas.frame;
    if (!canvas.scratch)
        canvas.scratch.emplace(frame.width(), frame.height(),
                               FrameOptions{.threads = 1, .samples = frame.options().samples});

    DrawOptions collecting = options;
    if (canvas.is_watched || !keeps_only_the_nearest(options)) {
        collecting.blend = Blend::add;
        collecting.depth_test = Compare::always;
        collecting.stencil = {};
        collecting.back_stencil.reset();
    }
    Recording recording(frame, function);
    const auto collect = [&](const Fragments& f) {
        recording.add(f);
        return Colors(Color{});
    };
    canvas.scratch->clear();
    submit(canvas.scratch->view(lens.camera, lens.options), wide(collect), collecting);
    recording.shade_batch();

    submit(
        frame.view(lens.camera, lens.options), [&](const Fragment& f) { return recording.color_of(f); }, options);
}

}  // namespace multum::python
