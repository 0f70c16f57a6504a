#pragma once

#include "framework/demo.hpp"
#include "terrain/chunks.hpp"
#include "terrain/flight.hpp"
#include "terrain/scenery.hpp"

namespace multum::demos {

/// A flight over a height field, with and without detail textures.
class TerrainDemo final : public Demo {
public:
    enum class Mode { plain, classic, cured };

    explicit TerrainDemo(const Arguments& arguments);

    void update(float dt, const Input& input) override;
    void draw(Frame& frame) const override;
    void panel() override;
    void overlay() override;

    /// The land alone, in the present mode.
    void draw_land(const View& view) const;
    [[nodiscard]] const std::vector<DetailLayer>& layers() const { return layers_; }

    const terrain::Land land;
    terrain::Flight flight;
    terrain::Chunks chunks;

    Mode mode = Mode::cured;
    /// In the classic mode, alpha falls with each vertex's distance.
    bool classic_fades = false;
    bool hex_tiling = true;
    bool coarse = false;
    bool wireframe = false;

private:
    [[nodiscard]] Map<Color> cured(bool with_hexagons) const;
    [[nodiscard]] Shader second_pass() const;

    Texture mask_, colors_, noise_;
    std::vector<DetailLayer> layers_;
    Map<Color> hex_tiled_, repeating_;
    terrain::Scenery scenery_;
    float seconds_ = 0;
};

[[nodiscard]] DemoInfo terrain_demo();

}  // namespace multum::demos
