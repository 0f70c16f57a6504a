#pragma once

/// Something that is marked. `check` runs it by its name, and `grade` gives all of its points or none.
struct Test {
    const char* name;
    const char* title;
    int points;
};

/// The course, in rasterizer.cpp. Each name is a step's number and a function's name.
inline constexpr Test course_tests[] = {
    {"1-transform", "Step 1: to clip space", 5},
    {"1-to_screen", "Step 1: to the screen", 5},
    {"2-clip_to_plane", "Step 2: clipping", 10},
    {"3-set_up", "Step 3: culling, and the bounding box", 10},
    {"4-covers", "Step 4: coverage, with the top-left rule", 10},
    {"5-barycentric", "Step 5: barycentric coordinates", 5},
    {"5-depth_test", "Step 5: the z-buffer", 4},
    {"6-perspective_correct", "Step 6: perspective correction", 6},
    {"6-uv_derivative", "Step 6: uv's derivatives", 4},
    {"7-next_level", "Step 7: the pyramid, for even sides", 7},
    {"7-next_level-odd", "Step 7: the pyramid, for any size", 3},
    {"8-wrap", "Step 8: repeat, clamp and mirror", 4},
    {"8-level_of_detail", "Step 8: choosing the level", 4},
    {"8-trilinear", "Step 8: eight taps and seven lerps", 8},
    {"9-phong", "Step 9: Phong lighting", 10},
    {"10-blend", "Step 10: blending", 5},
};

/// The five exercises, in exercises.cpp.
inline constexpr Test tests[] = {
    {"coverage", "Coverage, with a fill rule", 20},
    {"perspective", "Perspective-correct uv", 20},
    {"pyramid", "The pyramid, for powers of two", 15},
    {"pyramid-odd", "The pyramid, for any size", 5},
    {"trilinear-level", "Trilinear: choosing the level", 8},
    {"trilinear-filter", "Trilinear: the eight texels", 12},
    {"phong", "Phong lighting", 20},
};
