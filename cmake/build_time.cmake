# Most of a small file's compile time goes to headers that it shares with its neighbors, and to the templates in them.
# So common headers are precompiled, and neighboring files are joined into a few translation units.
#
# Either shows a file names that it did not ask for. It may still take any private name that it likes, because the
# files are read here, and those whose names could meet are kept apart. That leans on the formatter, which starts every
# declaration of a namespace at the left margin.

# Sets `code` to a file's C++ without comments and strings, and `names` to the names that it keeps to itself.
function(multum_read_source file)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} code)
    string(REPLACE "\n}  // namespace\n" "\n`" code "${code}") # marks the end of an unnamed namespace
    string(REPLACE "-inl.h\"" "\"\n#define" code "${code}") # formulas, like macros, must not be seen twice
    string(REGEX REPLACE "//[^\n]*|\"[^\"\n]*\"|\\[\\[[a-z_]+]] " "" code "${code}")
    string(REGEX REPLACE "[][;\\]" "," code "${code}") # these mean something in CMake's lists

    string(REGEX MATCHALL "\nnamespace {[^`]*|\n(static|using|const|constexpr) [^\n]*" private "${code}")
    string(REGEX MATCHALL "\n[A-Za-z][^\n]*" declarations "${private}")
    list(FILTER declarations EXCLUDE REGEX "^\n(namespace |template |using detail::)")
    foreach(depth RANGE 2)
        string(REGEX REPLACE "\\([^();]*\\)|{[^{};]*}" "," declarations "${declarations}")
    endforeach()
    string(REGEX MATCHALL "[A-Za-z_][A-Za-z_0-9]*( final| [=:{]|[,({])" names "${declarations}")
    list(TRANSFORM names REPLACE "[ ,({].*" "")
    list(REMOVE_ITEM names const noexcept)
    set(code "${code}" PARENT_SCOPE)
    set(names "${names}" PARENT_SCOPE)
endfunction()

# Sets `result` to a pattern that finds a type being given a name that a header has taken. The other arguments are globs.
function(multum_taken_types result)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
    file(GLOB_RECURSE headers ${ARGN})
    set(keyword "(struct|class|enum class|using)")
    set(types "")
    foreach(header IN LISTS headers)
        file(STRINGS ${header} lines REGEX "^${keyword} [A-Z]" ENCODING UTF-8)
        string(REGEX MATCHALL "${keyword} [A-Z][A-Za-z0-9]*" found "${lines}")
        list(APPEND types ${found})
    endforeach()
    list(TRANSFORM types REPLACE ".* " "")
    list(REMOVE_DUPLICATES types)
    list(JOIN types "|" types)
    set(${result} "\n${keyword} (${types}) " PARENT_SCOPE)
endfunction()

# Puts a file that has just been read into the first unit that has room, and whose private names it never mentions, and
# sets `compiled` to that unit. Larger units would save a little more, but leave cores idle.
macro(multum_join_source)
    foreach(unit RANGE 1 1000)
        list(LENGTH files_in_${unit} size)
        list(JOIN names_in_${unit} "|" taken)
        if(size LESS 16 AND (NOT taken OR NOT code MATCHES "[^A-Za-z_0-9.:](${taken})[^A-Za-z_0-9]"))
            list(APPEND files_in_${unit} ${source})
            list(APPEND names_in_${unit} ${names})
            set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${unit})
            set(compiled ${binaries}/CMakeFiles/${target}.dir/Unity/unity_${unit}_cxx.cxx)
            break()
        endif()
    endforeach()
endmacro()

function(multum_shorten_target target precompiled_types library_types)
    get_target_property(folder ${target} SOURCE_DIR)
    get_target_property(binaries ${target} BINARY_DIR)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder} NORMALIZE)
        if(NOT EXISTS ${source})
            continue() # the build will write it
        endif()
        multum_read_source(${source})
        set(compiled ${source})
        get_source_file_property(flags ${source} TARGET_DIRECTORY ${target} COMPILE_OPTIONS)
        if(flags OR code MATCHES "${precompiled_types}")
            set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        elseif(NOT code MATCHES "\n#(define|if|pragma)|\nusing namespace |${library_types}")
            multum_join_source()
        endif()
        if(NOT code MATCHES "\n#define (MULTUM_KERNELS|STB_IMAGE)")
            list(APPEND cold ${compiled})
        endif()
    endforeach()

    # A program's time goes to the kernels and the image codecs, so a Debug build optimizes the library's other files less.
    # The precompiled header is not among those, because GCC passes its level on to the kernels.
    if(target STREQUAL "multum" AND MULTUM_OPTIMIZE_ALWAYS AND MULTUM_UNITY_BUILD AND NOT MSVC)
        set_property(SOURCE ${cold} TARGET_DIRECTORY multum APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Debug>:-O1>)
    endif()

    # GCC takes a joined file for a header, where an unnamed namespace would be a mistake. And its optimizer's false alarms
    # about its own headers come and go with a file's company. A build that goes file by file has all of these warnings.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage -Wno-array-bounds -Wno-restrict
            -Wno-stringop-overflow -Wno-stringop-overread -Wno-uninitialized -Wno-maybe-uninitialized)
    endif()

    list(LENGTH sources count)
    if(MULTUM_UNITY_BUILD AND target MATCHES "^multum(_window|_scene|_demos|_cli|_tests|_demo_tests)?$") # the large ones
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    endif()
    if(MULTUM_PRECOMPILE_HEADERS AND count GREATER 15)
        target_precompile_headers(${target} PRIVATE
            <algorithm> <array> <atomic> <cmath> <ostream> <multum/error.hpp> <multum/frame.hpp> <multum/texture.hpp>)
        if(target STREQUAL "multum" AND multum_compiler_macros MATCHES "__x86_64__")
            target_precompile_headers(multum PRIVATE <immintrin.h>)
        endif()
    endif()
endfunction()

# Does both, as the options say, for each of the project's targets that is large enough to gain. Call it last.
function(multum_shorten_build)
    if(MULTUM_UNITY_BUILD OR MULTUM_PRECOMPILE_HEADERS)
        multum_taken_types(precompiled_types rasterizer/include/*.hpp samplers/include/texture.hpp)
        multum_taken_types(library_types rasterizer/*.hpp samplers/*.hpp)
        get_property(targets GLOBAL PROPERTY multum_targets)
        foreach(target IN LISTS targets)
            multum_shorten_target(${target} "${precompiled_types}" "${library_types}")
        endforeach()
    endif()
endfunction()
