#pragma once

/// Something that is marked. `check` runs it by its name, and `grade` gives all of its points or none.
struct Test {
    const char* name;
    const char* title;
    int points;
};

inline constexpr Test tests[] = {
    {"coverage", "Coverage, with a fill rule", 20},
    {"perspective", "Perspective-correct uv", 20},
    {"pyramid", "The pyramid, for powers of two", 15},
    {"pyramid-odd", "The pyramid, for any size", 5},
    {"trilinear-level", "Trilinear: choosing the level", 8},
    {"trilinear-filter", "Trilinear: the eight texels", 12},
    {"phong", "Phong lighting", 20},
};
