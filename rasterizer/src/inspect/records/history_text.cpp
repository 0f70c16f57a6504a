// A pixel's history, for people.

#include <locale>
#include <set>
#include <sstream>

#include "inspect/records/names.hpp"

namespace multum {
namespace {

using detail::name_of;
using std::ostream;

ostream& operator<<(ostream& out, Vec2 v) { return out << '(' << v.x << ", " << v.y << ')'; }
ostream& operator<<(ostream& out, Vec3 v) { return out << '(' << v.x << ", " << v.y << ", " << v.z << ')'; }
ostream& operator<<(ostream& out, Color c) {
    return out << '(' << c.r << ", " << c.g << ", " << c.b << ", " << c.a << ')';
}
ostream& operator<<(ostream& out, Rgba8 p) {
    return out << '[' << +p.r << ' ' << +p.g << ' ' << +p.b << ' ' << +p.a << ']';
}

ostream& operator<<(ostream& out, Blend::Rule rule) {
    return out << name_of(rule.equation) << "(source x " << name_of(rule.source) << ", destination x "
               << name_of(rule.destination) << ')';
}

void write(ostream& out, const Lookup& lookup) {
    out << "  " << lookup.filter << " look-up in a " << lookup.width << 'x' << lookup.height;
    if (lookup.depth > 0) {
        out << 'x' << lookup.depth << " texture at uvw " << Vec3{lookup.uv.x, lookup.uv.y, lookup.w};
    } else {
        out << " texture at uv " << lookup.uv;
    }
    out << ", level " << lookup.level << (lookup.level < 0 ? " (magnified)\n" : "\n");
    // The widest filters read thousands.
    constexpr std::size_t most = 64;
    for (std::size_t i = 0; i < lookup.texels.size() && i < most; ++i) {
        const TexelRead& texel = lookup.texels[i];
        out << "    level " << texel.level << " texel (" << texel.x << ", " << texel.y;
        if (lookup.depth > 0) out << ", " << texel.z;
        out << ") " << texel.color << " x " << texel.weight << '\n';
    }
    if (lookup.texels.size() > most) out << "    and " << lookup.texels.size() - most << " more texels\n";
    for (const LerpStep& step : lookup.lerps) {
        out << "    " << step.name << " = lerp(" << step.from << ", " << step.to << ", " << step.t
            << ") = " << step.result << '\n';
    }
    out << "    result " << lookup.result << '\n';
}

/// `told` are the histories that have been written already.
void write(ostream& out, const Lookup::Pass& pass, std::set<std::string>& told) {
    out << "    from pixel (" << pass.x << ", " << pass.y << ") of an earlier pass, in "
        << (pass.layer ? "layer " + std::to_string(*pass.layer) : "its depth") << '\n';
    if (!pass.history) return;
    const auto [text, is_new] = told.insert(describe(*pass.history));
    std::istringstream lines(is_new ? *text : "");
    for (std::string line; std::getline(lines, line);) out << "    | " << line << '\n';
}

void write(ostream& out, const Lighting& lighting) {
    const auto& pbr = lighting.pbr;
    out << (pbr              ? "  Pbr on "
            : lighting.blinn ? "  Blinn-Phong on "
                             : "  Phong on ")
        << lighting.surface << ", normal " << lighting.normal << ", to the eye " << lighting.to_eye << '\n';
    if (pbr) out << "    metalness " << pbr->metalness << ", roughness " << pbr->roughness << '\n';
    for (std::size_t i = 0; i < lighting.lights.size(); ++i) {
        const Lighting::Term& term = lighting.lights[i];
        out << "    light " << rgb(term.light) << " from " << term.to_light << ": N.L " << term.facing;
        if (pbr && i < pbr->facets.size()) {
            const auto& [distribution, visibility, grazing] = pbr->facets[i];
            out << ", D " << distribution << ", V " << visibility << ", (1 - V.H)^5 " << grazing;
        }
        out << ", highlight " << term.highlight << '\n';
    }
    if (pbr) {
        out << "    probe: scattered " << rgb(pbr->probe_diffuse) << " + mirrored " << rgb(pbr->probe_specular)
            << ", with occlusion " << pbr->occlusion << '\n';
    }
    out << "    ambient " << rgb(lighting.ambient) << " + diffuse " << rgb(lighting.diffuse) << " + specular "
        << rgb(lighting.specular) << " + emissive " << rgb(lighting.emissive) << '\n';
}

void write_depth_test(ostream& out, const Visit& visit) {
    // Depths crowd together near 1, so they get all their digits.
    const auto usual = out.precision(8);
    out << "  depth " << visit.depth << " against " << visit.stored_depth << " by " << name_of(visit.depth_test) << ": "
        << (visit.outcome == Visit::Outcome::failed_depth_test ? "fails" : "passes")
        << (visit.wrote_depth ? ", and is stored\n" : "\n");
    out.precision(usual);
}

void write_tests(ostream& out, const Visit& visit) {
    const bool passes_stencil = visit.outcome != Visit::Outcome::failed_stencil_test;
    if (visit.stencil) {
        const auto& [rule, before, after] = *visit.stencil;
        out << "  stencil reference " << rule.reference << " against " << before;
        if (rule.read_mask != 255) out << " under mask " << rule.read_mask;
        out << " by " << name_of(rule.test) << ": " << (passes_stencil ? "passes" : "fails");
        if (after != before) out << ", and it becomes " << after;
        out << '\n';
    }
    if (passes_stencil) write_depth_test(out, visit);
}

void write(ostream& out, const Visit& visit, bool multisampled, std::set<std::string>& told) {
    out << "draw " << visit.draw;
    if (visit.instance) out << ", instance " << *visit.instance;
    out << ", primitive " << visit.primitive << (visit.front_facing ? ", front" : ", back");
    if (multisampled) out << ", sample " << visit.sample;
    out << "\n  barycentric " << visit.barycentric << "\n  uv " << visit.uv << ", per pixel right " << visit.uv_dx
        << ", down " << visit.uv_dy << '\n';
    if (visit.outcome == Visit::Outcome::stippled_out) {
        out << "  left out by the stipple\n";
        return;
    }
    // A pixel that is dropped never meets the stencil.
    const bool was_dropped =
        visit.outcome == Visit::Outcome::discarded || visit.outcome == Visit::Outcome::failed_alpha_test;
    if (!visit.stencil || !was_dropped) write_tests(out, visit);
    for (const Lookup& lookup : visit.lookups) {
        write(out, lookup);
        if (lookup.pass) write(out, *lookup.pass, told);
    }
    if (visit.lighting) write(out, *visit.lighting);
    for (const Note& note : visit.notes) {
        out << "  note " << note.name << ':';
        for (const float value : note.values) out << ' ' << value;
        out << '\n';
    }
    if (!visit.shaded) return;
    if (visit.outcome == Visit::Outcome::discarded) {
        out << "  discarded by the shader\n";
        return;
    }
    out << "  shaded " << *visit.shaded << '\n';
    if (visit.outcome == Visit::Outcome::failed_alpha_test) {
        out << "  its alpha is too low to be drawn\n";
        return;
    }
    if (visit.outcome != Visit::Outcome::drawn) return;
    if (visit.blend != Blend::replace)
        out << "  blended: color " << visit.blend.color << ", alpha " << visit.blend.alpha << '\n';
    for (std::size_t i = 0; i < visit.layers.size(); ++i) {
        const Visit::LayerStep& layer = visit.layers[i];
        out << "  layer " << i << ": " << layer.shaded << " on " << layer.before << " gives " << layer.after << '\n';
    }
    out << "  " << visit.before << " becomes " << visit.after << '\n';
}

}  // namespace

std::string describe(const PixelHistory& history) {
    std::ostringstream out;
    out.imbue(std::locale::classic());
    out.precision(4);
    out << "pixel (" << history.x << ", " << history.y << ") begins as " << history.first_color << '\n';
    bool multisampled = false;
    for (const Visit& visit : history.visits) multisampled = multisampled || visit.sample > 0;
    std::set<std::string> told;
    for (const Visit& visit : history.visits) write(out, visit, multisampled, told);
    if (history.visits.empty()) out << "nothing covers it\n";
    out << "it ends as " << history.last_color << '\n';
    return out.str();
}

}  // namespace multum
