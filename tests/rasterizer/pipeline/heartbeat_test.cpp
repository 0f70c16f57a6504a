#include "multum/heartbeat.hpp"

#include <doctest/doctest.h>

#include "multum/multum.hpp"

namespace multum::test {

TEST_CASE("a heartbeat can stop a draw on any pipeline, and the frame then draws as ever") {
    static int beats_left = 0;
    const auto draw_ball = [](Frame& frame) {
        frame.clear();
        frame.view().draw(sphere(), Phong{});
        return frame.image();
    };
    for (const FrameOptions& options : {FrameOptions{.threads = 1},
                                        {.threads = 3},
                                        {.threads = 1, .floats = true},
                                        {.pipeline = Pipeline::reference}}) {
        Frame frame(200, 150, options), untouched(200, 150, options);
        for (const int beats : {1, 3}) {
            beats_left = options.threads > 1 ? 1 : beats;  // the helpers may take all the other jobs
            const Heartbeat heartbeat([] {
                if (--beats_left == 0) throw Error("stopped");
            });
            CHECK_THROWS_WITH(draw_ball(frame), "stopped");
        }
        beats_left = 1;
        CHECK(draw_ball(frame) == draw_ball(untouched));
    }
}

}  // namespace multum::test
