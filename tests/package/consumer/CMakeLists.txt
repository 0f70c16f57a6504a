# A user's project. WAY says how it gets multum, and PROGRAM is its one source file.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>) # with no subfolder for the build type

if(WAY STREQUAL "find_package")
    find_package(multum 1.0 REQUIRED ${COMPONENTS})
elseif(WAY STREQUAL "add_subdirectory")
    add_subdirectory(${CHECKOUT} multum)
else()
    include(FetchContent)
    FetchContent_Declare(multum SOURCE_DIR ${CHECKOUT})
    FetchContent_MakeAvailable(multum)
endif()

foreach(target multum_program multum_tests CLI11::CLI11 doctest::doctest)
    if(TARGET ${target})
        message(FATAL_ERROR "a user of the libraries was given ${target}")
    endif()
endforeach()

if(TARGET multum_ui AND NOT MULTUM_INSTALL)
    get_target_property(is_spared multum_ui EXCLUDE_FROM_ALL)
    if(NOT is_spared)
        message(FATAL_ERROR "a user who does not link multum::ui would still build it")
    endif()
endif()

# Apart from the executable, so that a test can compile the program without waiting for a whole library.
add_library(objects OBJECT ${PROGRAM})
target_link_libraries(objects PUBLIC multum::multum)
set_target_properties(objects PROPERTIES OPTIMIZE_DEPENDENCIES ON)

add_executable(program)
target_link_libraries(program PRIVATE objects)

if(COMPONENTS)
    add_executable(window window.cpp)
    target_link_libraries(window PRIVATE multum::window)
endif()

if("ui" IN_LIST COMPONENTS)
    add_executable(panel panel.cpp)
    target_link_libraries(panel PRIVATE multum::ui)
    add_executable(lesson ${PROJECT_BINARY_DIR}/peeling.cpp)
    target_link_libraries(lesson PRIVATE multum::ui)
endif()
