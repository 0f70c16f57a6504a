cmake_minimum_required(VERSION 3.22...3.25)
project(multum VERSION 1.0.0 LANGUAGES CXX DESCRIPTION "A legible, fast and exact software rasterizer")

include(cmake/options.cmake)
include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)

multum_find_library_dependencies()
add_library(multum STATIC)
add_library(multum::multum ALIAS multum)
add_subdirectory(rasterizer)
add_subdirectory(samplers)

# Without SDL, multum::window still runs a program's loop headless.
if(MULTUM_WINDOW)
    multum_find_sdl()
endif()
add_subdirectory(rasterizer/src/window)
if(NOT PROJECT_IS_TOP_LEVEL AND NOT MULTUM_INSTALL)
    set_target_properties(multum_window PROPERTIES EXCLUDE_FROM_ALL ON) # built only for those who link it
endif()

if(PROJECT_IS_TOP_LEVEL)
    multum_find_program_dependencies()
    add_subdirectory(demos)

    if(BUILD_TESTING)
        enable_testing()
        multum_find_doctest()
        add_subdirectory(tests)
        if(MULTUM_BENCHMARKS)
            multum_find_benchmark()
            add_subdirectory(bench)
        endif()
        include(cmake/goldens.cmake)
        multum_list_test_programs()
    endif()
    if(MULTUM_PRECOMPILE_HEADERS)
        multum_precompile_headers()
    endif()
endif()

if(MULTUM_INSTALL)
    include(cmake/install.cmake)
endif()

if(MULTUM_OPTIMIZE_ALWAYS)
    multum_optimize_library()
endif()
