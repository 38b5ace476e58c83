# A developer's tool, which is not installed.
add_executable(raymark-publish main.c)
target_link_libraries(raymark-publish PRIVATE raymark_summary)

set(reference ${PROJECT_SOURCE_DIR}/results/amd-epyc-zen5.json)
add_custom_target(doc-tables
  COMMAND raymark-publish tables ${reference} README.md docs/performance.md
  COMMAND raymark-publish tables results/amd-epyc-zen3.json docs/performance-zen3.md
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
add_custom_target(calibrate-score
  COMMAND ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/raymark score -o ${CMAKE_CURRENT_BINARY_DIR}/calibration.json
  COMMAND raymark-publish calibrate ${CMAKE_CURRENT_BINARY_DIR}/calibration.json bench/suites/reference.c
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} USES_TERMINAL VERBATIM)
add_dependencies(calibrate-score raymark-score)
