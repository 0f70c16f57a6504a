#pragma once

#include <cstring>

#include "multum/multum.hpp"
#include "simd/isa.hpp"
#include "support/checks.hpp"
#include "support/random.hpp"

namespace multum::test {

/// Calls `visit` with each packet of a drawing of `mesh`, on this thread.
template <class Visit>
void for_each_packet(const Mesh& mesh, const Camera& camera, int side, const Visit& visit) {
    Frame frame(side, side, {.threads = 1});
    int packets = 0;
    frame.view(camera).draw(mesh, wide([&](const Fragments& f) {
                                visit(f);
                                ++packets;
                                return Colors(Color{});
                            }));
    REQUIRE(packets > 0);
}

template <class Visit>
void for_each_pixel(const Mesh& mesh, const Camera& camera, int side, const Visit& visit) {
    for_each_packet(mesh, camera, side, [&](const Fragments& f) {
        for (int lane = 0; lane < f.size(); ++lane) visit(f[lane]);
    });
}

/// Checks that `function`, which takes either width, gives each pixel of a torus the same bits alone as it does in a
/// packet, on every instruction set.
template <class Function>
void check_twins(const Function& function) {
    const detail::Isa before = detail::active_isa();
    for (const detail::Isa isa : detail::available_isas()) {
        detail::use_isa(isa);
        int different = 0;
        for_each_packet(torus(0.4f, 12, 8), {.eye = {0.7f, 1.5f, -2}}, 37, [&](const Fragments& f) {
            const auto packet = function(f);
            for (int lane = 0; lane < f.size(); ++lane) {
                const auto alone = function(f[lane]), together = packet[lane];
                // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the bits are what is compared
                if (std::memcmp(&alone, &together, sizeof alone) != 0) ++different;
            }
        });
        CHECK_MESSAGE(different == 0, doctest::String(detail::name_of(isa)));
    }
    detail::use_isa(before);
}

/// Sees the square from -1 to 1 in x and y, so that `quad()` fills the view.
inline const Camera head_on = {.orthographic_height = 2};

inline constexpr float odd_numbers[] = {0,
                                        -1e-40f,
                                        3e38f,
                                        -3e9f,
                                        std::numeric_limits<float>::infinity(),
                                        -std::numeric_limits<float>::infinity(),
                                        std::numeric_limits<float>::quiet_NaN()};

/// Points made of `odd_numbers`, and a few ordinary ones.
inline Vec3s odd_points() {
    Vec3s points;
    for (int lane = 0; lane < packet_size; ++lane)
        points.set(lane, {odd_numbers[lane % 7], lane < 49 ? odd_numbers[lane / 7] : 0.3f,
                          lane % 3 == 0 ? odd_numbers[lane % 5 + 2] : 0.6f});
    return points;
}

}  // namespace multum::test
