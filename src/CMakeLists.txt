# Each folder is a library that links only to those below it, so the rules cannot reach SDL.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/sim/kernels\\.c$")
  add_library(shortarc_${name} STATIC ${sources})
  target_include_directories(shortarc_${name} PUBLIC .)
  target_link_libraries(shortarc_${name} PUBLIC ${ARGN})
endfunction()

# sim/kernels.c, for one width of vector.
function(add_kernels name)
  add_library(kernels_${name} OBJECT sim/kernels.c)
  target_include_directories(kernels_${name} PRIVATE .)
  target_link_libraries(kernels_${name} PRIVATE shortarc::angle)
  target_compile_definitions(kernels_${name} PRIVATE
    KERNELS_SYMBOL=kernels_${name} KERNELS_NAME="${name}")
  target_compile_options(kernels_${name} PRIVATE ${ARGN})
  target_sources(shortarc_sim PRIVATE $<TARGET_OBJECTS:kernels_${name}>)
endfunction()

# Compiles render/gl/NAME.glsl into the game, as the string NAME_GLSL.
function(add_shader name)
  string(TOUPPER ${name}_glsl symbol)
  set(input ${CMAKE_CURRENT_SOURCE_DIR}/render/gl/${name}.glsl)
  set(script ${PROJECT_SOURCE_DIR}/cmake/EmbedText.cmake)
  add_custom_command(OUTPUT ${name}_glsl.c DEPENDS ${input} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DINPUT=${input} -DOUTPUT=${name}_glsl.c -DNAME=${symbol} -P ${script})
  target_sources(shortarc_render PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}_glsl.c)
endfunction()

add_layer(base shortarc::angle)
add_subdirectory(platform)
add_layer(text shortarc_platform)
add_layer(arena shortarc_text)
add_layer(sim shortarc_arena)
add_layer(pilot shortarc_sim)

add_kernels(plain)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_kernels(avx2 -mavx2)
  add_kernels(avx512 -mavx512bw -mavx512vl -mavx512dq -mprefer-vector-width=512)
  target_compile_definitions(shortarc_sim PRIVATE SHORTARC_X86)
endif()

if(SHORTARC_BUILD STREQUAL rules)
  return()
endif()

add_layer(input shortarc_display shortarc_sim with_sdl)
add_layer(render shortarc_text shortarc_display with_png)
add_shader(shapes)
add_shader(passes)
add_layer(ui shortarc_render shortarc_text)
add_layer(view shortarc_ui shortarc_sim)
add_layer(audio shortarc_sim shortarc_display)
add_layer(run shortarc_audio shortarc_input shortarc_pilot shortarc_view)
add_layer(lab shortarc_view)
add_layer(replay shortarc_run shortarc_lab)
add_layer(store shortarc_run shortarc_lab)
add_layer(screens shortarc_lab shortarc_replay shortarc_store shortarc_audio)
add_layer(app shortarc_screens shortarc_display)

# The page must be small. These parts take little of a frame's time, so they are compiled for size.
if(EMSCRIPTEN)
  foreach(layer text arena input ui run replay lab store screens app)
    target_compile_options(shortarc_${layer} PRIVATE -Os)
  endforeach()
  file(GLOB outside_scene view/*.c view/hud/*.c)
  set_source_files_properties(${outside_scene} PROPERTIES COMPILE_OPTIONS -Os)
endif()

file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/shortarc)
target_compile_definitions(shortarc_run PRIVATE SHORTARC_DATA_FROM_BIN="${data_from_bin}"
  PUBLIC SHORTARC_VERSION="${PROJECT_VERSION}")

add_executable(shortarc main.c)
target_link_libraries(shortarc PRIVATE shortarc_app)

set_target_properties(shortarc PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A link and not a copy, so that saving a built-in arena reloads it.
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/assets)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC COPY_ON_ERROR)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
  foreach(folder examples/arenas examples/challenges)
    file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/${folder})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${folder} SYMBOLIC COPY_ON_ERROR)
  endforeach()
endif()
