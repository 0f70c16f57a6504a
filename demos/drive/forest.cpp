#include "drive/forest.hpp"

#include <algorithm>
#include <utility>

#include "drive/dice.hpp"

namespace multum::demos::drive {
namespace {

/// Above a half, so that the gaps between twigs stay open.
constexpr float alpha_threshold = 0.75f;

int brightness(Rgba8 pixel) { return pixel.r + pixel.g + pixel.b; }
bool is_backdrop(Rgba8 pixel) { return brightness(pixel) > 600; }

bool has_alpha(const Image& picture) {
    return std::any_of(picture.pixels().begin(), picture.pixels().end(), [](Rgba8 pixel) { return pixel.a < 255; });
}

/// Along its outline, a photograph's pixels are part tree and part backdrop, yet too dark for the key. Each pixel that
/// touches the backdrop takes its darkest neighbor's color.
Image without_pale_outline(const Image& picture) {
    if (has_alpha(picture)) return picture;
    Image cleaned = picture;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            Rgba8 darkest = picture.at(x, y);
            if (is_backdrop(darkest)) continue;
            bool on_outline = false;
            for (int row = std::max(y - 1, 0); row < std::min(y + 2, picture.height()); ++row) {
                for (int column = std::max(x - 1, 0); column < std::min(x + 2, picture.width()); ++column) {
                    const Rgba8 neighbor = picture.at(column, row);
                    on_outline = on_outline || is_backdrop(neighbor);
                    if (brightness(neighbor) < brightness(darkest)) darkest = neighbor;
                }
            }
            if (on_outline) cleaned.at(x, y) = darkest;
        }
    }
    return cleaned;
}

Texture texture_for(Cutting cutting, Image picture) {
    TextureOptions options = cut_out_options(picture);
    if (cutting == Cutting::classic) {
        for (Rgba8& pixel : picture.pixels()) {
            if (options.color_key != nullptr && options.color_key(pixel)) pixel.a = 0;
        }
        return Texture(picture, {.wrap = Wrap::clamp, .alpha_is_data = true});
    }
    if (cutting == Cutting::cured) options.keep_coverage = alpha_threshold;
    return Texture(without_pale_outline(picture), options);
}

/// Adds the rectangle from (-1/2, 0) to (1/2, 1) of the plane z = 0, as `model` places it.
void add_rectangle(MeshData& mesh, const Mat4& model, Color color) {
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    for (const Vec2 uv : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
        mesh.positions.push_back(transform_point(model, Vec3{uv.x - 0.5f, uv.y, 0}));
        mesh.uvs.push_back(uv);
        mesh.colors.push_back(color);
        // Those of a cone, so that the flat picture is lit as a round tree would be.
        mesh.normals.push_back(
            normalize(normalize(transform_direction(model, Vec3{3 * uv.x - 1.5f, 0, 1})) + Vec3{0, 1.3f, 0}));
    }
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

}  // namespace

TextureOptions cut_out_options(const Image& picture) {
    return {.wrap = Wrap::clamp, .color_key = has_alpha(picture) ? nullptr : is_backdrop};
}

std::vector<Tree> plant_trees(const Track& track) {
    Dice dice;
    std::vector<Tree> trees;
    constexpr float reach = world_reach - 3;
    for (int attempt = 0; attempt < 1500; ++attempt) {
        const Tree tree = {.foot = {dice.between(-reach, reach), 0, dice.between(-reach, reach)},
                           .height = dice.between(7, 13),
                           .tint = {dice.between(0.72f, 1), dice.between(0.86f, 1), dice.between(0.72f, 0.95f)}};
        const bool in_belt = exact::max(exact::abs(tree.foot.x), exact::abs(tree.foot.z)) > world_reach - 14;
        const bool in_clump = noise(tree.foot / 26 + Vec3{0, 0.5f, 0}) > 0.2f;
        const float from_road = track.nearest(tree.foot).distance - road_reach;
        const bool by_road = from_road < 14 && attempt % 2 == 0;
        const auto crowds = [&](const Tree& other) { return length(other.foot - tree.foot) < 3.6f; };
        if (from_road < 5.5f || std::any_of(trees.begin(), trees.end(), crowds)) continue;
        if (in_belt || in_clump || by_road) trees.push_back(tree);
    }
    return trees;
}

Forest::Forest(std::vector<Tree> trees, const Image& picture)
    : trees_(std::move(trees)),
      width_over_height_(static_cast<float>(picture.width()) / static_cast<float>(picture.height())),
      cured_(texture_for(Cutting::cured, picture)),
      plain_(texture_for(Cutting::plain_test, picture)),
      classic_(texture_for(Cutting::classic, picture)),
      blurred_(plain_.image(std::max(plain_.level_count() - 7, 0)),
               {.filter = Filter::bilinear_mip, .wrap = Wrap::clamp}),
      shadows_(lay_shadows()) {}

Mesh Forest::facing(Vec3 vehicle) const {
    MeshData mesh;
    for (const Tree& tree : trees_) {
        const float width = tree.height * width_over_height_;
        add_rectangle(mesh, axial_billboard(tree.foot, vehicle) * scale({width, tree.height, width}), tree.tint);
    }
    return Mesh(std::move(mesh));
}

Mesh Forest::lay_shadows() const {
    MeshData mesh;
    for (const Tree& tree : trees_) {
        const Mat4 size = scale({tree.height * width_over_height_, tree.height, 1});
        add_rectangle(mesh, shadow_on_ground * axial_billboard(tree.foot, tree.foot + toward_sun) * size,
                      with_alpha(shadow_color, 0.34f));
    }
    return Mesh(std::move(mesh));
}

void Forest::draw(const View& view, Vec3 vehicle, Cutting cutting) const {
    Gouraud lit = {.color = cutting == Cutting::cured ? cured_ : plain_,
                   .ambient = gray(0.62f),
                   .diffuse = gray(0.5f),
                   .specular = gray(0),
                   .texturing = Texturing::modulate};
    DrawOptions options = {.alpha_test = alpha_threshold};
    if (cutting == Cutting::classic) {
        lit.color = classic_;
        options = {.blend = Blend::over};
    }
    view.draw(facing(vehicle), lit, options);
}

void Forest::draw_shadows(const View& view, const DrawOptions& as_decal) const {
    view.draw(shadows_, Unlit{blurred_}, as_decal);
}

}  // namespace multum::demos::drive
