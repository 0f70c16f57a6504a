#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "multum/history.hpp"
#include "multum/stages.hpp"

namespace multum::detail {

/// A pixel of an earlier pass that a watched pixel read. `frame` is its `Renderer`.
struct Lead {
    std::weak_ptr<void> frame;
    int x, y;
};

/// What a shader's steps report to, when the reference pipeline wants to know what they did for one pixel. It belongs
/// to the thread, so no look-up can miss it, however its uv was come by. That pixel is alone in its packet, in lane 0.
class Recorder {
public:
    /// Null unless someone is listening.
    [[nodiscard]] static Recorder* current() { return listening; }

    /// Makes a recorder, or none, the current one for as long as this lives.
    class Scope {
    public:
        explicit Scope(Recorder* recorder) : before_(std::exchange(listening, recorder)) {}
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { listening = before_; }

    private:
        Recorder* before_;
    };

    /// Not null if the pixel is watched: append what happens to it.
    Visit* visit = nullptr;
    std::vector<Lead> leads;

    /// Each sampler offers its level, before that is limited to the levels that exist. The debug view shows the first.
    void offer_level(float level) {
        if (!first_level) first_level = level;
    }
    std::optional<float> first_level;

    /// Takes a finished look-up, and gives the color that its sampler is to return.
    [[nodiscard]] Color report(Lookup lookup) {
        offer_level(lookup.level);
        const Color color = nudge && nudge->lookup == reported_ ? lookup.result + nudge->by : lookup.result;
        ++reported_;
        if (visit != nullptr) visit->lookups.push_back(std::move(lookup));
        return color;
    }

    /// Changes what one look-up returns, to find out how much it counts for. They are numbered from 0.
    struct Nudge {
        std::size_t lookup;
        Color by;
    };
    std::optional<Nudge> nudge;

    /// If set, compare each replaced stage with the library's, and call `depart` if they differ too much.
    bool auditing = false;
    void depart(Stage stage, std::string how) {
        if (!departure) departure = Departure{.stage = stage, .how = std::move(how)};
    }
    std::optional<Departure> departure;

private:
    static inline thread_local Recorder* listening = nullptr;
    std::size_t reported_ = 0;
};

}  // namespace multum::detail
