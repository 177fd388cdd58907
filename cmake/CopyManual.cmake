# Copies the manual and the examples from SOURCE into FOLDER, for a package. They keep their places,
# so that the links between them and the commands in them still work.
cmake_minimum_required(VERSION 3.16)
file(COPY ${SOURCE}/README.md ${SOURCE}/CHANGELOG.md ${SOURCE}/docs ${SOURCE}/examples DESTINATION ${FOLDER})

# A package does not have the source code, so a link to that becomes plain text.
file(GLOB_RECURSE pages RELATIVE ${FOLDER} ${FOLDER}/*.md)
foreach(page ${pages})
  get_filename_component(from ${page} DIRECTORY)
  file(READ ${FOLDER}/${page} text)
  string(REGEX MATCHALL "\\([-_./A-Za-z0-9]+[#)]" targets "${text}")
  list(TRANSFORM targets REPLACE "[(#)]" "")
  foreach(target ${targets})
    if(EXISTS ${SOURCE}/${from}/${target} AND NOT EXISTS ${FOLDER}/${from}/${target})
      string(REGEX REPLACE "\\[([^][]*)\\]\\(${target}(#[^)]*)?\\)" "\\1" text "${text}")
    endif()
  endforeach()
  file(WRITE ${FOLDER}/${page} "${text}")
endforeach()
