# What a user may choose. docs/building.md has the same list as a table.

# A project that includes multum gets the window if SDL2 is at hand, and is never made to download it unasked.
set(multum_window_default ON)
if(NOT PROJECT_IS_TOP_LEVEL AND NOT DEFINED MULTUM_WINDOW AND NOT TARGET SDL2::SDL2)
    find_package(SDL2 CONFIG QUIET)
    if(NOT TARGET SDL2::SDL2)
        set(multum_window_default OFF)
        message(STATUS "multum: no SDL2, so multum::window is headless. Set MULTUM_WINDOW=ON to download it.")
    endif()
endif()

set(multum_install_default OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
    set(multum_install_default ON)
endif()

option(MULTUM_WINDOW "Let multum::window open windows, which needs SDL2" ${multum_window_default})
option(MULTUM_DOWNLOAD_IMGUI "As a subproject, download Dear ImGui for multum::ui if it is not installed" OFF)
option(MULTUM_DRACO "Read glTF that Draco compressed, if libdraco is installed" ON)
option(MULTUM_OPTIMIZE_ALWAYS "Optimize the library even in a Debug build" ON)
option(MULTUM_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)
option(MULTUM_INSTALL "Make rules for cmake --install" ${multum_install_default})
set(MULTUM_INSTRUCTION_SETS "" CACHE STRING
    "The x86 kernels to compile: all, host, or a list. Empty means all if MULTUM_INSTALL is on, and else host")

# A compiler cache and clang-tidy do better with one plain file at a time.
set(multum_shortcuts_default ON)
if(CMAKE_CXX_COMPILER_LAUNCHER MATCHES "cache" OR CMAKE_CXX_CLANG_TIDY)
    set(multum_shortcuts_default OFF)
endif()
option(MULTUM_PRECOMPILE_HEADERS "Parse the common headers once, for a faster clean build" ${multum_shortcuts_default})
option(MULTUM_UNITY_BUILD "Compile files in groups, for a faster clean build" ${multum_shortcuts_default})

if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_TESTING "Build the tests and benchmarks" ON)
    option(MULTUM_BENCHMARKS "Build the benchmarks along with the tests" ON)
    option(MULTUM_PYTHON "Build the Python package's module in place of the programs. pyproject.toml sets this" OFF)
    option(MULTUM_FUZZ "Build the libFuzzer targets, which need Clang" OFF)
    option(MULTUM_GOLDENS_ONLY "Leave out the test files that check no golden" OFF)

    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
    endif()
endif()
