# The tests of the rules and of Windows itself, and a brain, for under_wine.sh to run under Wine.
add_library(test_support STATIC EXCLUDE_FROM_ALL ../support/check.c ../support/worlds.c)
target_include_directories(test_support PUBLIC ..)
target_link_libraries(test_support PUBLIC shortarc_run shortarc_lab ${SHORTARC_BUNDLED}/lib/libcmocka.a)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB programs CONFIGURE_DEPENDS ../sim/test_*.c ../angle/test_*.c ../platform/test_workers.c ../text/test_*.c)
add_custom_target(rule_tests)
foreach(source ${programs} ../e2e/brain.c windows_only.c)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE test_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(rule_tests ${name})
endforeach()

# The game's manifest makes Windows take paths as UTF-8.
target_link_libraries(windows_only PRIVATE resources)
