# The libraries that the browser's and Windows's builds bundle. scripts/libraries.sh runs this.
#
# Their own builds spend ten minutes testing the compiler. Each comes with a ready configuration for
# these two systems, so their sources are compiled directly, and only the parts that the game uses.
cmake_minimum_required(VERSION 3.16)
project(shortarc_libraries C)

set(CMAKE_C_FLAGS "-O2 -w -DNDEBUG -ffunction-sections -fdata-sections")
set(include ${CMAKE_INSTALL_PREFIX}/include)
include_directories(${include})

# library(NAME PACKAGE PATTERN...)
function(library name package)
  list(TRANSFORM ARGN PREPEND ${SOURCES}/${package}/)
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC ${sources})
  install(TARGETS ${name} ARCHIVE DESTINATION lib)
  if(NOT name STREQUAL cmocka)
    install(FILES ${SOURCES}/${package}/debian/copyright DESTINATION licences RENAME ${name}.txt)
  endif()
endfunction()

file(COPY ${SOURCES}/libsdl2/include/ ${SOURCES}/libsdl2-ttf/SDL_ttf.h ${SOURCES}/libsdl2-image/SDL_image.h
     ${SOURCES}/libsdl2-mixer/include/SDL_mixer.h
     ${SOURCES}/libpng1.6/png.h ${SOURCES}/libpng1.6/pngconf.h ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h
     ${SOURCES}/cmocka/include/cmocka.h DESTINATION ${include})
configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${include}/pnglibconf.h COPYONLY)
configure_file(SDL_config.h.in ${include}/SDL_config.h COPYONLY)

library(z zlib adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
library(png libpng1.6 png.c pngerror.c pngget.c pngmem.c pngr*.c pngset.c pngtrans.c pngw*.c)

library(freetype freetype src/autofit/autofit.c src/cff/cff.c src/psaux/psaux.c src/psnames/psnames.c
        src/sfnt/sfnt.c src/smooth/smooth.c src/truetype/truetype.c src/gzip/ftgzip.c src/base/ftbase.c
        src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c src/base/ftinit.c src/base/ftmm.c
        src/base/ftstroke.c src/base/ftsystem.c)
target_include_directories(freetype PUBLIC ${SOURCES}/freetype/include)
target_compile_definitions(freetype PRIVATE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB
                           FT_CONFIG_MODULES_H="${CMAKE_CURRENT_SOURCE_DIR}/freetype_modules.inc")

library(SDL2_ttf libsdl2-ttf SDL_ttf.c)
target_link_libraries(SDL2_ttf PRIVATE freetype)
library(SDL2_image libsdl2-image IMG*.c)
target_compile_definitions(SDL2_image PRIVATE LOAD_SVG LOAD_PNG SDL_IMAGE_SAVE_JPG=0)

# SDL2_mixer's source includes decoders for Ogg Vorbis and MP3, so it needs no other library.
library(SDL2_mixer libsdl2-mixer src/*.c src/codecs/*.c)
target_include_directories(SDL2_mixer PRIVATE ${SOURCES}/libsdl2-mixer/src ${SOURCES}/libsdl2-mixer/src/codecs)
target_compile_definitions(SDL2_mixer PRIVATE MUSIC_WAV MUSIC_OGG OGG_USE_STB MUSIC_MP3_DRMP3)

set(folders . atomic audio audio/dummy cpuinfo dynapi events file haptic haptic/dummy hidapi joystick libm
    locale locale/dummy misc misc/dummy power render sensor sensor/dummy stdlib thread timer video video/dummy)
if(EMSCRIPTEN)
  # The page must be small. The game draws no video, and uses SDL's blitters only to load a picture.
  string(APPEND CMAKE_C_FLAGS " -msimd128 -Os -DSDL_HAVE_YUV=0 -DSDL_HAVE_RLE=0 -DSDL_HAVE_BLIT_AUTO=0 -DSDL_HAVE_BLIT_N=0")
  list(APPEND folders audio/emscripten filesystem/emscripten joystick/emscripten loadso/dummy thread/generic
       timer/unix video/emscripten)
else()
  list(APPEND folders audio/wasapi audio/winmm core/windows filesystem/windows joystick/hidapi joystick/virtual
       joystick/windows loadso/windows render/direct3d* thread/windows timer/windows video/windows)
  set(more src/thread/generic/SDL_syscond.c)
  library(cmocka cmocka src/cmocka.c)
  target_include_directories(cmocka PRIVATE ${SOURCES}/cmocka/include)
  target_compile_definitions(cmocka PRIVATE HAVE_MALLOC_H HAVE_INTTYPES_H HAVE_SIGNAL_H HAVE_STRINGS_H
                             HAVE_SNPRINTF HAVE_VSNPRINTF HAVE_STRUCT_TIMESPEC HAVE_GCC_THREAD_LOCAL_STORAGE)
endif()
list(TRANSFORM folders REPLACE ".+" "src/\\0/*.c")
library(SDL2 libsdl2 ${folders} ${more})
