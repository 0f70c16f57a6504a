include(scene.cmake)
get_target_property(scene_sources multum_scene SOURCES)
string(REPLACE "${CMAKE_CURRENT_SOURCE_DIR}/" "" scene_sources "${scene_sources}")

# The demos and the commands are libraries, so that tests and benchmarks can drive them.
file(GLOB_RECURSE demo_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM demo_sources ${scene_sources})
set(cli_sources ${demo_sources})
list(FILTER demo_sources EXCLUDE REGEX "^(cli|lessons|starter|web)/") # framework/lesson.cpp includes the lessons
add_library(multum_demos STATIC ${demo_sources})
multum_set_warnings(multum_demos)
target_include_directories(multum_demos PUBLIC .)
target_link_libraries(multum_demos PUBLIC multum::ui multum_scene PRIVATE multum_fast_float)

list(FILTER cli_sources INCLUDE REGEX "^cli/")
list(REMOVE_ITEM cli_sources cli/main.cpp)
add_library(multum_cli STATIC ${cli_sources})
multum_set_warnings(multum_cli)
target_link_libraries(multum_cli PUBLIC multum_demos multum::textbook PRIVATE CLI11::CLI11)
# CLI11 runs once, and takes far longer to optimize than to run.
set_source_files_properties(cli/program.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

add_executable(multum_program cli/main.cpp)
multum_set_warnings(multum_program)
target_link_libraries(multum_program PRIVATE multum_cli)
set_target_properties(multum_program PROPERTIES OUTPUT_NAME multum RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(MINGW)
    target_link_options(multum_program PRIVATE -municode)
endif()

add_subdirectory(web)
