# The target `page`: the game, its assets and its page's own files, in one.
bundled_licence(Emscripten emscripten)

# SDL's audio driver calls these two of Emscripten's functions without declaring that it needs them.
# They are listed in a file, because a dollar sign does not survive on the link's command line.
file(WRITE ${PROJECT_BINARY_DIR}/sdl-needs.txt [=[["$autoResumeAudioContext", "$dynCall"]]=])

file(GLOB_RECURSE assets CONFIGURE_DEPENDS assets/* examples/arenas/*)
set_target_properties(shortarc PROPERTIES LINK_DEPENDS "${assets}")
target_link_options(shortarc PRIVATE -O2 -sMODULARIZE -sEXPORT_NAME=createGame -sENVIRONMENT=web
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB -sDYNAMIC_EXECUTION=0
  -sEXPORTED_RUNTIME_METHODS=FS,ccall,callMain -sINVOKE_RUN=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  "-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${PROJECT_BINARY_DIR}/sdl-needs.txt"
  "SHELL:--embed-file \"${PROJECT_SOURCE_DIR}/assets@/assets\""
  "SHELL:--embed-file \"${PROJECT_SOURCE_DIR}/examples/arenas@/examples/arenas\""
  "SHELL:--embed-file ${bundled_font}@/assets/font.ttf")

add_custom_target(page DEPENDS shortarc VERBATIM
  COMMAND node ${PROJECT_SOURCE_DIR}/web/bundle.js ${PROJECT_BINARY_DIR}/bundle
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} "-DLICENCES=${bundled_licences}"
          -P ${PROJECT_SOURCE_DIR}/cmake/MakePage.cmake)
