# What version 1.0 promised. These tests pass against that version too, and may grow but not change before version 2.
add_executable(multum_released_tests ../support/main.cpp)
multum_add_sources(multum_released_tests .)
multum_set_warnings(multum_released_tests)
target_link_libraries(multum_released_tests PRIVATE multum_test_support multum_cli multum::multum multum::window)
add_test(NAME released COMMAND multum_released_tests)

# ../package holds the installed package and the pkg-config files to the same.
foreach(target multum multum_window multum_program)
    if(NOT TARGET ${target})
        message(SEND_ERROR "the released target ${target} is gone")
    endif()
endforeach()
foreach(option WINDOW OPTIMIZE_ALWAYS WARNINGS_AS_ERRORS INSTALL BENCHMARKS FUZZ GOLDENS_ONLY PRECOMPILE_HEADERS)
    if(NOT DEFINED MULTUM_${option})
        message(SEND_ERROR "the released option MULTUM_${option} is gone")
    endif()
endforeach()
