# CPack runs this between gathering a package's files and packing them.
set(root "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")
if(NOT EXISTS "${root}/share/sortie/web/game.json")
  message(FATAL_ERROR "A package must carry the web runtime. tools/package builds that first.")
endif()

if(CPACK_GENERATOR STREQUAL DEB)
  execute_process(COMMAND gzip -9n "${root}/share/man/man6/sortie.6" COMMAND_ERROR_IS_FATAL ANY)
  # Debian's Zsh looks only here for what packages bring.
  file(RENAME "${root}/share/zsh/site-functions" "${root}/share/zsh/vendor-completions")
else()
  execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/bundle" "${root}" "${CPACK_SORTIE_LIBDIR}"
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
