cmake_minimum_required(VERSION 3.22)
project(starter LANGUAGES CXX)

find_package(multum REQUIRED COMPONENTS window textbook)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>) # with no subfolder for the build type

foreach(program part1 part2 samples show check grade)
    add_executable(${program} ${program}.cpp)
    target_link_libraries(${program} PRIVATE multum::window)
endforeach()

# The two files that a student writes in.
add_library(exercises OBJECT rasterizer.cpp exercises.cpp)
target_link_libraries(exercises PUBLIC multum::textbook)

target_sources(show PRIVATE course_pictures.cpp)
target_sources(check PRIVATE course_exam.cpp course_geometry.cpp course_pixels.cpp course_shading.cpp)
target_link_libraries(show PRIVATE exercises)
target_link_libraries(check PRIVATE exercises)
