# Without SDL, the same library builds with no display behind it, so that programs on it still run headless.
add_library(multum_window STATIC)
add_library(multum::window ALIAS multum_window)

target_sources(multum_window PRIVATE window.cpp)
multum_add_sources(multum_window input loop)
multum_set_warnings(multum_window)
target_include_directories(multum_window PRIVATE ..)
target_link_libraries(multum_window PUBLIC multum::multum PRIVATE $<BUILD_INTERFACE:multum_fast_float>)

if(MULTUM_WINDOW)
    multum_add_sources(multum_window sdl)
    target_compile_definitions(multum_window PRIVATE SDL_MAIN_HANDLED)
    target_link_libraries(multum_window PRIVATE SDL2::SDL2)
else()
    multum_add_sources(multum_window none)
endif()
