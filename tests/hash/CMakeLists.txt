add_executable(hash hash.c)
target_link_libraries(hash PRIVATE shortarc_pilot)
set_target_properties(hash PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
