# sortie::sortie, which is all that other projects link. It shows the headers in include/ alone.
sortie_module(interface FOLDERS engine/library USES sortie_engine)
add_library(sortie_library SHARED $<TARGET_OBJECTS:sortie_interface_objects>)
add_library(sortie::sortie ALIAS sortie_library)
target_compile_features(sortie_library PUBLIC cxx_std_20)
sortie_warn(sortie_library)
target_link_libraries(sortie_library PRIVATE sortie_engine)
set_target_properties(sortie_library PROPERTIES
  OUTPUT_NAME sortie EXPORT_NAME sortie VERSION "${PROJECT_VERSION}" SOVERSION 0
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
  INTERFACE_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(sortie_library PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exported.map")
endif()

