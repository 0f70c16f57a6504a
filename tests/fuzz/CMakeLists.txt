# Each NAME.cpp here becomes the libFuzzer program fuzz_NAME, and `fuzzers` builds them all. See docs/files.md.
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "MULTUM_FUZZ needs Clang: configure a new build folder with -DCMAKE_CXX_COMPILER=clang++")
endif()

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(multum PUBLIC -g -fsanitize=fuzzer-no-link ${sanitizers})
target_link_options(multum PUBLIC ${sanitizers})

add_custom_target(fuzzers)
file(GLOB entry_points CONFIGURE_DEPENDS *.cpp)
foreach(entry_point ${entry_points})
    cmake_path(GET entry_point STEM name)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${entry_point})
    multum_set_warnings(fuzz_${name})
    target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/rasterizer/src ${PROJECT_SOURCE_DIR}/demos)
    target_link_libraries(fuzz_${name} PRIVATE multum::multum)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${name})
endforeach()

multum_add_sources(fuzz_gltf ${PROJECT_SOURCE_DIR}/demos/cli/gltf)
target_link_libraries(fuzz_gltf PRIVATE multum_tinygltf)
