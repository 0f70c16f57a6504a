# shellcheck shell=bash
# What a build for another platform needs beyond the system's packages. All of it goes into the folder `tools`.

# shellcheck source=../scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
tools=${MULTUM_TOOLS_DIR:-$build/tools}

# debian_sources PACKAGE...: unpacks the upstream code of those source packages into $tools/sources/PACKAGE.
# It works on a copy of apt's lists, so the system's stay as they are.
debian_sources() {
    local package apt=$tools/sources/apt
    local options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/parts"
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o "APT::Sandbox::User=$(id -un)")
    for package in "$@"; do
        [[ ! -d $tools/sources/$package ]] || continue
        if [[ ! -f $apt/updated ]]; then
            mkdir -p "$apt/parts" "$apt/lists/partial"
            { cat /etc/apt/sources.list 2>/dev/null || true; } | sed 's/^deb /deb-src /' >"$apt/sources.list"
            { cat /etc/apt/sources.list.d/{debian,ubuntu}.sources 2>/dev/null || true; } |
                sed 's/^Types:.*/Types: deb-src/' >"$apt/parts/system.sources"
            apt-get "${options[@]}" update
            touch "$apt/updated"
        fi
        (cd "$apt" && apt-get "${options[@]}" source --download-only --only-source "$package")
        mkdir -p "$apt/$package"
        tar -xf "$apt/$package"_*.orig.tar.?z -C "$apt/$package" --strip-components=1
        mv "$apt/$package" "$tools/sources/"
    done
}

# conda_forge NAME PACKAGE...: installs those packages of conda-forge into $tools/conda/NAME, and sets `prefix`.
conda_forge() {
    prefix=$tools/conda/$1
    [[ $(cat "$prefix/installed" 2>/dev/null) != "${*:2}" ]] || return 0
    command -v micromamba >/dev/null || fail "This needs micromamba, to install ${*:2} from conda-forge."
    say "Installing from conda-forge into $prefix: ${*:2}"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "${@:2}" >&2
    echo "${*:2}" >"$prefix/installed"
}

# Sets `foreign_dependencies` to CMake's options for a build that cannot link this machine's libraries. What would be
# downloaded comes from Debian instead: source packages for the compiled libraries, and its headers for the others.
# shellcheck disable=SC2034 # the caller reads it
find_foreign_dependencies() {
    local sources=$tools/sources
    local headers=$sources/include
    foreign_dependencies=(-DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,doctest,hwy,PkgConfig}"=ON" -DMULTUM_DRACO=OFF)
    command -v apt-get >/dev/null || return 0

    install_packages build test cross
    debian_sources highway imgui
    mkdir -p "$headers"
    ln -sf /usr/include/{CLI,doctest,fast_float,nlohmann,stb} "$headers"
    foreign_dependencies+=(-DMULTUM_STB_DIR="$headers/stb" -DMULTUM_{FAST_FLOAT,JSON}_DIR="$headers"
        -DFETCHCONTENT_SOURCE_DIR_{CLI11="$sources",DOCTEST="$headers",HWY="$sources/highway",IMGUI="$sources/imgui"})
}

# Puts Emscripten on the PATH: the user's own, or else conda-forge's. Sets `wasm_options` to CMake's options for it.
# shellcheck disable=SC2034 # the caller reads it
find_emscripten() {
    if ! command -v emcc >/dev/null; then
        conda_forge emscripten emscripten=4.0.9
        PATH=$prefix/bin:$PATH
    fi
    find_foreign_dependencies
    wasm_options=(--toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
        -DMULTUM_WINDOW=OFF -DMULTUM_BENCHMARKS=OFF -DMULTUM_GOLDENS_ONLY=ON "${foreign_dependencies[@]}")
}
