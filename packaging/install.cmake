# What `cmake --install` puts where.
include(CMakePackageConfigHelpers)

set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/sortie")
install(TARGETS sortie_library EXPORT sortie INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/sortie TYPE INCLUDE)
install(EXPORT sortie NAMESPACE sortie:: FILE sortie-config.cmake DESTINATION "${config_folder}")
write_basic_package_version_file(sortie-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/sortie-config-version.cmake" DESTINATION "${config_folder}")
install(FILES LICENSE TYPE DOC RENAME copyright)

if(NOT SORTIE_WITH_PROGRAM)
  return()
endif()

install(TARGETS sortie)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN ".*" EXCLUDE)

# Installs what the program prints for these arguments, so that it cannot fall behind.
function(sortie_install_printed path)
  set(output "${PROJECT_BINARY_DIR}/printed/${path}")
  get_filename_component(folder "${path}" DIRECTORY)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/printed/${folder}")
  add_custom_command(OUTPUT "${output}" COMMAND sortie ${ARGN} > "${output}" DEPENDS sortie
                     COMMENT "Printing ${path}")
  string(MAKE_C_IDENTIFIER "sortie_${ARGN}" target)
  add_custom_target(${target} ALL DEPENDS "${output}")
  install(FILES "${output}" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/${folder}")
endfunction()

if(NOT CMAKE_CROSSCOMPILING)
  sortie_install_printed(man/man6/sortie.6 manual)
  sortie_install_printed(bash-completion/completions/sortie completion bash)
  sortie_install_printed(zsh/site-functions/_sortie completion zsh)
  sortie_install_printed(fish/vendor_completions.d/sortie.fish completion fish)
endif()

if(SORTIE_WITH_SDL)
  install(FILES packaging/sortie.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
  install(FILES assets/art/title/icon.svg RENAME sortie.svg
          DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps")
endif()

set(SORTIE_WEB_RUNTIME "${PROJECT_SOURCE_DIR}/build/web/site" CACHE PATH
    "The built web runtime, which is installed if it is there")
install(DIRECTORY "${SORTIE_WEB_RUNTIME}/" DESTINATION "${CMAKE_INSTALL_DATADIR}/sortie/web" OPTIONAL)
install(FILES build/players/windows.zip build/players/linux.zip DESTINATION "${CMAKE_INSTALL_DATADIR}/sortie" OPTIONAL)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  include(packaging/packages.cmake)
endif()
