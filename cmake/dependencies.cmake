# Each dependency is the system's package if there is one, and else a pinned download.
# Nothing is looked for until the part that needs it is built.

include(FetchContent)

# Downloads a revision of a GitHub repository, and sets NAME_SOURCE_DIR. Its own CMakeLists.txt is not read.
# -DFETCHCONTENT_SOURCE_DIR_NAME=FOLDER uses that folder instead.
macro(multum_download name repository revision sha256)
    FetchContent_Declare(${name} URL https://github.com/${repository}/archive/${revision}.tar.gz
        URL_HASH SHA256=${sha256} TLS_VERIFY ON SOURCE_SUBDIR no-cmake)
    FetchContent_MakeAvailable(${name})
endmacro()

# A target for a library that is headers alone. Their warnings are not ours.
function(multum_add_headers target folder)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE ${folder})
endfunction()

# Treats the headers of a target that is built here as the system's, like those of an installed one.
function(multum_silence_headers target)
    get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
    set_target_properties(${target} PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${folders}")
endfunction()

# Threads::Threads, hwy::hwy, multum_stb, multum_fast_float and multum_json.
function(multum_find_library_dependencies)
    find_package(Threads REQUIRED)

    if(NOT TARGET hwy::hwy)
        find_package(hwy 1.0.3 CONFIG QUIET)
    endif()
    if(NOT TARGET hwy::hwy)
        multum_download(hwy google/highway 1.2.0
            7e0be78b8318e8bdbf6fa545d2ecb4c90f947df03f7aadc42c1967f019e63343)
        set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # so that its options and cache entries take these values
        set(CMAKE_POLICY_DEFAULT_CMP0126 NEW)
        foreach(part CONTRIB EXAMPLES INSTALL TESTS)
            set(HWY_ENABLE_${part} OFF)
        endforeach()
        set(BUILD_TESTING OFF)
        set(HWY_FORCE_STATIC_LIBS ON)
        add_subdirectory(${hwy_SOURCE_DIR} ${hwy_BINARY_DIR} EXCLUDE_FROM_ALL)
        multum_silence_headers(hwy)
        if(NOT TARGET hwy::hwy)
            add_library(hwy::hwy ALIAS hwy)
        endif()
    endif()

    find_path(MULTUM_STB_DIR stb_image.h PATH_SUFFIXES stb)
    set(stb_SOURCE_DIR ${MULTUM_STB_DIR})
    if(NOT MULTUM_STB_DIR)
        multum_download(stb nothings/stb 5736b15f7ea0ffb08dd38af21067c314d6a3aae9
            d00921d49b06af62aa6bfb97c1b136bec661dd11dd4eecbcb0da1f6da7cedb4c)
    endif()
    multum_add_headers(multum_stb ${stb_SOURCE_DIR})

    find_path(MULTUM_FAST_FLOAT_DIR fast_float/fast_float.h)
    if(MULTUM_FAST_FLOAT_DIR)
        multum_add_headers(multum_fast_float ${MULTUM_FAST_FLOAT_DIR})
    else()
        multum_download(fast_float fastfloat/fast_float v6.1.6
            4458aae4b0eb55717968edda42987cabf5f7fc737aee8fede87a70035dba9ab0)
        multum_add_headers(multum_fast_float ${fast_float_SOURCE_DIR}/include)
    endif()

    find_path(MULTUM_JSON_DIR nlohmann/json.hpp)
    if(MULTUM_JSON_DIR)
        multum_add_headers(multum_json ${MULTUM_JSON_DIR})
    else()
        multum_download(nlohmann_json nlohmann/json v3.11.2
            d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273)
        multum_add_headers(multum_json ${nlohmann_json_SOURCE_DIR}/include)
    endif()
endfunction()

# Sets multum_needs_draco if draco::draco is installed. It is large and seldom needed, so it is never downloaded.
macro(multum_find_draco)
    if(MULTUM_DRACO AND NOT TARGET draco::draco)
        find_package(draco CONFIG QUIET)
    endif()
    set(multum_needs_draco OFF)
    if(MULTUM_DRACO AND TARGET draco::draco)
        get_target_property(multum_needs_draco draco::draco IMPORTED)
    endif()
endmacro()

# SDL2::SDL2. A downloaded one is static, and is installed along with multum.
function(multum_find_sdl)
    if(NOT TARGET SDL2::SDL2)
        find_package(SDL2 CONFIG QUIET)
    endif()
    if(NOT TARGET SDL2::SDL2)
        multum_download(sdl2 libsdl-org/SDL release-2.32.10
            03f9d7c191a837525c9cda6406af2f2e48be02b5e7eb03d949cc9f1e9ca41c8b)
        set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
        set(SDL_SHARED OFF)
        set(SDL_STATIC ON)
        set(SDL_TEST OFF)
        set(CMAKE_POLICY_DEFAULT_CMP0126 NEW)
        set(SDL_CMAKE_DEBUG_POSTFIX "") # multum-window.pc names the library
        set(SDL2_DISABLE_UNINSTALL ON)
        set(SDL2_DISABLE_INSTALL ON)
        if(MULTUM_INSTALL)
            set(SDL2_DISABLE_INSTALL OFF)
        endif()
        add_subdirectory(${sdl2_SOURCE_DIR} ${sdl2_BINARY_DIR})
        multum_silence_headers(SDL2-static)
        if(NOT TARGET SDL2::SDL2)
            add_library(SDL2::SDL2 ALIAS SDL2-static)
        endif()
    endif()
endfunction()

# Sets multum_imgui to the target of a Dear ImGui that is at hand, if there is one.
macro(multum_find_imgui)
    set(multum_imgui "")
    if(NOT TARGET imgui::imgui)
        find_package(imgui CONFIG QUIET)
    endif()
    if(TARGET imgui::imgui)
        set(multum_imgui imgui::imgui)
    else()
        find_package(PkgConfig QUIET)
        if(PKG_CONFIG_FOUND)
            pkg_check_modules(multum_imgui QUIET IMPORTED_TARGET GLOBAL imgui>=1.86)
        endif()
        if(TARGET PkgConfig::multum_imgui)
            set(multum_imgui PkgConfig::multum_imgui)
        endif()
    endif()
endmacro()

# The same with a downloaded one. That target has just its headers, and multum_imgui_objects goes into multum::ui.
function(multum_download_imgui)
    multum_download(imgui ocornut/imgui v1.86
        6ba6ae8425a19bc52c5e067702c48b70e4403cd339cba02073a462730a63e825)
    multum_add_headers(multum_imgui_headers ${imgui_SOURCE_DIR})
    set(sources imgui.cpp imgui_demo.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
    list(TRANSFORM sources PREPEND ${imgui_SOURCE_DIR}/)
    add_library(multum_imgui_objects OBJECT EXCLUDE_FROM_ALL ${sources})
    target_compile_options(multum_imgui_objects PRIVATE ${multum_exact_flags})
    target_compile_features(multum_imgui_objects PRIVATE cxx_std_11)
    set(multum_imgui multum_imgui_headers PARENT_SCOPE)
endfunction()

# CLI11::CLI11.
function(multum_find_program_dependencies)
    find_package(CLI11 2 CONFIG QUIET)
    if(NOT TARGET CLI11::CLI11)
        multum_download(cli11 CLIUtils/CLI11 v2.4.2
            f2d893a65c3b1324c50d4e682c0cdc021dd0477ae2c048544f39eed6654b699a)
        multum_add_headers(CLI11::CLI11 ${cli11_SOURCE_DIR}/include)
    endif()
endfunction()

# doctest::doctest.
function(multum_find_doctest)
    find_package(doctest 2.4 CONFIG QUIET)
    if(NOT TARGET doctest::doctest)
        multum_download(doctest doctest/doctest v2.4.11
            632ed2c05a7f53fa961381497bf8069093f0d6628c5f26286161fbd32a560186)
        multum_add_headers(doctest::doctest ${doctest_SOURCE_DIR})
    endif()
endfunction()

# benchmark::benchmark_main.
function(multum_find_benchmark)
    find_package(benchmark CONFIG QUIET)
    if(NOT TARGET benchmark::benchmark_main)
        multum_download(benchmark google/benchmark v1.8.5
            d26789a2b46d8808a48a4556ee58ccc7c497fcd4c0af9b90197674a81e04798a)
        set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
        foreach(part TESTING INSTALL WERROR)
            set(BENCHMARK_ENABLE_${part} OFF)
        endforeach()
        add_subdirectory(${benchmark_SOURCE_DIR} ${benchmark_BINARY_DIR} EXCLUDE_FROM_ALL)
        multum_silence_headers(benchmark)
    endif()
endfunction()
