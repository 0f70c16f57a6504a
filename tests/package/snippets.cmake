# Turns the C++ blocks of Markdown pages into source files. docs/building.md gives the rules for writing them.

# Leaves an unchanged file alone, so that it is not compiled again.
function(multum_write_snippet name text)
    file(CONFIGURE OUTPUT ${name} CONTENT "@text@" @ONLY)
    set(files ${files} ${CMAKE_CURRENT_BINARY_DIR}/${name} PARENT_SCOPE)
endfunction()

# Sets `result` to the files: PAGE-N.cpp for block N of a page if it is a whole file, and one for all the fragments.
function(multum_extract_snippets result)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    set(files "")
    set(fragments "#include \"snippet_context.hpp\"\n")

    foreach(page IN LISTS ARGN)
        cmake_path(GET page STEM stem)
        string(MAKE_C_IDENTIFIER ${stem} stem)
        file(READ ${page} text)
        set(rest "${text}")
        set(number 0)

        while(rest MATCHES "```cpp([^\n]*)\n(.*)")
            string(STRIP "${CMAKE_MATCH_1}" kind)
            set(rest "${CMAKE_MATCH_2}")
            math(EXPR number "${number} + 1")
            string(FIND "${rest}" "```" end)
            string(SUBSTRING "${rest}" 0 ${end} code)

            # So that the compiler's messages point into the page.
            string(REGEX REPLACE "[^\n]" "" all_breaks "${text}")
            string(REGEX REPLACE "[^\n]" "" later_breaks "${rest}")
            string(LENGTH "${all_breaks}" all)
            string(LENGTH "${later_breaks}" later)
            math(EXPR line "${all} - ${later} + 1")
            set(code "#line ${line} \"${page}\"\n${code}")

            if(code MATCHES "\n *#include")
                multum_write_snippet(${stem}-${number}.cpp "${code}")
            elseif(kind STREQUAL "declarations")
                string(APPEND fragments "namespace page_${stem} {\n${code}}\n")
            else()
                string(APPEND fragments "namespace page_${stem} { void block_${number}() {\n${code}} }\n")
            endif()
        endwhile()
    endforeach()

    multum_write_snippet(fragments.cpp "${fragments}")
    set(${result} ${files} PARENT_SCOPE)
endfunction()
