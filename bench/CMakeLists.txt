enable_language(CXX)

add_subdirectory(protocol)
add_subdirectory(results)
add_subdirectory(shim)
add_subdirectory(suites)
add_subdirectory(model)
