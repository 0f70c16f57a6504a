// An OBJ's material library: "newmtl NAME", and then that material's statements.
#include <algorithm>

#include "file/scanner.hpp"
#include "formats/model_file.hpp"
#include "math/finite.hpp"

namespace multum::detail {
namespace {

/// A material, and what can be settled only once all its statements are known.
struct Draft {
    MaterialEntry entry = {};
    std::optional<float> dissolve = {}, transparency = {};
    bool has_highlights = true;
};

std::optional<float> try_float(Scanner& text) {
    double value = 0;
    if (!text.try_number(value) || !is_finite(to_float(value))) return {};
    return to_float(value);
}

// Each of these returns false, and changes nothing, if the statement does not hold what it should.

template <class Number>
bool read_number(Scanner& text, Number& number) {
    const auto value = try_float(text);
    if (value) number = *value;
    return value.has_value();
}

/// Three numbers, or one for a gray.
bool read_color(Scanner& text, Color& color) {
    const auto r = try_float(text);
    const bool is_gray = !text.line_has_more();
    const auto g = is_gray ? r : try_float(text);
    const auto b = is_gray ? r : try_float(text);
    if (!r || !g || !b) return false;
    color = {*r, *g, *b};
    return true;
}

/// Options, such as "-s 2 2 1" or "-clamp on", and then a file's name, which may hold spaces.
std::string read_map(Scanner& text, MaterialEntry& entry) {
    while (true) {
        Scanner ahead = text;
        const std::string option = lower_case(ahead.word());
        if (option == "-s" || option == "-o" || option == "-t" || option == "-mm") {
            Vec2 pair = option == "-s" ? Vec2{1, 1} : Vec2{};
            if (read_number(ahead, pair.x) && read_number(ahead, pair.y)) try_float(ahead);
            if (option == "-s") entry.uv_scale = pair;
            if (option == "-o") entry.uv_offset = pair;
        } else if (option == "-clamp") {
            entry.material.wrap_u = entry.material.wrap_v = ahead.word() == "on" ? WrapHint::clamp : WrapHint::repeat;
        } else if (option == "-blendu" || option == "-blendv" || option == "-bm" || option == "-boost" ||
                   option == "-cc" || option == "-imfchan" || option == "-texres" || option == "-type") {
            ahead.word();
        } else {
            return std::string(text.name());
        }
        text = ahead;
    }
}

bool read_statement(const std::string& keyword, Scanner& text, Draft& draft) {
    ModelMaterial& material = draft.entry.material;
    if (keyword == "kd") return read_color(text, material.color);
    if (keyword == "ks") return read_color(text, material.specular);
    if (keyword == "ke") return read_color(text, material.emissive);
    if (keyword == "ns") return read_number(text, material.shininess);
    if (keyword == "d") return read_number(text, draft.dissolve);
    if (keyword == "tr") return read_number(text, draft.transparency);
    if (keyword == "illum") draft.has_highlights = text.try_integer().value_or(2) >= 2;
    if (keyword == "map_kd") draft.entry.image = read_map(text, draft.entry);
    if (keyword == "map_d") {
        MaterialEntry unused_options;
        draft.entry.alpha_image = read_map(text, unused_options);
    }
    return true;
}

MaterialEntry settle(Draft draft) {
    ModelMaterial& material = draft.entry.material;
    // Programs disagree on which way Tr runs, so d comes first, and a Tr of 1 alone does not make a model vanish.
    const float transparency = draft.transparency.value_or(0);
    material.opacity = exact::clamp(draft.dissolve.value_or(transparency < 1 ? 1 - transparency : 1), 0, 1);
    if (material.opacity < 1) material.alpha_mode = AlphaMode::blend;

    // An exponent of 0 would spread the highlight over everything.
    if (!draft.has_highlights || material.shininess <= 0) material.specular = gray(0);
    material.shininess = exact::clamp(material.shininess, 1, 1024);
    return draft.entry;
}

}  // namespace

std::vector<MaterialEntry> read_mtl(const Source& source, std::vector<std::string>& warnings) {
    std::vector<Draft> drafts;
    bool warned = false;
    for (Scanner text(source, {.comments = true, .continuations = true}); text.skip_space(); text.next_line()) {
        Scanner start = text;
        const std::string keyword = lower_case(text.word());
        if (keyword == "newmtl") {
            drafts.emplace_back().entry.material.name = text.name();
        } else if (!drafts.empty() && !read_statement(keyword, text, drafts.back()) && !warned) {
            warned = true;
            const std::string cause = "statements with bad numbers are skipped, such as " + in_quotes(start.name());
            warnings.push_back(source.message_on_line(start.place(), cause));
        }
    }
    std::vector<MaterialEntry> entries(drafts.size());
    std::transform(drafts.begin(), drafts.end(), entries.begin(), settle);
    return entries;
}

}  // namespace multum::detail
