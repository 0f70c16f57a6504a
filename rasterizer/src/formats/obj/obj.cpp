// Wavefront OBJ: a statement on each line. Positions, uv and normals are three separate lists, and each corner of a
// face picks from all three, as "position/uv/normal".
#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

#include "file/scanner.hpp"
#include "formats/model_file.hpp"
#include "math/finite.hpp"

namespace multum::detail {
namespace {

/// The corners' choices from one list. A face may come before the values that it uses, so they are checked at the end.
struct Picks {
    const char* list_name = "";
    /// Counted from 1. 0 is for a corner that makes no choice; so is the array's being too short.
    std::vector<std::uint32_t> numbers = {};
    std::int64_t highest = 0;
    const char* place_of_highest = nullptr;
};

class Reader {
public:
    explicit Reader(const Source& source) : source_(source), text_(source, {.comments = true, .continuations = true}) {}

    ModelFile read() && {
        file_.materials.emplace_back();  // for the faces before any usemtl
        for (; text_.skip_space(); text_.next_line()) read_statement(text_.word());
        if (mesh().positions.empty()) source_.fail("the file is not a PLY or OBJ model: it has no vertices");
        finish();
        return std::move(file_);
    }

private:
    MeshData& mesh() { return file_.polygons.vertices; }

    void read_statement(std::string_view keyword) {
        if (keyword == "v") {
            read_vertex();
        } else if (keyword == "vt") {
            const float u = coordinate();
            uvs_.push_back({u, text_.line_has_more() ? coordinate() : 0});
        } else if (keyword == "vn") {
            const auto next = [&] { return to_float(text_.number("a normal's coordinate")); };
            normals_.push_back(normal_or_missing({next(), next(), next()}));
        } else if (keyword == "f" || keyword == "fo") {
            read_face();
        } else if (keyword == "s") {
            const auto number = text_.try_integer();
            flat_ = number ? *number == 0 : text_.word() == "off";
            group_ = static_cast<std::uint32_t>(number.value_or(1));
        } else if (keyword == "usemtl") {
            use_material(text_.name());
        } else if (keyword == "mtllib") {
            file_.libraries.emplace_back(text_.name());
        } else if (keyword == "l" || keyword == "p") {
            warn_once("line and point elements (l and p) are left out");
        } else if (keyword == "curv" || keyword == "surf") {
            warn_once("free-form curves and surfaces are left out: export them as polygons");
        } else if (keyword != "o" && keyword != "g" && keyword != "mg" && keyword != "vp" && !met_unknown_) {
            met_unknown_ = true;
            warn_once("unknown statements are skipped, such as " + in_quotes(keyword));
        }
    }

    void warn_once(const std::string& cause) {
        if (warned_.insert(cause).second) file_.warnings.push_back(source_.message_on_line(text_.place(), cause));
    }

    float coordinate() {
        const float value = to_float(text_.number("a coordinate"));
        if (!is_finite(value)) text_.fail("a coordinate is NaN or infinite");
        return value;
    }

    /// "x y z", then perhaps a weight that only curves use, or "r g b", or "r g b a".
    void read_vertex() {
        mesh().positions.push_back({coordinate(), coordinate(), coordinate()});
        float extra[4] = {1, 1, 1, 1};
        int count = 0;
        while (count < 4 && text_.line_has_more()) extra[count++] = coordinate();
        if (count < 3) return;
        mesh().colors.resize(mesh().positions.size() - 1, gray(1));
        mesh().colors.push_back({extra[0], extra[1], extra[2], extra[3]});
    }

    void use_material(std::string_view name) {
        const auto [entry, is_new] = material_numbers_.try_emplace(name, file_.materials.size());
        if (is_new) file_.materials.push_back({.material = {.name = std::string(name)}});
        material_ = static_cast<std::uint32_t>(entry->second);
    }

    /// Reads an index, if one is next. A negative one counts back from the end of the `listed` values so far.
    bool read_pick(Picks& picks, std::size_t listed, std::size_t corner) {
        const auto written = text_.digits();
        if (!written) return false;
        if (*written == 0) text_.fail("index 0 is not allowed: OBJ counts from 1");
        const std::int64_t number = *written > 0 ? *written : *written + static_cast<std::int64_t>(listed) + 1;
        if (number < 1) {
            text_.fail("index " + std::to_string(*written) + " reaches back past the " + std::to_string(listed) + " " +
                       picks.list_name + " so far");
        }
        if (number > picks.highest) {
            picks.highest = number;
            picks.place_of_highest = text_.place();
        }
        picks.numbers.resize(corner);
        picks.numbers.push_back(static_cast<std::uint32_t>(number));
        return true;
    }

    void read_corner() {
        Scanner start = text_;
        const std::size_t corner = position_picks_.numbers.size();
        const bool has_position = read_pick(position_picks_, mesh().positions.size(), corner);
        if (text_.take('/')) read_pick(uv_picks_, uvs_.size(), corner);
        if (text_.take('/')) read_pick(normal_picks_, normals_.size(), corner);
        if (!has_position || !text_.at_word_end()) {
            text_.fail("a face's corner must be like 7, 7/2, 7//3 or 7/2/3, not " + in_quotes(start.word()));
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
        polygons.corner_materials.resize(end, material_);
        // A flat face is a smoothing group of its own. These count down from the top, away from the file's numbers.
        polygons.corner_groups.resize(end, flat_ ? ~static_cast<std::uint32_t>(polygons.sizes.size()) : group_);
    }

    void check(const Picks& picks, std::size_t listed) const {
        if (picks.highest <= static_cast<std::int64_t>(listed)) return;
        source_.fail_on_line(picks.place_of_highest, "index " + std::to_string(picks.highest) + " is past the file's " +
                                                         std::to_string(listed) + " " + picks.list_name);
    }

    /// The value that each corner picked, or zero.
    template <class Value>
    std::vector<Value> resolve(Picks& picks, std::vector<Value> values) {
        if (picks.numbers.empty()) return {};
        if (values.empty()) {
            // Some programs write "f 1/1/1" whether or not there is anything to pick.
            file_.warnings.push_back(
                source_.message(std::string("the faces use ") + picks.list_name + ", but the file has none"));
            return {};
        }
        check(picks, values.size());
        picks.numbers.resize(mesh().indices.size());
        values.insert(values.begin(), Value{});
        gather(values, picks.numbers);
        return values;
    }

    void finish() {
        check(position_picks_, mesh().positions.size());
        mesh().indices = std::move(position_picks_.numbers);
        for (std::uint32_t& index : mesh().indices) --index;
        file_.polygons.corner_uvs = resolve(uv_picks_, std::move(uvs_));
        file_.polygons.corner_normals = resolve(normal_picks_, std::move(normals_));
        if (!mesh().colors.empty()) mesh().colors.resize(mesh().positions.size(), gray(1));
        settle_colors(mesh().colors);
    }

    Source source_;
    Scanner text_;
    ModelFile file_;
    std::vector<Vec2> uvs_;
    std::vector<Vec3> normals_;
    Picks position_picks_ = {"vertices"}, uv_picks_ = {"texture coordinates"}, normal_picks_ = {"normals"};

    std::unordered_map<std::string_view, std::size_t> material_numbers_;
    std::uint32_t material_ = 0;
    std::uint32_t group_ = 0;
    bool flat_ = false;

    std::set<std::string> warned_;
    bool met_unknown_ = false;
};

}  // namespace

ModelFile read_obj(const Source& source) { return Reader(source).read(); }

}  // namespace multum::detail
