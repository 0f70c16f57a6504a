# Uses a copy of demos/starter as a student would. Included by use_library.cmake, which installs the library first.

set(starter ${work}/starter)
set(exercises coverage perspective pyramid trilinear phong)
set(answers ${CMAKE_CURRENT_LIST_DIR})

function(copy_starter)
    file(COPY ${CMAKE_HOME_DIRECTORY}/demos/starter DESTINATION ${work})
endfunction()

function(check_length file most)
    file(READ ${starter}/${file} text)
    string(REGEX REPLACE "[^\n]" "" breaks "${text}")
    string(LENGTH "${breaks}" lines)
    if(lines GREATER most)
        message(FATAL_ERROR "the starter's ${file} has ${lines} lines, and may have ${most}")
    endif()
endfunction()

# Runs `multum compare` with the other arguments, and expects that exit code.
function(check_comparison wanted)
    execute_process(COMMAND ${prefix}/bin/multum compare ${ARGN} WORKING_DIRECTORY ${work} RESULT_VARIABLE code)
    if(NOT code EQUAL wanted)
        message(FATAL_ERROR "multum compare ${ARGN} gave ${code}, not ${wanted}")
    endif()
endfunction()

# `t` must change the picture and change it back, and a drag must turn it.
function(check_part)
    run(${ARGN} --size 64x48 -o first.ppm)
    foreach(events "key t" "key t\n0.1 key t" "drag left 0.5 0.5 0.8 0.4 0.1")
        file(WRITE ${work}/script.txt "multum-script 1\n0 ${events}\n")
        run(${ARGN} --size 64x48 --script script.txt -o later.ppm)
        if(events MATCHES "\n")
            check_comparison(0 first.ppm later.ppm)
        else()
            check_comparison(1 first.ppm later.ppm --tolerance 30 --share 3%)
        endif()
    endforeach()
endfunction()

# Grades what is built, with `grade_flags`. The other arguments are patterns for the tests' outputs, in order.
function(check_marks seconds wanted)
    run(${starter}/build/grade ${grade_flags} results.json ${seconds})
    file(READ ${work}/results.json json)
    string(JSON score GET "${json}" score)
    set(sum 0)
    set(index 0)
    foreach(pattern IN LISTS ARGN)
        string(JSON output GET "${json}" tests ${index} output)
        string(JSON points GET "${json}" tests ${index} score)
        if(NOT output MATCHES "${pattern}")
            message(FATAL_ERROR "test ${index} should say '${pattern}': ${json}")
        endif()
        math(EXPR sum "${sum} + ${points}")
        math(EXPR index "${index} + 1")
    endforeach()
    if(NOT score EQUAL wanted OR NOT sum EQUAL wanted)
        message(FATAL_ERROR "the score should be ${wanted}: ${json}")
    endif()
endfunction()

function(hand_in file)
    file(COPY_FILE ${answers}/${file} ${starter}/exercises.cpp)
    file(TOUCH ${starter}/exercises.cpp)
    run(${CMAKE_COMMAND} --build starter/build --config ${config} --target ${ARGN})
endfunction()

# Saves each exercise's window as EXERCISE-`stage`.ppm.
function(show_all stage)
    foreach(exercise IN LISTS exercises)
        run(${starter}/build/show ${exercise} --size 96x48 -o ${exercise}-${stage}.ppm)
    endforeach()
endfunction()

# Makes a handout, and builds the other arguments with its rasterizer.cpp in place of the starter's.
function(take_from_handout flags folder steps)
    run(${CMAKE_HOME_DIRECTORY}/scripts/handout ${flags} ${folder} ${steps})
    file(COPY_FILE ${work}/${folder}/rasterizer.cpp ${starter}/rasterizer.cpp)
    file(TOUCH ${starter}/rasterizer.cpp)
    run(${CMAKE_COMMAND} --build starter/build --config ${config} --target ${ARGN})
endfunction()

function(check_course)
    set(grade_flags --course)
    string(REPEAT "Given;" 16 all_fail)
    check_marks(60 0 ${all_fail})
    run(${starter}/build/show 10 --size 96x48 -o course-blank.ppm)
    if(CMAKE_HOST_WIN32)
        return() # scripts/handout is a shell script
    endif()

    run(${CMAKE_HOME_DIRECTORY}/scripts/handout whole)
    foreach(file rasterizer.cpp textbook.hpp tests.hpp)
        execute_process(COMMAND ${CMAKE_COMMAND} -E compare_files ${work}/whole/${file} ${starter}/${file}
                        RESULT_VARIABLE differs)
        if(differs)
            message(FATAL_ERROR "demos/starter/${file} is behind the textbook: run scripts/handout --refresh")
        endif()
    endforeach()

    take_from_handout(--solved solved "" check show)
    string(REPEAT "passed;" 16 all_pass)
    check_marks(60 100 ${all_pass})
    run(${starter}/build/show 10 --size 96x48 -o course-solved.ppm)
    check_comparison(1 course-blank.ppm course-solved.ppm --tolerance 8 --share 30%)
    check_comparison(0 course-blank.ppm course-solved.ppm --share 50%)

    # Every other function is left empty, and then those that were not. Each test passes just when its own is given.
    take_from_handout("" odd "transform;2;4;depth_test;uv_derivative;wrap;9" check)
    check_marks(60 53 Given passed Given passed Given passed Given passed Given passed passed Given passed passed Given passed)
    take_from_handout("" even "to_screen;3;barycentric;perspective_correct;7;level_of_detail;trilinear;10" check)
    check_marks(60 47 passed Given passed Given passed Given passed Given passed Given Given passed Given Given passed Given)

    file(STRINGS ${work}/odd/tests.hpp marked REGEX "\"Step ")
    list(LENGTH marked count)
    if(NOT count EQUAL 7)
        message(FATAL_ERROR "a handout should mark only the functions that were asked for: ${marked}")
    endif()
endfunction()

function(check_starter_with_cmake)
    copy_starter()
    if(NOT CMAKE_HOST_WIN32)
        set(config Debug) # as a student's is; MSVC cannot mix that with an optimized library's runtime
    endif()
    run(${CMAKE_COMMAND} -S starter -B starter/build -G ${CMAKE_GENERATOR} ${settings} -Dmultum_ROOT=${prefix}
        -DCMAKE_BUILD_TYPE=${config})
    run(${CMAKE_COMMAND} --build starter/build --config ${config} --parallel 2)

    check_length(part1.cpp 40)
    check_length(part2.cpp 40)
    run(${starter}/build/samples)
    check_part(${starter}/build/part1 sample_cube.ppm)
    check_part(${starter}/build/part2 sample_ring.ply sample_ring.ppm)

    check_course()

    check_marks(60 0 Given Given Given Given Given Given Given)
    show_all(blank)

    hand_in(solutions.cpp check show)
    check_marks(60 100 passed passed passed passed passed passed passed)
    show_all(solved)
    foreach(exercise IN LISTS exercises)
        # Solving it changes the student's half of the window, and no more.
        check_comparison(1 ${exercise}-blank.ppm ${exercise}-solved.ppm --tolerance 8 --share 3%)
        check_comparison(0 ${exercise}-blank.ppm ${exercise}-solved.ppm --share 50%)
    endforeach()

    hand_in(mishaps.cpp check)
    check_marks(2 8 crashed "no answer" "throws: a \"quoted\"" throws passed "ended the program" "Phong's model gives")

    file(REMOVE ${starter}/build/check ${starter}/build/check.exe)
    check_marks(2 0 "compile")
endfunction()

# One program for each of the Makefile's two rules.
function(check_starter_with_make)
    copy_starter()
    check_length(Makefile 8)
    file(COPY_FILE ${answers}/solutions.cpp ${starter}/exercises.cpp)
    run(make -C starter -j2 part1 check)
    run(${starter}/check)
endfunction()
