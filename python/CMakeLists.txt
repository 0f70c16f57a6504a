# multum._core, the compiled half of the Python package. pip builds it, by way of ../pyproject.toml.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
include(../demos/scene.cmake)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nanobind_add_module(_core NB_SUPPRESS_WARNINGS NB_DOMAIN multum NOMINSIZE ${sources})
multum_set_warnings(_core)
target_link_libraries(_core PRIVATE multum_scene)
target_compile_options(_core PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O2>)
nanobind_add_stub(multum_python_stubs MODULE _core OUTPUT _core.pyi PYTHON_PATH $<TARGET_FILE_DIR:_core> DEPENDS _core)

# A wheel needs only NumPy, so it takes along the system's Highway and Draco, if they are shared libraries.
set_target_properties(_core PROPERTIES INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
install(TARGETS _core RUNTIME_DEPENDENCIES PRE_INCLUDE_REGEXES hwy draco PRE_EXCLUDE_REGEXES .*
        LIBRARY DESTINATION multum RUNTIME DESTINATION multum FRAMEWORK DESTINATION multum)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_core.pyi DESTINATION multum)
