# shellcheck shell=bash
# What the scripts share. Progress goes to standard error, which leaves standard output to the program.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${MULTUM_BUILD_DIR:-$root/build}

say() { echo "$*" >&2; }

fail() {
    say "$*"
    exit 1
}

as_root() {
    if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

# install_packages GROUP...: installs whatever is missing of those groups in packages.txt.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        say "This system has no apt-get, so nothing is installed. docs/building.md lists what the build needs."
        return
    fi

    local group packages package missing=()
    while read -r group packages; do
        [[ " $* " == *" $group "* ]] || continue
        for package in $packages; do
            [[ $(dpkg-query -Wf '${db:Status-Status} ' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
        done
    done <"$root/scripts/packages.txt"
    [[ ${#missing[@]} -gt 0 ]] || return 0

    say "Installing with apt-get, as root: ${missing[*]}"
    as_root apt-get update -qq >&2
    local offered=()
    for package in "${missing[@]}"; do
        # Older releases lack some of the libraries. CMake downloads those.
        if [[ $(apt-cache show "$package" 2>/dev/null) ]]; then offered+=("$package"); else say "apt has no $package."; fi
    done
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${offered[@]}" >&2
}

# configure OPTION...: sets up the build folder. One that exists keeps its generator and its other options.
configure() {
    if [[ ! -f $build/CMakeCache.txt ]] && command -v ninja >/dev/null; then set -- -G Ninja "$@"; fi
    cmake -S "$root" -B "$build" --log-level=WARNING "$@" >&2
}

cores() { getconf _NPROCESSORS_ONLN; }

# compile [TARGET...]: builds those targets, or all.
compile() { cmake --build "$build" --parallel "$(cores)" --target "${@:-all}" >&2; }

# run_goldens [COMMAND...]: runs the golden cases of every test program, through COMMAND if there is one.
run_goldens() {
    local type program log=$build/goldens.log
    type=$(sed -n 's/^CMAKE_BUILD_TYPE:.*=//p' "$build/CMakeCache.txt")
    rm -f "$log"
    while read -r program; do
        "$@" "$program" --test-case='golden: *' --no-intro </dev/null | tee -a "$log"
    done <"$build/test-programs-$type.txt"
    grep -Eq 'test cases: +[1-9]' "$log" || fail "No golden test case was run."
}
