find_package(PNG REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS
     base/*.c image/*.c art/*.c formats/*.c world/*.c game/*.c
     kernels/dispatch.c cast/*.c raster/*.c top_down/*.c render/*.c trace/*.c overlay/*.c)

add_library(raymark STATIC ${sources})
set_target_properties(raymark PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
target_include_directories(raymark PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(raymark PRIVATE PNG::PNG Threads::Threads m)

# One copy of the kernels and their table. kernels/dispatch.c must check each extension named here.
function(raymark_add_kernels isa)
  file(GLOB kernels CONFIGURE_DEPENDS kernels/simd/*.c)
  add_library(raymark_${isa} OBJECT kernels/table.c ${kernels})
  set_target_properties(raymark_${isa} PROPERTIES C_VISIBILITY_PRESET hidden
                                                  POSITION_INDEPENDENT_CODE ON)
  target_include_directories(raymark_${isa} PRIVATE . include)
  target_compile_definitions(raymark_${isa} PRIVATE RM_ISA_SUFFIX=${isa}
                                                    RM_VECTOR_HEADER="kernels/vector/${isa}.h")
  target_compile_options(raymark_${isa} PRIVATE ${ARGN})
  target_sources(raymark PRIVATE $<TARGET_OBJECTS:raymark_${isa}>)
endfunction()

raymark_add_kernels(scalar -fno-tree-vectorize -fno-tree-slp-vectorize)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  raymark_add_kernels(sse41 -msse4.1)
  raymark_add_kernels(avx2 -mavx2 -mbmi -mbmi2)
  raymark_add_kernels(avx512 -mavx512f -mavx512bw -mavx512dq -mavx512vl -mbmi -mbmi2)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  raymark_add_kernels(neon)
else()
  message(FATAL_ERROR "raymark runs on x86-64 and AArch64, not ${CMAKE_SYSTEM_PROCESSOR}")
endif()

# For our own programs and tests, which may also include the engine's private headers.
add_library(raymark_internal INTERFACE)
target_include_directories(raymark_internal INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(raymark_internal INTERFACE raymark Threads::Threads m)
