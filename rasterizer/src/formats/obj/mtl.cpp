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
    std::optional<float> dissolve = {}, transparency = {}, exponent = {}, roughness = {};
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
    if (value) number = *value;  // NOLINT(bugprone-optional-value-conversion): it may be a plain float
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

/// One of a map's options, such as "-s 2 2 1" or "-clamp on". `bump` is the value of -bm.
bool read_option(Scanner& text, NamedImage& image, float& bump) {
    const std::string option = lower_case(text.word());
    if (option == "-s" || option == "-o" || option == "-t" || option == "-mm") {
        Vec2 pair = {0, option == "-s" || option == "-mm" ? 1.f : 0.f};
        if (!read_number(text, pair.x)) return false;
        if (read_number(text, pair.y)) try_float(text);
        if (option == "-s") image.at.scale = pair;
        if (option == "-o") image.at.offset = pair;
        if (option == "-mm") image.reading = {image.reading.channel, pair.x, pair.y};
        return true;
    }
    if (option == "-bm") return read_number(text, bump);
    if (option == "-clamp") {
        Scanner ahead = text;
        const std::string value = lower_case(ahead.word());
        image.at.clamps = value != "off";
        if (value == "on" || value == "off") text = ahead;
    } else if (option == "-imfchan") {
        const std::string channel = lower_case(text.word());
        image.reading.channel = channel == "a" ? 'm' : channel.find_first_of("rgbml") == 0 ? channel[0] : '\0';
    } else if (option == "-blendu" || option == "-blendv" || option == "-boost" || option == "-cc" ||
               option == "-texres" || option == "-type") {
        text.word();
    } else {
        return false;
    }
    return true;
}

/// Options and a file's name, which may hold spaces. The name is the last stretch of words that are no known option.
NamedImage read_map(Scanner& line, float& bump) {
    NamedImage image;
    for (Scanner ahead = line; read_option(ahead, image, bump);) line = ahead;  // these may be continued over lines
    std::string_view name;
    bool in_name = false;
    for (Scanner text({{}, line.name()}, {}); text.line_has_more();) {
        if (Scanner ahead = text; read_option(ahead, image, bump)) {
            text = ahead;
            in_name = false;
            continue;
        }
        const std::string_view word = text.word();
        if (in_name || name.empty() || name.starts_with('-') || !word.starts_with('-')) {
            const char* const start = in_name ? name.data() : word.data();
            name = {start, static_cast<std::size_t>(text.place() - start)};
            in_name = true;
        }
    }
    image.name = Scanner({{}, name}, {}).name();
    return image;
}

bool read_statement(const std::string& keyword, Scanner& text, Draft& draft) {
    MaterialEntry& entry = draft.entry;
    ModelMaterial& material = entry.material;
    if (keyword == "kd") return read_color(text, material.color);
    if (keyword == "ks") return read_color(text, material.specular);
    if (keyword == "ke") {
        entry.lacks_emissive = false;
        return read_color(text, material.emissive);
    }
    if (keyword == "ns") return read_number(text, draft.exponent);
    if (keyword == "d") return read_number(text, draft.dissolve);
    if (keyword == "tr") return read_number(text, draft.transparency);
    if (keyword == "pr") return read_number(text, draft.roughness);
    if (keyword == "pm") return read_number(text, material.metalness);
    if (keyword == "illum") draft.has_highlights = text.try_integer().value_or(2) >= 2;

    float unused = 0;
    if (keyword == "map_kd") entry.image = read_map(text, unused);
    if (keyword == "map_d") entry.mask = read_map(text, unused);
    if (keyword == "map_ke") entry.emission = read_map(text, unused);
    if (keyword == "norm") entry.normal = read_map(text, material.normal_strength);
    return true;
}

MaterialEntry settle(Draft draft) {
    ModelMaterial& material = draft.entry.material;
    // Programs disagree on which way Tr runs, so d comes first, and a Tr of 1 alone does not make a model vanish.
    const float transparency = draft.transparency.value_or(0);
    material.opacity = exact::clamp(draft.dissolve.value_or(transparency < 1 ? 1 - transparency : 1), 0, 1);
    // Blender 2.7 writes "d 0" where a mask takes its place.
    if (material.opacity == 0 && !draft.entry.mask.name.empty()) material.opacity = 1;
    if (material.opacity < 1) material.alpha_mode = AlphaMode::blend;

    material.shininess = draft.exponent.value_or(material.shininess);
    // An exponent of 0 would spread the highlight over everything.
    if (!draft.has_highlights || material.shininess <= 0) material.specular = gray(0);
    material.shininess = exact::clamp(material.shininess, 1, 1024);

    // A highlight of exponent n is as wide as that of slopes of sqrt(2 / (n + 2)), which is roughness squared
    // (Walter et al., "Microfacet models for refraction", 2007, section 5.2).
    if (draft.exponent) material.roughness = exact::sqrt(exact::sqrt(2 / (material.shininess + 2)));
    if (material.specular == gray(0)) material.roughness = 1;
    material.roughness = exact::clamp(draft.roughness.value_or(material.roughness), 0, 1);
    material.metalness = exact::clamp(material.metalness, 0, 1);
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
