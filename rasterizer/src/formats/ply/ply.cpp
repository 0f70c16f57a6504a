#include <utility>

#include "formats/model_file.hpp"
#include "formats/ply/ply_values.hpp"
#include "math/finite.hpp"
#include "math/number_text.hpp"
#include "multum/error.hpp"
#include "simd/buffer.hpp"

namespace multum::detail {
namespace ply {
namespace {

/// One row of any element, by role.
struct Row {
    double values[static_cast<int>(Role::other) + 1] = {};
    std::vector<double> corners, corner_uvs, other;

    [[nodiscard]] double exactly(Role role) const { return values[static_cast<int>(role)]; }
    [[nodiscard]] float operator[](Role role) const { return to_float(exactly(role)); }
    std::vector<double>& list(Role role) {
        return role == Role::corners ? corners : role == Role::corner_uvs ? corner_uvs : other;
    }
};

/// Reads an element's colors, whose range depends on their type.
class Palette {
public:
    explicit Palette(const Element& element)
        : full_(full_value(element.find(Role::red))), opaque_(full_value(element.find(Role::alpha))) {
        if (!element.find(Role::green) || !element.find(Role::blue)) full_ = 0;
        splats_ = full_ == 0 && element.find(Role::splat_red) && element.find(Role::splat_green) &&
                  element.find(Role::splat_blue);
    }

    [[nodiscard]] bool exists() const { return full_ > 0 || splats_; }
    [[nodiscard]] bool is_of_splats() const { return splats_; }
    [[nodiscard]] Color of(const Row& row) const {
        if (splats_)
            return {of_splat(row[Role::splat_red]), of_splat(row[Role::splat_green]), of_splat(row[Role::splat_blue])};
        return {row[Role::red] / full_, row[Role::green] / full_, row[Role::blue] / full_,
                opaque_ > 0 ? row[Role::alpha] / opaque_ : 1};
    }

private:
    static float full_value(const Property* property) {
        if (property == nullptr) return 0;
        return property->type == Type::uint16 ? 65535.f : is_whole(property->type) ? 255.f : 1.f;
    }

    /// A Gaussian splat's color is 1/2 plus spherical harmonics, of which the constant one is 1 / (2 sqrt(pi)).
    static float of_splat(float weight) { return exact::clamp(0.5f + 0.28209479f * weight, 0, 1); }

    float full_, opaque_;
    bool splats_ = false;
};

std::string number_text(double value) {
    const bool whole = std::abs(value) < 1e18 && value == std::floor(value);
    return whole ? std::to_string(static_cast<std::int64_t>(value)) : to_text(to_float(value));
}

/// Whether `value` is one of 0, 1, ... `count` - 1.
bool is_index(double value, std::size_t count) {
    return value >= 0 && value < static_cast<double>(static_cast<std::int64_t>(count)) &&
           value == static_cast<double>(static_cast<std::int64_t>(value));
}

/// Turns the rows into polygons. `Values` is `TextValues` or `BinaryValues`.
template <class Values>
class Reader {
public:
    Reader(const Header& header, Values values, ModelFile& file)
        : header_(header), values_(values), file_(file), out_(file.polygons) {}

    void read() {
        for (const Element& element : header_.elements) {
            if (element.properties.empty()) continue;
            row_ = {};
            if (element.kind == Kind::vertices) {
                read_vertices(element);
            } else if (element.kind == Kind::other) {
                for (std::size_t i = 0; i < element.rows; ++i) read_row(element, i);
            } else {
                read_faces(element);
            }
        }
        values_.end_file();
    }

private:
    void read_row(const Element& element, std::size_t number) {
        if (values_.at_end()) fail_rows(element, number);
        for (const Property& property : element.properties) {
            if (!property.count_type) {
                row_.values[static_cast<int>(property.role)] = values_.next(property.type, property);
            } else if (element.kind != Kind::vertices || !values_.omits_list()) {
                read_list(property, *property.count_type);
            }
        }
        values_.end_row(element);
    }

    void read_list(const Property& property, Type count_type) {
        const double count = values_.next(count_type, property);
        if (!is_index(count, values_.room() + 1)) fail_count(property, count);
        std::vector<double>& list = row_.list(property.role);
        list.resize(static_cast<std::size_t>(count));
        for (double& value : list) value = values_.next(property.type, property);
    }

    void read_vertices(const Element& element) {
        const bool has_normals = element.find(Role::nx) && element.find(Role::ny) && element.find(Role::nz);
        const bool has_uvs = element.find(Role::u) && element.find(Role::v);
        const Palette palette(element);

        MeshData& mesh = out_.vertices;
        const std::size_t room = element.rows + 1;  // a Mesh appends a spare one
        reserve_large(mesh.positions, room);
        if (has_normals) reserve_large(mesh.normals, room);
        if (has_uvs) reserve_large(mesh.uvs, room);
        if (palette.exists()) reserve_large(mesh.colors, room);
        if (header_.format == Format::ascii) reserve_large(file_.remainders, element.rows);

        for (std::size_t i = 0; i < element.rows; ++i) {
            read_row(element, i);
            const Precise position = {row_.exactly(Role::x), row_.exactly(Role::y), row_.exactly(Role::z)};
            const Vec2 uv = has_uvs ? Vec2{row_[Role::u], row_[Role::v]} : Vec2{};
            if (!is_finite(uv) || !file_.add_position(position)) {
                if (!header_.has_faces) continue;  // a depth camera writes NaN where it saw nothing
                values_.fail("a coordinate of vertex " + std::to_string(i) + " is NaN or infinite");
            }
            if (has_normals)
                mesh.normals.push_back(normal_or_missing({row_[Role::nx], row_[Role::ny], row_[Role::nz]}));
            if (has_uvs) mesh.uvs.push_back(uv);
            if (palette.exists()) mesh.colors.push_back(palette.of(row_));
        }
    }

    void read_faces(const Element& element) {
        const Palette palette(element);
        const bool has_images = element.find(Role::image) && header_.images.size() > 1;
        if (out_.sizes.empty()) {
            reserve_large(out_.sizes, element.rows);
            reserve_large(out_.vertices.indices, 3 * element.rows);
        }
        for (std::size_t i = 0; i < element.rows; ++i) {
            read_row(element, i);
            const std::size_t first = out_.vertices.indices.size(), first_face = out_.sizes.size();
            if (element.kind == Kind::strips) {
                add_strips();
            } else if (row_.corners.size() >= 3) {
                add_face();
            }
            const std::size_t end = out_.vertices.indices.size();
            if (palette.exists() && end > first) out_.corner_colors.add(first, end, palette.of(row_));
            if (has_images) {
                out_.face_materials.resize(first_face);
                out_.face_materials.resize(out_.sizes.size(), image_number());
            }
        }
    }

    /// One past the images for a face that has none, which MeshLab writes as -1.
    [[nodiscard]] std::uint32_t image_number() const {
        const std::size_t count = header_.images.size();
        const float number = row_[Role::image];
        return is_index(number, count) ? static_cast<std::uint32_t>(number) : static_cast<std::uint32_t>(count);
    }

    [[noreturn]] void fail_rows(const Element& element, std::size_t number) const {
        values_.fail("the file is truncated: it ends after " + std::to_string(number) + " of its " +
                     std::to_string(element.rows) + " rows of " + element.name);
    }

    [[noreturn]] void fail_count(const Property& property, double count) const {
        values_.fail("the file is truncated, or a count in its header is wrong: " + property.name + " claims " +
                     number_text(count) + " values, and " + std::to_string(values_.room()) + " bytes are left");
    }

    [[noreturn]] void fail_index(double index) const {
        values_.fail("index " + number_text(index) + " is not one of the file's " +
                     std::to_string(header_.vertex_count) + " vertices, which count from 0");
    }

    void add_corner(double index) {
        if (!is_index(index, header_.vertex_count)) fail_index(index);
        out_.vertices.indices.push_back(static_cast<std::uint32_t>(index));
    }

    void add_face() {
        const std::size_t first = out_.vertices.indices.size();
        for (const double index : row_.corners) add_corner(index);
        out_.sizes.push_back(static_cast<std::uint32_t>(row_.corners.size()));

        const std::vector<double>& uvs = row_.corner_uvs;
        if (uvs.empty()) return;
        if (uvs.size() != 2 * row_.corners.size()) {
            values_.fail("a face of " + std::to_string(row_.corners.size()) + " corners has " +
                         std::to_string(uvs.size()) + " texcoord values: it needs two for each");
        }
        for (std::size_t i = 0; i < row_.corners.size(); ++i) {
            const Vec2 uv = {to_float(uvs[2 * i]), to_float(uvs[2 * i + 1])};
            if (!is_finite(uv)) values_.fail("a texcoord is NaN or infinite");
            out_.corner_uvs.add(first + i, first + i + 1, uv);
        }
    }

    /// Each index makes a triangle with the two before it, every second one turned over. -1 starts a new strip.
    void add_strips() {
        const std::vector<double>& strip = row_.corners;
        std::size_t length = 0;
        for (std::size_t i = 0; i < strip.size(); ++i) {
            length = strip[i] == -1 || strip[i] == UINT32_MAX ? 0 : length + 1;
            if (length < 3) continue;
            double a = strip[i - 2], b = strip[i - 1];
            if (length % 2 == 0) std::swap(a, b);
            if (a == b || a == strip[i] || b == strip[i]) continue;  // these only stitch strips together
            for (const double index : {a, b, strip[i]}) add_corner(index);
            out_.sizes.push_back(3);
        }
    }

    const Header& header_;
    Values values_;
    ModelFile& file_;
    Polygons& out_;
    Row row_;
};

void read_binary(const Source& source, const Header& header, std::string_view data, ModelFile& out) {
    try {
        Reader(header, BinaryValues(source, data, header.format), out).read();
    } catch (const Error&) {
        if (has_only_crlf(source.bytes) && has_only_crlf(data)) source.fail_at_byte(data.data(), text_mode_damage);
        throw;
    }
}

}  // namespace
}  // namespace ply

bool is_ply(std::string_view bytes) {
    Scanner text({{}, bytes}, {});
    text.skip_space();
    return lower_case(text.word().substr(0, 4)) == "ply";
}

ModelFile read_ply(const Source& source) {
    Scanner text(source, {.comments = true});
    const ply::Header header = ply::read_header(source, text);

    ModelFile file;
    Polygons& polygons = file.polygons;
    if (header.format == ply::Format::ascii) {
        ply::Reader(header, ply::TextValues(text), file).read();
    } else {
        ply::read_binary(source, header, text.rest(), file);
    }

    const std::size_t corner_count = polygons.vertices.indices.size();
    if (!polygons.corner_uvs.empty()) polygons.corner_uvs.picks.resize(corner_count);
    if (!polygons.corner_colors.empty()) polygons.corner_colors.picks.resize(corner_count);
    if (!polygons.face_materials.empty()) polygons.face_materials.resize(polygons.sizes.size());
    // MeshLab can write both kinds of color, and shows those of the vertices.
    if (!polygons.vertices.colors.empty()) polygons.corner_colors = {};
    settle_colors(polygons.vertices.colors);
    settle_colors(polygons.corner_colors.values);

    if (const std::size_t lost = header.vertex_count - polygons.vertices.positions.size(); lost > 0) {
        file.warnings.push_back(source.message("points left out for being NaN or infinite: " + std::to_string(lost)));
    }
    for (const ply::Element& element : header.elements) {
        if (element.kind != ply::Kind::vertices || element.rows == 0 || !ply::Palette(element).is_of_splats()) continue;
        file.warnings.push_back(
            source.message("Gaussian splats become points: their sizes and opacities are left out"));
    }
    for (const std::string& image : header.images) file.materials.push_back({.image = {image}});
    file.materials.emplace_back();
    return file;
}

}  // namespace multum::detail
