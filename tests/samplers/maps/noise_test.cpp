#include <set>

#include "twins.hpp"

using namespace multum;

TEST_CASE("noise has Perlin's values") {
    CHECK(std::abs(noise(Vec3{3.14f, 42, 7}) - 0.13692f) < 1e-6f);

    // At a whole point the noise is 0, and its gradient is that corner's own. His table begins 151, 160, and
    // p[151] = 17, p[17] = 36. So the origin's hash is 36 & 15 = 4, which stands for x + z.
    CHECK(noise_with_gradient(Vec3{}).gradient == Vec3{1, 0, 1});
    std::set<std::array<float, 3>> gradients;
    test::Random random(1);
    for (int i = 0; i < 500; ++i) {
        const Vec3 p = random.vec3(1000);
        const NoiseSample corner = noise_with_gradient(Vec3{std::floor(p.x), std::floor(p.y), std::floor(p.z)});
        CHECK(corner.value == 0);
        CHECK(dot(corner.gradient, corner.gradient) == 2);
        gradients.insert({corner.gradient.x, corner.gradient.y, corner.gradient.z});
    }
    CHECK(gradients.size() == 12);
}

TEST_CASE("noise is the eased sum of the ramps that its eight corners have") {
    // Each corner's gradient is read in its own cell, so this also shows that neighboring cells agree on it.
    test::Random random(2);
    for (int i = 0; i < 300; ++i) {
        const Vec3 p = random.vec3(i < 50 ? 1 : 300);
        double sum = 0;
        for (int k = 0; k < 8; ++k) {
            const Vec3 corner = {std::floor(p.x) + static_cast<float>(k & 1),
                                 std::floor(p.y) + static_cast<float>(k >> 1 & 1),
                                 std::floor(p.z) + static_cast<float>(k >> 2)};
            const Vec3 offset = p - corner;
            double term = dot(noise_with_gradient(corner).gradient, offset);
            for (const double t : {1 - std::abs(offset.x), 1 - std::abs(offset.y), 1 - std::abs(offset.z)})
                term *= 6 * std::pow(t, 5) - 15 * std::pow(t, 4) + 10 * std::pow(t, 3);
            sum += term;
        }
        CHECK(std::abs(noise(p) - sum) < 5e-6);
    }
    CHECK(noise(Vec3{0.25f, 1.5f, -2.75f}) == noise(Vec3{256.25f, -254.5f, 509.25f}));
}

TEST_CASE("the analytic gradient is the slope of the value") {
    test::Random random(3);
    const Octaves octaves = {.count = 3, .lacunarity = 1.7f, .gain = 0.6f};
    for (int i = 0; i < 200; ++i) {
        const Vec3 p = random.vec3(4);
        const float pixel = random.between(0, 0.3f);
        const auto slope = [&](Vec3 axis) {
            return (fbm(p + axis / 256, pixel, octaves) - fbm(p - axis / 256, pixel, octaves)) * 128;
        };
        const NoiseSample sample = fbm_with_gradient(p, pixel, octaves);
        CHECK(sample.value == fbm(p, pixel, octaves));
        // The third octave's point is rounded to 4e-6, which the difference multiplies by 128.
        CHECK(test::distance(sample.gradient, Vec3{slope({1, 0, 0}), slope({0, 1, 0}), slope({0, 0, 1})}) < 3e-3f);
    }
}

TEST_CASE("an octave fades to its mean as a pixel grows from 1/4 to 3/4 of its cell") {
    const Vec3 p = {0.3f, 1.7f, -2.2f};
    const float first = noise(p), second = fbm(p, 0, {.count = 2, .gain = 1}) - first;
    REQUIRE(std::abs(second) > 0.05f);
    CHECK(fbm(p, 0.125f, {.count = 2}) == doctest::Approx(first + second / 2));
    // A pixel of 1/4 is 1/2 of the second octave's cell, and more than 3/4 of all the later ones'.
    CHECK(fbm(p, 0.25f, {.count = 9}) == doctest::Approx(first + second / 4));
    CHECK(fbm(p, 0.75f, {.count = 9}) == 0);
    CHECK(turbulence(p, 0, {.count = 2}) == doctest::Approx(std::abs(first) + std::abs(second) / 2));

    // So turbulence is as bright from afar as its detail is on average.
    test::Random random(4);
    double mean = 0;
    for (int i = 0; i < 20000; ++i) mean += turbulence(random.vec3(100)) / 20000;
    CHECK(std::abs(mean - turbulence(p, 100)) < 0.005);
}

TEST_CASE("a footprint is the longer of a pixel's two steps") {
    // 16 pixels cover 2 units; tipped by 60 degrees, each covers twice as much of the surface.
    const Mesh tipped = transformed(quad(), rotate(degrees(60), {1, 0, 0}));
    test::for_each_pixel(tipped, test::head_on, 16,
                         [](const Fragment& f) { CHECK(std::abs(footprint(f) - 0.25f) < 1e-3f); });
}

TEST_CASE("noise is the same in both widths, on every instruction set") {
    test::check_twins([](const auto& f) { return noise(f.position() * 300); });
    test::check_twins([](const auto& f) { return noise_with_gradient(f.position() * 3).gradient; });
    test::check_twins([](const auto& f) { return fbm(f.position() * 2, footprint(f), {.count = 6}); });
    test::check_twins(
        [](const auto& f) { return fbm_with_gradient(f.position(), footprint(f), {.count = 6}).gradient; });
    test::check_twins([](const auto& f) { return turbulence(f.position(), footprint(f), {.count = 6, .gain = 0.7f}); });
}

TEST_CASE("noise is finite everywhere, and refuses octaves that are out of range") {
    const Vec3s points = test::odd_points();
    const Floats values = turbulence(points, points.y);
    for (int lane = 0; lane < packet_size; ++lane) {
        CHECK(std::isfinite(noise(points[lane])));
        CHECK(values[lane] == turbulence(points[lane], points.y[lane]));
    }
    CHECK_ERROR(fbm(Vec3{}, 0, {.count = 0}), "noise of 0 octaves");
    CHECK_ERROR(turbulence(points, 0, {.lacunarity = 0.5f}), "lacunarity 0.5");
    CHECK_ERROR(fbm(Vec3{}, 0, {.gain = -1}), "gain -1");
}
