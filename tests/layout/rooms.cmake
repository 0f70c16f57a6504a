# Holds the library's private includes to one direction. docs/architecture.md draws the same plan.
cmake_minimum_required(VERSION 3.22)

# What each room of rasterizer/src may include, besides its own files and rasterizer/include.
set(ground math simd file)
set(math ${ground})
set(simd ${ground})
set(file ${ground})
set(image ${ground})
set(mesh ${ground})
set(formats ${ground} image mesh)
set(shading ${ground})
set(stages ${ground})
set(pipeline ${ground} image mesh shading stages)
set(inspect ${ground} shading stages pipeline)
set(text ${ground})
set(window ${ground} image formats)

# The same for samplers/src, and then the only private files of the rasterizer that it may take.
set(texture filters)
set(filters texture)
set(maps texture filters)
set(models maps)
set(lab texture filters)
set(for_samplers
    simd/each_target.hpp simd/lanes.hpp simd/scalar.hpp simd/scalar_lanes-inl.h simd/four_channels-inl.h
    math/elementary-inl.h math/finite.hpp math/number_text.hpp image/alpha.hpp image/layout.hpp
    shading/light.hpp shading/stock.hpp shading/recorder.hpp shading/plain_run.hpp shading/sequel.hpp shading/surroundings.hpp
    inspect/graders/trial.hpp)

file(GLOB_RECURSE sources RELATIVE ${root} ${root}/rasterizer/* ${root}/samplers/* ${root}/ui/* ${root}/demos/*)
list(FILTER sources INCLUDE REGEX "[.](cpp|hpp|h)$")
if(NOT sources)
    message(FATAL_ERROR "there are no sources under ${root}")
endif()

foreach(source IN LISTS sources)
    set(room "")
    if(source MATCHES "^(rasterizer|samplers)/src/([a-z]+)/")
        set(room ${CMAKE_MATCH_2})
        if(NOT DEFINED ${room})
            message(SEND_ERROR "${source} is in a room that this plan lacks")
        endif()
    elseif(source MATCHES "^(rasterizer|samplers)/src/")
        message(SEND_ERROR "${source} lies loose: put it in a room")
    endif()

    file(STRINGS ${root}/${source} lines REGEX "^#(include|define MULTUM_KERNELS) \"")
    foreach(line IN LISTS lines)
        string(REGEX REPLACE "^[^\"]*\"([^\"]*)\".*" "\\1" header "${line}")
        string(REGEX REPLACE "/.*" "" other_room ${header})
        set(near ${room} ${${room}})

        if(source MATCHES "^rasterizer/" AND (EXISTS ${root}/samplers/include/${header} OR EXISTS ${root}/samplers/src/${header}))
            message(SEND_ERROR "${source} includes ${header}, but the rasterizer knows nothing of the samplers")
        elseif(NOT EXISTS ${root}/rasterizer/src/${header} AND NOT EXISTS ${root}/samplers/src/${header})
            continue() # it is public, or the includer's own
        elseif(NOT other_room IN_LIST near AND NOT (source MATCHES "^samplers/src/" AND header IN_LIST for_samplers))
            message(SEND_ERROR "${source} may not include ${header}")
        endif()
    endforeach()
endforeach()
