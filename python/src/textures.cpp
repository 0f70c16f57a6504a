// Textures, sampling them for arrays of uv, and light probes.

#include <cstring>

#include "multum/filter_lab.hpp"
#include "options.hpp"

namespace multum::python {
namespace {

TextureOptions texture_options(nb::handle given) {
    TextureOptions t;
    Options(given, "the texture's options")
        .take("filter", t.filter)
        .take("wrap", t.wrap)
        .take("srgb", t.srgb)
        .take("alpha_is_data", t.alpha_is_data)
        .take("magnification", t.magnification)
        .take("max_anisotropy", t.max_anisotropy)
        .take("level_bias", t.level_bias)
        .take("min_level", t.min_level)
        .take("max_level", t.max_level)
        .take("border", t.border)
        .choose("downsampling", t.downsampling, {"box", "lanczos"})
        .take("keep_coverage", t.keep_coverage)
        .take("floats", t.floats)
        .take("mipmaps", t.mipmaps)
        .finish();
    return t;
}

template <class Source>
Texture make_texture(const Source& pixels, const nb::dict& given) {
    return without_gil(
        [image = image_of(pixels), options = texture_options(given)] { return Texture(image, options); });
}

/// Up to a packet of a table's rows.
struct Chunk {
    std::size_t first, size;

    [[nodiscard]] Floats column(const Table& table, int index) const {
        Floats lanes = 0;
        const auto rows = table.view();
        for (std::size_t i = 0; i < size; ++i) lanes.lanes[i] = rows(first + i, index);
        return lanes;
    }
    [[nodiscard]] Vec2s pairs(const Table& table) const { return {column(table, 0), column(table, 1)}; }
};

/// The four channels, each as a row.
template <class Sample>
Array<float> sample_rows(std::size_t count, const Sample& sample) {
    std::vector<float> channels(4 * count);
    without_gil([&] {
        for (std::size_t first = 0; first < count; first += packet_size) {
            Heartbeat::beat();
            const Chunk chunk = {first, std::min<std::size_t>(packet_size, count - first)};
            const Colors colors = sample(chunk);
            const Floats* const planes[] = {&colors.r, &colors.g, &colors.b, &colors.a};
            for (std::size_t i = 0; i < 4; ++i)
                std::memcpy(&channels[i * count + first], planes[i]->lanes, chunk.size * sizeof(float));
        }
    });
    return array_of(std::move(channels), {4, count});
}

void check_shape(const Table& table, std::size_t rows, std::size_t columns) {
    if (table.shape(0) != rows || table.shape(1) != columns) throw Error("the arrays' shapes do not agree");
}

// Both take a copy of the texture, since its Python object may be given another while the GIL is away.
Array<float> sample_by_derivatives(const Texture& texture, const Table& uv, const Table& dx, const Table& dy) {
    for (const Table* table : {&uv, &dx, &dy}) check_shape(*table, uv.shape(0), 2);
    return sample_rows(uv.shape(0), [&, texture](const Chunk& chunk) {
        Uvs packet(chunk.pairs(uv), chunk.pairs(dx), chunk.pairs(dy));
        packet.size = static_cast<int>(chunk.size);
        return texture.sample(packet);
    });
}

Array<float> sample_at_levels(const Texture& texture, const Table& uv, const Table& levels) {
    check_shape(uv, uv.shape(0), 2);
    check_shape(levels, uv.shape(0), 1);
    return sample_rows(uv.shape(0), [&, texture](const Chunk& chunk) {
        return texture.sample(chunk.pairs(uv), chunk.column(levels, 0));
    });
}

}  // namespace

void bind_textures(nb::module_& module) {
    nb::class_<Texture>(module, "Texture")
        .def("sample", sample_by_derivatives)
        .def("sample_at", sample_at_levels)
        .def("texel", [](const Texture& texture, int x, int y,
                         int level) { return std::bit_cast<std::array<float, 4>>(texture.texel(x, y, level)); })
        .def("with_filter", [](const Texture& texture,
                               nb::handle filter) { return texture.with_filter(value_of<Filter>(filter, "filter")); })
        .def("level_count", &Texture::level_count)
        .def("width", &Texture::width)
        .def("height", &Texture::height)
        .def("image", [](const Texture& texture, int level) { return array_of(texture.image(level)); });
    module.def("make_texture", make_texture<Pixels>);
    module.def("make_float_texture", make_texture<FloatPixels>);
    module.def("filters", [] {
        std::vector<std::string> names;
        for (const Filter filter : all_filters) names.emplace_back(name_of(filter));
        return names;
    });
    module.def("test_image", [](nb::handle which, int side) {
        return array_of(test_image(
            static_cast<TestImage>(choice_of(which, "the test image", {"checker", "zone-plate", "aerial"})), side));
    });

    nb::class_<LightProbe>(module, "LightProbe").def_static("studio", &LightProbe::studio);
    module.def("make_probe", [](const FloatPixels& pixels) {
        return without_gil([image = image_of(pixels)] { return LightProbe(image); });
    });
    module.def("decode_probe", [](const nb::bytes& bytes, const nb::bytes& name) {
        return without_gil(
            [file = view_of(bytes), called = view_of(name)] { return decode_light_probe(file, called); });
    });
}

}  // namespace multum::python
