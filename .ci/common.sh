# shellcheck shell=bash
# What the steps share. Each has its own folder in build-ci/, and can be run alone.

# shellcheck source=../scripts/tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/tools.sh"
cd "$root" || exit
builds=$root/build-ci
tools=$builds
export MULTUM_TOOLS_DIR=$tools

# An option that leaves AVX2 and the scalar code, for steps to which every instruction set looks alike.
export one_vector_target=-DMULTUM_INSTRUCTION_SETS=avx2

# Options that compile each file by itself, with no header that it did not ask for.
export file_by_file=(-DMULTUM_PRECOMPILE_HEADERS=OFF -DMULTUM_UNITY_BUILD=OFF)

# Options for a step that asks only whether the code compiles and links.
export unoptimized=(-DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0 -DMULTUM_OPTIMIZE_ALWAYS=OFF)

# strict_build NAME OPTION...: configures build-ci/NAME with warnings as errors, and makes it the build folder.
strict_build() {
    build=$builds/$1
    shift
    configure -DMULTUM_WARNINGS_AS_ERRORS=ON -DMULTUM_BENCHMARKS=OFF "$@"
}

# sanitized_build NAME FLAGS OPTION...: a `strict_build` by Clang, with assertions, at -O1.
sanitized_build() {
    strict_build "$1" -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS="$2" -DMULTUM_OPTIMIZE_ALWAYS=OFF \
        -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG="-O1 -gline-tables-only" "${@:3}"
}

# check_program [COMMAND...]: the program, run through COMMAND, must draw the same bytes as the gcc step's.
# The panel is left out: Dear ImGui estimates square roots, which each make of CPU does in its own way.
check_program() {
    local arguments=(demo cube --no-ui --size 160x120 --frames 2 -o) program=$build/bin/multum
    [[ -f $program ]] || program+=.exe
    [[ -x $builds/gcc/bin/multum ]] || fail "Run .ci/gcc first."
    "$builds/gcc/bin/multum" "${arguments[@]}" "$build/expected.ppm"
    "$@" "$program" "${arguments[@]}" "$build/actual.ppm"
    cmp "$build/expected.ppm" "$build/actual.ppm"
}

# check_exact_instructions OBJDUMP: fails if the library holds a fused multiply-add or a reciprocal estimate, of x86
# or of ARM. Their results differ from one CPU to another.
check_exact_instructions() {
    local listing=$build/libmultum.s
    "$1" --disassemble --demangle --no-show-raw-insn "$build/libmultum.a" >"$listing"
    grep -Eq '\s(mulss|fmul)\s' "$listing" || fail "$listing is not the library's code: it multiplies nothing."
    awk '/^[0-9a-f]+ </ { name = $0 }
         $2 ~ /^(v?fn?m(add|sub)|fml[as]|fcmla|v?(rcp|rsqrt)|frecp|frsqrt)/ { print name, $2; found = 1 }
         END { exit found }' "$listing" || fail "The library holds the inexact instructions above."
}

# Puts clang-tidy 22 on the PATH. Earlier ones search the system's headers too, and take three times as long.
find_clang_tidy() {
    conda_forge tidy clang-tools=22 clang=22
    mkdir -p "$prefix/alone"
    ln -sf ../bin/clang-tidy "$prefix/alone/"
    PATH=$prefix/alone:$PATH
}

# cross_build NAME OPTION...: a headless `strict_build` of the goldens for another platform.
cross_build() {
    find_foreign_dependencies
    strict_build "$@" -DMULTUM_WINDOW=OFF -DMULTUM_GOLDENS_ONLY=ON "${foreign_dependencies[@]}"
}
