add_library(multum_bench_scenes STATIC support/player.cpp support/real_time_scenes.cpp support/scenes.cpp)
multum_set_warnings(multum_bench_scenes)
target_include_directories(multum_bench_scenes PUBLIC .)
target_link_libraries(multum_bench_scenes PUBLIC multum::multum)

file(GLOB sources CONFIGURE_DEPENDS suites/*.cpp)
add_executable(multum_bench ${sources})
multum_set_warnings(multum_bench)
set_target_properties(multum_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_include_directories(multum_bench PRIVATE ../rasterizer/src ../samplers/src)
target_link_libraries(multum_bench PRIVATE multum_bench_scenes multum_demos benchmark::benchmark_main)

set(includes "-I'${PROJECT_SOURCE_DIR}/rasterizer/include' -I'${PROJECT_SOURCE_DIR}/samplers/include'")
set_source_files_properties(suites/ratios.cpp PROPERTIES COMPILE_DEFINITIONS
    "MULTUM_COMPILE_COMMAND=\"'${CMAKE_CXX_COMPILER}' -std=c++20 ${includes} -c -o /dev/null\";MULTUM_BENCH_DIR=\"${CMAKE_CURRENT_SOURCE_DIR}\"")

# A student's shaders, as a Release and as a Debug build would compile them. The unoptimized copy is linked first,
# so that it keeps its own slow copies of the headers' inline functions.
function(multum_add_student_build name level)
    add_library(multum_bench_${name} OBJECT support/student_shaders.cpp)
    multum_set_warnings(multum_bench_${name})
    target_compile_definitions(multum_bench_${name} PRIVATE STUDENT_BUILD=${name})
    target_compile_options(multum_bench_${name} PRIVATE ${level})
    target_link_libraries(multum_bench_${name} PRIVATE multum_bench_scenes)
    target_link_libraries(multum_bench PRIVATE multum_bench_${name})
endfunction()
multum_add_student_build(unoptimized $<IF:$<BOOL:${MSVC}>,/Od,-O0>)
multum_add_student_build(optimized $<IF:$<BOOL:${MSVC}>,/O2,-O2>)

# The peers, where they are installed.
find_package(assimp QUIET)
if(assimp_FOUND)
    set_source_files_properties(suites/loading.cpp PROPERTIES COMPILE_DEFINITIONS MULTUM_HAVE_ASSIMP)
    target_link_libraries(multum_bench PRIVATE assimp::assimp)
endif()

find_package(OpenGL QUIET COMPONENTS OpenGL EGL)
if(TARGET OpenGL::EGL AND TARGET OpenGL::OpenGL)
    add_library(multum_bench_llvmpipe STATIC race/llvmpipe.cpp)
    multum_set_warnings(multum_bench_llvmpipe)
    target_compile_definitions(multum_bench_llvmpipe PUBLIC MULTUM_HAVE_LLVMPIPE)
    target_link_libraries(multum_bench_llvmpipe PUBLIC multum_bench_scenes OpenGL::EGL OpenGL::OpenGL)
    target_link_libraries(multum_bench PRIVATE multum_bench_llvmpipe)

    add_executable(multum_race race/race.cpp)
    multum_set_warnings(multum_race)
    set_target_properties(multum_race PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    target_link_libraries(multum_race PRIVATE multum_bench_llvmpipe CLI11::CLI11)
endif()
