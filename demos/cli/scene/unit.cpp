#include "cli/scene/unit.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "framework/magnitude.hpp"
#include "multum/error.hpp"
#include "multum/frame.hpp"

namespace multum::cli {

using demos::reach_of;
using demos::rescaled;

int choose_unit(Model& model, CameraRequest& camera, const std::string& file) {
    const Bounds bounds = model.bounds();
    if (demos::taming_exponent(reach_of(bounds)) == 0) return 0;

    // A camera that was placed by hand may be looking at the ordinary part of a model with one stray vertex.
    const float seen = camera.eye && camera.target ? std::min(reach_of(bounds), 1.f) : reach_of(bounds);
    const int exponent = demos::taming_exponent(
        std::max({seen, reach_of(camera.eye.value_or(Vec3{})), reach_of(camera.target.value_or(Vec3{}))}));

    model = rescaled(model, exponent);
    for (std::optional<Vec3>* point : {&camera.eye, &camera.target}) {
        if (*point) *point = rescaled(**point, exponent);
    }
    for (std::optional<float>* plane : {&camera.near_plane, &camera.far_plane}) {
        using Limits = std::numeric_limits<float>;
        if (*plane) *plane = std::clamp(std::ldexp(**plane, exponent), Limits::min(), Limits::max());
    }

    try {
        Frame trial(1, 1, {.threads = 1});
        static_cast<void>(trial.view(Framing(model, camera, 1).camera({})));
    } catch (const Error&) {
        demos::check_tame(bounds, file);  // if the model's size is to blame, say that instead
        throw;
    }
    return exponent;
}

}  // namespace multum::cli
