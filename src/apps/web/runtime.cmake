# The web runtime: a folder that is the shipped game as a site, and that `sortie export` copies.
set(site "${PROJECT_BINARY_DIR}/site")
set(imports "${CMAKE_CURRENT_LIST_DIR}/imports.js")

sortie_module(page FOLDERS apps/web apps/game/gallery USES sortie_game SDL2::SDL2)
add_executable(sortie_web engine/library/session.cpp)
sortie_configure(sortie_web)
target_link_libraries(sortie_web PRIVATE sortie_page)
# Catching costs size and speed in WebAssembly, so only the two files that catch can.
set_source_files_properties(schema/toml_reader.cpp engine/library/session.cpp
  PROPERTIES COMPILE_OPTIONS -fexceptions SKIP_PRECOMPILE_HEADERS ON)
set(exports start frame notify open_file follow_fonts follow_storage follow_full_screen translate merge
  screen writing show version open request free close)
list(TRANSFORM exports PREPEND _sortie_)
list(JOIN exports "," exports)
target_link_options(sortie_web PRIVATE --no-entry -fexceptions "SHELL:--js-library \"${imports}\""
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sFORCE_FILESYSTEM
  "-sEXPORTED_FUNCTIONS=${exports},_malloc,_free"
  -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,allocateUTF8)
set_target_properties(sortie_web PROPERTIES
  OUTPUT_NAME sortie RUNTIME_OUTPUT_DIRECTORY "${site}" LINK_DEPENDS "${imports}")

set(licences "Sortie=${PROJECT_SOURCE_DIR}/LICENSE" "Inter=${INTER_LICENCE}" "Noto Sans CJK=${NOTO_LICENCE}"
  "SDL=${SORTIE_SOURCES}/libsdl2/LICENSE.txt"
  "SDL_image=${SORTIE_SOURCES}/libsdl2-image/LICENSE.txt"
  "SDL_ttf=${SORTIE_SOURCES}/libsdl2-ttf/LICENSE.txt"
  "FreeType (this software is based in part on the work of the FreeType Team)=${SORTIE_SOURCES}/freetype/docs/FTL.TXT")
# Debian's notices also cover what these carry inside them, such as NanoSVG and musl.
foreach(entry "In SDL=libsdl2-dev" "In SDL_image=libsdl2-image-dev" "fmt=libfmt-dev"
              "stb_image=libstb-dev" "pugixml=libpugixml-dev" "utf8proc=libutf8proc-dev"
              "JSON for Modern C++=nlohmann-json3-dev" "toml++=libtomlplusplus-dev" "Emscripten=emscripten")
  string(REGEX REPLACE "=(.*)" "=/usr/share/doc/\\1/copyright" entry "${entry}")
  list(APPEND licences "${entry}")
endforeach()

file(GLOB page CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/web/*")
list(FILTER page INCLUDE REGEX "\\.(html|css|js)$")
list(APPEND page "${PROJECT_SOURCE_DIR}/assets/art/title/icon.svg" ${chinese_fonts})
file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/languages/*.po")
set(script "${PROJECT_SOURCE_DIR}/cmake/web/write_site.cmake")
add_custom_command(
  OUTPUT "${site}/game.json"
  COMMAND "${CMAKE_COMMAND}" "-DSITE=${site}" "-DPAGE=${page}" "-DLICENCES=${licences}"
          "-DCATALOGUES=${catalogues}" "-DVERSION=${PROJECT_VERSION}" -P "${script}"
  DEPENDS sortie_web ${page} ${catalogues} "${script}"
  COMMENT "Writing the site"
  VERBATIM)
add_custom_target(sortie_runtime ALL DEPENDS "${site}/game.json")
