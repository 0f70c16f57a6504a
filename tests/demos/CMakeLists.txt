# The demos, the commands, and all of multum::window that needs no display.
add_executable(multum_demo_tests ../support/main.cpp)
multum_add_sources(multum_demo_tests . ../window/headless)
multum_set_warnings(multum_demo_tests)
target_include_directories(multum_demo_tests PRIVATE ../../rasterizer/src)
target_link_libraries(multum_demo_tests PRIVATE multum_test_support multum_cli)
add_test(NAME demos COMMAND multum_demo_tests)
