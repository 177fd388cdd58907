# The game as a tree that can be moved, and as a Debian package.
install(TARGETS shortarc)
install(DIRECTORY assets/ DESTINATION ${CMAKE_INSTALL_DATADIR}/shortarc)
install(DIRECTORY examples/arenas DESTINATION ${CMAKE_INSTALL_DATADIR}/shortarc/examples)
install(FILES assets/icon.svg RENAME shortarc.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
configure_file(cmake/InstallMenuEntry.cmake.in InstallMenuEntry.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/InstallMenuEntry.cmake)
install(FILES packaging/shortarc.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(DIRECTORY docs/ TYPE DOC PATTERN "*.gif" EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Shortest Arc authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-jetbrains-mono | fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Whatever hunts you turns toward you along the shorter arc at a limited rate,
and you win by getting inside its circle. It comes with ten playable lessons
in game maths, an angle lab, and the header shortarc/angle.h.")
include(CPack)
