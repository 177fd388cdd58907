add_executable(baseline baseline.c)
target_link_libraries(baseline PRIVATE shortarc_app)
set_target_properties(baseline PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(baseline PRIVATE _POSIX_C_SOURCE=200809L)

add_executable(outcome outcome.c)
target_link_libraries(outcome PRIVATE shortarc_app)
set_target_properties(outcome PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(outcome shortarc)

add_executable(held held.c)
target_link_libraries(held PRIVATE shortarc_app)
set_target_properties(held PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(held shortarc)
