// SketchUp and others make a face visible from behind by giving it again, turned over. The two then fight over every
// pixel, and their normals cancel. This finds such twins by their outlines, however their vertices are numbered.
#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>
#include <iterator>
#include <numeric>
#include <span>
#include <tuple>

#include "mesh/normals.hpp"
#include "mesh/polygons.hpp"
#include "simd/buffer.hpp"

namespace multum::detail {
namespace twins {
namespace {

using Hash = std::uint64_t;
constexpr std::uint32_t no_twin = UINT32_MAX;

Hash scramble(Hash h) {
    h = (h ^ h >> 32) * 0xd6e8feb86659fd93;
    return h ^ h >> 32;
}

Hash hash_of(Vec3 p) {
    const auto bits = [](float v) -> Hash { return std::bit_cast<std::uint32_t>(v + 0.f); };  // -0 becomes 0
    return scramble(scramble(bits(p.x) << 32 | bits(p.y)) + bits(p.z) * 0x9e3779b97f4a7c15 + 1);
}

/// It changes sign with the edge's direction. So does its sum around an outline, and the sum around two neighbors is
/// that of their common outline.
Hash edge_hash(Hash from, Hash to) { return from * std::rotl(to, 29) - to * std::rotl(from, 29); }

Hash unsigned_hash(Hash h) { return std::min(h, 0 - h); }

std::vector<Hash> hashes_of(const std::vector<Vec3>& positions) {
    std::vector<Hash> hashes;
    reserve_large(hashes, positions.size());
    for (const Vec3 position : positions) hashes.push_back(hash_of(position));
    return hashes;
}

/// A set that may wrongly say that it has a hash, about once in 100 (Bloom, 1970). Opposite hashes share a word.
class Sieve {
public:
    explicit Sieve(std::size_t count) {
        reserve_large(words_, count / 4 + 1);
        words_.resize(count / 4 + 1);
    }

    void prefetch(Hash h) const { hwy::Prefetch(&words_[word_of(h)]); }
    void add(Hash h) { words_[word_of(h)] |= bits_of(h); }
    [[nodiscard]] bool may_have(Hash h) const { return (words_[word_of(h)] & bits_of(h)) == bits_of(h); }

private:
    [[nodiscard]] std::size_t word_of(Hash h) const { return (h * h >> 32) * words_.size() >> 32; }
    static Hash bits_of(Hash h) {
        return Hash{1} << (h >> 6 & 63) | Hash{1} << (h >> 12 & 63) | Hash{1} << (h >> 18 & 63);
    }

    std::vector<Hash> words_;
};

/// One face, or two triangles in a row that make a quadrilateral, whose twin may be cut along the other diagonal.
struct Outline {
    Hash hash;
    std::uint32_t face, face_count;
};

/// The hash of each face's outline, and whether it makes a quadrilateral with the face before.
void hash_faces(const Polygons& polygons, std::vector<Hash>& hashes, std::vector<char>& ends_pair) {
    const std::vector<Hash> vertices = hashes_of(polygons.vertices.positions);
    reserve_large(hashes, polygons.sizes.size());
    ends_pair.resize(polygons.sizes.size());
    const std::uint32_t* corners = polygons.vertices.indices.data();
    Hash unpaired[3] = {};  // the edges of the face before, if it is a triangle that is in no pair
    for (const std::uint32_t size : polygons.sizes) {
        const Hash a = vertices[corners[0]], b = vertices[corners[1]], c = vertices[corners[2]];
        const Hash edges[] = {edge_hash(a, b), edge_hash(b, c), edge_hash(c, a)};
        const auto meets = [&](Hash edge) {
            return (edge + unpaired[0] == 0) + (edge + unpaired[1] == 0) + (edge + unpaired[2] == 0);
        };
        const bool pairs = size == 3 && meets(edges[0]) + meets(edges[1]) + meets(edges[2]) == 1;
        for (int i = 0; i < 3; ++i) unpaired[i] = size == 3 && !pairs ? edges[i] : 1;

        Hash sum = edges[0] + edges[1];
        for (std::uint32_t i = 3; i < size; ++i) sum += edge_hash(vertices[corners[i - 1]], vertices[corners[i]]);
        ends_pair[hashes.size()] = pairs ? 1 : 0;
        hashes.push_back(sum + (size == 3 ? edges[2] : edge_hash(vertices[corners[size - 1]], a)));
        corners += size;
    }
}

/// The outlines that may have a twin. Most files have none, and sieving tells so far sooner than sorting.
std::vector<Outline> suspects(const Polygons& polygons) {
    std::vector<Hash> hashes;
    std::vector<char> ends_pair;
    hash_faces(polygons, hashes, ends_pair);
    const auto for_each_outline = [&](const auto& visit) {
        for (std::uint32_t face = 0; face < hashes.size(); ++face) {
            if (hashes[face] != 0) visit(Outline{hashes[face], face, 1});
            if (ends_pair[face] != 0) visit(Outline{hashes[face - 1] + hashes[face], face - 1, 2});
        }
    };

    Sieve seen(hashes.size());
    std::vector<Hash> echoes;  // squared, which loses the sign
    for_each_outline([&](Outline outline) {
        // Waiting for the sieve's memory took three quarters of the time.
        if (const std::size_t ahead = outline.face + 32; outline.face_count == 1 && ahead < hashes.size()) {
            seen.prefetch(hashes[ahead]);
            if (ends_pair[ahead] != 0) seen.prefetch(hashes[ahead - 1] + hashes[ahead]);
        }
        if (seen.may_have(0 - outline.hash)) echoes.push_back(outline.hash * outline.hash);
        seen.add(outline.hash);
    });
    Sieve echoed(4 * echoes.size());
    for (const Hash hash : echoes) echoed.add(hash);

    std::vector<Outline> found;
    for_each_outline([&](Outline outline) {
        if (echoed.may_have(outline.hash * outline.hash)) found.push_back(outline);
    });
    return found;
}

/// For each face, one that lies back to back with it, or `no_twin`. Empty if none has a twin.
std::vector<std::uint32_t> find_twins(const Polygons& polygons) {
    std::vector<Outline> outlines = suspects(polygons);
    const auto order = [](const Outline& o) { return std::tuple(unsigned_hash(o.hash), o.hash, o.face_count, o.face); };
    std::sort(outlines.begin(), outlines.end(), [&](const auto& a, const auto& b) { return order(a) < order(b); });

    std::vector<std::uint32_t> twins, ends;
    // The two halves of a tetrahedron have one outline too.
    const auto is_flat = [&](const Outline& outline) {
        if (outline.face_count == 1) return true;
        if (ends.empty()) std::partial_sum(polygons.sizes.begin(), polygons.sizes.end(), std::back_inserter(ends));
        const std::uint32_t* second = &polygons.vertices.indices[ends[outline.face]];
        const auto normal = [&](auto* corners) { return normalize(area_normal(polygons.vertices.positions, corners)); };
        return dot(normal(second - 3), normal(second)) > 0.95;
    };
    const auto pair_up = [&](const Outline& outline, const Outline& other) {
        if (!is_flat(outline) || !is_flat(other)) return;
        twins.resize(polygons.sizes.size(), no_twin);
        for (std::uint32_t face = outline.face; face < outline.face + outline.face_count; ++face) {
            if (twins[face] == no_twin || outline.face_count + other.face_count == 2) twins[face] = other.face;
        }
    };
    for (std::size_t front = 0, back = 0; front < outlines.size(); front = back) {
        while (back < outlines.size() && outlines[back].hash == outlines[front].hash) ++back;
        for (std::size_t i = back; i < outlines.size() && outlines[i].hash == 0 - outlines[front].hash; ++i) {
            pair_up(outlines[i], outlines[front]);
            for (std::size_t j = front; i == back && j < back; ++j) pair_up(outlines[j], outlines[back]);
        }
    }
    return twins;
}

/// Numbers the twins' sheets from 1. Where two twins meet their two neighbors, the faces that run along the edge in
/// the same direction are on opposite sheets.
std::vector<std::uint32_t> find_sheets(const Polygons& polygons, const std::vector<std::uint32_t>& twins) {
    std::vector<std::pair<Hash, std::uint32_t>> edges;
    const auto is_twin = [&](std::uint32_t face) { return twins[face] != no_twin; };
    const std::vector<Hash> vertices = hashes_of(polygons.vertices.positions);
    const std::uint32_t* corners = polygons.vertices.indices.data();
    for (std::uint32_t face = 0; face < twins.size(); corners += polygons.sizes[face++]) {
        const std::uint32_t size = is_twin(face) ? polygons.sizes[face] : 0;
        for (std::uint32_t i = 0; i < size; ++i) {
            edges.emplace_back(edge_hash(vertices[corners[i]], vertices[corners[(i + 1) % size]]), face);
        }
    }
    std::sort(edges.begin(), edges.end());

    std::vector<std::uint32_t> leaders(twins.size());
    std::iota(leaders.begin(), leaders.end(), 0u);
    const auto leader = [&](std::uint32_t face) {
        while (leaders[face] != face) face = leaders[face] = leaders[leaders[face]];
        return face;
    };
    const auto join = [&](std::uint32_t a, std::uint32_t b) {
        const std::uint32_t of_a = leader(a), of_b = leader(b);
        leaders[std::max(of_a, of_b)] = std::min(of_a, of_b);
    };
    for (std::uint32_t face = 0; face < twins.size(); ++face) {
        if (is_twin(face) && is_twin(twins[face])) join(face, twins[twins[face]]);
    }
    for (std::size_t i = 0, end = 0; i < edges.size(); i = end) {
        while (end < edges.size() && edges[end].first == edges[i].first) ++end;
        if (end - i != 2) continue;
        const std::uint32_t a = edges[i].second, b = edges[i + 1].second;
        if (leader(a) == leader(b)) continue;  // a face given twice the same way, or the twist of a Moebius strip
        join(a, twins[b]);
        join(b, twins[a]);
    }

    std::vector<std::uint32_t> sheets(twins.size());
    for (std::uint32_t face = 0; face < twins.size(); ++face) sheets[face] = is_twin(face) ? leader(face) + 1 : 0;
    return sheets;
}

}  // namespace
}  // namespace twins

void mark_twins(Polygons& polygons) {
    std::vector<std::uint32_t> found = twins::find_twins(polygons);
    if (found.empty()) return;
    if (lacks_normals(polygons)) {
        polygons.face_sheets = twins::find_sheets(polygons, found);
    } else {
        for (std::uint32_t& twin : found) twin = twin != twins::no_twin ? 1 : 0;
        polygons.face_sheets = std::move(found);
    }
}

void turn_twins_normals(Polygons& triangles) {
    MeshData& mesh = triangles.vertices;
    CornerValues<Vec3>& normals = triangles.corner_normals;
    if (triangles.face_sheets.empty() || (normals.empty() && mesh.normals.empty())) return;
    if (normals.empty()) {
        normals.values.swap(mesh.normals);
        for (const std::uint32_t vertex : mesh.indices) normals.picks.push_back(vertex + 1);
    }

    const auto count = static_cast<std::uint32_t>(normals.values.size());
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        if (triangles.face_sheets[first / 3] == 0) continue;
        const Precise given = widen(normals[first]) + widen(normals[first + 1]) + widen(normals[first + 2]);
        if (dot(given, area_normal(mesh.positions, &mesh.indices[first])) >= 0) continue;
        while (normals.values.size() < 2 * count)
            normals.values.push_back(-normals.values[normals.values.size() - count]);
        for (std::uint32_t& pick : std::span(normals.picks).subspan(first, 3)) pick += pick != 0 ? count : 0;
    }
}

}  // namespace multum::detail
