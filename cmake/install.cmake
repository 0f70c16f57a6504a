# cmake --install: the program, the headers, the libraries, a CMake package and pkg-config files.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/multum)

# The library is static, so its users link Highway too. One that was built here is folded into the archive instead.
get_target_property(multum_needs_hwy hwy::hwy IMPORTED)
if(multum_needs_hwy)
    target_link_libraries(multum PRIVATE $<INSTALL_INTERFACE:hwy::hwy>)
    set(hwy_requirement libhwy)
else()
    target_sources(multum PRIVATE $<TARGET_OBJECTS:hwy>)
    set(hwy_requirement "")
endif()

set(sdl_requirement "")
if(MULTUM_WINDOW)
    set(sdl_requirement sdl2)
endif()

# Installs a library with its part of the CMake package, and NAME.pc. That finds the prefix from its own place, so it
# holds for any --prefix and survives a move.
function(multum_install_library target name description requires)
    install(TARGETS ${target} EXPORT ${name} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT ${name} NAMESPACE multum:: FILE ${name}-targets.cmake DESTINATION ${package_dir})

    file(RELATIVE_PATH libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
    file(RELATIVE_PATH includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    file(RELATIVE_PATH prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
    string(REGEX REPLACE "/$" "" prefix ${prefix})
    configure_file(${PROJECT_SOURCE_DIR}/cmake/multum.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

multum_install_library(multum multum "${PROJECT_DESCRIPTION}" "${hwy_requirement}")
set_target_properties(multum_window PROPERTIES EXPORT_NAME window)
multum_install_library(multum_window multum-window "A window for multum's frames" "multum ${sdl_requirement}")
multum_install_library(multum_textbook multum-textbook "A rasterizer that is written to be read" multum)
if(TARGET multum_program)
    install(TARGETS multum_program)
endif()

install(DIRECTORY rasterizer/include/ samplers/include/ TYPE INCLUDE)
install(FILES rasterizer/textbook/textbook.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/multum)
install(DIRECTORY rasterizer/textbook DESTINATION ${CMAKE_INSTALL_DATADIR}/multum)
install(FILES LICENSE TYPE DOC)

configure_package_config_file(cmake/multum-config.cmake.in multum-config.cmake INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(multum-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/multum-config.cmake ${PROJECT_BINARY_DIR}/multum-config-version.cmake
        DESTINATION ${package_dir})
