#include "fuzz.hpp"

void multum::test::fuzz(std::string_view bytes) { build_meshes(detail::read_stl({"input", bytes})); }
