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

set(draco_requirement "")
if(multum_needs_draco)
    set(draco_requirement draco)
endif()

if(multum_missing_sets)
    list(JOIN multum_missing_sets ", " missing)
    install(CODE "message(WARNING \"This multum was built without ${missing}, so it may be slow on other x86 CPUs. \
To install them all, configure with -DMULTUM_INSTRUCTION_SETS=all and build again.\")")
endif()

# pkg-config cannot ask which compiler a user has, so it takes that to be this one.
set(exact_flags -ffp-contract=off)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS multum_mended_gcc)
    list(APPEND exact_flags ${multum_old_gcc_flags})
endif()
list(JOIN exact_flags " " exact_flags)

# To require sdl2.pc would be to pass on its flags, which on Windows rename a program's main() and take away its console.
# So SDL is linked by name.
set(sdl_libraries "")
if(MULTUM_WINDOW)
    set(sdl_libraries -lSDL2)
    get_target_property(sdl_is_installed SDL2::SDL2 IMPORTED)
    find_package(PkgConfig QUIET)
    if(NOT sdl_is_installed)
        get_target_property(needs SDL2::SDL2 LINK_LIBRARIES)
        list(FILTER needs EXCLUDE REGEX "^[$]<|::|NOTFOUND")
        list(TRANSFORM needs PREPEND -l REGEX "^[^-/]")
        list(APPEND sdl_libraries ${needs})
    elseif(PKG_CONFIG_FOUND)
        pkg_check_modules(system_sdl QUIET sdl2)
        if(system_sdl_FOUND)
            set(sdl_libraries ${system_sdl_LDFLAGS})
        endif()
        list(REMOVE_ITEM sdl_libraries -lmingw32 -lSDL2main -mwindows)
    endif()
    list(JOIN sdl_libraries " " sdl_libraries)
endif()

# Installs a library with its part of the CMake package, and NAME.pc. That finds the prefix from its own place, so it
# holds for any --prefix and survives a move.
function(multum_install_library target name description requires libraries)
    install(TARGETS ${target} EXPORT ${name} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT ${name} NAMESPACE multum:: FILE ${name}-targets.cmake DESTINATION ${package_dir})

    file(RELATIVE_PATH libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
    file(RELATIVE_PATH includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    file(RELATIVE_PATH prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
    string(REGEX REPLACE "/$" "" prefix ${prefix})
    configure_file(${PROJECT_SOURCE_DIR}/cmake/multum.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

multum_install_library(multum multum "${PROJECT_DESCRIPTION}" "${hwy_requirement} ${draco_requirement}" "")
set_target_properties(multum_window PROPERTIES EXPORT_NAME window)
multum_install_library(multum_textbook multum-textbook "A rasterizer that is written to be read" multum "")
multum_install_library(multum_window multum-window "A window for multum's frames" multum "${sdl_libraries}")

# multum::ui needs the very Dear ImGui that it was compiled with. A downloaded one is in its archive already.
if(TARGET multum_ui)
    set(imgui_requirement "")
    set(imgui_flags "")
    if(TARGET multum_imgui_objects)
        get_target_property(folder multum_imgui_headers INTERFACE_INCLUDE_DIRECTORIES)
        install(FILES ${folder}/imgui.h ${folder}/imconfig.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/multum)
        install(FILES ${folder}/LICENSE.txt TYPE DOC RENAME LICENSE-imgui)
    else()
        target_link_libraries(multum_ui INTERFACE $<INSTALL_INTERFACE:${multum_imgui}>)
        if(multum_imgui STREQUAL "imgui::imgui")
            set(imgui_flags -limgui) # that one has no file for pkg-config
        else()
            set(imgui_requirement "imgui = ${multum_imgui_VERSION}")
        endif()
    endif()
    set_target_properties(multum_ui PROPERTIES EXPORT_NAME ui)
    multum_install_library(multum_ui multum-ui "Sliders and menus for multum's windows"
                           "multum-window ${imgui_requirement}" "${imgui_flags}")
    install(DIRECTORY ui/include/ TYPE INCLUDE)
endif()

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
