# WebAssembly, by Emscripten. A program runs under Node, unless multum_run_in_page makes it one for a browser.

option(MULTUM_WASM_SIMD "Use WebAssembly's SIMD, which browsers have had since 2023" ON)

# All that is linked together must agree on threads, so the dependencies that are built here get that flag too.
add_compile_options(-pthread)
set(multum_wasm_flags -pthread -fwasm-exceptions $<$<BOOL:${MULTUM_WASM_SIMD}>:-msimd128>)

# Packets are large, and Emscripten's own stack is 64 KB. Phones refuse to set aside more memory than this.
set(multum_wasm_link_flags ${multum_wasm_flags} -sSTACK_SIZE=1MB -sDEFAULT_PTHREAD_STACK_SIZE=1MB
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -Wno-pthreads-mem-growth)

# Above -O1 the link runs passes of Binaryen that the one beside conda-forge's Emscripten lacks. The code has been
# optimized by then, and the rest of these flags win back most of the size.
function(multum_link_wasm target)
    target_link_options(${target} PRIVATE -O1 -Wl,--strip-debug -Wl,--compress-relocations)
endfunction()

# It reads and writes real files, and sees the environment's variables.
function(multum_run_in_node target)
    multum_link_wasm(${target})
    set(prelude ${PROJECT_BINARY_DIR}/node_environment.js)
    file(CONFIGURE OUTPUT ${prelude} CONTENT "Module['preRun'] = [() => Object.assign(ENV, process.env)];\n")
    target_link_options(${target} PRIVATE -sNODERAWFS -sEXIT_RUNTIME -sEXPORTED_RUNTIME_METHODS=ENV --pre-js=${prelude})
endfunction()

# It becomes a module for demos/web/stage/worker.js, which says how many threads there are, and calls `main`.
function(multum_run_in_page target)
    multum_link_wasm(${target})
    set_target_properties(${target} PROPERTIES MULTUM_RUNS_IN_PAGE ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/programs)
    set(cores ${PROJECT_SOURCE_DIR}/demos/web/stage/cores.js)
    target_link_libraries(${target} PRIVATE multum::window)
    target_link_options(${target} PRIVATE -sEXPORT_ES6 -sENVIRONMENT=worker -sINVOKE_RUN=0 -sFORCE_FILESYSTEM
        -sPTHREAD_POOL_SIZE=Module.helpers -sPTHREAD_POOL_SIZE_STRICT=2 --js-library=${cores}
        -sEXPORT_EXCEPTION_HANDLING_HELPERS -sEXPORTED_RUNTIME_METHODS=callMain,ccall,FS
        -sEXPORTED_FUNCTIONS=_main,_multum_step,_multum_drop,_multum_ask,_fflush)
endfunction()

# Call it last.
function(multum_finish_wasm_programs)
    get_property(targets GLOBAL PROPERTY multum_targets)
    foreach(target IN LISTS targets)
        get_target_property(type ${target} TYPE)
        get_target_property(runs_in_page ${target} MULTUM_RUNS_IN_PAGE)
        if(type STREQUAL "EXECUTABLE" AND NOT runs_in_page)
            multum_run_in_node(${target})
        endif()
    endforeach()
endfunction()
