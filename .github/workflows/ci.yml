# Every stage of .ci/run, and the tests on the other platforms.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    # This image is Debian, which has Clang 22 and keeps its ARM packages on the same mirror.
    runs-on: ubuntu-24.04
    container: gcc:16
    timeout-minutes: 60
    steps:
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Install CMake
        run: |
          micromamba create -q -y -p /opt/cmake --override-channels -c conda-forge 'cmake>=4.4'
          ln -s /opt/cmake/bin/cmake /opt/cmake/bin/ctest /opt/cmake/bin/cpack /usr/local/bin
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04-arm, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3 # with which ./run gets GCC 16 and CMake 4.4
        if: runner.os == 'Linux'
        with:
          init-shell: none
      - run: ./run test
