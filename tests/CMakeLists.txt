find_package(doctest REQUIRED)

add_executable(multum_tests)
multum_add_sources(multum_tests support rasterizer samplers)
multum_set_warnings(multum_tests)
target_include_directories(multum_tests PRIVATE . ../rasterizer/src ../samplers/src)
target_link_libraries(multum_tests PRIVATE multum::multum doctest::doctest)
target_compile_definitions(multum_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
# Tests spend their time in the library, and compile three times as fast unoptimized.
target_compile_options(multum_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
add_test(NAME library COMMAND multum_tests)
