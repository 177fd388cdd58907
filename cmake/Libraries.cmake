# with_sdl, with_png and with_fonts: from the system, or from what scripts/libraries.sh has built.
foreach(name with_sdl with_png with_fonts)
  add_library(${name} INTERFACE)
endforeach()

if(NOT SHORTARC_BUNDLED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.0.18 SDL2_mixer>=2.6 SDL2_image)
  pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng>=1.6)
  pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)
  target_link_libraries(with_sdl INTERFACE PkgConfig::SDL)
  target_link_libraries(with_png INTERFACE PkgConfig::PNG)
  target_link_libraries(with_fonts INTERFACE PkgConfig::FONTCONFIG)
  return()
endif()

target_include_directories(with_sdl SYSTEM INTERFACE ${SHORTARC_BUNDLED}/include)
target_compile_definitions(with_sdl INTERFACE SDL_MAIN_HANDLED)
foreach(library SDL2_ttf freetype SDL2_mixer SDL2_image png z SDL2)
  target_link_libraries(with_sdl INTERFACE ${SHORTARC_BUNDLED}/lib/lib${library}.a)
endforeach()
if(WIN32)
  target_link_libraries(with_sdl INTERFACE winmm imm32 version setupapi cfgmgr32 ole32 oleaut32 uuid dinput8)
endif()

# What a bundle carries besides.
set(bundled_font /usr/share/fonts/truetype/jetbrains-mono/JetBrainsMono-Medium.ttf)
file(GLOB bundled_licences ${SHORTARC_BUNDLED}/licences/*.txt)
# bundled_licence(NAME PACKAGE): that of a package of this system whose work is in the bundle.
function(bundled_licence name package)
  configure_file(/usr/share/doc/${package}/copyright ${PROJECT_BINARY_DIR}/licences/${name}.txt COPYONLY)
  set(bundled_licences ${bundled_licences} ${PROJECT_BINARY_DIR}/licences/${name}.txt PARENT_SCOPE)
endfunction()
bundled_licence(JetBrains-Mono fonts-jetbrains-mono)
