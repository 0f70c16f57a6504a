# Drives the real program in a real window, on an X server of its own. ../demos builds the tests in headless/.
find_package(X11 QUIET)
find_program(MULTUM_XVFB Xvfb)
find_program(MULTUM_XDOTOOL xdotool)
find_program(MULTUM_SETXKBMAP setxkbmap)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR NOT X11_FOUND
   OR NOT MULTUM_XVFB OR NOT MULTUM_XDOTOOL OR NOT MULTUM_SETXKBMAP)
    message(STATUS "multum: the real window is not tested. That needs Linux, Xlib, Xvfb, xdotool and setxkbmap.")
    return()
endif()

add_executable(multum_window_tests ../support/main.cpp)
multum_add_sources(multum_window_tests display)
multum_set_warnings(multum_window_tests)
target_link_libraries(multum_window_tests PRIVATE multum_test_support multum_demos X11::X11)
target_compile_definitions(multum_window_tests PRIVATE
    MULTUM_PROGRAM="$<TARGET_FILE:multum_program>" MULTUM_XVFB="${MULTUM_XVFB}" MULTUM_XDOTOOL="${MULTUM_XDOTOOL}"
    MULTUM_SETXKBMAP="${MULTUM_SETXKBMAP}")
add_dependencies(multum_window_tests multum_program)
add_test(NAME window COMMAND multum_window_tests)
