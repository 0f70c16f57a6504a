# What `multum render` draws, without the command line's parser or any panel. The Python package draws with it too.
set(demos_dir ${CMAKE_CURRENT_LIST_DIR})
add_library(multum_scene STATIC
    ${demos_dir}/framework/arguments.cpp ${demos_dir}/framework/guides.cpp ${demos_dir}/framework/magnitude.cpp
    ${demos_dir}/cli/run/console.cpp ${demos_dir}/cli/run/options.cpp)
multum_add_sources(multum_scene ${demos_dir}/cli/scene)
multum_set_warnings(multum_scene)
target_include_directories(multum_scene PUBLIC ${demos_dir})
target_link_libraries(multum_scene PUBLIC multum::window PRIVATE multum_fast_float)
