// Only ever compiled, as the baseline for one_shader.cpp.
#include <functional>
#include <iostream>
#include <vector>

int main() {}
