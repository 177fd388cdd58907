# Each bot is one file, and is built as bots/NAME in the build folder.
add_custom_target(bots ALL)
foreach(name blind casual circler herder lapper turret)
  add_executable(bot_${name} ${name}.c)
  target_link_libraries(bot_${name} PRIVATE shortarc::angle)
  set_target_properties(bot_${name} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bots)
  add_dependencies(bots bot_${name})
endforeach()
