#pragma once

#include "inspect/replaced/replaced.hpp"

namespace multum::detail {

/// Draws one pixel, and writes its history.
class Historian final : public Replaced {
public:
    Historian(const Draw& draw, Target& target, Watch& watch)
        : Replaced(draw, target, {watch.history.x, watch.history.y, watch.history.x + 1, watch.history.y + 1}, nullptr),
          watch_(watch) {}

private:
    Visit::Outcome draw_sample(Pixel& pixel, int sample, float depth) override;

    Watch& watch_;
};

/// Draws everything, and adds what became of it to a report.
class Reporter final : public Replaced {
public:
    Reporter(const Draw& draw, Target& target, Color background, Audit* audit, DrawReport& report)
        : Replaced(draw, target, target.box(), audit), report_(report), opaque_background_(background.a >= 1) {
        report_.primitives += draw.primitive_count;
    }

private:
    void draw_primitive(std::size_t index) override;
    Visit::Outcome draw_sample(Pixel& pixel, int sample, float depth) override;

    /// The count that a primitive belongs in, if it covered nothing.
    std::size_t& reason_for_nothing();
    void count_slips(Color shaded);

    DrawReport& report_;
    bool opaque_background_;
    bool covered_any_ = false;
};

}  // namespace multum::detail
