# Runs the suite on four kinds of machine, and merges the results into a summary and a report.
name: Benchmark

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  measure:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        with:
          label: ${{ matrix.runner }}
          command: bench

  merge:
    needs: measure
    # One runner's failure does not cost the others' results.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3 # with which ./run gets GCC 16 and CMake 4.4
        with:
          init-shell: none
      - uses: actions/download-artifact@v7
        with:
          pattern: raymark-*
          path: measured
          merge-multiple: true
      - name: Summarise
        run: ./run compare measured/*.json --format markdown >>"$GITHUB_STEP_SUMMARY"
      - name: Write the report
        run: ./run report measured/*.json -o measured/report.html
      - uses: actions/upload-artifact@v6
        with:
          name: report
          path: measured
