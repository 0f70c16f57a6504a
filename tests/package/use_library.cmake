# Builds the README's program as a separate project, in the folder `work`, getting multum in the given `way`.
cmake_minimum_required(VERSION 3.22)

set(consumer ${CMAKE_CURRENT_LIST_DIR}/consumer)
set(prefix ${work}/prefix)

# The user's project gets the same tools as the build under test, and the same downloads.
set(inherited CMAKE_CXX_COMPILER CMAKE_CXX_FLAGS CMAKE_MAKE_PROGRAM CMAKE_TOOLCHAIN_FILE
              VCPKG_INSTALLED_DIR VCPKG_TARGET_TRIPLET hwy_DIR imgui_DIR MULTUM_STB_DIR MULTUM_FAST_FLOAT_DIR
              MULTUM_JSON_DIR MULTUM_DRACO draco_DIR)
load_cache(${build} READ_WITH_PREFIX "" ${inherited}
           CMAKE_GENERATOR CMAKE_HOME_DIRECTORY CMAKE_INSTALL_LIBDIR CMAKE_PROJECT_VERSION)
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

# The panel's one slider runs from 20 to 180 pixels across, and is dragged past its end.
function(check_panel)
    file(WRITE ${work}/drag.txt "multum-script 1\n0.1 drag left 40px 48px 300px 48px 0.1\n")
    ask(${work}/panel --script ${work}/drag.txt -o ${work}/panel.ppm)
    if(NOT output STREQUAL "7")
        message(FATAL_ERROR "the slider of ${work}/panel ended at '${output}', and not at 7")
    endif()
endfunction()

# A lesson that was copied out must draw what it draws inside the program.
function(check_lesson)
    run(${work}/lesson --size 96x54 --frames 30 --no-ui -o alone.ppm)
    run(${prefix}/bin/multum demo peeling --size 96x54 --frames 30 --no-ui -o inside.ppm)
    run(${CMAKE_COMMAND} -E compare_files alone.ppm inside.ppm)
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

# With the options that multum hands on, among `flags`, a user's loops must be vectorized and yet fuse no multiply-add.
function(check_loops flags)
    cmake_host_system_information(RESULT processor QUERY OS_PLATFORM)
    if(CMAKE_HOST_WIN32 OR NOT processor STREQUAL "x86_64")
        return() # the options and instructions below are those of GCC and Clang on x86
    endif()
    string(REGEX MATCHALL " -[fm][^ ]+" flags " ${flags}")
    list(TRANSFORM flags STRIP)
    foreach(cpu x86-64 haswell skylake-avx512 native)
        run(${CMAKE_CXX_COMPILER} -O3 -march=${cpu} ${flags} -S ${consumer}/loops.cpp -o loops.s)
        file(READ ${work}/loops.s code)
        if(code MATCHES "vfn?m(add|sub)")
            message(FATAL_ERROR "with -march=${cpu}, ${work}/loops.s has a fused multiply-add")
        elseif(NOT code MATCHES "blur.*mulps")
            message(FATAL_ERROR "with -march=${cpu}, the blur in ${work}/loops.s is not vectorized")
        endif()
    endforeach()
endfunction()

function(check_loops_with_cmake)
    if(EXISTS ${work}/compile_commands.json)
        file(STRINGS ${work}/compile_commands.json command REGEX "\"command\".*README")
        check_loops("${command}")
    endif()
endfunction()

# Runs the other arguments as a command, and sets `output` to what it prints.
function(ask)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

# SDL's own flags, here as MinGW's package has them, must not reach a user's program.
function(check_sdl_stays_private)
    file(WRITE ${work}/sdl/sdl2.pc "Name: sdl2\nDescription: SDL\nVersion: 2\nCflags: -Dmain=SDL_main\nLibs: -lSDL2main\n")
    ask(${CMAKE_COMMAND} -E env "PKG_CONFIG_PATH=${work}/sdl:$ENV{PKG_CONFIG_PATH}" pkg-config --cflags --libs multum-window)
    if(output MATCHES "SDL_main|SDL2main")
        message(FATAL_ERROR "multum-window.pc passes on SDL's main(): ${output}")
    endif()
endfunction()

# The library that is configured must have this many x86 instruction sets.
function(check_instruction_sets wanted)
    file(GLOB_RECURSE header ${work}/x86_targets.hpp)
    file(READ ${header} text)
    string(REGEX MATCHALL "HWY_" sets "${text}")
    list(LENGTH sets count)
    if(NOT count EQUAL wanted)
        message(FATAL_ERROR "there should be ${wanted} instruction sets: ${text}")
    endif()
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/starter/starter.cmake)

file(REMOVE_RECURSE ${work})
file(MAKE_DIRECTORY ${work})

if(way STREQUAL "find_package")
    install_library()
    ask(${prefix}/bin/multum --version)
    if(NOT output STREQUAL "multum ${CMAKE_PROJECT_VERSION}")
        message(FATAL_ERROR "version.hpp gives '${output}', and the package ${CMAKE_PROJECT_VERSION}")
    endif()
    configure_consumer(${config} -Dmultum_ROOT=${prefix} -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON
                       -DCMAKE_DISABLE_FIND_PACKAGE_imgui=ON -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON)
    run(${CMAKE_COMMAND} --build . --config ${config})
    check_picture()
    check_flag(README -ffp-contract=off ON)
    check_loops_with_cmake()
    configure_consumer(${config} -DCOMPONENTS=window -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=OFF)
    run(${CMAKE_COMMAND} --build . --config ${config})
    check_headless_window()
    file(COPY ${CMAKE_HOME_DIRECTORY}/demos/lessons/peeling.cpp DESTINATION ${work})
    configure_consumer(${config} -DCOMPONENTS=ui
                       -DCMAKE_DISABLE_FIND_PACKAGE_imgui=OFF -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=OFF)
    run(${CMAKE_COMMAND} --build . --config ${config})
    check_panel()
    check_lesson()
    check_starter_with_cmake()
elseif(way STREQUAL "pkg-config")
    install_library()
    set(ENV{PKG_CONFIG_PATH} "${prefix}/${CMAKE_INSTALL_LIBDIR}/pkgconfig:$ENV{PKG_CONFIG_PATH}")
    set(ENV{CXX} ${CMAKE_CXX_COMPILER})
    set(ENV{CXXFLAGS} "${CMAKE_CXX_FLAGS}")
    file(COPY ${consumer}/Makefile ${consumer}/window.cpp ${consumer}/panel.cpp DESTINATION ${work})
    file(COPY_FILE ${program} ${work}/program.cpp)
    ask(pkg-config --cflags multum)
    check_loops("${output}")
    check_sdl_stays_private()
    run(make)
    check_picture()
    run(make window PACKAGE=multum-window)
    check_headless_window()
    run(make panel PACKAGE=multum-ui)
    check_panel()
    check_starter_with_make()
else()
    # A Debug project with no SDL. The library's own files were compiled by the build under test, so not again here.
    configure_consumer(Debug -DCHECKOUT=${CMAKE_HOME_DIRECTORY} -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON -DMULTUM_UNITY_BUILD=ON)
    run(${CMAKE_COMMAND} --build . --config Debug --target objects)
    check_flag(README -ffp-contract=off ON)
    check_loops_with_cmake()
    check_flag(README -O2 OFF)
    check_flag(phong.cpp -O2 ON)
    check_flag(phong.cpp -g1 ON)
    check_flag(phong.cpp -O1 OFF)
    check_flag(multum.dir/Unity/unity_1_cxx -O1 ON)
    if(EXISTS /proc/cpuinfo)
        file(STRINGS /proc/cpuinfo has_aes REGEX "^flags.* aes ") # as every x86 has, but for the oldest
        if(has_aes)
            check_instruction_sets(1)
        endif()
    endif()
    configure_consumer(Debug -DMULTUM_OPTIMIZE_ALWAYS=OFF -DMULTUM_INSTALL=ON)
    check_flag(phong.cpp -O2 OFF)
    check_flag(phong.cpp -g1 OFF)
    check_instruction_sets(4)
endif()
