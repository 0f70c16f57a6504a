#pragma once

#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "multum/input.hpp"
#include "multum/path.hpp"

namespace multum {

/// A program that runs headless or follows a script takes this many steps for each second of its own time.
inline constexpr int steps_per_second = 60;

/// Timed key and mouse events that stand in for a user. The format is in docs/window.md:
///
///     multum-script 1
///     0.5  drag left 0.5 0.5 0.7 0.4 1.5    # from the center, up and to the right, for 1.5 seconds
///     2.5  key t
///     3    end
class Script {
public:
    /// Nothing happens, and it ends at step 0.
    Script() = default;
    /// Throws, with `name` and the line's number, if `text` is not a script.
    explicit Script(std::string_view text, std::string_view name = "script");

    /// The step, counted from 0, in which the script ends.
    [[nodiscard]] int last_step() const { return last_step_; }

    /// Pushes what happens in `step`, in a frame of `size` pixels.
    void feed(int step, Vec2 size, Input& input) const;

private:
    class Reader;

    /// A point of a frame of any size: `share * size + pixels`.
    struct Place {
        Vec2 share, pixels;
    };
    /// An event that is spread over the steps from `first` to `last`.
    struct Action {
        int first = 0, last = 0;
        Event event = {};
        Place from = {}, to = {};
        /// Within a step, actions take place in the order in which they were written.
        std::size_t order = 0;

        [[nodiscard]] std::pair<int, int> shelf() const;
    };

    /// Sorted by their `shelf`.
    std::vector<Action> actions_;
    int last_step_ = 0;
};

[[nodiscard]] Script load_script(const Path& path);

}  // namespace multum
