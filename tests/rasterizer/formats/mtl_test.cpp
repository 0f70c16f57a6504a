#include "models.hpp"

using namespace multum;

namespace {

/// A triangle in each of the materials a and b, whose uvs are (0, 0), (1, 0) and (0, 1).
Model dressed_in(const std::string& a, const std::string& b = "") {
    const std::string mtl = "newmtl a\n" + a + "\nnewmtl b\n" + b;
    const std::string leaf = "P2 16 1 255 0 0 0 0 0 0 0 120 255 255 255 255 255 255 255 200";
    return decode_model(
        "mtllib m.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nusemtl a\nf 1/1 2/2 3/3\nusemtl b\nf 1/1 2/2 "
        "3/3",
        "m.obj",
        {{"m.mtl", mtl},
         {"plain.ppm", "P3 1 1 255 200 100 50"},
         {"my plain.ppm", "P3 1 1 255 1 2 3"},
         {"-dash 2.ppm", "P3 1 1 255 4 5 6"},
         {"ramp.pgm", "P2 4 1 255 10 20 30 40"},
         {"halves.pgm", "P2 2 1 255 0 255"},
         {"rows.pgm", "P2 1 4 255 0 255 255 255"},
         {"glass.pgm", "P2 1 1 255 102"},
         {"leaf.pgm", leaf}});
}

ModelMaterial material_of(const std::string& statements) { return dressed_in(statements).parts.at(0).material; }

/// The nearest texel to the point of the triangle that the file gives `uv`.
Rgba8 texel_at(const std::string& statements, Vec2 uv) {
    const ModelPart part = dressed_in(statements).parts.at(0);
    const std::vector<Vec2> corner = test::at_corners(part.mesh, part.mesh.uvs());
    const Vec2 at = corner[0] + (corner[1] - corner[0]) * uv.x + (corner[2] - corner[0]) * uv.y;
    const auto index = [&](float t, int size) {
        const float inside = part.material.wrap_u == WrapHint::clamp ? exact::clamp(t, 0, 0.999f) : exact::fract(t);
        return static_cast<int>(inside * static_cast<float>(size));
    };
    const Image& image = *part.material.image;
    return image.at(index(at.x, image.width()), index(1 - at.y, image.height()));
}

/// '#' where it is opaque, at eight places along u.
std::string coverage(const std::string& statements) {
    std::string row;
    for (int i = 0; i < 8; ++i)
        row += texel_at(statements, {(static_cast<float>(i) + 0.5f) / 8, 0.1f}).a > 127 ? '#' : '.';
    return row;
}

}  // namespace

TEST_CASE("a mask has its own size and place") {
    for (const std::string colors : {"", "map_Kd plain.ppm\n", "map_Kd ramp.pgm\n", "map_Kd -s 4 4 -o 0.25 ramp.pgm\n",
                                     "map_Kd -s 1.5 1 ramp.pgm\n", "map_Kd -clamp on ramp.pgm\n"}) {
        CAPTURE(colors);
        CHECK(coverage(colors + "map_d halves.pgm") == "....####");
        CHECK(coverage(colors + "map_d -o 0.25 0 0 halves.pgm") == "..####..");
        CHECK(coverage(colors + "map_d -s 2 1 1 halves.pgm") == "..##..##");
        CHECK(coverage(colors + "map_d -s 2 1 -clamp on halves.pgm") == "..######");
        CHECK(texel_at(colors + "map_d -o 0 0.5 rows.pgm", {0.1f, 0.375f}).a < 8);
        CHECK(texel_at(colors + "map_d -o 0 0.5 rows.pgm", {0.1f, 0.875f}).a == 255);
    }
    // The colors stay where they were: u = 11/16 is the middle of the second texel of their second tile.
    CHECK(texel_at("map_Kd -s 2 1 ramp.pgm\nmap_d halves.pgm", {11 / 16.f, 0.1f}).r == 20);
}

TEST_CASE("a mask has any strength, and blends unless it is partial only along its edges") {
    CHECK(texel_at("map_d -imfchan r plain.ppm", {}).a == 200);
    CHECK(texel_at("map_d -imfchan b plain.ppm", {}).a == 50);
    CHECK(texel_at("map_d -mm 0.2 0.5 glass.pgm", {}).a == 51 + 51);
    CHECK(material_of("map_d glass.pgm").alpha_mode == AlphaMode::blend);
    CHECK(material_of("map_d -mm 0 0.4 halves.pgm").alpha_mode == AlphaMode::blend);
    CHECK(material_of("map_d halves.pgm").alpha_mode == AlphaMode::mask);
    CHECK(material_of("map_d leaf.pgm").alpha_mode == AlphaMode::mask);
    CHECK(material_of("d 0\nmap_d leaf.pgm").opacity == 1);
}

TEST_CASE("materials with the same images share one") {
    const std::string maps = "map_Kd ramp.pgm\nmap_d halves.pgm\n";
    const auto share = [](const Model& model) {
        return model.parts.at(0).material.image == model.parts.at(1).material.image;
    };
    CHECK(share(dressed_in(maps, "Kd 1 0 0\nmap_Kd ./RAMP.pgm\nmap_d halves.pgm")));
    CHECK(!share(dressed_in(maps, maps + "map_d -o 0.5 halves.pgm")));
}

TEST_CASE("a texture is found among options of any kind") {
    for (const std::string map :
         {"-colorspace sRGB -s 2 3 my plain.ppm", "my plain.ppm -s 2 3", "-s 2 3 \"my plain.ppm\"",
          "-new 1 two -s 2 3 my plain.ppm", "-s 2 3 -new 1 two my plain.ppm", "-s 2 3 -new \"my plain.ppm\""}) {
        CAPTURE(map);
        const ModelPart part = dressed_in("map_Kd " + map).parts.at(0);
        CHECK((part.material.image && part.material.image->at(0, 0) == Rgba8{1, 2, 3}));
        CHECK(part.mesh.uvs()[2] == Vec2{0, 3});
    }
    CHECK(texel_at("map_Kd -dash 2.ppm", {}) == Rgba8{4, 5, 6});
    CHECK(dressed_in("map_Kd -new plain.ppm", "map_Kd -new ramp.pgm").warnings ==
          std::vector<std::string>{"m.mtl: the unknown texture option \"-new\" is skipped"});
}

TEST_CASE("an MTL gives roughness, metalness, emission and normal maps") {
    CHECK(material_of("Ns 510").roughness == 0.25f);  // 2 / 512 is 1/4 to the fourth
    CHECK(material_of("Ns 510\nillum 1").roughness == 1);
    CHECK(material_of("Pr 0.75\nNs 510").roughness == 0.75f);
    CHECK(material_of("Pm 0.5").metalness == 0.5f);
    CHECK(material_of("map_Ke plain.ppm").emissive == gray(1));
    CHECK(material_of("map_Ke gone.ppm").emissive == gray(0));
    CHECK(!material_of("Ke 0 0 0\nmap_Ke plain.ppm").emission.image);

    // The mesh's u becomes 2u + 1, so the normal map's 3u is 1.5 times that, less 1.5.
    const ModelMaterial bumpy = material_of("map_Kd -s 2 1 -o 1 0 ramp.pgm\nnorm -bm 0.5 -s 3 1 plain.ppm");
    CHECK((bumpy.normal.image && bumpy.normal_strength == 0.5f));
    CHECK(bumpy.normal.sampling == ModelMaterial::Sampling{.origin = {-1.5f, 0}, .along_u = {1.5f, 0}});
}
