#include "formats/obj/material_files.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "file/scanner.hpp"
#include "file/signature.hpp"
#include "image/alpha.hpp"
#include "multum/error.hpp"

namespace multum::detail {
namespace {

/// `image` with its alpha taken from `cutout`: from its alpha if it has any, and otherwise from its gray level.
Image with_cutout(Image image, const Image& cutout) {
    const bool by_alpha = has_alpha(cutout);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Rgba8 nearest = cutout.at(x * cutout.width() / image.width(), y * cutout.height() / image.height());
            image.at(x, y).a = by_alpha ? nearest.a : nearest.g;
        }
    }
    return image;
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

std::shared_ptr<const Image> MaterialFiles::open_image(const Path& owner, const std::string& name) {
    if (name.empty()) return {};
    std::optional<Path> path = companions_.find(owner, name);
    if (!path) path = companions_.find(model_, name);

    const auto [entry, is_new] = images_.try_emplace(path ? path->utf8() : name);
    if (!is_new) return entry->second;
    if (!path) {
        warn(owner, "the texture " + in_quotes(name) + " is missing");
        return {};
    }
    try {
        entry->second = std::make_shared<const Image>(decode_image(companions_.read(*path), path->utf8()));
    } catch (const Error& error) {
        warnings_.emplace_back(error.what());
    }
    return entry->second;
}

void MaterialFiles::warn(const Path& file, const std::string& cause) {
    warnings_.push_back(Source{file.utf8(), {}}.message(cause));
}

MaterialEntry MaterialFiles::complete(MaterialEntry entry) {
    Path owner = model_;
    if (const auto found = definitions_.find(entry.material.name); found != definitions_.end()) {
        entry = found->second.entry;
        owner = found->second.library;
    } else if (!entry.material.name.empty() && has_all_libraries_) {
        warn(model_, "no material library defines " + in_quotes(entry.material.name));
    }

    ModelMaterial& material = entry.material;
    material.image = open_image(owner, entry.image);
    // Maya writes a color of black where an image takes its place.
    if (!entry.image.empty() && material.color == gray(0)) material.color = gray(1);

    if (const auto cutout = open_image(owner, entry.alpha_image)) {
        if (cutout != material.image) {
            Image base = material.image ? *material.image : Image(cutout->width(), cutout->height(), {255, 255, 255});
            material.image = std::make_shared<const Image>(with_cutout(std::move(base), *cutout));
        }
        if (material.alpha_mode == AlphaMode::opaque) material.alpha_mode = AlphaMode::mask;
    } else if (owner.utf8() != model_.utf8() && material.alpha_mode == AlphaMode::opaque && material.image &&
               has_alpha(*material.image)) {
        warn(owner,
             "the alpha of " + in_quotes(entry.image) + " is not used: to cut it out, name the image in map_d too");
    }
    return entry;
}

}  // namespace multum::detail
