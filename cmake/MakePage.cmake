# Fills in web/page.html. It is run in the build folder, with SOURCE and LICENCES.
function(encode variable file)
  execute_process(COMMAND base64 -w 0 ${file} OUTPUT_VARIABLE text)
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

function(gather variable)
  foreach(file ${ARGN})
    file(READ ${file} text)
    string(APPEND all "${text}\n")
  endforeach()
  set(${variable} "${all}" PARENT_SCOPE)
endfunction()

# Base64 would hide its repeats from a host's own compression, so it is compressed first. Zopfli
# writes the gzip format, and makes it 4% smaller than gzip does.
execute_process(COMMAND zopfli --i1 -c shortarc.wasm OUTPUT_FILE shortarc.wasm.gz RESULT_VARIABLE failure)
if(failure)
  message(FATAL_ERROR "zopfli could not compress the game: ${failure}")
endif()
encode(WASM shortarc.wasm.gz)
encode(ICON ${SOURCE}/assets/icon.svg)
gather(STYLE ${SOURCE}/web/page.css)
gather(GLUE shortarc.js)
gather(SCRIPT bundle/page.js)
gather(LICENCE_TEXTS ${SOURCE}/LICENSE ${LICENCES} bundle/licences.txt)
string(REPLACE "&" "&amp;" LICENCE_TEXTS "${LICENCE_TEXTS}")
string(REPLACE "<" "&lt;" LICENCE_TEXTS "${LICENCE_TEXTS}")
configure_file(${SOURCE}/web/page.html shortarc.html @ONLY)
