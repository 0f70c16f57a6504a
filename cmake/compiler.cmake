# Flags that keep floating-point results the same everywhere. Users' shaders need them too, so they are exported.
#
# Before 12.3, GCC's vectorizers, the one for loops too, fuse a complex product's multiply-adds even when told not to
# contract (GCC bug 107647). No option stops that alone. On x86 the fused instructions can be taken away, which leaves
# loops vectorized. AVX-512 has its own, so it goes too. On ARM they cannot be, so the vectorizers go.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64|i.86)$")
    set(multum_old_gcc_flags -mno-fma -mno-fma4 -mno-avx512f)
else()
    set(multum_old_gcc_flags -fno-tree-vectorize)
endif()
set(multum_mended_gcc 12.3)
set(multum_is_old_gcc $<AND:$<COMPILE_LANG_AND_ID:CXX,GNU>,$<VERSION_LESS:$<CXX_COMPILER_VERSION>,${multum_mended_gcc}>>)
list(TRANSFORM multum_old_gcc_flags REPLACE ".+" "$<${multum_is_old_gcc}:\\0>" OUTPUT_VARIABLE multum_exact_flags)

# clang-cl ignores the plain flag. Both of Clang's drivers understand this spelling, whichever a user of the library has.
if(MSVC OR CMAKE_CXX_SIMULATE_ID STREQUAL "MSVC")
    list(APPEND multum_exact_flags "$<$<COMPILE_LANG_AND_ID:CXX,Clang>:SHELL:-Xclang -ffp-contract=off>")
else()
    list(APPEND multum_exact_flags $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-ffp-contract=off>)
endif()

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
        # Lines and function names make a stack trace. Optimized variables are slow to describe, and of little use.
        target_compile_options(multum PRIVATE -O2 $<$<CONFIG:Debug>:-g1>)
    endif()
endmacro()
