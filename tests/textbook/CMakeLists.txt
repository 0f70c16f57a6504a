# The starter's course, with nothing written yet. The figures draw its pictures too.
file(GLOB course_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/demos/starter/course_*.cpp)
add_library(multum_course STATIC ${course_sources} ${PROJECT_SOURCE_DIR}/demos/starter/rasterizer.cpp)
multum_set_warnings(multum_course)
target_include_directories(multum_course PUBLIC ${PROJECT_SOURCE_DIR}/demos/starter)
target_link_libraries(multum_course PUBLIC multum::textbook)
target_compile_options(multum_course PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

# The textbook against the library, the chapters against the textbook, and the course's checks against students' answers.
add_executable(multum_textbook_tests ../support/main.cpp)
multum_add_sources(multum_textbook_tests .)
multum_set_warnings(multum_textbook_tests)
target_compile_definitions(multum_textbook_tests PRIVATE MULTUM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(multum_textbook_tests PRIVATE multum_test_support multum_course)
add_test(NAME textbook COMMAND multum_textbook_tests)
