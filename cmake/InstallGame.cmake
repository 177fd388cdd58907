# The game as a tree that can be moved, and as a Debian package.
install(TARGETS shortarc)
install(DIRECTORY assets/ DESTINATION ${CMAKE_INSTALL_DATADIR}/shortarc)
install(DIRECTORY examples/arenas DESTINATION ${CMAKE_INSTALL_DATADIR}/shortarc/examples PATTERN "*.sh" EXCLUDE)
# Marking compares a challenge's code with its solution and its starter.
install(DIRECTORY examples/challenges DESTINATION ${CMAKE_INSTALL_DATADIR}/shortarc/examples
        FILES_MATCHING PATTERN solution.js PATTERN starter.js)
install(FILES assets/icon.svg RENAME shortarc.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
configure_file(cmake/InstallMadeFiles.cmake.in InstallMadeFiles.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/InstallMadeFiles.cmake)

# Otherwise, making the package would first build all the tests.
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Shortest Arc authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" would require /usr/games, which is not on every user's PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-jetbrains-mono | fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Whatever hunts you turns toward you along the shorter arc at a limited rate,
and you win by getting inside its circle. It comes with playable lessons in
game maths, coding challenges, an angle lab, and the header shortarc/angle.h.")
include(CPack)
