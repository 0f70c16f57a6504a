# What every test program links: doctest's main(), the library and the helpers in support/.
add_library(multum_test_support STATIC)
multum_add_sources(multum_test_support support)
multum_set_warnings(multum_test_support)
target_include_directories(multum_test_support PUBLIC .)
target_link_libraries(multum_test_support PUBLIC multum::multum doctest::doctest Threads::Threads)
target_compile_definitions(multum_test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
set_source_files_properties(support/golden.cpp PROPERTIES COMPILE_DEFINITIONS
    "MULTUM_GOLDEN_DIR=\"${PROJECT_SOURCE_DIR}/golden\";MULTUM_MISMATCH_DIR=\"${PROJECT_BINARY_DIR}/mismatches\"")
# Tests spend their time in the library, and compile three times as fast unoptimized.
target_compile_options(multum_test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

add_executable(multum_tests)
multum_add_sources(multum_tests rasterizer samplers)
multum_set_warnings(multum_tests)
target_include_directories(multum_tests PRIVATE ../rasterizer/src ../samplers/src)
target_link_libraries(multum_tests PRIVATE multum_test_support)
add_test(NAME library COMMAND multum_tests)

add_test(NAME layout COMMAND ${CMAKE_COMMAND} -Droot=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layout/rooms.cmake)
add_test(NAME layout.lessons COMMAND ${CMAKE_COMMAND} -Droot=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layout/lessons.cmake)

add_subdirectory(textbook)
add_subdirectory(package)
add_subdirectory(demos)
add_subdirectory(released)
if(MULTUM_WINDOW)
    add_subdirectory(window)
endif()
if(MULTUM_FUZZ)
    add_subdirectory(fuzz)
endif()
