#include "formats/obj/material_files.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "file/scanner.hpp"
#include "file/signature.hpp"
#include "formats/obj/cutout.hpp"
#include "image/alpha.hpp"
#include "multum/error.hpp"

namespace multum::detail {
namespace {

WrapHint wrap_of(const Placement& at) { return at.clamps ? WrapHint::clamp : WrapHint::repeat; }

/// An image that lies `at` the file's uv, on a mesh whose uv have been `moved`.
ModelMaterial::Layer layer_of(std::shared_ptr<const Image> image, const Placement& at, const Placement& moved) {
    if (!image) return {};
    const auto ratio = [](float a, float b) { return is_finite(a / b) ? a / b : 0; };
    const Vec2 scale = {ratio(at.scale.x, moved.scale.x), ratio(at.scale.y, moved.scale.y)};
    return {std::move(image),
            wrap_of(at),
            wrap_of(at),
            {.origin = at.offset - moved.offset * scale, .along_u = {scale.x, 0}, .along_v = {0, scale.y}}};
}

}  // namespace

MaterialFiles::MaterialFiles(Path model, const Companions& companions, const std::vector<std::string>& libraries,
                             std::vector<std::string>& warnings)
    : model_(std::move(model)), companions_(companions), warnings_(warnings) {
    std::set<std::string> opened;
    for (const std::string& names : libraries) {
        if (!names.empty() && opened.insert(names).second) open_libraries(names);
    }
}

/// By the rules a space separates two names, but more often it is part of one.
void MaterialFiles::open_libraries(const std::string& names) {
    const bool several = lower_case(names).find(".mtl ") != std::string::npos && !companions_.find(model_, names);
    if (!several) return open_library(names);
    for (Scanner text({{}, names}, {}); text.line_has_more();) open_library(std::string(text.word()));
}

void MaterialFiles::open_library(const std::string& name) {
    const std::optional<Path> path = companions_.find(model_, name);
    if (!path) {
        has_all_libraries_ = false;
        return warn(model_, "the material library " + in_quotes(name) + " is missing");
    }
    try {
        const std::string bytes = companions_.read(*path);
        const Source source = {path->utf8(), bytes};
        const std::vector<MaterialEntry> entries = read_mtl(source, warnings_);
        if (entries.empty()) refuse_known_kinds(source, "an MTL material library");
        for (const MaterialEntry& entry : entries) definitions_.emplace(entry.material.name, Definition{entry, *path});
    } catch (const Error& error) {
        has_all_libraries_ = false;
        warnings_.emplace_back(error.what());
    }
}

/// An option that we do not know may take any number of words, so ever shorter ends of the name are tried. So may
/// -colorspace, as in "Linear Rec.709".
std::optional<Path> MaterialFiles::find_image(const Path& owner, std::string_view name) {
    const auto find = [&](std::string_view part) {
        const std::optional<Path> path = companions_.find(owner, part);
        return path ? path : companions_.find(model_, part);
    };
    const auto skipping = [&](std::string_view options, std::optional<Path> path) {
        const std::string_view option = Scanner({{}, options}, {}).word();
        if (path && lower_case(option) != "-colorspace")
            warn(owner, "the unknown texture option " + in_quotes(option) + " is skipped");
        return path;
    };
    if (std::optional<Path> path = find(name)) return path;

    if (!name.starts_with('-')) {
        const std::size_t gap = name.find(" -", name.find('.'));
        return gap == std::string_view::npos ? std::nullopt : skipping(name.substr(gap + 1), find(name.substr(0, gap)));
    }
    constexpr int most_words = 16;
    Scanner text({{}, name}, {});
    text.word();
    for (int i = 0; i < most_words && text.line_has_more(); ++i, text.word()) {
        if (std::optional<Path> path = find(Scanner(text).name())) return skipping(name, path);
    }
    return std::nullopt;
}

MaterialFiles::Opened& MaterialFiles::open_image(const Path& owner, const std::string& name) {
    if (name.empty()) return images_[name];
    const std::optional<Path> path = find_image(owner, name);
    const auto [entry, is_new] = images_.try_emplace(path ? path->utf8() : name);
    Opened& opened = entry->second;
    if (!is_new) return opened;
    if (!path) {
        warn(owner, "the texture " + in_quotes(name) + " is missing");
        return opened;
    }
    try {
        opened.image = std::make_shared<const Image>(decode_image(companions_.read(*path), path->utf8()));
        opened.has_alpha = has_alpha(*opened.image);
    } catch (const Error& error) {
        warnings_.emplace_back(error.what());
    }
    return opened;
}

MaterialFiles::Opened& MaterialFiles::cut_out(Opened& colors, const Image& mask, MaterialEntry& entry,
                                              const std::vector<Vec2>& uvs) {
    Cutout cutout = {colors.image.get(), entry.image.at, &mask, entry.mask.at, entry.mask.reading};
    if (cutout.colors == &mask && cutout.reading == MaskReading{}) {
        // Programs name one image twice to ask for its alpha, and some give its options only the first time.
        if (cutout.mask_at == cutout.colors_at || cutout.mask_at == Placement{}) return colors;
    }
    entry.image.at = cutout.at = common_placement(cutout, uvs);

    std::vector<float> numbers = {static_cast<float>(cutout.reading.channel), cutout.reading.base, cutout.reading.gain};
    if (cutout.colors != nullptr && cutout.colors_at != cutout.mask_at) {
        for (const Placement& at : {cutout.colors_at, cutout.mask_at, cutout.at}) {
            numbers.insert(numbers.end(), {at.scale.x, at.scale.y, at.offset.x, at.offset.y, at.clamps ? 1.f : 0.f});
        }
    }
    Opened& made = cutouts_[{cutout.colors, &mask, numbers}];
    if (!made.image) made.image = std::make_shared<const Image>(paint_cutout(cutout));
    return made;
}

void MaterialFiles::warn(const Path& file, const std::string& cause) {
    const std::string warning = Source{file.utf8(), {}}.message(cause);
    if (warned_.insert(warning).second) warnings_.push_back(warning);
}

ModelMaterial MaterialFiles::complete(MaterialEntry entry, MeshData& mesh) {
    Path owner = model_;
    if (const auto found = definitions_.find(entry.material.name); found != definitions_.end()) {
        entry = found->second.entry;
        owner = found->second.library;
    } else if (!entry.material.name.empty() && has_all_libraries_) {
        warn(model_, "no material library defines " + in_quotes(entry.material.name));
    }

    ModelMaterial& material = entry.material;
    // Maya writes a color of black where an image takes its place.
    if (!entry.image.name.empty() && material.color == gray(0)) material.color = gray(1);
    if (mesh.topology != Topology::triangles) {
        material.unlit = true;
        return material;
    }

    Opened& colors = open_image(owner, entry.image.name);
    material.image = colors.image;
    if (const std::shared_ptr<const Image> mask = open_image(owner, entry.mask.name).image) {
        Opened& both = cut_out(colors, *mask, entry, mesh.uvs);
        material.image = both.image;
        // An image with no alpha that is named as its own mask hides nothing.
        if (!both.translucent)
            both.translucent = (&both != &colors || colors.has_alpha) && is_translucent(*mask, entry.mask.reading);
        if (material.alpha_mode == AlphaMode::opaque) {
            material.alpha_mode = both.translucent == true ? AlphaMode::blend : AlphaMode::mask;
        }
    } else if (owner.utf8() != model_.utf8() && material.alpha_mode == AlphaMode::opaque && colors.has_alpha) {
        warn(owner, "the alpha of " + in_quotes(entry.image.name) +
                        " is not used: to cut it out, name the image in map_d too");
    }

    const Placement& at = entry.image.at;
    material.wrap_u = material.wrap_v = wrap_of(at);
    if (at.scale != Vec2{1, 1} || at.offset != Vec2{}) {
        for (Vec2& uv : mesh.uvs) uv = uv * at.scale + at.offset;
    }
    material.normal = layer_of(open_image(owner, entry.normal.name).image, entry.normal.at, at);
    if (entry.lacks_emissive || material.emissive != gray(0)) {
        material.emission = layer_of(open_image(owner, entry.emission.name).image, entry.emission.at, at);
        if (material.emission.image && entry.lacks_emissive) material.emissive = gray(1);
    }
    return material;
}

}  // namespace multum::detail
