# The program behind scripts/figures. It is built with the tests, so that it keeps compiling.
add_executable(multum_figures)
multum_add_sources(multum_figures .)
multum_set_warnings(multum_figures)
target_link_libraries(multum_figures PRIVATE multum_demos multum_course)
target_compile_options(multum_figures PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
set_target_properties(multum_figures PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
