#pragma once

#include <optional>
#include <string>
#include <utility>

#include "multum/fragment.hpp"
#include "multum/history.hpp"
#include "multum/stages.hpp"

namespace multum::detail {

/// What a shader's steps report to, when the reference pipeline wants to know what they did for one pixel. Samplers
/// find it in the uv. That pixel is alone in its packet, in lane 0, and on the calling thread.
class Recorder {
public:
    /// Null unless someone is listening.
    static Recorder* of(const Fragments& fragments) { return fragments.values_.uv.recorder; }

    /// Not null if the pixel is watched: append what happens to it.
    Visit* visit = nullptr;

    /// Each sampler offers its level, before that is limited to the levels that exist. The debug view shows the first.
    void offer_level(float level) {
        if (!first_level) first_level = level;
    }
    std::optional<float> first_level;

    /// If set, compare each replaced stage with the library's, and call `depart` if they differ too much.
    bool auditing = false;
    void depart(Stage stage, std::string how) {
        if (!departure) departure = Departure{.stage = stage, .how = std::move(how)};
    }
    std::optional<Departure> departure;
};

}  // namespace multum::detail
