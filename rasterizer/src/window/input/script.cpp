#include "multum/script.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <iterator>
#include <string>

#include "multum/error.hpp"
#include "multum/file.hpp"

namespace multum {
namespace {

/// In the order of `Key`, from `Key::left`.
constexpr std::string_view key_names[] = {
    // clang-format off
    "left", "right", "up", "down", "home", "end", "page_up", "page_down", "shift", "control", "alt",
    "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "mouse_left", "mouse_middle", "mouse_right",
    // clang-format on
};
static_assert(std::size(key_names) == static_cast<int>(Key::mouse_right) - static_cast<int>(Key::left) + 1);

std::optional<Key> key_named(std::string_view name) {
    if (name.size() == 1 && name[0] > ' ' && name[0] <= '~') return key(name[0]);
    if (name == "space") return Key::space;
    if (name == "enter") return Key::enter;
    if (name == "tab") return Key::tab;
    if (name == "escape") return Key::escape;
    if (name == "backspace") return Key::backspace;
    const auto* found = std::find(std::begin(key_names), std::end(key_names), name);
    if (found == std::end(key_names)) return std::nullopt;
    return static_cast<Key>(static_cast<int>(Key::left) + (found - std::begin(key_names)));
}

std::string quoted(std::string_view word) {
    constexpr std::size_t longest = 40;
    std::string text = "'";
    text.append(word.substr(0, longest)).append(word.size() > longest ? "...'" : "'");
    std::replace(text.begin(), text.end(), '\0', '?');
    return text;
}

}  // namespace

/// Turns one line after another into actions.
class Script::Reader {
public:
    Reader(Script& script, std::string_view name) : script_(script), name_(name) {}

    void read(std::string_view text) {
        if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
        bool has_header = false;
        while (!text.empty()) {
            ++line_number_;
            line_ = text.substr(0, text.find_first_of("\r\n"));
            text.remove_prefix(line_.size());
            text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
            if (at_end()) continue;
            has_header ? read_event() : read_header();
            has_header = true;
            if (!at_end()) fail(quoted(word("")) + " is one word too many");
        }
        if (!has_header) throw Error(name_ + ": the script is empty: it must begin with 'multum-script 1'");
    }

private:
    static constexpr std::string_view blanks = " \t";

    [[noreturn]] void fail(const std::string& cause) const {
        throw Error(name_ + ": line " + std::to_string(line_number_) + ": " + cause);
    }

    bool at_end() {
        line_.remove_prefix(std::min(line_.find_first_not_of(blanks), line_.size()));
        return line_.empty() || line_.front() == '#';
    }

    std::string_view word(const std::string& what) {
        if (at_end()) fail(what + " is missing");
        const std::string_view first = line_.substr(0, line_.find_first_of(blanks));
        line_.remove_prefix(first.size());
        return first;
    }

    [[nodiscard]] double number_in(std::string_view text, const std::string& what) const {
        const char* end = text.data() + text.size();
        double value = 0;
        const auto read = fast_float::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, value);
        if (read.ptr != end && *read.ptr == ',')
            fail(what + " is " + quoted(text) + ": write a decimal point, and no comma");
        if (read.ec != std::errc{} || read.ptr != end || !(std::abs(value) <= 1e6)) {
            fail(what + " is " + quoted(text) + ": it must be a number, of at most a million");
        }
        return value;
    }

    int steps(const std::string& what) {
        const double seconds = number_in(word(what), what);
        if (seconds < 0) fail(what + " is negative");
        return static_cast<int>(std::lround(seconds * steps_per_second));
    }
    int optional_duration() { return at_end() ? 0 : steps("the duration"); }

    void coordinate(const std::string& what, float& share, float& pixels) {
        std::string_view text = word(what);
        const bool in_pixels = text.ends_with("px");
        if (in_pixels) text.remove_suffix(2);
        (in_pixels ? pixels : share) = static_cast<float>(number_in(text, what));
        if (std::abs(share) > 4) {
            fail(what + " is " + quoted(text) + ", but the frame runs from 0 to 1: for pixels, add 'px'");
        }
    }

    Place place() {
        Place p;
        coordinate("x", p.share.x, p.pixels.x);
        coordinate("y", p.share.y, p.pixels.y);
        return p;
    }

    Key any_key() {
        const std::string_view name = word("the key");
        if (const auto found = key_named(name)) return *found;
        fail(quoted(name) + " is no key: give one character, or a name such as space, left, shift or f1");
    }

    Key button() {
        const std::string_view name = word("the button");
        if (const auto found = key_named("mouse_" + std::string(name))) return *found;
        fail(quoted(name) + " is no button: give left, middle or right");
    }

    void add(Action action) {
        action.order = script_.actions_.size();
        script_.actions_.push_back(action);
        script_.last_step_ = std::max(script_.last_step_, action.last);
    }
    void press(int step, Key key) { add({step, step, {Event::Kind::press, key}}); }
    void release(int step, Key key) { add({step, step, {Event::Kind::release, key}}); }
    void move(int step, Place to) { add({step, step, {}, to, to}); }

    /// Reads where to go and how long to take, and returns the step in which the mouse gets there.
    int glide(Place from) {
        const Place to = place();
        const int last = now_ + std::max(steps("the duration"), 1);
        add({now_ + 1, last, {}, from, to});
        return last;
    }

    void read_header() {
        if (word("") != "multum-script") fail("a script must be UTF-8 text that begins with 'multum-script 1'");
        const std::string_view version = word("the version");
        if (version != "1") fail("the script is of version " + quoted(version) + ": this multum reads version 1");
    }

    void read_event() {
        if (ended_) fail("nothing may follow 'end'");
        const int step = steps("the time");
        if (step < now_) fail("the time is earlier than on the line before");
        now_ = step;

        const std::string_view verb = word("the event");
        if (verb == "press") {
            press(now_, any_key());
        } else if (verb == "release") {
            release(now_, any_key());
        } else if (verb == "key") {
            const Key key = any_key();
            press(now_, key);
            release(now_ + optional_duration(), key);
        } else if (verb == "move") {
            const Place from = place();
            move(now_, from);
            if (!at_end()) glide(from);
        } else if (verb == "click") {
            const Key key = button();
            move(now_, place());
            press(now_ + 1, key);
            release(now_ + 2, key);
        } else if (verb == "drag") {
            const Key key = button();
            const Place from = place();
            move(now_, from);
            press(now_, key);
            release(glide(from), key);
        } else if (verb == "wheel") {
            const auto notches = static_cast<float>(number_in(word("the number of notches"), "the number of notches"));
            const int count = std::max(optional_duration(), 1);
            add({now_, now_ + count - 1, {.kind = Event::Kind::wheel, .notches = notches / static_cast<float>(count)}});
        } else if (verb == "end") {
            script_.last_step_ = now_;
            ended_ = true;
        } else {
            fail(quoted(verb) + " is no event: give key, press, release, move, click, drag, wheel or end");
        }
    }

    Script& script_;
    std::string name_;
    std::string_view line_;
    int line_number_ = 0, now_ = 0;
    bool ended_ = false;
};

/// How many bits it takes to write the action's length, and then its first step. One of b bits that is under way began
/// less than 2^b steps ago, so a binary search for each b finds a step's actions, however long the script.
std::pair<int, int> Script::Action::shelf() const {
    return {static_cast<int>(std::bit_width(static_cast<unsigned>(last - first))), first};
}

Script::Script(std::string_view text, std::string_view name) {
    Reader(*this, name).read(text);
    std::sort(actions_.begin(), actions_.end(), [](const Action& a, const Action& b) { return a.shelf() < b.shelf(); });
}

void Script::feed(int step, Vec2 size, Input& input) const {
    if (step < 0) return;
    const auto find = [&](int bits, int first) {
        return std::partition_point(actions_.begin(), actions_.end(),
                                    [&](const Action& a) { return a.shelf() < std::pair(bits, first); });
    };
    std::vector<Action> due;
    for (auto next = actions_.begin(); next != actions_.end();) {
        const int bits = next->shelf().first;
        for (next = find(bits, step - (1 << bits) + 1); next != actions_.end(); ++next) {
            if (next->shelf() > std::pair(bits, step)) break;
            if (step <= next->last) due.push_back(*next);
        }
        next = find(bits + 1, 0);
    }
    std::sort(due.begin(), due.end(), [](const Action& a, const Action& b) { return a.order < b.order; });

    for (const Action& action : due) {
        Event event = action.event;
        if (event.kind == Event::Kind::move) {
            const Vec2 from = action.from.share * size + action.from.pixels;
            const Vec2 to = action.to.share * size + action.to.pixels;
            const float left =
                static_cast<float>(action.last - step) / static_cast<float>(action.last - action.first + 1);
            event.position = lerp(to, from, left);  // in this direction, so that it arrives exactly
        }
        input.push(event);
    }
}

Script load_script(const Path& path) { return Script(load_bytes(path), path.utf8()); }

}  // namespace multum
