# Flags that keep floating-point results the same everywhere. Users' shaders need them too, so they are exported.
# GCC 12's vectorizer fuses multiply-adds even when told not to contract, so it is switched off.
set(multum_exact_flags
    $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-ffp-contract=off>
    $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-tree-vectorize>)

# The project's own warnings, for each of its targets. The global property multum_targets lists them.
function(multum_set_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 /bigobj)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS NOMINMAX)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
    endif()
    if(MULTUM_WARNINGS_AS_ERRORS)
        target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
    endif()
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    set_property(GLOBAL APPEND PROPERTY multum_targets ${target})
endfunction()

# Adds every .cpp under the given folders to a target.
function(multum_add_sources target)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    target_sources(${target} PRIVATE ${sources})
endfunction()

# Optimizes the library whatever the build type, so that a student's Debug build still runs at speed.
#
# MSVC refuses /O2 beside a Debug build's checks, which no later flag undoes. A target takes those flags from its
# folder, and a subfolder copies them when it is added: so call this last, and the library alone loses them.
# The runtime is left alone, since it must match the user's.
macro(multum_optimize_library)
    if(MSVC)
        string(REGEX REPLACE "[-/](RTC[1csu]+|Od|Ob0)" "" CMAKE_CXX_FLAGS_DEBUG "${CMAKE_CXX_FLAGS_DEBUG}")
        string(REGEX REPLACE "[-/]ZI" "/Zi" CMAKE_CXX_FLAGS_DEBUG "${CMAKE_CXX_FLAGS_DEBUG}")
        set_target_properties(multum PROPERTIES MSVC_RUNTIME_CHECKS "") # where CMake 4 keeps /RTC1
        target_compile_options(multum PRIVATE /O2)
    else()
        target_compile_options(multum PRIVATE -O2)
    endif()
endmacro()

# Parses the standard library once for each target of several files. Most of a small file's time goes there.
function(multum_precompile_headers)
    get_property(targets GLOBAL PROPERTY multum_targets)
    foreach(target IN LISTS targets)
        get_target_property(sources ${target} SOURCES)
        list(LENGTH sources count)
        if(count GREATER 4)
            target_precompile_headers(${target} PRIVATE
                <algorithm> <array> <cmath> <memory> <optional> <ostream> <span> <string> <vector>)
        endif()

        # A file with flags of its own cannot use a header that was compiled without them.
        get_target_property(folder ${target} SOURCE_DIR)
        foreach(source IN LISTS sources)
            cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
            get_source_file_property(flags ${source} TARGET_DIRECTORY ${target} COMPILE_OPTIONS)
            if(flags)
                set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
            endif()
        endforeach()
    endforeach()
endfunction()
