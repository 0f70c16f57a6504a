// A pixel's history, for people.

#include <locale>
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

void write(ostream& out, const Lighting& lighting) {
    out << (lighting.blinn ? "  Blinn-Phong on " : "  Phong on ") << lighting.surface << ", normal " << lighting.normal
        << ", to the eye " << lighting.to_eye << '\n';
    for (const Lighting::Term& term : lighting.lights) {
        out << "    light " << rgb(term.light) << " from " << term.to_light << ": N.L " << term.facing << ", highlight "
            << term.highlight << '\n';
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

void write(ostream& out, const Visit& visit, bool multisampled) {
    out << "draw " << visit.draw << ", primitive " << visit.primitive << (visit.front_facing ? ", front" : ", back");
    if (multisampled) out << ", sample " << visit.sample;
    out << "\n  barycentric " << visit.barycentric << "\n  uv " << visit.uv << ", per pixel right " << visit.uv_dx
        << ", down " << visit.uv_dy << '\n';
    if (visit.outcome == Visit::Outcome::stippled_out) {
        out << "  left out by the stipple\n";
        return;
    }
    write_depth_test(out, visit);
    for (const Lookup& lookup : visit.lookups) write(out, lookup);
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
    if (visit.blend != Blend::replace)
        out << "  blended: color " << visit.blend.color << ", alpha " << visit.blend.alpha << '\n';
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
    for (const Visit& visit : history.visits) write(out, visit, multisampled);
    if (history.visits.empty()) out << "nothing covers it\n";
    out << "it ends as " << history.last_color << '\n';
    return out.str();
}

}  // namespace multum
