# The icon and the manifest, which every program links. `sortie export` puts a pack's icon in the
# place of this one, so each size is a plain bitmap.
set(icon "${PROJECT_SOURCE_DIR}/assets/art/title/icon.svg")
set(drawing)
set(pictures)
foreach(side 16 32 48 256)
  list(APPEND drawing COMMAND rsvg-convert -w ${side} -h ${side} "${icon}" -o icon-${side}.png)
  list(APPEND pictures icon-${side}.png)
endforeach()
set(folder "${PROJECT_BINARY_DIR}")
add_custom_command(OUTPUT "${folder}/sortie.ico" ${drawing}
                   COMMAND icotool --create --bit-depth=32 -o sortie.ico ${pictures}
                   WORKING_DIRECTORY "${folder}" DEPENDS "${icon}" VERBATIM)
set(manifest "${PROJECT_SOURCE_DIR}/packaging/windows/program.manifest")
file(CONFIGURE OUTPUT "${folder}/sortie.rc" CONTENT "1 ICON \"${folder}/sortie.ico\"\n1 24 \"${manifest}\"\n")
enable_language(RC)
add_library(sortie_resources OBJECT "${folder}/sortie.rc")
set_source_files_properties("${folder}/sortie.rc" PROPERTIES OBJECT_DEPENDS "${folder}/sortie.ico;${manifest}")
