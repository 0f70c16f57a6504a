cmake_minimum_required(VERSION 3.22)
project(multum VERSION 1.0.0 LANGUAGES CXX DESCRIPTION "A legible, fast and exact software rasterizer")

option(MULTUM_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)
option(MULTUM_OPTIMIZE_ALWAYS "Optimize the library even in a Debug build" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)

add_library(multum STATIC)
add_library(multum::multum ALIAS multum)
add_subdirectory(rasterizer)
add_subdirectory(samplers)

if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_TESTING "Build the tests and benchmarks" ON)
    if(BUILD_TESTING)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
