# Fills in web/page.html, once as shortarc.html and once for the folder site. It is run in the build folder, with SOURCE and LICENCES.
function(run program)
  execute_process(COMMAND ${program} ${ARGN} RESULT_VARIABLE failure)
  if(failure)
    message(FATAL_ERROR "${program} failed: ${failure}")
  endif()
endfunction()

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
run(zopfli --i1 -c shortarc.wasm OUTPUT_FILE shortarc.wasm.gz)
encode(WASM shortarc.wasm.gz)
encode(ICON ${SOURCE}/assets/icon.svg)
gather(STYLE ${SOURCE}/web/page.css ${SOURCE}/web/code/panel.css ${SOURCE}/web/printing.css)
gather(GLUE shortarc.js)
gather(SCRIPT bundle/page.js)
gather(LICENCE_TEXTS ${SOURCE}/LICENSE ${LICENCES} bundle/licences.txt)
string(REPLACE "&" "&amp;" LICENCE_TEXTS "${LICENCE_TEXTS}")
string(REPLACE "<" "&lt;" LICENCE_TEXTS "${LICENCE_TEXTS}")
set(DESCRIPTION "An arena shooter in which everything that hunts you has a turning circle, and you win by getting \
inside it. It comes with lessons and coding challenges on the maths of movement.")
configure_file(${SOURCE}/web/page.html shortarc.html @ONLY)

# The site's page may also load the files beside it.
set(SELF "'self'")
string(REGEX REPLACE "([^/])$" "\\1/" SITE_ADDRESS "$ENV{SITE_ADDRESS}")
file(READ ${SOURCE}/web/site/head.html SITE_HEAD)
string(CONFIGURE "${SITE_HEAD}" SITE_HEAD @ONLY)
configure_file(${SOURCE}/web/page.html site/index.html @ONLY)
configure_file(${SOURCE}/web/site/manifest.webmanifest site/manifest.webmanifest @ONLY)
configure_file(${SOURCE}/web/site/service-worker.js site/service-worker.js COPYONLY)
# A phone cuts its own shape out of an icon, so these have no transparent corners.
foreach(side 192 512)
  run(rsvg-convert -w ${side} -h ${side} -b "#0a1122" -o site/icon-${side}.png ${SOURCE}/assets/icon.svg)
endforeach()
