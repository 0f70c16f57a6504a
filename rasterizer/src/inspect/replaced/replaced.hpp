#pragma once

#include <string>

#include "pipeline/inspection.hpp"
#include "pipeline/reference/reference.hpp"
#include "shading/recorder.hpp"

namespace multum::detail {

/// The reference pipeline with a draw's `Stages` in place of its own. Given an audit, it also runs its own on the
/// same input, and notes the first time that the two differ by more than stages.hpp allows.
class Replaced : public Reference {
public:
    Replaced(const Draw& draw, Target& target, Box within, Audit* audit);

protected:
    void find_faces(std::size_t index) override;
    bool covers(const Pixel& pixel, GridPoint place) override;
    bool passes_depth_test(float depth, float stored) override;
    Shaded shade(const Pixel& pixel) override;
    Color blend(Color source, Color destination) override;

    /// The triangle that shading interpolates across.
    ScreenTriangle interpolated(const Pixel& pixel);

    Draw::Origin origin_ = {};
    Recorder recorder_;

private:
    [[nodiscard]] bool auditing() const { return audit_ != nullptr && !audit_->departure; }
    void depart(Stage stage, std::string how);
    void audit_clip(const Primitive& ours, std::size_t polygon_size);

    const Stages& stages_;
    Audit* audit_;
    int x_ = 0, y_ = 0;
};

}  // namespace multum::detail
