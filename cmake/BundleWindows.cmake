# The target `zip`: the game for Windows, in a folder that can be put anywhere.
enable_language(RC)
bundled_licence(mingw-w64 mingw-w64-common)

set(icon ${PROJECT_BINARY_DIR}/shortarc.ico)
foreach(side 16 32 48 256)
  list(APPEND drawing COMMAND rsvg-convert -w ${side} -h ${side} -o icon-${side}.png ${PROJECT_SOURCE_DIR}/assets/icon.svg)
endforeach()
add_custom_command(OUTPUT ${icon} DEPENDS assets/icon.svg ${drawing}
  COMMAND icotool --create -o ${icon} icon-16.png icon-32.png icon-48.png --raw icon-256.png VERBATIM)
configure_file(packaging/windows/shortarc.rc.in shortarc.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/shortarc.rc PROPERTIES
  OBJECT_DEPENDS "${icon};${PROJECT_SOURCE_DIR}/packaging/windows/shortarc.manifest")
add_library(resources OBJECT ${PROJECT_BINARY_DIR}/shortarc.rc)
set_target_properties(resources PROPERTIES COMPILE_OPTIONS "")

# A terminal does not wait for a program that has no console, and it prefers .com to .exe.
add_executable(shortarc_console src/main.c)
target_link_libraries(shortarc_console PRIVATE shortarc_app)
set_target_properties(shortarc_console PROPERTIES OUTPUT_NAME shortarc SUFFIX .com)
set_target_properties(shortarc PROPERTIES WIN32_EXECUTABLE ON)
foreach(program shortarc shortarc_console)
  target_sources(${program} PRIVATE $<TARGET_OBJECTS:resources>)
  target_link_options(${program} PRIVATE -s)
endforeach()

set(folder ${PROJECT_BINARY_DIR}/zip/shortarc)
set(copy ${CMAKE_COMMAND} -E copy)
add_custom_target(zip DEPENDS shortarc shortarc_console VERBATIM
  COMMAND ${CMAKE_COMMAND} -E remove_directory ${folder}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}/licences
  COMMAND ${copy}_directory ${PROJECT_SOURCE_DIR}/assets ${folder}/assets
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DFOLDER=${folder} -P ${PROJECT_SOURCE_DIR}/cmake/CopyManual.cmake
  COMMAND ${copy} ${bundled_font} ${folder}/assets/font.ttf
  COMMAND ${copy} ${bundled_licences} ${folder}/licences
  COMMAND ${copy} ${PROJECT_SOURCE_DIR}/LICENSE ${folder}/licences/shortarc.txt
  COMMAND ${copy} $<TARGET_FILE:shortarc> $<TARGET_FILE:shortarc_console>
          ${PROJECT_SOURCE_DIR}/packaging/windows/README.txt ${folder}
  COMMAND ${CMAKE_COMMAND} -E chdir zip
          ${CMAKE_COMMAND} -E tar cf ../shortarc-windows.zip --format=zip shortarc)

add_subdirectory(tests/windows)
