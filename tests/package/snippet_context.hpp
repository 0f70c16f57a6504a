#pragma once

// What a fragment of code in the documentation may take for granted. Fragments are compiled but never linked.

#include <cstdio>
#include <string>
#include <vector>

#include "multum/multum.hpp"
#include "multum/window.hpp"

using namespace multum;

extern Frame frame;
extern View view;
extern Camera camera;
extern const Mesh mesh;
extern const Image image;
extern const Texture texture;
