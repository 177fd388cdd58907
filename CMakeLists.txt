cmake_minimum_required(VERSION 3.16)
project(shortarc VERSION 3.0.0 LANGUAGES C
        DESCRIPTION "Arena shooter in which everything has a turning circle")

include(GNUInstallDirs)

add_library(shortarc_angle INTERFACE)
add_library(shortarc::angle ALIAS shortarc_angle)
set_target_properties(shortarc_angle PROPERTIES EXPORT_NAME angle)
target_include_directories(shortarc_angle INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(shortarc_angle INTERFACE $<$<NOT:$<PLATFORM_ID:Windows>>:m>)

# A project that includes this one gets the header, and nothing else.
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  return()
endif()

set(SHORTARC_BUILD game CACHE STRING "game; rules (the simulation, without SDL); or angle (the header)")
set(SHORTARC_BUNDLED "" CACHE PATH "Libraries to link in, as scripts/web and scripts/windows give them")
option(SHORTARC_WERROR "Treat warnings as errors" OFF)
option(SHORTARC_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SHORTARC_FUZZ "The same, and build the libFuzzer targets; needs clang" OFF)
if(NOT SHORTARC_BUILD MATCHES "^(game|rules|angle)$")
  message(FATAL_ERROR "SHORTARC_BUILD is \"${SHORTARC_BUILD}\"; it must be game, rules or angle")
endif()

include(cmake/InstallAngle.cmake)
if(NOT SHORTARC_BUILD STREQUAL angle)
  include(cmake/Flags.cmake)
  if(SHORTARC_BUILD STREQUAL game)
    include(cmake/Libraries.cmake)
  endif()
  add_subdirectory(src)
  add_subdirectory(tests/hash)
endif()
if(SHORTARC_BUILD STREQUAL game AND EMSCRIPTEN)
  include(cmake/BundleWeb.cmake)
elseif(SHORTARC_BUILD STREQUAL game AND WIN32)
  include(cmake/BundleWindows.cmake)
elseif(SHORTARC_BUILD STREQUAL game)
  include(cmake/InstallGame.cmake)
  enable_testing()
  add_subdirectory(bench)
  add_subdirectory(examples/bots)
  add_subdirectory(examples/tutorial)
  add_subdirectory(tests)
endif()
