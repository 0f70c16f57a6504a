cmake_minimum_required(VERSION 3.22)
project(starter LANGUAGES CXX)

find_package(multum 1.0 REQUIRED COMPONENTS window)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>) # with no subfolder for the build type

foreach(program part1 part2 samples show check grade)
    add_executable(${program} ${program}.cpp)
    target_link_libraries(${program} PRIVATE multum::window)
endforeach()

add_library(exercises OBJECT exercises.cpp)
target_link_libraries(exercises PRIVATE multum::multum)
target_link_libraries(show PRIVATE exercises)
target_link_libraries(check PRIVATE exercises)
