# multum::ui. It is written against the public headers alone.
add_library(multum_ui STATIC)
add_library(multum::ui ALIAS multum_ui)

multum_add_sources(multum_ui src)
multum_set_warnings(multum_ui)
target_include_directories(multum_ui PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(multum_ui PUBLIC multum::window $<BUILD_INTERFACE:${multum_imgui}>)
if(TARGET multum_imgui_objects)
    target_sources(multum_ui PRIVATE $<TARGET_OBJECTS:multum_imgui_objects>)
endif()
if(NOT PROJECT_IS_TOP_LEVEL AND NOT MULTUM_INSTALL)
    set_target_properties(multum_ui PROPERTIES EXCLUDE_FROM_ALL ON) # built only for those who link it
endif()
