#pragma once

#include "inspect/replaced/replaced.hpp"

namespace multum::detail {

/// Draws one pixel, and writes its history.
class Historian final : public Replaced {
public:
    Historian(const Draw& draw, Target& target, int draw_number, PixelHistory& history)
        : Replaced(draw, target, {history.x, history.y, history.x + 1, history.y + 1}, nullptr),
          draw_number_(draw_number),
          history_(history) {}

private:
    Visit::Outcome draw_sample(Pixel& pixel, int sample, float depth) override;

    int draw_number_;
    PixelHistory& history_;
};

/// Draws everything, and counts what became of it.
class Reporter final : public Replaced {
public:
    Reporter(const Draw& draw, Target& target, Color background, Audit* audit)
        : Replaced(draw, target, target.box(), audit),
          report_{.topology = draw.topology, .primitives = draw.primitive_count},
          opaque_background_(background.a >= 1) {}

    [[nodiscard]] const DrawReport& report() const { return report_; }

private:
    void draw_primitive(std::size_t index) override;
    Visit::Outcome draw_sample(Pixel& pixel, int sample, float depth) override;

    /// The count that a primitive belongs in, if it covered nothing.
    std::size_t& reason_for_nothing();
    void count_slips(Color shaded);

    DrawReport report_;
    bool opaque_background_;
    bool covered_any_ = false;
};

}  // namespace multum::detail
