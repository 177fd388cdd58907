# A project of its own that uses angle.h. It needs no SDL.
cmake_minimum_required(VERSION 3.16)
project(chase LANGUAGES C CXX)

# An installed copy if there is one, or else the source.
find_package(shortarc 1.0 QUIET)
if(NOT shortarc_FOUND)
  include(FetchContent)
  # In your project, put GIT_REPOSITORY and GIT_TAG in place of SOURCE_DIR.
  FetchContent_Declare(shortarc SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}/../..")
  FetchContent_MakeAvailable(shortarc)
endif()

add_executable(chase chase.c)
set_target_properties(chase PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(chase PRIVATE shortarc::angle)

# The same program as C++.
configure_file(chase.c chase.cpp COPYONLY)
add_executable(chase_cpp ${CMAKE_CURRENT_BINARY_DIR}/chase.cpp)
set_target_properties(chase_cpp PROPERTIES CXX_STANDARD 11 CXX_EXTENSIONS OFF)
target_link_libraries(chase_cpp PRIVATE shortarc::angle)
