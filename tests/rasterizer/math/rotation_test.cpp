// 3x3 matrices and quaternions, against paper and against `rotate`.

#include "multum/quaternion.hpp"
#include "support/checks.hpp"
#include "support/random.hpp"

namespace multum::test {

constexpr float rounding = 2e-6f;

TEST_CASE("a 3x3 matrix is made of columns") {
    constexpr Mat3 m = {Vec3{1, 0, 2}, Vec3{3, 1, 0}, Vec3{0, 0, 2}};
    constexpr Vec3 v = {1, 10, 100};
    CHECK(m * v == Vec3{31, 10, 202});
    CHECK((m * Vec3s(v))[9] == m * v);
    CHECK(v * m == Vec3{201, 13, 200});
    CHECK(transpose(m) * v == v * m);
    CHECK(determinant(m) == 2);
    CHECK(distance(inverse(m) * (m * v), v) < 100 * rounding);
    CHECK((m * m - 2 * m + m / 2)[1] == Vec3{1.5f, -0.5f, 6});  // (6, 1, 6) - 1.5 (3, 1, 0)
    CHECK(to_mat3(translate(v) * to_mat4(m)) == m);
    CHECK_ERROR(inverse(m * 0), "no inverse");
}

TEST_CASE("a quaternion turns as a matrix does") {
    // A third of a turn about the diagonal takes x to y.
    const Quaternion third = Quaternion::from_axis(degrees(120), {2, 2, 2});
    CHECK(length(third - Quaternion{0.5f, 0.5f, 0.5f, 0.5f}) < rounding);
    CHECK(distance(third * Vec3{1, 2, 3}, {3, 1, 2}) < rounding);

    Random random(3);
    for (int i = 0; i < 200; ++i) {
        const Vec3 axis = random.vec3(1), v = normalize(random.vec3(1));
        const Angle angle = degrees(i < 20 ? 180 : random.between(-360, 360));
        const Quaternion q = Quaternion::from_axis(angle, axis);
        const Mat4 m = rotate(angle, axis);
        CHECK(distance((third * q * 3) * v, third * transform_direction(m, v)) < rounding);
        CHECK(distance(inverse(q) * (q * v), v) < rounding);
        CHECK(1 - abs(dot(Quaternion::from_matrix(to_mat3(m)), q)) < rounding);
        CHECK(distance(Quaternion::between(v, axis) * v, normalize(axis)) < 10 * rounding);
        CHECK(distance(Quaternion::between(v, v * -3) * v, -v) < rounding);
    }
    CHECK_ERROR(Quaternion::from_axis(degrees(1), {}), "direction (0, 0, 0)");
    CHECK_ERROR(to_mat4(third * 0), "the quaternion (0, 0, 0, 0) is no rotation");
}

TEST_CASE("slerp turns at a steady speed, the short way round") {
    const auto turn = [](float angle) { return Quaternion::from_axis(degrees(angle), {1, -2, 2}); };
    CHECK(length(slerp(turn(10), turn(170), 0.25f) - turn(50)) < rounding);
    CHECK(length(slerp(turn(10), turn(330), 0.75f) - turn(-20)) < rounding);
    CHECK(length(slerp(turn(10), turn(10.02f), 0.5f) - turn(10.01f)) < rounding);
    CHECK(length(slerp(turn(10), turn(10), 0.5f) - turn(10)) < rounding);
}

}  // namespace multum::test
