multum_add_sources(multum
    src/math src/simd src/file src/image src/mesh src/formats src/shading src/stages src/pipeline src/inspect
    src/text)
multum_set_warnings(multum)
target_compile_features(multum PUBLIC cxx_std_20)
target_compile_options(multum PUBLIC ${multum_exact_flags})
# A kernel turns its instruction set back on, fused instructions included. It is vectorized by hand anyway.
target_compile_options(multum PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)
target_include_directories(multum PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                  PRIVATE src ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(multum PRIVATE
    Threads::Threads $<BUILD_INTERFACE:hwy::hwy> $<BUILD_INTERFACE:multum_stb> $<BUILD_INTERFACE:multum_fast_float>
    $<BUILD_INTERFACE:multum_json>)
if(multum_needs_draco)
    target_link_libraries(multum PRIVATE draco::draco)
    set_source_files_properties(src/formats/gltf/draco.cpp TARGET_DIRECTORY multum PROPERTIES
        COMPILE_OPTIONS -DMULTUM_DRACO)
endif()
if(NOT MSVC)
    target_compile_options(multum PRIVATE -fno-math-errno)
    # A damaged font can overflow stb's offsets, which are checked only afterwards.
    set_source_files_properties(src/text/truetype.cpp TARGET_DIRECTORY multum PROPERTIES COMPILE_OPTIONS -fwrapv)
endif()

if(EMSCRIPTEN)
    target_compile_options(multum PUBLIC ${multum_wasm_flags})
    target_link_options(multum INTERFACE ${multum_wasm_link_flags})
endif()

# On Windows, GCC spills AVX vectors with aligned moves to a stack that it has not aligned (GCC bug 54412).
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(multum PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
