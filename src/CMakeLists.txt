# One target for each module. tools/check-includes holds the includes to the same order.
sortie_module(core)
sortie_module(rules/grid USES sortie_core)
sortie_module(rules/gridless USES sortie_core)
add_library(sortie_match INTERFACE)
target_link_libraries(sortie_match INTERFACE sortie_core)
sortie_module(ai USES sortie_match sortie_rules_grid sortie_rules_gridless)
sortie_module(formats USES sortie_ai nlohmann_json::nlohmann_json fmt::fmt
              HIDES tomlplusplus::tomlplusplus)
sortie_module(api USES sortie_formats)
sortie_module(lab USES sortie_api)
sortie_module(cli USES sortie_lab)

sortie_list_folder(packs "${PROJECT_SOURCE_DIR}/packs" "*.toml")
sortie_embed(sortie_formats embedded_packs ${packs})
set(licences "Sortie=${PROJECT_SOURCE_DIR}/LICENSE")

if(SORTIE_WITH_SDL)
  find_package(SDL2 2.0.18 REQUIRED)
  # Debian 12 ships a broken version file for these, so the compiler checks their versions.
  find_package(SDL2_image REQUIRED)
  find_package(SDL2_ttf REQUIRED)
  include("${PROJECT_SOURCE_DIR}/cmake/font.cmake")

  sortie_module(platform USES sortie_core HIDES SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf)
  sortie_module(ui USES sortie_platform)
  sortie_module(game USES sortie_ui sortie_api)
  target_link_libraries(sortie_cli PRIVATE sortie_game)
  target_compile_definitions(sortie_cli PRIVATE SORTIE_WITH_SDL)

  sortie_list_folder(art "${PROJECT_SOURCE_DIR}/assets/art" "*.svg")
  sortie_embed(sortie_platform embedded_art ${art})
  sortie_embed(sortie_platform embedded_fonts "medium=${INTER_MEDIUM}" "bold=${INTER_BOLD}")
  if(INTER_LICENCE)
    list(APPEND licences "Inter=${INTER_LICENCE}")
  endif()
endif()

add_executable(sortie cli/main.cpp)
sortie_configure(sortie)
sortie_embed(sortie embedded_licences ${licences})
target_link_libraries(sortie PRIVATE sortie_cli CLI11::CLI11)
target_compile_definitions(sortie PRIVATE SORTIE_VERSION="${PROJECT_VERSION}")
set_target_properties(sortie PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
