name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # In Debian 12, because another version of clang-format gives other verdicts.
  checks:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --security-opt seccomp=unconfined # lets the thread sanitizer's step turn off address randomization
    steps:
      - run: apt-get update && apt-get install -y git bzip2
      - uses: actions/checkout@v4
      - run: git config --global safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run

  platforms:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: scripts/test
      - if: runner.os == 'macOS'
        run: brew install highway sdl2 && scripts/test
      - if: runner.os == 'Windows'
        run: |
          cmake -S . -B build --toolchain "$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake" \
            -DVCPKG_TARGET_TRIPLET=x64-windows-static-md
          cmake --build build --config Release --parallel
          ctest --test-dir build --build-config Release --output-on-failure
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: mismatches-${{ matrix.os }}
          path: build/mismatches
          if-no-files-found: ignore
