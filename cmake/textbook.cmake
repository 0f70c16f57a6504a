# multum::textbook. Its folder holds only what a student reads, so its build is described here.

set(textbook_dir ${PROJECT_SOURCE_DIR}/rasterizer/textbook)

add_library(multum_textbook STATIC)
add_library(multum::textbook ALIAS multum_textbook)
multum_add_sources(multum_textbook ${textbook_dir})
multum_set_warnings(multum_textbook)
target_link_libraries(multum_textbook PUBLIC multum::multum)
set_target_properties(multum_textbook PROPERTIES EXPORT_NAME textbook)
if(NOT PROJECT_IS_TOP_LEVEL AND NOT MULTUM_INSTALL)
    set_target_properties(multum_textbook PROPERTIES EXCLUDE_FROM_ALL ON) # built only for those who link it
endif()

# Programs say <multum/textbook.hpp>, whether or not the library is installed.
file(CONFIGURE OUTPUT textbook/multum/textbook.hpp CONTENT "#include \"${textbook_dir}/textbook.hpp\"\n")
target_include_directories(multum_textbook INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/textbook>)
