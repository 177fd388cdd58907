# For scripts/pictures: each step of the tutorial, with a camera in place of its window.
add_custom_target(tutorial_cameras)
foreach(step 1-ship 2-chaser 3-crowd 4-shots)
  add_executable(camera_${step} EXCLUDE_FROM_ALL camera.c)
  target_compile_definitions(camera_${step} PRIVATE STEP="${PROJECT_SOURCE_DIR}/examples/tutorial/${step}.c")
  target_link_libraries(camera_${step} PRIVATE shortarc::angle PkgConfig::SDL)
  set_target_properties(camera_${step} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tutorial)
  add_dependencies(tutorial_cameras camera_${step})
endforeach()
