# CPack gives a .deb scripts that call ldconfig, where Debian's policy wants a trigger.
if(CPACK_GENERATOR STREQUAL DEB)
  set(tree "${CPACK_PACKAGE_FILES}.tree")
  execute_process(COMMAND dpkg-deb --raw-extract "${CPACK_PACKAGE_FILES}" "${tree}" COMMAND_ERROR_IS_FATAL ANY)
  file(REMOVE "${tree}/DEBIAN/postinst" "${tree}/DEBIAN/postrm")
  file(CONFIGURE OUTPUT "${tree}/DEBIAN/triggers" CONTENT "activate-noawait ldconfig\n")
  execute_process(COMMAND dpkg-deb --build --root-owner-group -Zxz -z1 "${tree}" "${CPACK_PACKAGE_FILES}"
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
