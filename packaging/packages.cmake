# The .deb and the .tar.gz. tools/package makes both.
set(CPACK_GENERATOR DEB TGZ)
# Debian requires an address, and the project has none. A packager sets their own.
set(CPACK_PACKAGE_CONTACT "The Sortie contributors <nobody@sortie.invalid>" CACHE STRING "Who maintains the package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "turn-based tactics games, and the tools to make your own")
set(CPACK_PACKAGE_DESCRIPTION "Sortie is a deterministic tactics engine with four games: Convoy, Barrow,
Quarry Beacon and Frontier. It has an editor, a solver, a balance simulator,
export to the browser, Windows and Linux, and a library for C and C++.")
set(CPACK_PACKAGE_FILE_NAME "sortie-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/finish.cmake")
set(CPACK_POST_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/repack.cmake")
set(CPACK_SORTIE_LIBDIR "${CMAKE_INSTALL_LIBDIR}")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)  # In `games`, the program could not be in /usr/bin.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
include(CPack)
