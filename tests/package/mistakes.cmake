# Compiles common mistakes one by one, and checks that each is refused, with its cure, in under 25 lines.
# Clang lists every candidate even for a deleted function, so only GCC is held to the length.
cmake_minimum_required(VERSION 3.22)

file(MAKE_DIRECTORY ${work})
set(compile ${compiler} -std=c++20 -I${root}/rasterizer/include -I${root}/samplers/include -I${work})
set(ENV{LC_ALL} C)
string(COMPARE EQUAL "${compiler_id}" GNU is_gcc)

# Parsing the library's headers once makes each case five times as quick.
file(WRITE ${work}/context.hpp "#include <multum/multum.hpp>\nusing namespace multum;\n")
execute_process(COMMAND ${compile} -x c++-header ${work}/context.hpp -o ${work}/context.hpp.gch
    COMMAND_ERROR_IS_FATAL ANY)

function(check_refused cure statement)
    file(WRITE ${work}/mistake.cpp
        "void draw(View view, Mesh mesh, Texture texture, Image image, Mat4 m, Vec3 p) {\n    ${statement};\n}\n")
    execute_process(COMMAND ${compile} -include ${work}/context.hpp -fsyntax-only ${work}/mistake.cpp
        RESULT_VARIABLE code ERROR_VARIABLE said)
    string(REGEX REPLACE "[^\n]" "" breaks "${said}")
    string(LENGTH "${breaks}" lines)
    string(FIND "${said}" "${cure}" cure_at)
    message(STATUS "${lines} lines: ${statement}")
    if(code EQUAL 0 OR cure_at EQUAL -1 OR (is_gcc AND lines GREATER_EQUAL 25))
        message(SEND_ERROR "this should be refused briefly, with '${cure}':\n${statement}\n${said}")
    elseif(is_gcc AND said MATCHES "assert[^\n]*a (wide )?shader takes" AND NOT ARGN STREQUAL "OF_THE_SHADER")
        message(SEND_ERROR "the shader's signature is not to blame:\n${statement}\n${said}")
    endif()
endfunction()

function(in_plain_shader cure body)
    check_refused("${cure}" "view.draw(mesh, [&](const Fragment& f) { ${body}; })" ${ARGN})
endfunction()

function(in_wide_shader cure body)
    check_refused("${cure}" "view.draw(mesh, wide([&](const Fragments& f) { ${body}; }))" ${ARGN})
endfunction()

in_plain_shader("to_vec3(v, z)" "return to_color(f.position() + f.pixel())")
in_plain_shader("to_color(v)" "return f.color() * Vec4{1, 0, 0, 1}")
in_plain_shader("transform_point" "return to_color(m * f.position())")
in_plain_shader("uv.value" "return texture.sample(f.uv() * f.uv())")
in_plain_shader("uv.value" "return gray(fract(f.uv() * 8).x)")
in_plain_shader("add a level" "return texture.sample(f.pixel())")
in_plain_shader("texture.sample" "return texture * f.color()")
in_plain_shader("to_color(pixel)" "return image.at(0, 0) * 0.5f")
in_plain_shader("compare a component" "return gray(f.normal() > 0 ? 1 : 0)")
in_plain_shader("mod(x, y)" "return to_color(f.position() % 2)")
in_plain_shader("v.xyz()" "return gray(dot(f.normal(), m[2]))")
in_plain_shader("to_color(" "return f.normal() * 0.5f + 0.5f" OF_THE_SHADER)
in_wide_shader("select(mask" "return f.depth() < 0.5f ? f.color() : Colors(gray(0))")
in_wide_shader("& and |" "return select(f.depth() < 0.5f && f.front_facing(), f.color(), gray(0))")
in_wide_shader("declare it as" "Color sum; sum += f.color(); return sum")
in_wide_shader("transform_point" "return to_color(m * f.position())")
in_wide_shader("to_color(" "return f.normal()" OF_THE_SHADER)
check_refused("wide(...)" "view.draw(mesh, [](const Fragments& f) { return f.color(); })" OF_THE_SHADER)
check_refused("Unlit{...}" "view.draw(mesh, texture)" OF_THE_SHADER)
check_refused("degrees(x)" "m = rotate(degrees(45) + 10, p)")
check_refused("length(a - b)" "if (p == 0) return")
