# This folder's own files serve every system, and each system adds its folders.
if(EMSCRIPTEN)
  set(folders . posix web)
elseif(WIN32)
  set(folders . desktop windows)
else()
  set(folders . desktop posix linux)
endif()
list(TRANSFORM folders APPEND /*.c)
file(GLOB sources CONFIGURE_DEPENDS ${folders})

# The rules must build without the part that needs libraries.
set(needs_libraries "/(display|fonts|host|opengl)\\.c$")
set(display_sources ${sources})
list(FILTER display_sources INCLUDE REGEX ${needs_libraries})
list(FILTER sources EXCLUDE REGEX ${needs_libraries})

add_library(shortarc_platform STATIC ${sources})
target_link_libraries(shortarc_platform PUBLIC shortarc_base)
target_compile_definitions(shortarc_platform PRIVATE _XOPEN_SOURCE=700 $<$<BOOL:${WIN32}>:_POSIX_THREAD_SAFE_FUNCTIONS>)
if(EMSCRIPTEN) # for EM_ASM
  file(GLOB with_script web/*.c)
  set_source_files_properties(${with_script} PROPERTIES COMPILE_OPTIONS "-std=gnu11;-Wno-pedantic")
else()
  target_link_libraries(shortarc_platform PUBLIC -pthread)
endif()

if(SHORTARC_BUILD STREQUAL game)
  add_library(shortarc_display STATIC ${display_sources})
  target_link_libraries(shortarc_display PUBLIC shortarc_platform with_sdl with_fonts)
endif()
