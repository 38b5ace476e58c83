# Fails a pull request that makes any benchmark more than 5% slower, or that could not be judged.
name: Gate

on:
  pull_request:
    types: [opened, reopened, synchronize, labeled, unlabeled]

permissions:
  contents: read

concurrency:
  group: gate-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  gate:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      # This checks out the pull request merged into its base, which is then the first parent.
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
      - uses: mamba-org/setup-micromamba@v3 # with which ./run gets GCC 16 and CMake 4.4
        with:
          init-shell: none
      - name: Time the head against its base
        env:
          ACCEPT: ${{ contains(github.event.pull_request.labels.*.name, 'changes-benchmarks') && '--accept-changed-work' || '' }}
        run: ./run gate HEAD^ --format markdown ${ACCEPT:+"$ACCEPT"} | tee -a "$GITHUB_STEP_SUMMARY"
