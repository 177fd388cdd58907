cmake_minimum_required(VERSION 3.16)
project(shortarc VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Arena shooter in which everything has a turning circle")

include(GNUInstallDirs)

add_library(shortarc_angle INTERFACE)
add_library(shortarc::angle ALIAS shortarc_angle)
target_include_directories(shortarc_angle INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(shortarc_angle INTERFACE $<$<BOOL:${UNIX}>:m>)

option(SHORTARC_WERROR "Treat warnings as errors" OFF)
option(SHORTARC_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/Flags.cmake)
add_subdirectory(src)
add_subdirectory(bench)

enable_testing()
add_subdirectory(tests)
