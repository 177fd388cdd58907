# angle.h, and the files by which find_package(shortarc) finds it.
include(CMakePackageConfigHelpers)
set(config_folder ${CMAKE_INSTALL_DATADIR}/cmake/shortarc)

install(DIRECTORY include/shortarc TYPE INCLUDE)
install(TARGETS shortarc_angle EXPORT shortarc)
install(EXPORT shortarc NAMESPACE shortarc:: FILE shortarcConfig.cmake DESTINATION ${config_folder})

# Whatever works with one release works with every later one.
write_basic_package_version_file(shortarcConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/shortarcConfigVersion.cmake DESTINATION ${config_folder})
install(FILES LICENSE TYPE DOC RENAME copyright)
