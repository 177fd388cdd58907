add_compile_definitions(_POSIX_C_SOURCE=200809L)
add_subdirectory(fuzz)
add_subdirectory(tutorial)

find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
if(NOT CMOCKA_FOUND)
  message(STATUS "cmocka is not installed, so the tests are not built")
  add_test(NAME cmocka_is_installed COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC shortarc_app PkgConfig::CMOCKA)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# A program for each FOLDER/test_NAME.c, beside the game so that it finds the same assets.
file(GLOB programs CONFIGURE_DEPENDS */test_*.c)
pkg_check_modules(EBUR128 IMPORTED_TARGET libebur128)
if(NOT EBUR128_FOUND)
  message(STATUS "libebur128 is not installed, so loudness is not tested")
  list(FILTER programs EXCLUDE REGEX "/test_loudness\\.c$")
  add_test(NAME test_loudness COMMAND ${CMAKE_COMMAND} -E echo "skipped: libebur128 is not installed")
  set_tests_properties(test_loudness PROPERTIES SKIP_REGULAR_EXPRESSION "skipped: ")
endif()
foreach(source ${programs})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(${name} shortarc)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_REGULAR_EXPRESSION "skipped: ")
endforeach()

if(EBUR128_FOUND)
  target_link_libraries(test_loudness PRIVATE PkgConfig::EBUR128)
endif()

add_executable(solve_trial trials/solve_trial.c)
target_link_libraries(solve_trial PRIVATE test_support)
set_target_properties(solve_trial PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(render_sound audio/render_sound.c)
target_link_libraries(render_sound PRIVATE test_support)
set_target_properties(render_sound PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(brain e2e/brain.c)
target_link_libraries(brain PRIVATE m)
set_target_properties(brain PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if((SHORTARC_SANITIZE OR SHORTARC_FUZZ) AND CMAKE_C_COMPILER_ID MATCHES Clang)
  add_executable(soak soak/soak.c)
  target_link_libraries(soak PRIVATE test_support)
  set_target_properties(soak PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(soak shortarc)
endif()

file(GLOB scripts CONFIGURE_DEPENDS */test_*.sh)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME ${name} COMMAND bash ${script} $<TARGET_FILE:shortarc>)
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
endforeach()

# These tests play whole games, draw many frames, load many arenas or wait for a real window.
# .ci/sanitizers leaves them to scripts/soak.
set_tests_properties(test_arcade test_bot test_detail test_digest test_examples test_flashes test_games
  test_games_of_2_0 test_lab test_loudness test_pilot test_rebalance test_replays test_rule_limits
  test_skill_options test_skills test_sortie_of_2_0 test_text_size test_trials test_tutorial_page test_waves
  test_continue test_continue_window test_dogfight test_gpu_pictures test_joining test_phone_layout
  test_releases test_several_people test_sortie test_viewer
  PROPERTIES LABELS long)

# These tests use Mesa, which leaks.
set_tests_properties(test_flashes test_gpu_pictures test_renderers PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
