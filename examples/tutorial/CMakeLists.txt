# Each step is one file, and is built as tutorial/NAME in the build folder.
add_custom_target(tutorial_steps ALL)
foreach(step 1-ship 2-chaser 3-crowd 4-shots)
  add_executable(tutorial_${step} ${step}.c)
  target_link_libraries(tutorial_${step} PRIVATE shortarc::angle PkgConfig::SDL)
  target_compile_options(tutorial_${step} PRIVATE -Wsign-conversion -Wdouble-promotion)
  set_target_properties(tutorial_${step} PROPERTIES OUTPUT_NAME ${step} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tutorial)
  add_dependencies(tutorial_steps tutorial_${step})
endforeach()
