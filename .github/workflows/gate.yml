# Fails a pull request that makes any benchmark more than 5% slower.
name: Gate

on: pull_request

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
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
      - name: Build the base and the head
        run: |
          git worktree add --detach ../base HEAD^
          ../base/run bench --list >/dev/null
          ./run bench --list >/dev/null
      - name: Time them against each other
        run: |
          ./run compare --base ../base/build/bin/raymark --head build/bin/raymark \
            --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
