name: raymark
description: Scores the runner's CPU, writes the job summary and keeps the result file as an artifact.

inputs:
  label:
    description: Names the run in tables, and its file and artifact. Each job of a matrix needs its own.
    default: ${{ runner.os }}-${{ runner.arch }}
  command:
    description: '`score` takes about 15 seconds, and `bench` runs the whole suite.'
    default: score
  options:
    description: More options for that command, separated by spaces, such as `--threads 2`.
    default: ''

outputs:
  result:
    description: The path of the result file
    value: ${{ steps.measure.outputs.result }}

runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v3 # with which ./run gets GCC 16 and CMake 4.4
      if: runner.os == 'Linux'
      with:
        init-shell: none
    - id: measure
      shell: bash
      env:
        LABEL: ${{ inputs.label }}
        COMMAND: ${{ inputs.command }}
        OPTIONS: ${{ inputs.options }}
      run: bash "$GITHUB_ACTION_PATH/.github/measure.sh"
    - uses: actions/upload-artifact@v6
      if: ${{ !cancelled() && steps.measure.outputs.result != '' }}
      with:
        name: ${{ steps.measure.outputs.name }}
        path: ${{ steps.measure.outputs.result }}
