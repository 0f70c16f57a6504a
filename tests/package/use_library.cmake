# Builds the README's program as a separate project, in the folder `work`, getting multum in the given `way`.
cmake_minimum_required(VERSION 3.22)

set(consumer ${CMAKE_CURRENT_LIST_DIR}/consumer)
set(prefix ${work}/prefix)

# The user's project gets the same tools as the build under test, and the same downloads.
set(inherited CMAKE_CXX_COMPILER CMAKE_CXX_FLAGS CMAKE_MAKE_PROGRAM CMAKE_TOOLCHAIN_FILE
              VCPKG_INSTALLED_DIR VCPKG_TARGET_TRIPLET hwy_DIR MULTUM_STB_DIR MULTUM_FAST_FLOAT_DIR)
load_cache(${build} READ_WITH_PREFIX "" ${inherited}
           CMAKE_GENERATOR CMAKE_HOME_DIRECTORY CMAKE_INSTALL_LIBDIR)
set(settings "")
foreach(name IN LISTS inherited)
    if(${name})
        list(APPEND settings "-D${name}=${${name}}")
    endif()
endforeach()

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${work} COMMAND_ECHO STDOUT COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(configure_consumer type)
    run(${CMAKE_COMMAND} -S ${consumer} -B . -G ${CMAKE_GENERATOR} ${settings} -DCMAKE_BUILD_TYPE=${type}
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DWAY=${way} -DPROGRAM=${program} ${ARGN})
endfunction()

# Installs into one folder and moves the result to another, which only a relocatable package survives.
function(install_library)
    run(${CMAKE_COMMAND} --install ${build} --config ${config} --prefix ${work}/staging)
    file(RENAME ${work}/staging ${prefix})
endfunction()

# The program must save the picture that the README shows. A PNG of one color would be a few kilobytes.
function(check_picture)
    run(${work}/program)
    file(READ ${work}/globe.png signature LIMIT 4 HEX)
    file(SIZE ${work}/globe.png size)
    if(NOT signature STREQUAL "89504e47" OR size LESS 30000)
        message(FATAL_ERROR "${work}/globe.png, of ${size} bytes, is not the README's picture")
    endif()
endfunction()

function(check_headless_window)
    run(${work}/window -o window.ppm --size 5x3 --frames 1)
    file(READ ${work}/window.ppm header LIMIT 7)
    if(NOT header STREQUAL "P6\n5 3\n")
        message(FATAL_ERROR "${work}/window.ppm is not a frame of 5x3 pixels")
    endif()
endfunction()

# Fails unless the command that compiles `source` holds `flag` or lacks it, as `wanted` says.
function(check_flag source flag wanted)
    if(CMAKE_HOST_WIN32 OR NOT EXISTS ${work}/compile_commands.json)
        return() # these flags are GCC's and Clang's, and only some generators list the commands
    endif()
    file(STRINGS ${work}/compile_commands.json command REGEX "\"command\".*${source}")
    string(REGEX MATCH " ${flag} " found "${command}")
    if(NOT command OR (wanted AND NOT found) OR (found AND NOT wanted))
        message(FATAL_ERROR "${flag} should be ${wanted} for ${source}: ${command}")
    endif()
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/starter/starter.cmake)

file(REMOVE_RECURSE ${work})
file(MAKE_DIRECTORY ${work})

if(way STREQUAL "find_package")
    install_library()
    run(${prefix}/bin/multum --help)
    configure_consumer(${config} -Dmultum_ROOT=${prefix} -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON)
    run(${CMAKE_COMMAND} --build . --config ${config})
    check_picture()
    check_flag(README -ffp-contract=off ON)
    configure_consumer(${config} -DCOMPONENTS=window -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=OFF)
    run(${CMAKE_COMMAND} --build . --config ${config})
    check_headless_window()
    check_starter_with_cmake()
elseif(way STREQUAL "pkg-config")
    install_library()
    set(ENV{PKG_CONFIG_PATH} "${prefix}/${CMAKE_INSTALL_LIBDIR}/pkgconfig:$ENV{PKG_CONFIG_PATH}")
    set(ENV{CXX} ${CMAKE_CXX_COMPILER})
    set(ENV{CXXFLAGS} "${CMAKE_CXX_FLAGS}")
    file(COPY ${consumer}/Makefile ${consumer}/window.cpp DESTINATION ${work})
    file(COPY_FILE ${program} ${work}/program.cpp)
    run(make)
    check_picture()
    run(make window PACKAGE=multum-window)
    check_headless_window()
    check_starter_with_make()
else()
    # A Debug project with no SDL. The library's own files were compiled by the build under test, so not again here.
    configure_consumer(Debug -DCHECKOUT=${CMAKE_HOME_DIRECTORY} -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON)
    run(${CMAKE_COMMAND} --build . --config Debug --target objects)
    check_flag(README -ffp-contract=off ON)
    check_flag(README -O2 OFF)
    check_flag(camera.cpp -O2 ON)
    configure_consumer(Debug -DMULTUM_OPTIMIZE_ALWAYS=OFF)
    check_flag(camera.cpp -O2 OFF)
endif()
