// A pixel's history as a piece of a page: a fold for each visit, which holds its cards.

#include <algorithm>
#include <set>

#include "inspect/html/markup.hpp"
#include "inspect/records/names.hpp"
#include "math/number_text.hpp"

namespace multum {
namespace detail::markup {
namespace {

// It takes its text's color from the page, so it suits a light one or a dark one.
constexpr const char* style_sheet = R"(<style>
.multum-history { font: 14px/1.4 system-ui, sans-serif; text-align: left;
  i { display: inline-block; width: 1.15em; height: 1.15em; vertical-align: -.22em; border-radius: 3px; outline: 1px solid #8888;
      background: linear-gradient(var(--color) 0 0), repeating-conic-gradient(#999 0 25%, #ddd 0 50%) 0 0 / 50% 50% }
  details { margin: 6px 0; padding: 6px 10px; border: 1px solid #8885; border-radius: 8px }
  summary { display: list-item; cursor: pointer }
  p { margin: 6px 0 }
  pre { overflow-x: auto; font-size: 12px }
  .cards { display: flex; flex-wrap: wrap; gap: 14px 12px; margin: 10px 0 }
  figure { display: grid; grid-template: auto auto 1fr / minmax(0, auto); gap: 4px; margin: 0; max-width: 100% }
  figcaption { width: 0; min-width: 100%; font-size: 13px; text-align: left }
  table { width: 200px; height: 200px; margin: 0; border-collapse: collapse; font-size: 12px }
  tr, td { padding: 0 4px 0 0; border: 0; background: none; text-align: left }
  td:first-child { white-space: nowrap }
  tr:last-child { border-top: 1px solid; font-weight: bold }
  svg { max-width: 100%; height: auto; border-radius: 6px; background: #2a2e37; stroke-linejoin: round; stroke-linecap: round }
  image { image-rendering: pixelated }
  text { font-size: 12px; font-weight: 600; text-anchor: middle; fill: #fff; stroke: #000c; stroke-width: 3; paint-order: stroke }
  .halo { fill: none; stroke: #000a; stroke-width: 4 }
  .triangle { fill: none; stroke: #fff; stroke-width: 1.6 }
  .pixel { fill: none; stroke: #ff4fd8; stroke-width: 2 }
  .read { stroke: #ffd23f; stroke-width: 1.5 }
  .spoke { stroke: #fff; stroke-dasharray: 2 4 }
  .rule { stroke: #0004 }
  .box { stroke: #fff9 }
  .branch { stroke: #8f9ab0 }
  .normal { stroke: #fff }
  .light { stroke: #ffd23f }
  .mirrored { stroke: #ffd23f; stroke-dasharray: 2 5 }
  .eye { stroke: #5cc8ff }
}
</style>)";

/// Enough for any material, while a shader that reads a hundred times still gives a page that can be read.
constexpr std::size_t most_lookups = 6, most_visits = 64;

std::string outcome_of(const Visit& visit) {
    switch (visit.outcome) {
        case Visit::Outcome::drawn: return written("drawn: $ becomes $", {swatch(visit.before), swatch(visit.after)});
        case Visit::Outcome::stippled_out: return "left out by the stipple";
        case Visit::Outcome::failed_depth_test: return "hidden";
        case Visit::Outcome::discarded: return "discarded by the shader";
        case Visit::Outcome::failed_alpha_test: return "its alpha is too low";
        case Visit::Outcome::failed_stencil_test: return "stopped by the stencil";
    }
    return "";
}

std::string tests_of(const Visit& visit) {
    std::string text;
    if (visit.stencil) {
        text = written("The stencil test is <code>$</code>, of $ against $, and leaves $. ",
                       {name_of(visit.stencil->rule.test), visit.stencil->rule.reference, visit.stencil->before,
                        visit.stencil->after});
    }
    const bool fails = visit.outcome == Visit::Outcome::failed_depth_test;
    if (!fails && visit.outcome != Visit::Outcome::drawn) return text;
    return text + written("Its depth, $, $ the test <code>$</code> against the stored $.",
                          {to_text(visit.depth), fails ? "fails" : "passes", name_of(visit.depth_test),
                           to_text(visit.stored_depth)});
}

class HistoryPage {
public:
    std::string of(const PixelHistory& history, const Image* image) {
        std::string html =
            written("<p><b>Pixel ($, $)</b> begins as $ and ends as $.$</p>",
                    {history.x, history.y, pixel_text(history.first_color), pixel_text(history.last_color),
                     history.visits.empty() ? " Nothing covers it." : ""});
        const std::size_t left_out = history.visits.size() - std::min(history.visits.size(), most_visits);
        const std::span<const Visit> visits = std::span(history.visits).subspan(left_out);
        if (left_out > 0) html += written("<p>$ earlier triangles are in the text alone.</p>", {left_out});

        // The last one that changed the color is the one that people ask about. Its first sample has the shader's
        // steps.
        const Visit* open = nullptr;
        for (const Visit& visit : visits) {
            const bool is_next_sample = open != nullptr && open->draw == visit.draw &&
                                        open->primitive == visit.primitive && open->instance == visit.instance &&
                                        open->sample < visit.sample;
            if (visit.shaded && !is_next_sample && (open == nullptr || visit.before != visit.after)) open = &visit;
        }
        for (const Visit& visit : visits) html += fold(history, visit, image, &visit == open);
        return html;
    }

private:
    std::string fold(const PixelHistory& history, const Visit& visit, const Image* image, bool is_open) {
        const Vec2 center = {static_cast<float>(history.x) + 0.5f, static_cast<float>(history.y) + 0.5f};
        std::string cards = triangle_card(visit, center, image), more;
        for (std::size_t i = 0; i < visit.lookups.size(); ++i) {
            const Lookup& lookup = visit.lookups[i];
            if (i < most_lookups) cards += texture_cards(lookup, visit) + lerp_card(lookup, history.srgb);
            if (lookup.pass && lookup.pass->history && told_.insert(lookup.pass->history.get()).second) {
                more += written("<details><summary>The earlier pass that it read</summary>$</details>",
                                {of(*lookup.pass->history, nullptr)});
            }
        }
        if (visit.lookups.size() > most_lookups)
            more += written("<p>$ more look-ups are in the text alone.</p>", {visit.lookups.size() - most_lookups});
        if (visit.lighting) cards += light_cards(*visit.lighting, history.srgb);
        if (visit.outcome == Visit::Outcome::drawn && visit.shaded) cards += blend_card(visit, history.srgb);
        for (const Note& note : visit.notes) {
            more += "<p>" + html_escaped(note.name) + ":";
            for (const float value : note.values) more += " " + to_text(value);
            more += "</p>";
        }

        std::string who = written("Draw $, triangle $", {visit.draw, visit.primitive});
        if (visit.instance) who += written(" of instance $", {*visit.instance});
        if (!visit.front_facing) who += ", from behind";
        if (visit.sample > 0) who += written(", sample $", {visit.sample});
        return written("<details$><summary>$: $</summary><p>$</p><div class='cards'>$</div>$</details>",
                       {is_open ? " open" : "", who, outcome_of(visit), tests_of(visit), cards, more});
    }

    std::set<const PixelHistory*> told_;
};

std::string whole_page(const PixelHistory& history, const Image* image) {
    return written(
        "<div class='multum-history'>$$<details><summary>Every number, as text</summary><pre>$</pre></details></div>",
        {style_sheet, HistoryPage().of(history, image), html_escaped(describe(history))});
}

}  // namespace
}  // namespace detail::markup

std::string to_html(const PixelHistory& history) { return detail::markup::whole_page(history, nullptr); }

std::string to_html(const PixelHistory& history, const Image& image) {
    return detail::markup::whole_page(history, &image);
}

}  // namespace multum
