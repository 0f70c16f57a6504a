// What a program sees of a script that begins `multum-script 1`.

#include <sstream>

#include "multum/script.hpp"
#include "released/digest.hpp"
#include "support/checks.hpp"

namespace multum::test {
namespace {

/// Each step that has events, as "STEP: EVENT EVENT; ", and then the last step. The frame is 100 by 50.
std::string story_of(const std::string& events) {
    const Script script("multum-script 1\n" + events);
    std::ostringstream story;
    Input input;
    for (int step = 0; step <= script.last_step(); ++step) {
        script.feed(step, {100, 50}, input);
        input.advance({100, 50});
        if (input.events().empty()) continue;
        story << step << ':';
        for (const Event& event : input.events()) {
            switch (event.kind) {
                case Event::Kind::press: story << " +" << static_cast<int>(event.key); break;
                case Event::Kind::release: story << " -" << static_cast<int>(event.key); break;
                case Event::Kind::move: story << ' ' << event.position.x << ',' << event.position.y; break;
                case Event::Kind::wheel: story << " w" << event.notches; break;
            }
        }
        story << "; ";
    }
    story << "end " << script.last_step();
    return story.str();
}

}  // namespace

TEST_CASE("released: each event of a script") {
    // 'a' is 97, and the left and right buttons are 151 and 153. 0.05 seconds are three steps.
    CHECK(story_of("") == "end 0");
    CHECK(story_of("0.5 key A") == "30: +97 -97; end 30");
    CHECK(story_of("0 key a 0.05\n1 end") == "0: +97; 3: -97; end 60");
    CHECK(story_of("0 key a 9\n0.05 end") == "0: +97; end 3");
    CHECK(story_of("0.008 press a\n0.009 press a\n0.05 release a") == "0: +97; 3: -97; end 3");
    CHECK(story_of("0 key a\n0 key a\n1 end") == "0: +97 -97; 1: +97 -97; end 60");
    CHECK(story_of("0 move 0.25 7px") == "0: 25,7; end 0");
    CHECK(story_of("0 move 0 0 0.3 0.6 0.05") == "0: 0,0; 1: 10,10; 2: 20,20; 3: 30,30; end 3");
    CHECK(story_of("0 click right 1 -1") == "0: 100,-50; 1: +153; 2: -153; end 2");
    CHECK(story_of("0 drag left 0 0 8px 4px 0.033") == "0: 0,0 +151; 1: 4,2; 2: 8,4 -151; end 2");
    CHECK(story_of("0 wheel -2\n0.05 wheel +3 0.033") == "0: w-2; 3: w1.5; 4: w1.5; end 4");
    CHECK(story_of("\r\n # note\r\t5e-2\tkey  a # more\r\n") == "3: +97 -97; end 3");
    CHECK(Script("\xEF\xBB\xBF# first\nmultum-script 1\n1 end").last_step() == 60);
}

TEST_CASE("released: the names of a script's keys") {
    const auto tap = [](int code) { return "0: +" + std::to_string(code) + "; end 0"; };
    std::istringstream names(
        "left right up down home end page_up page_down shift control alt f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 "
        "mouse_left mouse_middle mouse_right");
    int code = 128;
    for (std::string name; names >> name;) CHECK(story_of("0 press " + name) == tap(code++));
    CHECK(story_of("0 press backspace\n0 press tab\n0 press enter\n0 press escape\n0 press space\n0 press ~") ==
          "0: +8 +9 +13 +27 +32 +126; end 0");
}

TEST_CASE("released: events that overlap keep the order of their lines") {
    std::string events;
    for (int i = 0; i < 300; ++i) {
        const std::string time = std::to_string(i * 4) + "e-2 ",
                          seconds = std::to_string(i * i % 97 * (i % 3)) + "e-2\n";
        const std::string place = std::to_string(i) + "px 0.5 ";
        const std::string kinds[] = {"key a ", "wheel 2 ", "move 0 0 " + place, "key b ", "drag middle 1 1 " + place};
        events.append(time).append(kinds[i % 5]).append(seconds);
    }
    Digest digest;
    for (const char c : story_of(events)) digest.add(static_cast<std::uint32_t>(c));
    CHECK(digest.text() == "5684b6d8");
}

}  // namespace multum::test
