# Chooses the x86 instruction sets that the kernels are compiled for, beside the scalar code that runs anywhere.
# ARM has only NEON, which is always compiled, and WebAssembly only its own SIMD.

set(multum_x86_sets ssse3 sse4 avx2 avx512)
set(multum_highway_targets HWY_SSSE3 HWY_SSE4 HWY_AVX2 HWY_AVX3)

# The macros that the compiler defines for this machine's CPU, if it is one that can say, and builds for that CPU alone.
set(multum_compiler_macros "")
if(NOT MSVC AND NOT CMAKE_CROSSCOMPILING AND NOT CMAKE_OSX_ARCHITECTURES)
    file(TOUCH ${PROJECT_BINARY_DIR}/empty.cpp)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -march=native -dM -E ${PROJECT_BINARY_DIR}/empty.cpp
                    OUTPUT_VARIABLE multum_compiler_macros ERROR_QUIET)
endif()

# Sets `result` to the best set that this machine runs, or to all of them if that is not known.
function(multum_host_sets result)
    set(macros "${multum_compiler_macros}")
    set(best ${multum_x86_sets})
    if(MSVC AND NOT CMAKE_CROSSCOMPILING)
        set(best sse4 avx2) # Highway leaves AVX-512 out for this compiler
    elseif(macros MATCHES "__AES__" AND macros MATCHES "__PCLMUL__") # Highway asks these of every set above SSSE3
        if(macros MATCHES "__AVX512VL__" AND macros MATCHES "__x86_64__")
            set(best avx512)
        elseif(macros MATCHES "__AVX2__" AND macros MATCHES "__x86_64__")
            set(best avx2)
        else()
            set(best sse4)
        endif()
    endif()
    set(${result} ${best} PARENT_SCOPE)
endfunction()

# Writes the choice into a header, so that changing it recompiles the kernels alone. Sets multum_missing_sets.
function(multum_choose_instruction_sets header)
    set(sets ${MULTUM_INSTRUCTION_SETS})
    if(NOT sets)
        set(sets $ENV{MULTUM_INSTRUCTION_SETS}) # not cached, so it is forgotten by the next who configures
    endif()
    if(sets STREQUAL "all" OR (NOT sets AND MULTUM_INSTALL))
        set(sets ${multum_x86_sets})
    elseif(sets STREQUAL "host" OR NOT sets)
        multum_host_sets(sets)
    endif()

    set(missing ${multum_x86_sets})
    set(targets "")
    foreach(name IN LISTS sets)
        list(FIND multum_x86_sets ${name} index)
        if(index EQUAL -1)
            message(FATAL_ERROR
                "MULTUM_INSTRUCTION_SETS has '${name}': it must be all, host, or a list of ssse3, sse4, avx2 and avx512")
        endif()
        list(GET multum_highway_targets ${index} target)
        list(APPEND targets ${target})
        list(REMOVE_ITEM missing ${name})
    endforeach()
    list(JOIN targets " | " targets)
    file(CONFIGURE OUTPUT ${header} CONTENT "#pragma once\n\n#define MULTUM_X86_TARGETS (${targets})\n")
    set(multum_missing_sets "${missing}" PARENT_SCOPE)
endfunction()
