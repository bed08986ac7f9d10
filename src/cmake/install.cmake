# cmake --install, and the archive that cpack makes of it.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/npuzzle")
write_basic_package_version_file(npuzzle-config-version.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

install(TARGETS npuzzle)
install(TARGETS npuzzle_headers npuzzle_compiled npuzzle_npuzzle EXPORT npuzzle-targets)
install(DIRECTORY include/npuzzle TYPE INCLUDE)
install(EXPORT npuzzle-targets NAMESPACE npuzzle:: DESTINATION "${package_dir}")
install(FILES src/cmake/npuzzle-config.cmake "${PROJECT_BINARY_DIR}/npuzzle-config-version.cmake"
  DESTINATION "${package_dir}")
install(FILES docs/npuzzle.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN "*.1" EXCLUDE)

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME "npuzzle-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
include(CPack)
