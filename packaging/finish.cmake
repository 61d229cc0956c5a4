# CPack runs this between gathering a package's files and packing them.
set(root "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")
foreach(runtime web/game.json windows.zip linux.zip)
  if(NOT EXISTS "${root}/share/sortie/${runtime}")
    message(FATAL_ERROR "A package must carry ${runtime}, for exports. tools/package builds that first.")
  endif()
endforeach()

if(CPACK_GENERATOR STREQUAL DEB)
  string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
  file(WRITE "${root}/share/doc/sortie/changelog"
       "sortie (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n  * See CHANGELOG.md.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
  execute_process(COMMAND gzip -9n "${root}/share/man/man6/sortie.6" "${root}/share/doc/sortie/changelog"
                  COMMAND_ERROR_IS_FATAL ANY)
  configure_file("${CMAKE_CURRENT_LIST_DIR}/lintian-overrides" "${root}/share/lintian/overrides/sortie" COPYONLY)
  # Debian's Zsh looks only here for what packages bring.
  file(RENAME "${root}/share/zsh/site-functions" "${root}/share/zsh/vendor-completions")
else()
  file(MAKE_DIRECTORY "${root}/libexec")
  file(RENAME "${root}/bin/sortie" "${root}/libexec/sortie")
  configure_file("${CMAKE_CURRENT_LIST_DIR}/launcher" "${root}/bin/sortie" COPYONLY)
  file(COPY "${CMAKE_CURRENT_LIST_DIR}/add-to-menu" DESTINATION "${root}")
  execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/bundle" "${root}" libexec/sortie
                          "${CPACK_SORTIE_LIBDIR}/libsortie.so" COMMAND_ERROR_IS_FATAL ANY)
endif()
