// Wavefront OBJ: a statement on each line. Positions, uv and normals are three separate lists, and each corner of a
// face picks from all three, as "position/uv/normal".
#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

#include "file/open_file.hpp"
#include "file/scanner.hpp"
#include "formats/model_file.hpp"
#include "math/finite.hpp"
#include "multum/error.hpp"

namespace multum::detail {
namespace {

/// The corners' choices from one list. A face may come before the values that it uses, so they are checked at the end.
struct Picks {
    const char* list_name = "";
    /// Counted from 1. 0 is for a corner that makes no choice; so is the array's being too short.
    std::vector<std::uint32_t> numbers = {};
    std::int64_t highest = 0;
    std::size_t line_of_highest = 0;
};

constexpr Syntax obj_syntax = {.comments = true, .continuations = true};

class Reader {
public:
    explicit Reader(std::string_view name) : name_(name), text_({name, {}}, obj_syntax) {
        file_.materials.emplace_back();  // for the faces before any usemtl
    }

    /// Reads the next of the file's statements, which must be whole.
    void read(std::string_view statements) {
        text_ = Scanner({name_, statements, text_.line()}, obj_syntax);
        for (; text_.skip_space(); text_.next_line()) read_statement(text_.word());
    }

    ModelFile finish() && {
        if (mesh().positions.empty())
            Source{name_, {}}.fail("the file is not an OBJ or any other model: it has no vertices");
        check(position_picks_, mesh().positions.size());
        mesh().indices = std::move(position_picks_.numbers);
        for (std::uint32_t& index : mesh().indices) --index;
        file_.polygons.corner_uvs = resolve(uv_picks_, std::move(uvs_));
        file_.polygons.corner_normals = resolve(normal_picks_, std::move(normals_));
        if (!mesh().colors.empty()) mesh().colors.resize(mesh().positions.size(), gray(1));
        settle_colors(mesh().colors);
        finish_strokes();
        return std::move(file_);
    }

private:
    MeshData& mesh() { return file_.polygons.vertices; }

    void read_statement(std::string_view keyword) {
        // Nearly every line is one of the first two, and comparing a character saves a twentieth of the time.
        const char letter = keyword.size() == 1 ? keyword[0] : '\0';
        if (letter == 'f' || keyword == "fo") {
            read_face();
        } else if (letter == 'v') {
            read_vertex();
        } else if (keyword == "vt") {
            const float u = coordinate();
            uvs_.push_back({u, text_.line_has_more() ? coordinate() : 0});
        } else if (keyword == "vn") {
            const auto next = [&] { return to_float(text_.number("a normal's coordinate")); };
            normals_.push_back(normal_or_missing({next(), next(), next()}));
        } else if (keyword == "s") {
            const auto number = text_.try_integer();
            flat_ = number ? *number == 0 : text_.word() == "off";
            group_ = static_cast<std::uint32_t>(number.value_or(1));
        } else if (keyword == "usemtl") {
            use_material(text_.name());
        } else if (keyword == "mtllib") {
            file_.libraries.emplace_back(text_.name());
        } else if (keyword == "l" || keyword == "p") {
            read_strokes(keyword == "l" ? file_.lines : file_.points);
        } else if (keyword == "curv" || keyword == "surf") {
            warn_once("free-form curves and surfaces are left out: export them as polygons");
        } else if (keyword != "o" && keyword != "g" && keyword != "mg" && keyword != "vp" && !met_unknown_) {
            met_unknown_ = true;
            warn_once("unknown statements are skipped, such as " + in_quotes(keyword));
        }
    }

    [[nodiscard]] std::string on_line(std::size_t line, const std::string& cause) const {
        return Source{name_, {}}.message("line " + std::to_string(line) + ": " + cause);
    }

    void warn_once(const std::string& cause) {
        if (warned_.insert(cause).second) file_.warnings.push_back(on_line(text_.line(), cause));
    }

    float coordinate() {
        const float value = to_float(text_.number("a coordinate"));
        if (!is_finite(value)) text_.fail("a coordinate is NaN or infinite");
        return value;
    }

    /// "x y z", then perhaps a weight that only curves use, or "r g b", or "r g b a".
    void read_vertex() {
        const auto next = [&] { return text_.number("a coordinate"); };
        if (!file_.add_position({next(), next(), next()})) text_.fail("a coordinate is NaN or infinite");
        float extra[4] = {1, 1, 1, 1};
        int count = 0;
        while (count < 4 && text_.line_has_more()) extra[count++] = to_float(next());
        if (count < 3) return;
        mesh().colors.resize(mesh().positions.size() - 1, gray(1));
        mesh().colors.push_back({extra[0], extra[1], extra[2], extra[3]});
    }

    void use_material(std::string_view name) {
        const auto [entry, is_new] = material_numbers_.try_emplace(std::string(name), file_.materials.size());
        if (is_new) file_.materials.push_back({.material = {.name = std::string(name)}});
        material_ = static_cast<std::uint32_t>(entry->second);
    }

    /// Reads an index, if one is next. A negative one counts back from the end of the `listed` values so far.
    bool read_pick(Picks& picks, std::size_t listed, std::size_t corner) {
        const auto written = text_.digits();
        if (!written) return false;
        if (*written == 0) {
            if (&picks == &position_picks_) text_.fail("index 0 is not allowed: OBJ counts from 1");
            return false;  // Cinema 4D writes 0 for what a corner lacks
        }
        const std::int64_t number = *written > 0 ? *written : *written + static_cast<std::int64_t>(listed) + 1;
        if (number < 1) {
            text_.fail("index " + std::to_string(*written) + " reaches back past the " + std::to_string(listed) + " " +
                       picks.list_name + " so far");
        }
        if (number > picks.highest) {
            picks.highest = number;
            picks.line_of_highest = text_.line();
        }
        if (picks.numbers.size() < corner) picks.numbers.resize(corner);
        picks.numbers.push_back(static_cast<std::uint32_t>(number));
        return true;
    }

    void read_corner() {
        const char* const start = text_.place();
        const std::size_t corner = position_picks_.numbers.size();
        const bool has_position = read_pick(position_picks_, mesh().positions.size(), corner);
        if (text_.take('/')) read_pick(uv_picks_, uvs_.size(), corner);
        if (text_.take('/')) read_pick(normal_picks_, normals_.size(), corner);
        if (!has_position || !text_.at_word_end()) {
            const std::string read_so_far(start, text_.place());
            text_.fail("a face's corner must be like 7, 7/2, 7//3 or 7/2/3, not " +
                       in_quotes(read_so_far + std::string(text_.at_word_end() ? "" : text_.word())));
        }
    }

    void read_face() {
        const std::size_t first = position_picks_.numbers.size();
        while (text_.line_has_more()) read_corner();
        const std::size_t end = position_picks_.numbers.size();
        if (end - first < 3) {
            if (text_.at_end()) text_.fail("the file is truncated: its last face has fewer than three corners");
            warn_once("faces with fewer than three corners are left out");
            for (Picks* picks : {&position_picks_, &uv_picks_, &normal_picks_}) {
                picks->numbers.resize(std::min(picks->numbers.size(), first));
            }
            return;
        }
        Polygons& polygons = file_.polygons;
        polygons.sizes.push_back(static_cast<std::uint32_t>(end - first));
        polygons.face_materials.push_back(material_);
        // A flat face is a smoothing group of its own. These count down from the top, away from the file's numbers.
        polygons.face_groups.push_back(flat_ ? ~static_cast<std::uint32_t>(polygons.sizes.size()) : group_);
    }

    /// "l 1 2 3" is a line through those vertices, and "p 1 2 3" is a point at each. Any uv after a slash is not used.
    void read_strokes(Strokes& strokes) {
        std::vector<std::uint32_t> vertices;
        while (text_.line_has_more()) {
            std::int64_t number = text_.digits().value_or(0);
            if (number < 0) number += static_cast<std::int64_t>(mesh().positions.size()) + 1;
            while (text_.take('/')) text_.digits();
            if (number < 1 || number > UINT32_MAX || !text_.at_word_end()) return warn_once(bad_strokes);
            vertices.push_back(static_cast<std::uint32_t>(number - 1));
        }
        const bool is_line = strokes.topology == Topology::lines;
        if (is_line && vertices.size() < 2) warn_once(bad_strokes);
        for (std::size_t i = is_line ? 1 : 0; i < vertices.size(); ++i) {
            if (is_line) strokes.indices.push_back(vertices[i - 1]);
            strokes.indices.push_back(vertices[i]);
        }
        strokes.materials.resize(strokes.indices.size(), material_);
    }

    void finish_strokes() {
        const std::size_t count = mesh().positions.size();
        for (Strokes* strokes : {&file_.lines, &file_.points}) {
            Strokes kept = {strokes->topology};
            const std::size_t size = kept.topology == Topology::lines ? 2 : 1;
            for (std::size_t i = 0; i < strokes->indices.size(); i += size) {
                const std::uint32_t* const ends = &strokes->indices[i];
                if (std::max(ends[0], ends[size - 1]) >= count) continue;
                kept.indices.insert(kept.indices.end(), ends, ends + size);
                kept.materials.insert(kept.materials.end(), size, strokes->materials[i]);
            }
            if (kept.indices.size() < strokes->indices.size() && warned_.insert(bad_strokes).second) {
                file_.warnings.push_back(Source{name_, {}}.message(bad_strokes));
            }
            *strokes = std::move(kept);
        }

        // Points at all the vertices, with no material, say no more than the vertices do: the file is a point cloud.
        if (!mesh().indices.empty() || !file_.lines.indices.empty() || file_.materials.size() > 1) return;
        std::vector<bool> marked(count);
        for (const std::uint32_t vertex : file_.points.indices) marked[vertex] = true;
        if (std::find(marked.begin(), marked.end(), false) == marked.end()) file_.points = {Topology::points};
    }

    void check(const Picks& picks, std::size_t listed) const {
        if (picks.highest <= static_cast<std::int64_t>(listed)) return;
        throw Error(on_line(picks.line_of_highest, "index " + std::to_string(picks.highest) + " is past the file's " +
                                                       std::to_string(listed) + " " + picks.list_name));
    }

    template <class Value>
    CornerValues<Value> resolve(Picks& picks, std::vector<Value> values) {
        if (picks.numbers.empty()) return {};
        if (values.empty()) {
            // Some programs write "f 1/1/1" whether or not there is anything to pick.
            file_.warnings.push_back(
                Source{name_, {}}.message(std::string("the faces use ") + picks.list_name + ", but the file has none"));
            return {};
        }
        check(picks, values.size());
        picks.numbers.resize(mesh().indices.size());
        return {std::move(values), std::move(picks.numbers)};
    }

    static constexpr char bad_strokes[] = "lines and points (l and p) with bad indices are left out";

    std::string_view name_;
    Scanner text_;
    ModelFile file_;
    std::vector<Vec2> uvs_;
    std::vector<Vec3> normals_;
    Picks position_picks_ = {"vertices"}, uv_picks_ = {"texture coordinates"}, normal_picks_ = {"normals"};

    std::unordered_map<std::string, std::size_t> material_numbers_;
    std::uint32_t material_ = 0;
    std::uint32_t group_ = 0;
    bool flat_ = false;

    std::set<std::string> warned_;
    bool met_unknown_ = false;
};

/// The length of the whole statements at the start of `text`. A CR at its very end may be half of a CRLF.
std::size_t whole_statements(std::string_view text) {
    if (text.ends_with('\r')) text.remove_suffix(1);
    for (std::size_t end = 0; (end = text.find_last_of("\r\n")) != std::string_view::npos;) {
        text = text.substr(0, end > 0 && text.substr(end - 1, 2) == "\r\n" ? end - 1 : end);
        const std::size_t last = text.find_last_not_of(" \t");
        if (last == std::string_view::npos || text[last] != '\\') return end + 1;
    }
    return 0;
}

}  // namespace

bool starts_as_obj(std::string_view bytes) {
    Scanner text({{}, bytes}, obj_syntax);
    text.skip_space();
    const std::string first = " " + std::string(text.word()) + " ";
    return std::string_view(" v vt vn f o g s mtllib usemtl ").find(first) != std::string_view::npos &&
           !may_be_binary_stl(bytes);
}

ModelFile read_obj(const Source& source) {
    Reader reader(source.name);
    reader.read(source.bytes);
    return std::move(reader).finish();
}

ModelFile read_obj_by_blocks(std::string_view name, std::string start, OpenFile& rest) {
    Reader reader(name);
    std::string& text = start;
    // A statement longer than a block makes the blocks grow, which keeps the time linear.
    while (rest.read(text, std::max<std::size_t>(1 << 18, text.size()))) {
        const std::size_t length = whole_statements(text);
        reader.read(std::string_view(text).substr(0, length));
        text.erase(0, length);
    }
    reader.read(text);
    return std::move(reader).finish();
}

}  // namespace multum::detail
