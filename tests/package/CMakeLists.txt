# Tests of what a user meets first: the code in the documentation, and each way to depend on the library.

include(snippets.cmake)

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
multum_extract_snippets(snippets ${PROJECT_SOURCE_DIR}/README.md ${pages})
add_library(multum_snippets OBJECT ${snippets})
target_include_directories(multum_snippets PRIVATE .)
target_link_libraries(multum_snippets PRIVATE multum::textbook multum::ui)
target_compile_options(multum_snippets PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0 -pedantic-errors>)

# The tour's program must print the color that its chapters work out.
add_executable(multum_tour ${CMAKE_CURRENT_BINARY_DIR}/tour-1.cpp)
target_link_libraries(multum_tour PRIVATE multum::textbook)
add_test(NAME tour COMMAND multum_tour)
set_tests_properties(tour PROPERTIES PASS_REGULAR_EXPRESSION "137 141 151")

# The tests below build the starter as a project of its own. This target only tells clang-tidy and editors its flags.
add_library(multum_starter OBJECT EXCLUDE_FROM_ALL)
multum_add_sources(multum_starter ${PROJECT_SOURCE_DIR}/demos/starter starter)
target_include_directories(multum_starter PRIVATE ${PROJECT_SOURCE_DIR}/demos/starter)
target_link_libraries(multum_starter PRIVATE multum::window multum::textbook)
target_compile_options(multum_starter PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wall -Wshadow -Wpedantic>)

if(NOT MSVC AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME package.mistakes COMMAND ${CMAKE_COMMAND}
        -Dcompiler=${CMAKE_CXX_COMPILER} -Dcompiler_id=${CMAKE_CXX_COMPILER_ID} -Droot=${PROJECT_SOURCE_DIR}
        -Dwork=${CMAKE_CURRENT_BINARY_DIR}/mistakes -P ${CMAKE_CURRENT_SOURCE_DIR}/mistakes.cmake)
    set_tests_properties(package.mistakes PROPERTIES LABELS package)
endif()

if(CMAKE_CROSSCOMPILING OR NOT MULTUM_INSTALL)
    return()
endif()

set(ways find_package add_subdirectory FetchContent)
find_package(PkgConfig QUIET)
find_program(MULTUM_MAKE make)
if(UNIX AND PKG_CONFIG_FOUND AND MULTUM_MAKE)
    list(APPEND ways pkg-config)
endif()

foreach(way IN LISTS ways)
    add_test(NAME package.${way} COMMAND ${CMAKE_COMMAND}
        -Dway=${way} -Dbuild=${PROJECT_BINARY_DIR} -Dconfig=$<CONFIG> -Dwork=${CMAKE_CURRENT_BINARY_DIR}/${way}
        -Dprogram=${CMAKE_CURRENT_BINARY_DIR}/README-1.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/use_library.cmake)
    set_tests_properties(package.${way} PROPERTIES LABELS package)
endforeach()

# Never built. It tells editors and clang-tidy where that file's headers are.
add_library(multum_panel_consumer OBJECT EXCLUDE_FROM_ALL consumer/panel.cpp)
target_link_libraries(multum_panel_consumer PRIVATE multum::ui)
